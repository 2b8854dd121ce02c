package dev.basalt.animation.internal;

import dev.basalt.asset.AnimationClip;
import dev.basalt.math.Maths;

/** One channel of a clip, ready to write into a pose by the formulas of glTF. */
final class Keys {
    private static final int STEP = 0;
    private static final int LINEAR = 1;
    private static final int SPHERICAL = 2;
    private static final int CUBIC = 3;

    private final int target;
    private final int width;
    private final int kind;
    private final boolean rotation;
    private final float[] values;
    /** For each pair of rotations, the square of the arc between them, and the arc over its sine. */
    private final float[] arcs;

    Keys(AnimationClip.Channel channel, int target) {
        this.target = target;
        width = channel.width();
        rotation = channel.property() == AnimationClip.Property.ROTATION;
        values = new float[channel.values().remaining()];
        channel.values().get(values);
        kind = switch (channel.interpolation()) {
            case STEP -> STEP;
            case LINEAR -> rotation ? SPHERICAL : LINEAR;
            case CUBIC -> CUBIC;
        };
        arcs = new float[kind == SPHERICAL ? values.length / 2 : 0];
        for (int at = 0; rotation && kind != CUBIC && at < values.length; at += 4) Poses.normalize(values, at);
        for (int at = 4; kind == SPHERICAL && at < values.length; at += 4) measureArc(at);
    }

    /** Also gives the key the sign that makes the way from the one before it the shorter. */
    private void measureArc(int at) {
        float dot = Poses.dot(values, at - 4, values, at);
        for (int i = 0; dot < 0 && i < 4; i++) values[at + i] = -values[at + i];
        float arc = Maths.acos(Math.min(1, Math.abs(dot)));
        arcs[at / 2 - 2] = arc * arc;
        arcs[at / 2 - 1] = arc < 1e-3f ? 1 : arc / Maths.sin(arc);
    }

    /** Writes the value at a part {@code t} of the way from a key to the next, which is {@code span} seconds later. */
    void write(int key, float t, float span, float[] pose) {
        float[] v = values;
        int to = target;
        if (t == 0 || kind == STEP) {
            int from = (kind == CUBIC ? 3 * key + 1 : key) * width;
            for (int i = 0; i < width; i++) pose[to + i] = v[from + i];
        } else if (kind == SPHERICAL) {
            int from = 4 * key;
            float a = sineShare(1 - t, key), b = sineShare(t, key);
            pose[to] = a * v[from] + b * v[from + 4];
            pose[to + 1] = a * v[from + 1] + b * v[from + 5];
            pose[to + 2] = a * v[from + 2] + b * v[from + 6];
            pose[to + 3] = a * v[from + 3] + b * v[from + 7];
        } else if (kind == LINEAR) {
            for (int i = 0, from = key * width; i < width; i++) {
                pose[to + i] = v[from + i] + (v[from + width + i] - v[from + i]) * t;
            }
        } else {
            writeCubic((3 * key + 1) * width, t, span, pose);
        }
    }

    /** Returns sin(t arc) / sin(arc). The arc is at most a right angle, where this series is within 3e-6. */
    private float sineShare(float t, int key) {
        float x = t * t * arcs[2 * key];
        return t * arcs[2 * key + 1] * (1 + x * (-1 / 6f + x * (1 / 120f + x * (-1 / 5040f + x * (1 / 362880f)))));
    }

    private void writeCubic(int from, float t, float span, float[] pose) {
        float end = t * t * (3 - 2 * t), leaving = span * t * (1 - t) * (1 - t), arriving = span * t * t * (t - 1);
        for (int i = 0; i < width; i++) {
            pose[target + i] = (1 - end) * values[from + i]
                    + leaving * values[from + width + i]
                    + arriving * values[from + 2 * width + i]
                    + end * values[from + 3 * width + i];
        }
        if (rotation) Poses.normalize(pose, target);
    }
}
