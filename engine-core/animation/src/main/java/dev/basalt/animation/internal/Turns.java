package dev.basalt.animation.internal;

import dev.basalt.math.Maths;
import java.util.List;

/** Linear rotation channels that share their key times, stored key by key so that a sample reads one stretch of memory. */
final class Turns {
    /** A quaternion; then, of the arc to the next key, its square and its ratio to its sine. */
    private static final int FLOATS = 6;

    /** Up to this square of an arc, three terms of the sine's series are within 1e-6. Five cover a right angle. */
    private static final float SHORT_ARC = 0.16f;

    private final int[] targets;
    private final float[] values;
    private boolean allShort = true;

    Turns(List<Keys> channels, int keys) {
        targets = channels.stream().mapToInt(channel -> channel.target).toArray();
        int stride = FLOATS * targets.length;
        // The last key is there twice, so that it too has a next one.
        values = new float[stride * (keys + 1)];
        for (int c = 0; c < targets.length; c++) {
            for (int key = 0, at = FLOATS * c; key <= keys; key++, at += stride) {
                System.arraycopy(channels.get(c).values, 4 * Math.min(key, keys - 1), values, at, 4);
                if (key > 0) measureArc(at - stride, at);
            }
        }
    }

    /** Also gives the second key the sign that makes the way from the first the shorter. */
    private void measureArc(int from, int to) {
        float dot = Poses.dot(values, from, values, to);
        for (int i = 0; dot < 0 && i < 4; i++) values[to + i] = -values[to + i];
        float arc = Maths.acos(Math.min(1, Math.abs(dot)));
        values[from + 4] = arc * arc;
        values[from + 5] = arc < 1e-3f ? 1 : arc / Maths.sin(arc);
        allShort &= arc * arc <= SHORT_ARC;
    }

    /** Writes the rotations at a part {@code t} of the way from a key to the next, each weighted by sin(t arc) / sin(arc). */
    void write(int key, float t, float[] pose) {
        float[] v = values;
        int[] places = targets;
        int stride = FLOATS * places.length;
        boolean brief = allShort;
        float u = 1 - t;
        float u3 = u * u * u / -6, u5 = u3 * u * u / -20, u7 = u5 * u * u / -42, u9 = u7 * u * u / -72;
        float t3 = t * t * t / -6, t5 = t3 * t * t / -20, t7 = t5 * t * t / -42, t9 = t7 * t * t / -72;
        for (int c = 0; c < places.length; c++) {
            int from = key * stride + c * FLOATS, next = from + stride, to = places[c];
            float s = v[from + 4], ratio = v[from + 5];
            float a = ratio * (u + s * (u3 + s * (brief ? u5 : u5 + s * (u7 + s * u9))));
            float b = ratio * (t + s * (t3 + s * (brief ? t5 : t5 + s * (t7 + s * t9))));
            pose[to] = a * v[from] + b * v[next];
            pose[to + 1] = a * v[from + 1] + b * v[next + 1];
            pose[to + 2] = a * v[from + 2] + b * v[next + 2];
            pose[to + 3] = a * v[from + 3] + b * v[next + 3];
        }
    }
}
