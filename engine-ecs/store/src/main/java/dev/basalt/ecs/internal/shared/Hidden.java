package dev.basalt.ecs.internal.shared;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.function.Function;

/**
 * Reaches package-private members from the engine's other packages. Java has no such visibility, and whatever is public
 * outside an {@code internal} package must be kept for good.
 */
public final class Hidden {
    private Hidden() {}

    /** Returns a method that takes no arguments, as a function of its receiver. */
    public static <T, R> Function<T, R> getter(Class<T> owner, String name, Class<R> result) {
        try {
            Method method = open(owner.getDeclaredMethod(name));
            return receiver -> result.cast(call(() -> method.invoke(receiver)));
        } catch (NoSuchMethodException e) {
            throw mismatch(e);
        }
    }

    /** Calls the constructor whose parameters have exactly the classes of the arguments. */
    public static <T> T create(Class<T> type, Object... arguments) {
        Class<?>[] parameters = new Class<?>[arguments.length];
        for (int i = 0; i < arguments.length; i++) parameters[i] = arguments[i].getClass();
        return call(() -> open(type.getDeclaredConstructor(parameters)).newInstance(arguments));
    }

    /** Creates an instance of a class that the caller cannot name. */
    public static <T> T create(String className, Class<T> supertype) {
        return call(() -> create(Class.forName(className).asSubclass(supertype)));
    }

    private interface Call<T> {
        T run() throws ReflectiveOperationException;
    }

    private static <T> T call(Call<T> call) {
        try {
            return call.run();
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof Error error) throw error;
            throw e.getCause() instanceof RuntimeException failure ? failure : mismatch(e);
        } catch (ReflectiveOperationException e) {
            throw mismatch(e);
        }
    }

    private static <M extends AccessibleObject> M open(M member) {
        member.setAccessible(true);
        return member;
    }

    private static IllegalStateException mismatch(Exception cause) {
        return new IllegalStateException("The engine's jars are not all of one version: " + cause, cause);
    }
}
