package dev.basalt.timing.internal;

import dev.basalt.ecs.WorldPosition;
import dev.basalt.ecs.spi.ColumnSchema;
import dev.basalt.ecs.spi.ComponentSchema;
import dev.basalt.ecs.spi.Field;
import dev.basalt.ecs.spi.RangeCursor;
import java.lang.reflect.RecordComponent;
import java.util.List;
import org.joml.Quaternionfc;

/**
 * The neighbouring float columns that a path names in a record component.
 *
 * @param columns the component's generated columns class
 * @param first the index of the first among the component's float arrays
 * @param rotation whether they are a quaternion
 * @param axis the first one's axis if they are in a {@link WorldPosition}, and otherwise -1
 * @param unless the components with which they are no world position
 */
public record FloatFields(
        Class<? extends RangeCursor> columns, int first, int count, boolean rotation, int axis, List<Class<?>> unless) {
    /** Refuses a path that does not lead to just that many floats. */
    public static FloatFields find(Class<?> component, String path, int count) {
        if (!(ComponentSchema.of(component) instanceof ColumnSchema<?> schema) || schema.local() || schema.readOnly()) {
            throw new IllegalArgumentException(
                    "Cannot tween " + component.getSimpleName() + ": it is not a simulated record that has a Mut");
        }
        List<String> floats = schema.fields().stream()
                .filter(field -> field.type() == float.class)
                .map(Field::path)
                .toList();
        List<String> named = floats.stream()
                .filter(field -> field.equals(path) || field.startsWith(path + "."))
                .toList();
        if (named.isEmpty()) {
            throw new IllegalArgumentException(schema + " has no float at \"" + path + "\". It has " + floats + ".");
        }
        if (named.size() != count || count > 4) {
            throw new IllegalArgumentException("A tween needs a value for each of at most four floats, but got " + count
                    + " for " + named + " of " + schema);
        }
        String first = named.get(0);
        WorldPosition mark = null;
        for (RecordComponent part : component.getRecordComponents()) {
            if (first.startsWith(part.getName() + ".")) {
                mark = part.getAccessor().getAnnotation(WorldPosition.class);
            }
        }
        return new FloatFields(
                columnsOf(component),
                floats.indexOf(first),
                count,
                isQuaternion(component, path),
                mark == null ? -1 : first.charAt(first.length() - 1) - 'x',
                mark == null ? List.of() : List.of(mark.unless()));
    }

    private static boolean isQuaternion(Class<?> type, String path) {
        if (!type.isRecord()) return false;
        for (RecordComponent part : type.getRecordComponents()) {
            String prefix = part.getName() + ".";
            if (path.equals(part.getName())) return Quaternionfc.class.isAssignableFrom(part.getType());
            if (path.startsWith(prefix)) return isQuaternion(part.getType(), path.substring(prefix.length()));
        }
        return false;
    }

    public static Class<? extends RangeCursor> columnsOf(Class<?> component) {
        String prefix = component.getPackageName().isEmpty() ? "" : component.getPackageName() + ".";
        try {
            return Class.forName(prefix + component.getSimpleName() + "Columns", false, component.getClassLoader())
                    .asSubclass(RangeCursor.class);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("The columns of " + component.getName() + " were not generated", e);
        }
    }
}
