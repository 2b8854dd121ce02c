package dev.basalt.asset;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;

/** Immutable key frames for the nodes of a {@link ModelData}. */
public record AnimationClip(String name, List<Channel> channels) {
    /** Copies the list. */
    public AnimationClip {
        channels = List.copyOf(channels);
    }

    /** Returns the time of the last key, in seconds. */
    public float duration() {
        float duration = 0;
        for (Channel channel : channels) duration = Math.max(duration, channel.times[channel.times.length - 1]);
        return duration;
    }

    /** What a channel changes. A rotation is x, y, z and w. */
    public enum Property {
        POSITION,
        ROTATION,
        SCALE,
        MORPH_WEIGHTS
    }

    /** How values run between keys. A cubic key stores an incoming tangent, a value and an outgoing tangent. */
    public enum Interpolation {
        STEP,
        LINEAR,
        CUBIC
    }

    /** The keys of one property of one node. */
    public static final class Channel {
        private final int node;
        private final Property property;
        private final Interpolation interpolation;
        private final float[] times;
        private final float[] values;
        private final int width;

        /** Creates a channel from copies of its key times, which must not decrease, and its values. */
        public Channel(int node, Property property, Interpolation interpolation, float[] times, float[] values) {
            int stored = times.length * (interpolation == Interpolation.CUBIC ? 3 : 1);
            if (stored == 0) throw new IllegalArgumentException("a channel needs at least one key");
            width = switch (property) {
                case POSITION, SCALE -> 3;
                case ROTATION -> 4;
                case MORPH_WEIGHTS -> values.length / stored;
            };
            if (values.length != (long) stored * width) {
                throw new IllegalArgumentException(values.length + " values do not fit " + times.length + " keys");
            }
            for (int key = 1; key < times.length; key++) {
                if (times[key] < times[key - 1]) {
                    throw new IllegalArgumentException("time runs backwards at key " + key);
                }
            }
            this.node = node;
            this.property = property;
            this.interpolation = interpolation;
            this.times = times.clone();
            this.values = values.clone();
        }

        /** Returns the index of the node that moves. */
        public int node() {
            return node;
        }

        /** Returns what changes. */
        public Property property() {
            return property;
        }

        /** Returns how values run between keys. */
        public Interpolation interpolation() {
            return interpolation;
        }

        /** Returns the number of floats in one value. */
        public int width() {
            return width;
        }

        /** Returns a read-only view of the key times, in seconds. */
        public FloatBuffer times() {
            return FloatBuffer.wrap(times).asReadOnlyBuffer();
        }

        /** Returns a read-only view of the values. */
        public FloatBuffer values() {
            return FloatBuffer.wrap(values).asReadOnlyBuffer();
        }

        /** Stores the value at a time in {@code dest} and returns it. Outside the keys, the nearest one holds. */
        public float[] sample(float time, float[] dest) {
            int found = Arrays.binarySearch(times, time);
            int key = found >= 0 ? found : Math.max(0, -found - 2);
            boolean cubic = interpolation == Interpolation.CUBIC;
            int from = (cubic ? key * 3 + 1 : key) * width;
            if (interpolation == Interpolation.STEP || time <= times[key] || key == times.length - 1) {
                System.arraycopy(values, from, dest, 0, width);
                return dest;
            }
            float span = times[key + 1] - times[key];
            float t = (time - times[key]) / span;
            if (cubic) {
                hermite(from, t, span, dest);
            } else if (property == Property.ROTATION) {
                slerp(from, t, dest);
            } else {
                for (int i = 0; i < width; i++) dest[i] = values[from + i] * (1 - t) + values[from + width + i] * t;
            }
            if (property == Property.ROTATION) normalize(dest);
            return dest;
        }

        private void hermite(int from, float t, float span, float[] dest) {
            float blend = t * t * (3 - 2 * t);
            for (int i = 0; i < width; i++) {
                dest[i] = (1 - blend) * values[from + i]
                        + span * t * (1 - t) * (1 - t) * values[from + width + i]
                        + span * t * t * (t - 1) * values[from + 2 * width + i]
                        + blend * values[from + 3 * width + i];
            }
        }

        private void slerp(int from, float t, float[] dest) {
            double dot = 0;
            for (int i = 0; i < 4; i++) dot += (double) values[from + i] * values[from + 4 + i];
            double angle = StrictMath.acos(Math.min(1, Math.abs(dot)));
            double first = angle < 1e-4 ? 1 - t : StrictMath.sin(angle * (1 - t));
            double second = Math.copySign(angle < 1e-4 ? t : StrictMath.sin(angle * t), dot);
            for (int i = 0; i < 4; i++) dest[i] = (float) (first * values[from + i] + second * values[from + 4 + i]);
        }

        private static void normalize(float[] q) {
            float length = (float) Math.sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]);
            for (int i = 0; i < 4 && length > 0; i++) q[i] /= length;
        }
    }
}
