package dev.basalt.animation.internal;

import dev.basalt.asset.AnimationClip;
import dev.basalt.asset.AnimationClip.Interpolation;
import dev.basalt.asset.AnimationClip.Property;
import java.util.Arrays;

/** One channel of a clip, and its place in a pose. It plays by the formulas of glTF, unless it suits a faster class. */
final class Keys {
    /** Which class plays a channel. */
    enum Player {
        TURNS,
        SLIDES,
        ITSELF
    }

    final int target;
    final float[] values;
    final Player player;
    private final int width;
    private final Interpolation interpolation;
    private final boolean rotation;

    Keys(AnimationClip.Channel channel, int target) {
        this.target = target;
        width = channel.width();
        interpolation = channel.interpolation();
        rotation = channel.property() == Property.ROTATION;
        values = new float[channel.values().remaining()];
        channel.values().get(values);
        if (interpolation != Interpolation.LINEAR || channel.property() == Property.MORPH_WEIGHTS) {
            player = Player.ITSELF;
        } else {
            player = rotation ? Player.TURNS : Player.SLIDES;
        }
        if (rotation && interpolation != Interpolation.CUBIC) {
            for (int at = 0; at < values.length; at += 4) Poses.normalize(values, at);
        }
    }

    /** Whether its value never changes, as in most of the channels that exporters write. */
    boolean isConstant() {
        return interpolation != Interpolation.CUBIC
                && Arrays.equals(values, 0, values.length - width, values, width, values.length);
    }

    /** Writes the value at a part {@code t} of the way from a key to the next, which is {@code span} seconds later. */
    void write(int key, float t, float span, float[] pose) {
        int from = (interpolation == Interpolation.CUBIC ? 3 * key + 1 : key) * width;
        if (t == 0 || interpolation == Interpolation.STEP) {
            System.arraycopy(values, from, pose, target, width);
        } else if (interpolation == Interpolation.LINEAR) {
            for (int i = 0; i < width; i++) {
                pose[target + i] = values[from + i] + (values[from + width + i] - values[from + i]) * t;
            }
        } else {
            writeCubic(from, t, span, pose);
        }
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
