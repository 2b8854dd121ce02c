package dev.basalt.transform;

import dev.basalt.ecs.Component;
import dev.basalt.ecs.Interpolated;
import dev.basalt.ecs.Mixin;
import dev.basalt.ecs.WorldPosition;
import dev.basalt.math.Maths;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * An entity's place in the world, as the four columns of an affine matrix. It comes with a {@link Transform}, and games
 * only read it. It is right straight after a spawn or an insert, and follows other changes in the stage {@code
 * TRANSFORMS}, or for local entities {@code INTERPOLATION}.
 *
 * @param xAxis the entity's X axis, as long as its scale
 * @param yAxis the entity's Y axis, as long as its scale
 * @param zAxis the entity's Z axis, as long as its scale
 * @param position the entity's origin
 */
@Component("basalt.world-transform")
public record WorldTransform(
        @Interpolated Vector3fc xAxis,
        @Interpolated Vector3fc yAxis,
        @Interpolated Vector3fc zAxis,
        @Interpolated @WorldPosition Vector3fc position) {
    /** Creates the identity. */
    public WorldTransform() {
        this(new Vector3f(1, 0, 0), new Vector3f(0, 1, 0), new Vector3f(0, 0, 1), new Vector3f());
    }

    /** A {@code WorldTransformView} as a matrix. */
    @Mixin
    public interface Matrices {
        /** Stores the X axis in {@code dest}. */
        Vector3f getXAxis(Vector3f dest);

        /** Stores the Y axis in {@code dest}. */
        Vector3f getYAxis(Vector3f dest);

        /** Stores the Z axis in {@code dest}. */
        Vector3f getZAxis(Vector3f dest);

        /** Stores the position in {@code dest}. */
        Vector3f getPosition(Vector3f dest);

        /** Stores the previous tick's X axis in {@code dest}. */
        Vector3f getPreviousXAxis(Vector3f dest);

        /** Stores the previous tick's Y axis in {@code dest}. */
        Vector3f getPreviousYAxis(Vector3f dest);

        /** Stores the previous tick's Z axis in {@code dest}. */
        Vector3f getPreviousZAxis(Vector3f dest);

        /** Stores the position between the last two ticks in {@code dest}. */
        Vector3f getInterpolatedPosition(float alpha, Vector3f dest);

        /** Returns whether the latest change was a jump. */
        boolean snapped();

        /** Stores the latest tick's matrix in {@code dest}, and returns that. */
        default Matrix4x3f getMatrix(Matrix4x3f dest) {
            return dest.set(
                    getXAxis(new Vector3f()),
                    getYAxis(new Vector3f()),
                    getZAxis(new Vector3f()),
                    getPosition(new Vector3f()));
        }

        /** Stores the matrix between the last two ticks in {@code dest}, and returns that. */
        default Matrix4x3f getInterpolated(float alpha, Matrix4x3f dest) {
            if (alpha >= 1 || snapped()) return getMatrix(dest);
            return dest.set(
                    blendAxis(getPreviousXAxis(new Vector3f()), getXAxis(new Vector3f()), alpha),
                    blendAxis(getPreviousYAxis(new Vector3f()), getYAxis(new Vector3f()), alpha),
                    blendAxis(getPreviousZAxis(new Vector3f()), getZAxis(new Vector3f()), alpha),
                    getInterpolatedPosition(alpha, new Vector3f()));
        }

        /** Blends direction and length apart, since a plain blend would shrink what turns fast. */
        private static Vector3f blendAxis(Vector3f from, Vector3f to, float alpha) {
            float wanted = Maths.lerp(from.length(), to.length(), alpha);
            float length = from.lerp(to, alpha).length();
            // An axis that reverses, as in a mirror flip, has no direction half way.
            return length > wanted * 1e-3f ? from.mul(wanted / length) : from.set(to);
        }
    }
}
