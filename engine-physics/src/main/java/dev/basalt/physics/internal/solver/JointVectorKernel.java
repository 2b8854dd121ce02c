package dev.basalt.physics.internal.solver;

import static dev.basalt.physics.internal.solver.JointRows.AIM;
import static dev.basalt.physics.internal.solver.JointRows.ARM_A;
import static dev.basalt.physics.internal.solver.JointRows.ARM_B;
import static dev.basalt.physics.internal.solver.JointRows.BIAS;
import static dev.basalt.physics.internal.solver.JointRows.FIELDS;
import static dev.basalt.physics.internal.solver.JointRows.GIVE;
import static dev.basalt.physics.internal.solver.JointRows.IMPULSE;
import static dev.basalt.physics.internal.solver.JointRows.INVERSE_MASS_A;
import static dev.basalt.physics.internal.solver.JointRows.INVERSE_MASS_B;
import static dev.basalt.physics.internal.solver.JointRows.LEAST;
import static dev.basalt.physics.internal.solver.JointRows.LINEAR;
import static dev.basalt.physics.internal.solver.JointRows.MASS;
import static dev.basalt.physics.internal.solver.JointRows.MOST;
import static dev.basalt.physics.internal.solver.JointRows.RATE;
import static dev.basalt.physics.internal.solver.JointRows.RELAXES;
import static dev.basalt.physics.internal.solver.JointRows.ROWS;
import static dev.basalt.physics.internal.solver.JointRows.ROW_FIELDS;
import static dev.basalt.physics.internal.solver.JointRows.SPIN_A;
import static dev.basalt.physics.internal.solver.JointRows.SPIN_B;
import static dev.basalt.physics.internal.solver.VectorKernel.B;
import static dev.basalt.physics.internal.solver.VectorKernel.CHUNK;
import static dev.basalt.physics.internal.solver.VectorKernel.PASSED;
import static dev.basalt.physics.internal.solver.VectorKernel.SCRATCH_FIELDS;
import static dev.basalt.physics.internal.solver.VectorKernel.SHIFT;
import static dev.basalt.physics.internal.solver.VectorKernel.SPECIES;
import static dev.basalt.physics.internal.solver.VectorKernel.SPIN;
import static dev.basalt.physics.internal.solver.VectorKernel.TURN_A;
import static dev.basalt.physics.internal.solver.VectorKernel.TURN_B;
import static dev.basalt.physics.internal.solver.VectorKernel.W;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.FloatVector.zero;

import jdk.incubator.vector.VectorMask;

/** {@link JointScalarKernel} with one joint in each lane, written by the rules of {@link VectorKernel}. */
final class JointVectorKernel implements JointKernel {
    private final float[] v = new float[CHUNK * SCRATCH_FIELDS * W];

    @Override
    public void solve(JointRows rows, int from, int to, boolean relax) {
        for (int start = from; start < to; start += CHUNK * W) {
            int end = Math.min(to, start + CHUNK * W);
            VectorKernel.gather(rows.bodies, rows.colours, start, end, true, v);
            for (int place = start, s = 0; place < end; place += W, s += SCRATCH_FIELDS * W) {
                solveBlock(rows, place, s, relax ? 0 : 1);
            }
            VectorKernel.scatter(rows.bodies, rows.colours, start, end, v);
        }
    }

    private void solveBlock(JointRows rows, int place, int s, float soft) {
        float[] d = rows.data;
        int at = place * FIELDS;
        for (int left = rows.longest(place), row = at + ROWS * W; left > 0; left--, row += ROW_FIELDS * W) {
            measure(d, row, v, s);
            solveRow(d, row, v, s, rows.inverseH, soft);
            push(d, at, row, v, s);
        }
    }

    /** Passes on the row's error and its speed. */
    private static void measure(float[] d, int row, float[] v, int s) {
        fromArray(SPECIES, d, row + AIM * W)
                .add(fromArray(SPECIES, d, row + LINEAR * W)
                        .mul(fromArray(SPECIES, v, s + SHIFT * W))
                        .add(fromArray(SPECIES, d, row + (LINEAR + 1) * W)
                                .mul(fromArray(SPECIES, v, s + (SHIFT + 1) * W)))
                        .add(fromArray(SPECIES, d, row + (LINEAR + 2) * W)
                                .mul(fromArray(SPECIES, v, s + (SHIFT + 2) * W))))
                .add(fromArray(SPECIES, d, row + ARM_B * W)
                        .mul(fromArray(SPECIES, v, s + TURN_B * W))
                        .add(fromArray(SPECIES, d, row + (ARM_B + 1) * W)
                                .mul(fromArray(SPECIES, v, s + (TURN_B + 1) * W)))
                        .add(fromArray(SPECIES, d, row + (ARM_B + 2) * W)
                                .mul(fromArray(SPECIES, v, s + (TURN_B + 2) * W))))
                .sub(fromArray(SPECIES, d, row + ARM_A * W)
                        .mul(fromArray(SPECIES, v, s + TURN_A * W))
                        .add(fromArray(SPECIES, d, row + (ARM_A + 1) * W)
                                .mul(fromArray(SPECIES, v, s + (TURN_A + 1) * W)))
                        .add(fromArray(SPECIES, d, row + (ARM_A + 2) * W)
                                .mul(fromArray(SPECIES, v, s + (TURN_A + 2) * W))))
                .intoArray(v, s + PASSED * W);
        fromArray(SPECIES, d, row + LINEAR * W)
                .mul(fromArray(SPECIES, v, s + B * W).sub(fromArray(SPECIES, v, s)))
                .add(fromArray(SPECIES, d, row + (LINEAR + 1) * W)
                        .mul(fromArray(SPECIES, v, s + (B + 1) * W).sub(fromArray(SPECIES, v, s + W))))
                .add(fromArray(SPECIES, d, row + (LINEAR + 2) * W)
                        .mul(fromArray(SPECIES, v, s + (B + 2) * W).sub(fromArray(SPECIES, v, s + 2 * W))))
                .add(fromArray(SPECIES, d, row + ARM_B * W)
                        .mul(fromArray(SPECIES, v, s + (B + SPIN) * W))
                        .add(fromArray(SPECIES, d, row + (ARM_B + 1) * W)
                                .mul(fromArray(SPECIES, v, s + (B + SPIN + 1) * W)))
                        .add(fromArray(SPECIES, d, row + (ARM_B + 2) * W)
                                .mul(fromArray(SPECIES, v, s + (B + SPIN + 2) * W))))
                .sub(fromArray(SPECIES, d, row + ARM_A * W)
                        .mul(fromArray(SPECIES, v, s + SPIN * W))
                        .add(fromArray(SPECIES, d, row + (ARM_A + 1) * W)
                                .mul(fromArray(SPECIES, v, s + (SPIN + 1) * W)))
                        .add(fromArray(SPECIES, d, row + (ARM_A + 2) * W)
                                .mul(fromArray(SPECIES, v, s + (SPIN + 2) * W))))
                .intoArray(v, s + (PASSED + 1) * W);
    }

