package dev.basalt.save.internal.tree;

import dev.basalt.ecs.EntityRef;
import dev.basalt.save.Alias;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The stored fields of a record or a class, by name, and the ways to make one. */
public final class Members {
    private static final ClassValue<Members> OF = new ClassValue<>() {
        @Override
        protected Members computeValue(Class<?> type) {
            return new Members(type);
        }
    };

    /** One field. If it is an {@link EntityRef}, every long in it is an entity. */
    public record Member(String name, List<String> aliases, Field field, boolean entity) {
        public Type type() {
            return field.getGenericType();
        }

        public @Nullable Object get(Object owner) {
            return call(() -> field.get(owner));
        }

        void set(Object owner, @Nullable Object value) {
            call(() -> {
                field.set(owner, value);
                return null;
            });
        }
    }

    private final Class<?> type;
    private final List<Member> all = new ArrayList<>();
    private final @Nullable Constructor<?> plain;
    private final @Nullable Constructor<?> canonical;
    private final @Nullable Method factory;

    private Members(Class<?> type) {
        this.type = type;
        if (type.getName().startsWith("java.") || type.isInterface()) {
            throw new IllegalArgumentException(type.getName() + " cannot be stored. Use primitives, strings, enums,"
                    + " arrays, List, Set, Map, JOML vectors, handles, or your own records, classes and sealed"
                    + " interfaces.");
        }
        if (type.isRecord()) {
            for (RecordComponent part : type.getRecordComponents()) {
                add(Objects.requireNonNull(call(() -> type.getDeclaredField(part.getName()))), part.getName());
            }
        } else {
            addFieldsOf(type);
        }
        plain = constructor();
        canonical = type.isRecord()
                ? constructor(all.stream().map(member -> member.field.getType()).toArray(Class<?>[]::new))
                : null;
        factory = plain == null && !all.isEmpty() ? findFactory(all.get(0).field.getType()) : null;
    }

    public static Members of(Class<?> type) {
        return OF.get(type);
    }

    public List<Member> all() {
        return all;
    }

    public List<String> names() {
        return all.stream().map(Member::name).toList();
    }

    /** Returns the field that has or had a name. */
    public @Nullable Member find(String name) {
        for (Member member : all) {
            if (member.name.equals(name)) return member;
        }
        for (Member member : all) {
            if (member.aliases.contains(name)) return member;
        }
        return null;
    }

    /** Returns what the constructor without arguments makes, if there is one. */
    public @Nullable Object defaults() {
        return plain == null ? null : call(plain::newInstance);
    }

    /** Returns the defaults, which a type with no plain constructor takes from {@code of(firstField)}. */
    @Nullable
    Object defaults(Supplier<@Nullable Object> firstField) {
        Object first = factory == null ? null : firstField.get();
        return factory == null || first == null ? defaults() : call(() -> factory.invoke(null, first));
    }

    boolean takesDefaultsFromFirst() {
        return factory != null;
    }

    /** Makes a value from one for each field. */
    public Object create(@Nullable Object[] values) {
        if (canonical != null) return Objects.requireNonNull(call(() -> canonical.newInstance(values)));
        Object created = defaults();
        if (created == null) {
            throw new IllegalArgumentException(type.getName() + " needs a constructor that takes no arguments");
        }
        for (int i = 0; i < values.length; i++) all.get(i).set(created, values[i]);
        return created;
    }

    public static List<String> aliasesOf(AnnotatedElement element) {
        Alias alias = element.getAnnotation(Alias.class);
        return alias == null ? List.of() : List.of(alias.value());
    }

    private void addFieldsOf(Class<?> owner) {
        for (Field field : owner.getDeclaredFields()) {
            int modifiers = field.getModifiers();
            boolean constant =
                    Modifier.isFinal(modifiers) && (field.getType().isPrimitive() || field.getType() == String.class);
            if (Modifier.isStatic(modifiers) || Modifier.isTransient(modifiers) || field.isSynthetic() || constant) {
                continue;
            }
            String name = field.getName();
            while (names().contains(name)) name = "super " + name;
            add(field, name);
        }
        Class<?> base = owner.getSuperclass();
        if (base != null && base != Object.class) addFieldsOf(base);
    }

    private void add(Field field, String name) {
        field.setAccessible(true);
        all.add(new Member(name, aliasesOf(field), field, field.isAnnotationPresent(EntityRef.class)));
    }

    private @Nullable Constructor<?> constructor(Class<?>... parameters) {
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(parameters);
            constructor.setAccessible(true);
            return constructor;
        } catch (NoSuchMethodException e) {
            return null;
        }
    }

    private @Nullable Method findFactory(Class<?> first) {
        try {
            Method method = type.getDeclaredMethod("of", first);
            method.setAccessible(true);
            return Modifier.isStatic(method.getModifiers()) && method.getReturnType() == type ? method : null;
        } catch (NoSuchMethodException e) {
            return null;
        }
    }

    interface Reflective<T> {
        @Nullable
        T run() throws ReflectiveOperationException;
    }

    /** Lets what the game's own code threw come through as it is. */
    static <T> @Nullable T call(Reflective<T> action) {
        try {
            return action.run();
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof RuntimeException failure) throw failure;
            if (e.getCause() instanceof Error failure) throw failure;
            throw new IllegalStateException(e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
