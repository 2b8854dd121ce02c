package dev.basalt.editor.internal.panels;

import dev.basalt.ecs.Checked;
import dev.basalt.ecs.EntityRef;
import dev.basalt.save.internal.shared.Stored;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import org.jspecify.annotations.Nullable;

/**
 * What a declaration says of the value that stands in it.
 *
 * @param entity whether its longs are entities
 * @param optional whether it may be null
 */
record Slot(Type type, boolean entity, boolean optional, float min, float max) {
    static Slot of(Type type) {
        return new Slot(type, false, false, -Float.MAX_VALUE, Float.MAX_VALUE);
    }

    /** A range holds for each float within a field, so a field with none of its own has its owner's. */
    Slot field(Field field) {
        Checked range = rangeOf(field);
        return new Slot(
                field.getGenericType(),
                field.isAnnotationPresent(EntityRef.class),
                field.getAnnotatedType().isAnnotationPresent(Nullable.class),
                range == null ? min : range.min(),
                range == null ? max : range.max());
    }

    private static @Nullable Checked rangeOf(Field field) {
        if (!field.getDeclaringClass().isRecord()) return null;
        for (RecordComponent part : field.getDeclaringClass().getRecordComponents()) {
            if (part.getName().equals(field.getName())) {
                return part.getAccessor().getAnnotation(Checked.class);
            }
        }
        return null;
    }

    Slot within(float least, float most) {
        return new Slot(type, entity, optional, least, most);
    }

    Class<?> raw() {
        return raw(type);
    }

    /** Returns the slot of an array's items, or of a type's argument. */
    Slot inner(int index) {
        Type inner = Object.class;
        if (type instanceof ParameterizedType generic) inner = generic.getActualTypeArguments()[index];
        if (type instanceof GenericArrayType array) inner = array.getGenericComponentType();
        if (type instanceof Class<?> plain && plain.isArray()) inner = plain.getComponentType();
        return new Slot(inner, entity, false, min, max);
    }

    /** Returns a first value for a new item. */
    @Nullable
    Object blank() {
        return Stored.blank(
                Stored.kinds(MethodType.methodType(raw()).unwrap().returnType()).get(0));
    }

    private static Class<?> raw(Type type) {
        if (type instanceof Class<?> plain) return plain;
        if (type instanceof ParameterizedType generic) return raw(generic.getRawType());
        if (type instanceof GenericArrayType array) {
            return raw(array.getGenericComponentType()).arrayType();
        }
        return type instanceof WildcardType wildcard ? raw(wildcard.getUpperBounds()[0]) : Object.class;
    }
}
