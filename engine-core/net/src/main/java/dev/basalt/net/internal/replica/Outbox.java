package dev.basalt.net.internal.replica;

import dev.basalt.app.BasaltException;
import dev.basalt.ecs.World;
import dev.basalt.ecs.internal.shared.RawAccess;
import dev.basalt.ecs.spi.EventQueue;
import dev.basalt.ecs.spi.StateBuffer;
import dev.basalt.input.TickInput;
import dev.basalt.net.Messages;
import dev.basalt.save.internal.shared.ValueBytes;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The events that a server's tick has for its clients. */
final class Outbox implements Messages {
    static final int EVERYBODY = -1;
    static final int MAX_EVENT_BYTES = 1 << 20;

    /** An encoded event, and the seat that it is for. */
    record Letter(int seat, int type, byte[] bytes) {}

    private record Addressed(int seat, int type, Record event) {}

    private final World world;
    private final Manifest manifest;
    private final List<EventQueue> taps;
    private final Queue<Addressed> addressed = new ConcurrentLinkedQueue<>();

    Outbox(World world, Manifest manifest) {
        this.world = world;
        this.manifest = manifest;
        RawAccess raw = world.resource(RawAccess.class);
        taps = manifest.events.stream().map(event -> raw.tap(event.type())).toList();
    }

    @Override
    public void send(int seat, Record event) {
        Objects.checkIndex(seat, TickInput.MAX_SEATS);
        int type = Manifest.indexOf(manifest.events, event.getClass());
        if (type < 0) {
            throw new IllegalArgumentException(
                    "Cannot send a " + event.getClass().getSimpleName() + ". Give its type to Replication.replicate.");
        }
        addressed.add(new Addressed(seat, type, event));
    }

    /**
     * Empties it after a tick.
     *
     * @param localSeat the seat whose events stay on this machine, if any
     * @param letters takes the others, or is null if there is nobody to send to
     */
    void drain(int localSeat, @Nullable List<Letter> letters) {
        for (int type = 0; letters != null && type < taps.size(); type++) {
            StateBuffer sent = taps.get(type).buffer().rewind();
            for (int left = taps.get(type).count(); left > 0; left--) {
                letters.add(encode(EVERYBODY, type, manifest.events.get(type).next(sent)));
            }
        }
        while (!addressed.isEmpty()) {
            Addressed next = addressed.remove();
            if (next.seat == localSeat) {
                world.emit(next.event);
            } else if (letters != null) {
                letters.add(encode(next.seat, next.type, next.event));
            }
        }
        for (int type = 0; type < taps.size(); type++) taps.get(type).clear();
    }

    private static Letter encode(int seat, int type, Object event) {
        byte[] bytes = ValueBytes.write(event, event.getClass(), LongUnaryOperator.identity());
        if (bytes.length > MAX_EVENT_BYTES) {
            throw new BasaltException("A " + event.getClass().getSimpleName() + " of " + bytes.length
                    + " bytes is too large to send; the limit is " + MAX_EVENT_BYTES + ".");
        }
        return new Letter(seat, type, bytes);
    }
}
