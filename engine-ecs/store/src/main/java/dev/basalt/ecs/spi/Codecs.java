package dev.basalt.ecs.spi;

import dev.basalt.ecs.internal.codec.CollectionCodec;
import dev.basalt.ecs.internal.codec.MapCodec;
import dev.basalt.ecs.internal.codec.ValueCodecs;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Codecs for the JDK's and JOML's types, from which generated codecs are built. */
public final class Codecs {
    private Codecs() {}

    /** Returns the codec for a string, an enum or a handle. */
    public static <T> Codec<T> immutable(Class<? super T> type) {
        return new Codec<>() {
            @Override
            protected void encode(T value, StateBuffer out) {
                out.putReference(value);
            }

            @Override
            @SuppressWarnings("unchecked") // Only a T was written.
            protected T decode(@Nullable T reuse, StateBuffer in) {
                return (T) type.cast(Objects.requireNonNull(in.getReference()));
            }
        };
    }

    /** Returns the codec for a boxed primitive, a JOML vector or quaternion, or an array of primitives. */
    @SuppressWarnings("unchecked") // Each branch has matched the type.
    public static <T> Codec<T> value(Class<T> type) {
        return (Codec<T>) ValueCodecs.of(type);
    }

    /** Returns the codec for an array of objects. */
    public static <E> Codec<E[]> array(Class<?> elementType, Codec<E> element) {
        return new Codec<>() {
            @Override
            protected void encode(E[] array, StateBuffer out) {
                out.putInt(array.length);
                for (E item : array) element.write(item, out);
            }

            @Override
            @SuppressWarnings({"unchecked", "NullAway"}) // The array has E's erasure, and nulls only where it had them.
            protected E[] decode(E @Nullable [] reuse, StateBuffer in) {
                int length = in.getInt();
                E[] array =
                        reuse != null && reuse.length == length ? reuse : (E[]) Array.newInstance(elementType, length);
                for (int i = 0; i < length; i++) array[i] = element.read(null, in);
                return array;
            }
        };
    }

    /** Returns the codec for a list, set or deque of the declared type. */
    public static <E, C extends Collection<E>> Codec<C> collection(Class<?> declared, Codec<E> element) {
        return new CollectionCodec<>(declared, element);
    }

    /** Returns the codec for a map. */
    public static <K, V, M extends Map<K, V>> Codec<M> map(Codec<K> key, Codec<V> value) {
        return new MapCodec<>(key, value);
    }

    /** Returns access to a private field of a class in the caller's module. */
    public static VarHandle field(MethodHandles.Lookup caller, Class<?> owner, String name) {
        try {
            return MethodHandles.privateLookupIn(owner, caller).unreflectVarHandle(owner.getDeclaredField(name));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(
                    owner.getName() + " has changed since its schema was generated. Rebuild.", e);
        }
    }

    /** Refuses a subclass, whose own fields a generated codec would lose. */
    public static void requireExact(Object value, Class<?> declared) {
        if (value.getClass() != declared) {
            throw new IllegalStateException("Cannot copy a " + value.getClass().getName() + " in a field of type "
                    + declared.getSimpleName() + ". Declare the exact class, or a sealed interface.");
        }
    }
}
