package dev.basalt.graphics;

import dev.basalt.ecs.Component;
import java.util.Arrays;

/**
 * Blends the {@linkplain dev.basalt.asset.MeshData#morphTargets morph targets} of its entity's mesh. A model adds it to
 * each node whose mesh has targets, where it serves all of that mesh's primitives. Frames blend between the weights of
 * the last two ticks.
 *
 * <pre>{@code
 * world.get(Model.node(world, hero, "Face"), MorphWeights.class).set(SMILE, 0.8f);
 * }</pre>
 */
@Component("basalt.morph-weights")
public final class MorphWeights {
    float[] weights = new float[0];

    /** Creates weights that are all 0. */
    public MorphWeights() {}

    /** Returns weights for the first targets; any others are 0. */
    public static MorphWeights of(float... weights) {
        MorphWeights result = new MorphWeights();
        for (int target = weights.length - 1; target >= 0; target--) result.set(target, weights[target]);
        return result;
    }

    /** Returns a target's weight, which is 0 until it is set. */
    public float get(int target) {
        return target < weights.length ? weights[target] : 0;
    }

    /** Sets a target's weight: 0 leaves it out, and 1 applies it in full. Any finite value is allowed. */
    public MorphWeights set(int target, float weight) {
        if (target < 0 || !Float.isFinite(weight)) {
            throw new IllegalArgumentException("Morph targets count from 0 and have finite weights, but target "
                    + target + " was given " + weight);
        }
        if (target >= weights.length) weights = Arrays.copyOf(weights, target + 1);
        weights[target] = weight;
        return this;
    }
}
