package dev.basalt.ecs.internal;

import dev.basalt.ecs.InsertCheck;
import dev.basalt.ecs.spi.Codec;
import dev.basalt.ecs.spi.ColumnSchema;
import dev.basalt.ecs.spi.Columns;
import dev.basalt.ecs.spi.ComponentSchema;
import dev.basalt.ecs.spi.ObjectSchema;
import dev.basalt.ecs.spi.StateBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** What one world knows about a component type. */
public final class ComponentInfo {
    /** An index for arrays. It depends on the order of first use, so no result may depend on it. */
    final int id;

    // These three change only when code is reloaded.
    Class<?> type;
    public ComponentSchema<Object> schema;
    /** Null for an object component. */
    @Nullable
    ColumnSchema<Object> columnSchema;

    final ColumnLayout layout;
    /** Whether any of the lists below is in use. Add to them only through {@link Store#watch}. */
    boolean watched;

    public final List<LongConsumer> addHooks = new ArrayList<>();
    public final List<LongConsumer> removeHooks = new ArrayList<>();
    final List<Check> checks = new ArrayList<>();
    public final List<EntityLog> additions = new ArrayList<>();
    public final List<EntityLog> removals = new ArrayList<>();
    private @Nullable Object recordDefaults;
    private boolean onlyPrimitives;

    ComponentInfo(int id, ComponentSchema<?> schema) {
        this.id = id;
        bind(schema);
        layout = new ColumnLayout(columnSchema == null ? List.of() : columnSchema.fields());
    }

    /** Starts afresh with a schema, which must have the layout of any that came before. */
    @SuppressWarnings("unchecked") // Values reach a schema only after their class was matched to it.
    void bind(ComponentSchema<?> schema) {
        type = schema.type();
        this.schema = (ComponentSchema<Object>) schema;
        columnSchema = schema instanceof ColumnSchema<?> columns ? (ColumnSchema<Object>) columns : null;
        recordDefaults = null;
        onlyPrimitives = type.isRecord()
                && Arrays.stream(type.getRecordComponents())
                        .allMatch(part -> part.getType().isPrimitive());
        List.of(addHooks, removeHooks, checks, additions, removals).forEach(List::clear);
        InsertCheck<Object> ranges = columnSchema == null ? null : columnSchema.rangeCheck();
        watched = ranges != null;
        if (ranges != null) addCheck(this, ranges);
    }

    record Check(ComponentInfo onlyWith, InsertCheck<Object> test) {}

    public void addCheck(ComponentInfo onlyWith, InsertCheck<Object> check) {
        checks.add(new Check(onlyWith, check));
    }

    /** Returns the checks that were added from outside, which follow the schema's own. */
    List<Check> addedChecks() {
        return checks.subList(columnSchema == null || columnSchema.rangeCheck() == null ? 0 : 1, checks.size());
    }

    /** Whether a command keeps the record that it was given: it cannot change, and a check would need it made again. */
    boolean isKeptForChecks() {
        return onlyPrimitives && !checks.isEmpty();
    }

    public boolean isObject() {
        return columnSchema == null;
    }

    /** Returns the deep copy of an object component, if it has one. */
    public @Nullable Codec<Object> codec() {
        return schema instanceof ObjectSchema<Object> object ? object.codec() : null;
    }

    Object defaults() {
        if (isObject()) return schema.defaults();
        if (recordDefaults == null) recordDefaults = schema.defaults();
        return recordDefaults;
    }

    /** Stores a whole record, which is not interpolated from the row's old value. */
    void write(Columns columns, int row, Object value) {
        Objects.requireNonNull(columnSchema).write(columns, row, value);
        if (layout.isInterpolated()) layout.settle(columns, row);
    }

    Object read(Columns columns, int row) {
        return Objects.requireNonNull(columnSchema).read(columns, row);
    }

    /** Returns a deep copy of an object component. */
    Object copy(Object value) {
        Codec<Object> codec = codec();
        if (codec == null) {
            throw new IllegalArgumentException(this + " is a local object component, which cannot be copied."
                    + " Give each entity its own, outside a bundle or a batch.");
        }
        StateBuffer buffer = new StateBuffer();
        codec.write(value, buffer);
        return Objects.requireNonNull(codec.read(null, buffer));
    }

    @Override
    public String toString() {
        return schema.toString();
    }
}
