package dev.basalt.save.internal.tree;

import dev.basalt.app.BasaltException;
import dev.basalt.ecs.Snapshotted;
import dev.basalt.ecs.spi.Handle;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Questions about the declared types of fields. */
public final class JavaTypes {
    private JavaTypes() {}

    public static Class<?> raw(Type type) {
        if (type instanceof Class<?> plain) return plain;
        if (type instanceof ParameterizedType generic) return raw(generic.getRawType());
        if (type instanceof GenericArrayType array) {
            return raw(array.getGenericComponentType()).arrayType();
        }
        return type instanceof WildcardType wildcard ? raw(wildcard.getUpperBounds()[0]) : Object.class;
    }

    static Class<?> boxed(Class<?> type) {
        return type.isPrimitive() ? MethodType.methodType(type).wrap().returnType() : type;
    }

    static Type argument(Type type, int index) {
        return type instanceof ParameterizedType generic ? generic.getActualTypeArguments()[index] : Object.class;
    }

    /** Returns what an array or a collection holds. */
    static Type element(Type type) {
        if (type instanceof GenericArrayType array) return array.getGenericComponentType();
        return raw(type).isArray() ? raw(type).getComponentType() : argument(type, 0);
    }

    /** Returns whether a value of the type is one of several kinds, and is stored with the name of its kind. */
    static boolean hasKinds(Class<?> type) {
        return type.isSealed() && !type.isEnum() && Modifier.isAbstract(type.getModifiers());
    }

    public static List<Class<?>> kinds(Class<?> type) {
        if (!hasKinds(type)) return List.of(type);
        return Arrays.stream(type.getPermittedSubclasses())
                .flatMap(kind -> kinds(kind).stream())
                .distinct()
                .toList();
    }

    /** Returns the name of a kind, which is qualified by its enclosing class only if another has its simple name. */
    static String kindName(Class<?> kind, List<Class<?>> kinds) {
        boolean shared = kinds.stream()
                .anyMatch(other -> other != kind && other.getSimpleName().equals(kind.getSimpleName()));
        return shared ? kind.getName().substring(kind.getName().lastIndexOf('.') + 1) : kind.getSimpleName();
    }

    /** Returns whether the type is a record or a class that is stored as its named fields. */
    public static boolean hasFields(Class<?> type) {
        return !type.isPrimitive()
                && !type.isArray()
                && !type.isInterface()
                && !Enum.class.isAssignableFrom(type)
                && !hasKinds(type)
                && !type.getName().startsWith("java.")
                && JomlValues.size(type) == 0
                && !Handle.class.isAssignableFrom(type)
                && !Snapshotted.class.isAssignableFrom(type);
    }

    /** Returns the default of a field whose owner gives it none. */
    public static @Nullable Object zero(Class<?> type) {
        return zero(type, new HashSet<>());
    }

    private static @Nullable Object zero(Class<?> type, Set<Class<?>> enclosing) {
        if (type.isPrimitive()) return Array.get(Array.newInstance(type, 1), 0);
        if (type.isEnum()) return type.getEnumConstants().length == 0 ? null : type.getEnumConstants()[0];
        if (type == String.class) return "";
        if (type.isArray()) return Array.newInstance(type.getComponentType(), 0);
        if (JomlValues.size(type) > 0) return JomlValues.zero(type);
        if (Collection.class.isAssignableFrom(type)) return Containers.collection(type, Tree.Hint.NONE, null);
        if (Map.class.isAssignableFrom(type)) return Containers.map(type, Tree.Hint.NONE, null);
        if (!type.isRecord() || !hasFields(type)) return null;
        Members members = Members.of(type);
        Object defaults = members.defaults();
        if (defaults != null) return defaults;
        // A record that holds its own type would never end.
        if (!enclosing.add(type)) return null;
        try {
            return members.create(members.all().stream()
                    .map(member -> zero(member.field().getType(), enclosing))
                    .toArray());
        } catch (IllegalArgumentException | NullPointerException | BasaltException refusesZeros) {
            return null;
        } finally {
            enclosing.remove(type);
        }
    }
}