    /** Passes on the change of the row's impulse. */
    private static void solveRow(float[] d, int row, float[] v, int s, float inverseH, float soft) {
        var error = fromArray(SPECIES, v, s + PASSED * W);
        var old = fromArray(SPECIES, d, row + IMPULSE * W);
        var least = fromArray(SPECIES, d, row + LEAST * W);
        var most = fromArray(SPECIES, d, row + MOST * W);
        var zero = zero(SPECIES);
        VectorMask<Float> open = zero.lt(error.blend(zero, least.lt(zero)));
        var bias = fromArray(SPECIES, d, row + BIAS * W)
                .add(error.mul(fromArray(SPECIES, d, row + RATE * W).mul(soft)))
                .blend(error.mul(inverseH), open);
        var give = fromArray(SPECIES, d, row + GIVE * W).mul(soft).blend(zero, open);
        var impulse = old.sub(fromArray(SPECIES, d, row + MASS * W)
                        .mul(fromArray(SPECIES, v, s + (PASSED + 1) * W).add(bias)))
                .mul(broadcast(SPECIES, 1f).sub(give));
        impulse = impulse.blend(least, impulse.lt(least)).blend(most, most.lt(impulse));
        impulse = old.blend(
                impulse, zero.lt(fromArray(SPECIES, d, row + RELAXES * W).add(soft)));
        impulse.intoArray(d, row + IMPULSE * W);
        impulse.sub(old).intoArray(v, s + PASSED * W);
    }

    private static void push(float[] d, int at, int row, float[] v, int s) {
        var change = fromArray(SPECIES, v, s + PASSED * W);
        var x = fromArray(SPECIES, d, row + LINEAR * W).mul(change);
        var y = fromArray(SPECIES, d, row + (LINEAR + 1) * W).mul(change);
        var z = fromArray(SPECIES, d, row + (LINEAR + 2) * W).mul(change);
        fromArray(SPECIES, v, s)
                .sub(fromArray(SPECIES, d, at + INVERSE_MASS_A * W).mul(x))
                .intoArray(v, s);
        fromArray(SPECIES, v, s + W)
                .sub(fromArray(SPECIES, d, at + (INVERSE_MASS_A + 1) * W).mul(y))
                .intoArray(v, s + W);
        fromArray(SPECIES, v, s + 2 * W)
                .sub(fromArray(SPECIES, d, at + (INVERSE_MASS_A + 2) * W).mul(z))
                .intoArray(v, s + 2 * W);
        fromArray(SPECIES, v, s + B * W)
                .add(fromArray(SPECIES, d, at + INVERSE_MASS_B * W).mul(x))
                .intoArray(v, s + B * W);
        fromArray(SPECIES, v, s + (B + 1) * W)
                .add(fromArray(SPECIES, d, at + (INVERSE_MASS_B + 1) * W).mul(y))
                .intoArray(v, s + (B + 1) * W);
        fromArray(SPECIES, v, s + (B + 2) * W)
                .add(fromArray(SPECIES, d, at + (INVERSE_MASS_B + 2) * W).mul(z))
                .intoArray(v, s + (B + 2) * W);
        fromArray(SPECIES, v, s + SPIN * W)
                .sub(fromArray(SPECIES, d, row + SPIN_A * W).mul(change))
                .intoArray(v, s + SPIN * W);
        fromArray(SPECIES, v, s + (SPIN + 1) * W)
                .sub(fromArray(SPECIES, d, row + (SPIN_A + 1) * W).mul(change))
                .intoArray(v, s + (SPIN + 1) * W);
        fromArray(SPECIES, v, s + (SPIN + 2) * W)
                .sub(fromArray(SPECIES, d, row + (SPIN_A + 2) * W).mul(change))
                .intoArray(v, s + (SPIN + 2) * W);
        fromArray(SPECIES, v, s + (B + SPIN) * W)
                .add(fromArray(SPECIES, d, row + SPIN_B * W).mul(change))
                .intoArray(v, s + (B + SPIN) * W);
        fromArray(SPECIES, v, s + (B + SPIN + 1) * W)
                .add(fromArray(SPECIES, d, row + (SPIN_B + 1) * W).mul(change))
                .intoArray(v, s + (B + SPIN + 1) * W);
        fromArray(SPECIES, v, s + (B + SPIN + 2) * W)
                .add(fromArray(SPECIES, d, row + (SPIN_B + 2) * W).mul(change))
                .intoArray(v, s + (B + SPIN + 2) * W);
    }
}
