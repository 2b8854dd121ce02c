package dev.basalt.console.internal;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A record's fields as the arguments of a command. */
final class RecordArguments<A extends Record> {
    final List<Argument> arguments = new ArrayList<>();

    private final RecordComponent[] fields;
    private final Constructor<A> canonical;
    private final @Nullable Constructor<?> defaults;
    private final boolean hasSeat;

    RecordArguments(Class<A> type, boolean hasSeat) {
        this.hasSeat = hasSeat;
        fields = type.getRecordComponents();
        for (int i = 0; i < fields.length; i++) {
            RecordComponent field = fields[i];
            boolean isWords = field.getGenericType().getTypeName().equals("java.util.List<java.lang.String>");
            if (field.getType() == List.class && (!isWords || i < fields.length - 1)) {
                throw new IllegalArgumentException(type.getName() + "." + field.getName()
                        + " cannot be typed: a list must be a List<String>, and the last field.");
            }
            if (!isSeat(field)) arguments.add(new Argument(field.getName(), field.getType()));
        }
        try {
            canonical = type.getDeclaredConstructor(
                    Arrays.stream(fields).map(RecordComponent::getType).toArray(Class<?>[]::new));
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(type.getName() + " has no canonical constructor", e);
        }
        canonical.setAccessible(true);
        defaults = Arrays.stream(type.getDeclaredConstructors())
                .filter(constructor -> constructor.getParameterCount() == 0)
                .findFirst()
                .orElse(null);
        if (defaults != null) defaults.setAccessible(true);
    }

    boolean hasDefaults() {
        return defaults != null;
    }

    /** Makes the record from the first of its values. */
    A create(List<Object> given) {
        try {
            Iterator<Object> next = given.iterator();
            Object[] values = new Object[fields.length];
            for (int i = 0; i < fields.length; i++) {
                if (isSeat(fields[i])) {
                    values[i] = 0;
                } else if (next.hasNext()) {
                    values[i] = next.next();
                } else {
                    Method accessor = fields[i].getAccessor();
                    accessor.setAccessible(true);
                    values[i] = accessor.invoke(Objects.requireNonNull(defaults).newInstance());
                }
            }
            return canonical.newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw e.getCause() instanceof RuntimeException refusal ? refusal : new IllegalStateException(e);
        }
    }

    private boolean isSeat(RecordComponent field) {
        return hasSeat && field.getName().equals("seat") && field.getType() == int.class;
    }
}
