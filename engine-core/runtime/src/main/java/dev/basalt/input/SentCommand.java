package dev.basalt.input;

import dev.basalt.app.BasaltException;
import dev.basalt.ecs.Event;
import dev.basalt.ecs.World;
import dev.basalt.ecs.spi.EventSchema;
import dev.basalt.save.internal.tree.ByteReader;
import dev.basalt.save.internal.tree.ByteWriter;
import dev.basalt.save.internal.tree.Members;
import dev.basalt.save.internal.tree.SchemaCatalog;
import dev.basalt.save.internal.tree.Tree;
import dev.basalt.save.internal.tree.TreeReader;
import dev.basalt.save.internal.tree.TreeWriter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A {@link TickCommand} as bytes: its name, its version and the tree of its fields. Even a local one goes through them,
 * so that it arrives just as it would from a replay.
 */
record SentCommand(int seat, byte[] bytes) {
    static final int MAX_BYTES = 1 << 16;
    private static final Logger LOG = LoggerFactory.getLogger(SentCommand.class);

    static SentCommand of(int seat, Object command) {
        Class<?> type = command.getClass();
        Event event = type.getAnnotation(Event.class);
        if (event == null || event.local() || !type.isAnnotationPresent(TickCommand.class)) {
            throw new IllegalArgumentException(type.getName() + " is not a command. Annotate it with @TickCommand,"
                    + " and with an @Event that is not local.");
        }
        byte[] bytes = ByteWriter.collect(out -> {
            out.text(event.value());
            out.count(event.version());
            out.tree(checkedFields(command));
        });
        if (bytes.length > MAX_BYTES) {
            throw new IllegalArgumentException("This " + type.getSimpleName() + " takes " + bytes.length
                    + " bytes, and the limit is " + MAX_BYTES);
        }
        return new SentCommand(seat, bytes);
    }

    /** Refuses a null that the receiver does not expect, with which a peer could stop the game for everyone. */
    private static Tree checkedFields(Object command) {
        Tree fields = TreeWriter.exact().write(command, command.getClass());
        for (Members.Member member : Members.of(command.getClass()).all()) {
            Tree value = fields.fields().get(member.name());
            if (value == null || !holdsNull(value)) continue;
            if (member.field().getAnnotatedType().isAnnotationPresent(Nullable.class)) continue;
            throw new IllegalArgumentException(
                    command.getClass().getSimpleName() + "." + member.name() + " holds null, but is not @Nullable");
        }
        return fields;
    }

    private static boolean holdsNull(Tree tree) {
        if (tree.isObject()) return tree.fields().values().stream().anyMatch(SentCommand::holdsNull);
        return tree.isNull() || (tree.isList() && tree.items().stream().anyMatch(SentCommand::holdsNull));
    }

    /** Returns its event's name, or "" if the bytes are damaged. */
    String name() {
        try {
            return ByteReader.of(bytes).text();
        } catch (RuntimeException damaged) {
            return "";
        }
    }

    /** Sends the event. One that this game does not take is dropped, since it may come from another version or a peer. */
    void emit(World world, SchemaCatalog catalog) {
        try {
            ByteReader in = ByteReader.of(bytes);
            String name = in.text();
            int version = in.number();
            EventSchema<?> schema = catalog.event(name);
            if (schema == null || schema.local() || !schema.type().isAnnotationPresent(TickCommand.class)) {
                throw new BasaltException("this game has no command " + name);
            }
            Tree fields = in.tree();
            Members.Member sender = Members.of(schema.type()).find("seat");
            if (sender != null && sender.type() == int.class) fields.put(sender.name(), Tree.of((long) seat));
            Object command = new TreeReader()
                    .lenient(warning -> LOG.debug("{}", warning))
                    .read(schema, version, fields, null);
            checkedFields(command);
            world.emit(command);
        } catch (RuntimeException e) {
            LOG.warn("A command from seat {} is dropped at tick {}: {}", seat, world.tick(), e.getMessage());
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SentCommand command && seat == command.seat && Arrays.equals(bytes, command.bytes);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(bytes) + seat;
    }
}
