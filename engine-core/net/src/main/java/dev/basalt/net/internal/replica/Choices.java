package dev.basalt.net.internal.replica;

import dev.basalt.app.Time;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Disabled;
import dev.basalt.ecs.Event;
import dev.basalt.ecs.Resource;
import dev.basalt.ecs.spi.ColumnSchema;
import dev.basalt.ecs.spi.EventSchema;
import dev.basalt.ecs.spi.Field;
import dev.basalt.ecs.spi.Handle;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.input.Input;
import dev.basalt.input.TickInput;
import dev.basalt.net.NetworkRole;
import dev.basalt.net.Networked;
import dev.basalt.net.internal.Terms;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.WorldTransform;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** What a game has asked of replication, checked as it is asked. */
public final class Choices {
    /** What is known of one replicated type. */
    static final class Marks {
        final Schema<?> schema;
        final Map<String, Float> steps = new HashMap<>();
        final Set<String> omitted = new HashSet<>();
        boolean shared;
        boolean predicted;

        Marks(Schema<?> schema) {
            this.schema = schema;
        }
    }

    public float radius = Float.POSITIVE_INFINITY;
    public int sendRate = 30;
    public int bandwidth = 30_000;
    public int seats = TickInput.MAX_SEATS;
    public float maxRewind = 1;

    /** By name, so that both ends number them alike. */
    final SortedMap<String, Marks> types = new TreeMap<>();

    final SortedMap<String, EventSchema<?>> commands = new TreeMap<>();

    public Choices() {
        for (Class<?> type : List.of(Networked.class, Parent.class, Transform.class)) replicate(type);
        quantize(Transform.class, "position", 1f / 1024);
        quantize(Transform.class, "rotation", 1f / 4096);
        quantize(Transform.class, "scale", 1f / 1024);
    }

    public void replicate(Class<?> type) {
        marks(type).shared = true;
    }

    public void predict(Class<?> type) {
        boolean possible = simulatedSchema(type) instanceof ColumnSchema<?> schema
                && !schema.readOnly()
                && schema.fields().stream().noneMatch(field -> Handle.class.isAssignableFrom(field.type()));
        if (!possible) {
            throw new IllegalArgumentException(type.getSimpleName() + " cannot be predicted: that takes a record"
                    + " component that systems can write, with no asset or shape in it. Replicate it instead.");
        }
        marks(type).predicted = true;
    }

    public void accept(Class<?> type) {
        EventSchema<?> schema = Terms.command(type);
        commands.put(schema.name(), schema);
    }

    public void quantize(Class<?> type, String field, float step) {
        if (!(step > 0 && Float.isFinite(step))) {
            throw new IllegalArgumentException("A step must be positive and finite, not " + step);
        }
        List<Field> found = fieldsAt(type, field).stream()
                .filter(each -> each.type() == float.class || each.type() == double.class)
                .toList();
        if (found.isEmpty()) {
            throw new IllegalArgumentException(type.getSimpleName() + "." + field + " has no float to quantise");
        }
        for (Field each : found) marks(type).steps.put(each.path(), step);
    }

    public void omit(Class<?> type, String field) {
        for (Field each : fieldsAt(type, field)) marks(type).omitted.add(each.path());
    }

    private List<Field> fieldsAt(Class<?> type, String path) {
        if (!(simulatedSchema(type) instanceof ColumnSchema<?> schema)) {
            throw new IllegalArgumentException(
                    type.getSimpleName() + " is sent whole. Only a record component has options for its fields.");
        }
        if (!types.containsKey(schema.name())) {
            throw new IllegalArgumentException("Replicate " + schema + " before setting options for its fields");
        }
        List<Field> found = schema.fields().stream()
                .filter(field -> field.path().equals(path) || field.path().startsWith(path + "."))
                .toList();
        if (found.isEmpty()) {
            throw new IllegalArgumentException(schema + " has no field \"" + path + "\", only "
                    + schema.fields().stream().map(Field::path).toList());
        }
        return found;
    }

    private Marks marks(Class<?> type) {
        Schema<?> schema = simulatedSchema(type);
        if (Set.of(WorldTransform.class, Disabled.class, NetworkRole.class, Time.class, Input.class)
                .contains(type)) {
            throw new IllegalArgumentException(schema + " cannot be replicated: each machine keeps its own.");
        }
        return types.computeIfAbsent(schema.name(), name -> new Marks(schema));
    }

    private static Schema<?> simulatedSchema(Class<?> type) {
        Resource resource = type.getAnnotation(Resource.class);
        if (resource == null && !type.isAnnotationPresent(Component.class) && !type.isAnnotationPresent(Event.class)) {
            throw new IllegalArgumentException(type.getName() + " is not a component, a resource or an event");
        }
        if ((resource != null && resource.local()) || Schema.of(type).local()) {
            throw new IllegalArgumentException(type.getSimpleName() + " is local state, which is never sent");
        }
        return Schema.of(type);
    }
}
