package dev.basalt.net.internal;

import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.Time;
import dev.basalt.ecs.Event;
import dev.basalt.ecs.spi.EventSchema;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.input.TickCommand;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What is compared on joining.
 *
 * @param agreed what must be equal at both ends, the most telling first
 * @param schemas each simulated schema's version and shape. Only those that both ends have are compared, since a
 *     dedicated server leaves out the modules that draw; a style of play puts those that it needs among the agreed
 */
public record Terms(Map<String, String> agreed, Map<String, String> schemas) {
    private static final int MOST_LISTED = 3;

    static Terms of(App app, Protocol protocol) {
        Map<String, String> agreed = new LinkedHashMap<>();
        agreed.put("game", app.info().name());
        agreed.put("game's version", app.info().version());
        agreed.put("engine's version", Engine.VERSION);
        agreed.put("tick rate", String.valueOf(app.world().resource(Time.class).ticksPerSecond()));
        // Set-up has used it by now, so it is too late to take the host's.
        agreed.put("--seed", String.valueOf(app.options().seed()));
        protocol.describe(agreed);
        Map<String, String> schemas = new LinkedHashMap<>();
        for (Schema<?> schema : Schema.all(app.classLoader())) {
            if (!schema.local()) schemas.put(schema.name(), Shapes.of(schema));
        }
        return new Terms(agreed, schemas);
    }

    /** Returns the schema of a command that a game accepts from clients, or says why the type is none. */
    public static EventSchema<?> command(Class<?> type) {
        Event event = type.getAnnotation(Event.class);
        if (event == null || event.local() || !type.isAnnotationPresent(TickCommand.class)) {
            throw new IllegalArgumentException(type.getName()
                    + " is not a command. Annotate it with @TickCommand, and an @Event that is not local.");
        }
        return (EventSchema<?>) Schema.of(type);
    }

    /** Says how a client's terms differ from these, the host's, or returns "". */
    String differences(Terms client) {
        List<String> found = new ArrayList<>();
        schemas.forEach(
                (name, shape) -> note(found, "schema " + name, shape, client.schemas.getOrDefault(name, shape)));
        List<String> schemaFaults = List.copyOf(found);
        found.clear();
        Set<String> keys = new LinkedHashSet<>(agreed.keySet());
        keys.addAll(client.agreed.keySet());
        for (String key : keys) {
            note(found, key, agreed.getOrDefault(key, "missing"), client.agreed.getOrDefault(key, "missing"));
            // All else follows from these, and would only distract.
            if (!found.isEmpty() && (key.equals("game") || key.endsWith("'s version"))) return found.get(0);
        }
        found.addAll(0, schemaFaults);
        int more = found.size() - MOST_LISTED;
        return String.join("; ", found.subList(0, Math.min(found.size(), MOST_LISTED)))
                + (more > 0 ? "; and " + more + " more" : "");
    }

    private static void note(List<String> found, String key, String host, String client) {
        if (!host.equals(client)) {
            found.add("the " + key + " is " + host + " on the host and " + client + " on the client");
        }
    }
}
