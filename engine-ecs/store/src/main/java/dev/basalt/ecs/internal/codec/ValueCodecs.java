package dev.basalt.ecs.internal.codec;

import dev.basalt.ecs.spi.Codec;
import dev.basalt.ecs.spi.StateBuffer;
import java.lang.reflect.Array;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** Codecs for boxed primitives, JOML values and arrays of primitives. */
public final class ValueCodecs {
    private ValueCodecs() {}

    public static Codec<?> of(Class<?> type) {
        if (type.isArray()) return new PrimitiveArray(type.getComponentType());
        if (type == Integer.class) return boxed((Integer v, StateBuffer out) -> out.putInt(v), StateBuffer::getInt);
        if (type == Long.class) return boxed((Long v, StateBuffer out) -> out.putLong(v), StateBuffer::getLong);
        if (type == Float.class) return boxed((Float v, StateBuffer out) -> out.putFloat(v), StateBuffer::getFloat);
        if (type == Double.class) return boxed((Double v, StateBuffer out) -> out.putDouble(v), StateBuffer::getDouble);
        if (type == Boolean.class) {
            return boxed((Boolean v, StateBuffer out) -> out.putBoolean(v), StateBuffer::getBoolean);
        }
        if (type == Short.class) return boxed((Short v, StateBuffer out) -> out.putInt(v), in -> (short) in.getInt());
        if (type == Byte.class) return boxed((Byte v, StateBuffer out) -> out.putInt(v), in -> (byte) in.getInt());
        if (type == Character.class) {
            return boxed((Character v, StateBuffer out) -> out.putInt(v), in -> (char) in.getInt());
        }
        return joml(type);
    }

    private static Codec<?> joml(Class<?> type) {
        if (Vector2fc.class.isAssignableFrom(type)) {
            return new Floats<>(
                    Vector2f::new, 2, (Vector2f v, int i) -> v.get(i), (v, in) -> v.set(in.getFloat(), in.getFloat()));
        }
        if (Vector3fc.class.isAssignableFrom(type)) {
            return new Floats<>(
                    Vector3f::new,
                    3,
                    (Vector3f v, int i) -> v.get(i),
                    (v, in) -> v.set(in.getFloat(), in.getFloat(), in.getFloat()));
        }
        if (Vector4fc.class.isAssignableFrom(type)) {
            return new Floats<>(
                    Vector4f::new,
                    4,
                    (Vector4f v, int i) -> v.get(i),
                    (v, in) -> v.set(in.getFloat(), in.getFloat(), in.getFloat(), in.getFloat()));
        }
        if (Quaternionfc.class.isAssignableFrom(type)) {
            return new Floats<>(
                    Quaternionf::new,
                    4,
                    ValueCodecs::part,
                    (q, in) -> q.set(in.getFloat(), in.getFloat(), in.getFloat(), in.getFloat()));
        }
        throw new IllegalArgumentException("No codec for " + type.getName());
    }

    private static float part(Quaternionf q, int i) {
        return switch (i) {
            case 0 -> q.x;
            case 1 -> q.y;
            case 2 -> q.z;
            default -> q.w;
        };
    }

    private static <T> Codec<T> boxed(BiConsumer<T, StateBuffer> writer, Function<StateBuffer, T> reader) {
        return new Codec<>() {
            @Override
            protected void encode(T value, StateBuffer out) {
                writer.accept(value, out);
            }

            @Override
            protected T decode(@Nullable T reuse, StateBuffer in) {
                return reader.apply(in);
            }
        };
    }

    private interface Part<T> {
        float of(T value, int index);
    }

    private static final class Floats<T> extends Codec<T> {
        private final Supplier<T> factory;
        private final int size;
        private final Part<T> part;
        private final BiConsumer<T, StateBuffer> filler;

        Floats(Supplier<T> factory, int size, Part<T> part, BiConsumer<T, StateBuffer> filler) {
            this.factory = factory;
            this.size = size;
            this.part = part;
            this.filler = filler;
        }

        @Override
        protected void encode(T value, StateBuffer out) {
            for (int i = 0; i < size; i++) out.putFloat(part.of(value, i));
        }

        @Override
        protected T decode(@Nullable T reuse, StateBuffer in) {
            T value = reuse != null ? reuse : factory.get();
            filler.accept(value, in);
            return value;
        }
    }

    private static final class PrimitiveArray extends Codec<Object> {
        private final Class<?> element;

        PrimitiveArray(Class<?> element) {
            this.element = element;
        }

        @Override
        protected void encode(Object array, StateBuffer out) {
            out.putInt(Array.getLength(array));
            if (array instanceof float[] values) {
                out.putFloats(values, values.length);
            } else if (array instanceof int[] values) {
                out.putInts(values, values.length);
            } else if (array instanceof long[] values) {
                out.putLongs(values, values.length);
            } else if (array instanceof double[] values) {
                for (double value : values) out.putDouble(value);
            } else if (array instanceof boolean[] values) {
                for (boolean value : values) out.putBoolean(value);
            } else if (array instanceof byte[] values) {
                for (byte value : values) out.putInt(value);
            } else if (array instanceof short[] values) {
                for (short value : values) out.putInt(value);
            } else {
                for (char value : (char[]) array) out.putInt(value);
            }
        }

        @Override
        protected Object decode(@Nullable Object reuse, StateBuffer in) {
            int length = in.getInt();
            Object array =
                    reuse != null && Array.getLength(reuse) == length ? reuse : Array.newInstance(element, length);
            if (array instanceof float[] values) {
                in.getFloats(values, length);
            } else if (array instanceof int[] values) {
                in.getInts(values, length);
            } else if (array instanceof long[] values) {
                in.getLongs(values, length);
            } else if (array instanceof double[] values) {
                for (int i = 0; i < length; i++) values[i] = in.getDouble();
            } else if (array instanceof boolean[] values) {
                for (int i = 0; i < length; i++) values[i] = in.getBoolean();
            } else if (array instanceof byte[] values) {
                for (int i = 0; i < length; i++) values[i] = (byte) in.getInt();
            } else if (array instanceof short[] values) {
                for (int i = 0; i < length; i++) values[i] = (short) in.getInt();
            } else {
                for (int i = 0; i < length; i++) ((char[]) array)[i] = (char) in.getInt();
            }
            return array;
        }
    }
}
