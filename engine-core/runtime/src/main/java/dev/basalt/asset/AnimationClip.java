package dev.basalt.asset;

import java.nio.FloatBuffer;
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
    }
}
