package dev.basalt.editor.internal.edit;

import dev.basalt.ecs.Bundle;
import dev.basalt.ecs.spi.Codec;
import dev.basalt.ecs.spi.ComponentSchema;
import dev.basalt.ecs.spi.Handle;
import dev.basalt.ecs.spi.ObjectSchema;
import dev.basalt.ecs.spi.ResourceSchema;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.ecs.spi.StateBuffer;
import dev.basalt.save.internal.shared.HandleFormat;
import dev.basalt.save.internal.shared.Stored;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** Copies of components and resources, so that an edit shares nothing that can change with its maker or the world. */
public final class Values {
    private Values() {}

    public static List<Object> copies(Object[] components) {
        return Bundle.of(components).components().stream().map(Values::copy).toList();
    }

    @SuppressWarnings("unchecked") // A copy has the class of its original.
    public static <T> T copy(T component) {
        ComponentSchema<?> schema = ComponentSchema.of(component.getClass());
        return (T) (schema instanceof ObjectSchema<?> object ? copyObject(object, component) : copyField(component));
    }

    /** A local component has no deep copy, and no edit takes one. */
    private static <T> Object copyObject(ObjectSchema<T> schema, Object value) {
        Codec<T> codec = schema.codec();
        return codec == null ? value : copy(codec, schema.type().cast(value), null);
    }

    private static Object copyField(Object value) {
        if (value instanceof Vector2fc vector) return new Vector2f(vector);
        if (value instanceof Vector3fc vector) return new Vector3f(vector);
        if (value instanceof Vector4fc vector) return new Vector4f(vector);
        if (value instanceof Quaternionfc rotation) return new Quaternionf(rotation);
        if (!(value instanceof Record) || value instanceof Handle) return value;
        return Stored.create(
                value.getClass(),
                Arrays.stream(fieldsOf(value))
                        .map(field -> field == null ? null : copyField(field))
                        .toArray());
    }

    /** Returns the value of each of a record's or an object's stored fields. */
    public static @Nullable Object[] fieldsOf(Object owner) {
        List<Field> fields = Stored.fields(owner.getClass());
        @Nullable Object[] values = new Object[fields.size()];
        try {
            for (int i = 0; i < values.length; i++) values[i] = fields.get(i).get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
        return values;
    }

    /** Returns what turns a kind of handle into plain data and back, if anything does. */
    @SuppressWarnings("unchecked") // It is given only handles of its kind, and its own descriptions.
    public static Optional<HandleFormat<Handle, Object>> formatOf(Class<?> type) {
        for (HandleFormat<?, ?> format : ServiceLoader.load(HandleFormat.class, type.getClassLoader())) {
            if (format.handleType().isAssignableFrom(type)) return Optional.of((HandleFormat<Handle, Object>) format);
        }
        return Optional.empty();
    }

    /** Copies a resource, into another of its type if that is given and can be changed. */
    public static Object copyOfResource(Object value, @Nullable Object into) {
        if (!(Schema.of(typeOf(value)) instanceof ResourceSchema<?> schema)) {
            throw new IllegalArgumentException(typeOf(value).getName() + " is not a simulated resource");
        }
        return copyOfResource(schema, value, into);
    }

    private static <T> Object copyOfResource(ResourceSchema<T> schema, Object value, @Nullable Object into) {
        return copy(schema.codec(), schema.type().cast(value), schema.type().cast(into));
    }

    /** Returns the entities that a component refers to. */
    static LongSet references(Object component) {
        LongSet found = new LongOpenHashSet();
        Stored.mapEntities(component, entity -> {
            found.add(entity);
            return entity;
        });
        return found;
    }

    public static Class<?> typeOf(Object value) {
        return value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
    }

    private static <T> T copy(Codec<T> codec, T value, @Nullable T into) {
        StateBuffer buffer = new StateBuffer();
        codec.write(value, buffer);
        return Objects.requireNonNull(codec.read(into, buffer));
    }
}
