package dev.basalt.animation.internal;

import java.util.List;

/** Linear position and scale channels that share their key times, stored key by key as {@link Turns} are. */
final class Slides {
    private final int[] targets;
    private final float[] values;

    Slides(List<Keys> channels, int keys) {
        targets = channels.stream().mapToInt(channel -> channel.target).toArray();
        values = new float[3 * targets.length * (keys + 1)];
        for (int key = 0, at = 0; key <= keys; key++) {
            for (Keys channel : channels) {
                System.arraycopy(channel.values, 3 * Math.min(key, keys - 1), values, at, 3);
                at += 3;
            }
        }
    }

    /** Writes the values at a part {@code t} of the way from a key to the next. */
    void write(int key, float t, float[] pose) {
        float[] v = values;
        int[] places = targets;
        int stride = 3 * places.length;
        for (int c = 0; c < places.length; c++) {
            int from = key * stride + 3 * c, next = from + stride, to = places[c];
            float x = v[from], y = v[from + 1], z = v[from + 2];
            pose[to] = x + (v[next] - x) * t;
            pose[to + 1] = y + (v[next + 1] - y) * t;
            pose[to + 2] = z + (v[next + 2] - z) * t;
        }
    }
}
