package dev.basalt.physics.internal.solver;

import static dev.basalt.physics.internal.solver.ContactRows.ARM_A;
import static dev.basalt.physics.internal.solver.ContactRows.ARM_B;
import static dev.basalt.physics.internal.solver.ContactRows.DIRECTION;
import static dev.basalt.physics.internal.solver.ContactRows.FIELDS;
import static dev.basalt.physics.internal.solver.ContactRows.FRICTION;
import static dev.basalt.physics.internal.solver.ContactRows.GAP;
import static dev.basalt.physics.internal.solver.ContactRows.GIVE;
import static dev.basalt.physics.internal.solver.ContactRows.IMPULSE;
import static dev.basalt.physics.internal.solver.ContactRows.INVERSE_MASS_A;
import static dev.basalt.physics.internal.solver.ContactRows.INVERSE_MASS_B;
import static dev.basalt.physics.internal.solver.ContactRows.LEVER;
import static dev.basalt.physics.internal.solver.ContactRows.LINEAR_RESPONSE;
import static dev.basalt.physics.internal.solver.ContactRows.LOAD;
import static dev.basalt.physics.internal.solver.ContactRows.MASS;
import static dev.basalt.physics.internal.solver.ContactRows.MAX_PUSH;
import static dev.basalt.physics.internal.solver.ContactRows.NORMAL;
import static dev.basalt.physics.internal.solver.ContactRows.POINTS;
import static dev.basalt.physics.internal.solver.ContactRows.POINT_FIELDS;
import static dev.basalt.physics.internal.solver.ContactRows.RATE;
import static dev.basalt.physics.internal.solver.ContactRows.SPIN_A;
import static dev.basalt.physics.internal.solver.ContactRows.SPIN_B;
import static dev.basalt.physics.internal.solver.ContactRows.START_GAP;
import static dev.basalt.physics.internal.solver.ContactRows.TANGENT_MASS;
import static dev.basalt.physics.internal.solver.ContactRows.TANGENT_U;
import static dev.basalt.physics.internal.solver.ContactRows.TANGENT_V;
import static dev.basalt.physics.internal.solver.ContactRows.TOTAL_LOAD;
import static dev.basalt.physics.internal.solver.ContactRows.TWIST_A;
import static dev.basalt.physics.internal.solver.ContactRows.TWIST_B;
import static dev.basalt.physics.internal.solver.ContactRows.TWIST_IMPULSE;
import static dev.basalt.physics.internal.solver.ContactRows.TWIST_LOAD;
import static dev.basalt.physics.internal.solver.ContactRows.TWIST_MASS;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.FloatVector.zero;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/**
 * {@link ScalarKernel} with one constraint in each lane. Only it and its joint kernel name the Vector API, which may be
 * absent.
 *
 * <p>A vector that crosses a call which the JIT does not inline becomes an object, and the JIT stops inlining in a long
 * method. So the stages are short, call no helpers, and pass their values in arrays.
 */
final class VectorKernel implements ContactKernel {
    static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
    static final int W = SPECIES.length();
    /** Blocks in a chunk: few enough that their rows stay in the first-level cache between stages. */
    static final int CHUNK = Math.max(1, 32 / W);

    // The fields of a block's scratch: both bodies' velocities and spins, then what stages pass on.
    static final int SPIN = SolverBodies.SPIN;
    static final int B = 6;
    static final int SHIFT = 12;
    static final int TURN_A = 15;
    static final int TURN_B = 18;
    /** Two speeds, or two changes of impulse. */
    static final int PASSED = 21;

    static final int SCRATCH_FIELDS = 23;

    private final float[] v = new float[CHUNK * SCRATCH_FIELDS * W];

    @Override
    public int lanes() {
        return W;
    }

    @Override
    public ContactKernel fork() {
        return new VectorKernel();
    }

    @Override
    public JointKernel forJoints() {
        return new JointVectorKernel();
    }

    @Override
    public void solve(ContactRows rows, int from, int to, boolean relax) {
        for (int start = from; start < to; start += CHUNK * W) {
            int end = Math.min(to, start + CHUNK * W);
            gather(rows.bodies, rows.colours, start, end, relax, v);
            for (int place = start, s = 0; place < end; place += W, s += SCRATCH_FIELDS * W) {
                solveBlock(rows, place, s, relax);
            }
            scatter(rows.bodies, rows.colours, start, end, v);
        }
    }

    private void solveBlock(ContactRows rows, int place, int s, boolean relax) {
        float[] d = rows.data;
        int at = place * FIELDS, points = rows.pointCounts[place];
        if (relax) measureGaps(d, at, v, s, points);
        beginNormals(d, at, v, s);
        for (int point = 0; point < points; point++) {
            solveNormal(d, at, at + (POINTS + point * POINT_FIELDS) * W, v, s, rows.inverseH, relax ? 0 : 1);
        }
        endNormals(d, at, v, s);
        if (relax) {
            solveTwist(d, at, v, s);
            solveFriction(d, at, v, s);
            applyFriction(d, at, v, s);
        }
    }

    static void gather(SolverBodies bodies, Colouring colours, int from, int to, boolean withShifts, float[] lanes) {
        float[] state = bodies.state;
        int[] bodyA = colours.bodyA, bodyB = colours.bodyB;
        for (int i = 0; i < to - from; i++) {
            int s = (i & -W) * SCRATCH_FIELDS + (i & (W - 1));
            int a = bodyA[from + i] * SolverBodies.STRIDE, b = bodyB[from + i] * SolverBodies.STRIDE;
            spread(state, a, lanes, s);
            spread(state, a + SPIN, lanes, s + SPIN * W);
            spread(state, b, lanes, s + B * W);
            spread(state, b + SPIN, lanes, s + (B + SPIN) * W);
            if (!withShifts) continue;
            spread(state, a + SolverBodies.TURN, lanes, s + TURN_A * W);
            spread(state, b + SolverBodies.TURN, lanes, s + TURN_B * W);
            lanes[s + SHIFT * W] = state[b + SolverBodies.SHIFT] - state[a + SolverBodies.SHIFT];
            lanes[s + (SHIFT + 1) * W] = state[b + SolverBodies.SHIFT + 1] - state[a + SolverBodies.SHIFT + 1];
            lanes[s + (SHIFT + 2) * W] = state[b + SolverBodies.SHIFT + 2] - state[a + SolverBodies.SHIFT + 2];
        }
    }

    static void scatter(SolverBodies bodies, Colouring colours, int from, int to, float[] lanes) {
        float[] state = bodies.state;
        int[] bodyA = colours.bodyA, bodyB = colours.bodyB;
        int dynamicCount = bodies.dynamicCount;
        for (int i = 0; i < to - from; i++) {
            int s = (i & -W) * SCRATCH_FIELDS + (i & (W - 1)), a = bodyA[from + i], b = bodyB[from + i];
            if (a < dynamicCount) collect(lanes, s, state, a * SolverBodies.STRIDE);
            if (b < dynamicCount) collect(lanes, s + B * W, state, b * SolverBodies.STRIDE);
        }
    }

    private static void spread(float[] state, int at, float[] lanes, int s) {
        lanes[s] = state[at];
        lanes[s + W] = state[at + 1];
        lanes[s + 2 * W] = state[at + 2];
    }

    private static void collect(float[] lanes, int s, float[] state, int at) {
        state[at] = lanes[s];
        state[at + 1] = lanes[s + W];
        state[at + 2] = lanes[s + 2 * W];
        state[at + 3] = lanes[s + 3 * W];
        state[at + 4] = lanes[s + 4 * W];
        state[at + 5] = lanes[s + 5 * W];
    }

    private static void measureGaps(float[] d, int at, float[] v, int s, int points) {
        var shift = fromArray(SPECIES, d, at + NORMAL * W)
                .mul(fromArray(SPECIES, v, s + SHIFT * W))
                .add(fromArray(SPECIES, d, at + (NORMAL + 1) * W).mul(fromArray(SPECIES, v, s + (SHIFT + 1) * W)))
                .add(fromArray(SPECIES, d, at + (NORMAL + 2) * W).mul(fromArray(SPECIES, v, s + (SHIFT + 2) * W)));
        var aX = fromArray(SPECIES, v, s + TURN_A * W);
        var aY = fromArray(SPECIES, v, s + (TURN_A + 1) * W);
        var aZ = fromArray(SPECIES, v, s + (TURN_A + 2) * W);
        var bX = fromArray(SPECIES, v, s + TURN_B * W);
        var bY = fromArray(SPECIES, v, s + (TURN_B + 1) * W);
        var bZ = fromArray(SPECIES, v, s + (TURN_B + 2) * W);
        for (int point = 0, row = at + POINTS * W; point < points; point++, row += POINT_FIELDS * W) {
            fromArray(SPECIES, d, row + START_GAP * W)
                    .add(shift)
                    .add(fromArray(SPECIES, d, row + ARM_B * W)
                            .mul(bX)
                            .add(fromArray(SPECIES, d, row + (ARM_B + 1) * W).mul(bY))
                            .add(fromArray(SPECIES, d, row + (ARM_B + 2) * W).mul(bZ)))
                    .sub(fromArray(SPECIES, d, row + ARM_A * W)
                            .mul(aX)
                            .add(fromArray(SPECIES, d, row + (ARM_A + 1) * W).mul(aY))
                            .add(fromArray(SPECIES, d, row + (ARM_A + 2) * W).mul(aZ)))
                    .intoArray(d, row + GAP * W);
        }
    }

    private static void beginNormals(float[] d, int at, float[] v, int s) {
        fromArray(SPECIES, d, at + NORMAL * W)
                .mul(fromArray(SPECIES, v, s + B * W).sub(fromArray(SPECIES, v, s)))
                .add(fromArray(SPECIES, d, at + (NORMAL + 1) * W)
                        .mul(fromArray(SPECIES, v, s + (B + 1) * W).sub(fromArray(SPECIES, v, s + W))))
                .add(fromArray(SPECIES, d, at + (NORMAL + 2) * W)
                        .mul(fromArray(SPECIES, v, s + (B + 2) * W).sub(fromArray(SPECIES, v, s + 2 * W))))
                .intoArray(v, s + PASSED * W);
        var zero = zero(SPECIES);
        zero.intoArray(v, s + (PASSED + 1) * W);
        zero.intoArray(d, at + LOAD * W);
        zero.intoArray(d, at + TWIST_LOAD * W);
    }

    private static void solveNormal(float[] d, int at, int row, float[] v, int s, float inverseH, float soft) {
        var aX = fromArray(SPECIES, v, s + SPIN * W);
        var aY = fromArray(SPECIES, v, s + (SPIN + 1) * W);
        var aZ = fromArray(SPECIES, v, s + (SPIN + 2) * W);
        var bX = fromArray(SPECIES, v, s + (B + SPIN) * W);
        var bY = fromArray(SPECIES, v, s + (B + SPIN + 1) * W);
        var bZ = fromArray(SPECIES, v, s + (B + SPIN + 2) * W);
        var linear = fromArray(SPECIES, v, s + PASSED * W);
        var gap = fromArray(SPECIES, d, row + GAP * W);
        var old = fromArray(SPECIES, d, row + IMPULSE * W);
        var zero = zero(SPECIES);
        var fastest = broadcast(SPECIES, -MAX_PUSH);
        VectorMask<Float> open = zero.lt(gap);
        var out = gap.mul(fromArray(SPECIES, d, at + RATE * W).mul(soft));
        var bias = out.blend(fastest, out.lt(fastest)).blend(gap.mul(inverseH), open);
        var give = fromArray(SPECIES, d, at + GIVE * W).mul(soft).blend(zero, open);
        var speed = linear.add(fromArray(SPECIES, d, row + ARM_B * W)
                        .mul(bX)
                        .add(fromArray(SPECIES, d, row + (ARM_B + 1) * W).mul(bY))
                        .add(fromArray(SPECIES, d, row + (ARM_B + 2) * W).mul(bZ)))
                .sub(fromArray(SPECIES, d, row + ARM_A * W)
                        .mul(aX)
                        .add(fromArray(SPECIES, d, row + (ARM_A + 1) * W).mul(aY))
                        .add(fromArray(SPECIES, d, row + (ARM_A + 2) * W).mul(aZ)));
        var impulse = old.sub(fromArray(SPECIES, d, row + MASS * W).mul(speed.add(bias)))
                .mul(broadcast(SPECIES, 1f).sub(give));
        impulse = impulse.blend(zero, impulse.lt(zero));
        impulse.intoArray(d, row + IMPULSE * W);
        var change = impulse.sub(old);
        aX.sub(fromArray(SPECIES, d, row + SPIN_A * W).mul(change)).intoArray(v, s + SPIN * W);
        aY.sub(fromArray(SPECIES, d, row + (SPIN_A + 1) * W).mul(change)).intoArray(v, s + (SPIN + 1) * W);
        aZ.sub(fromArray(SPECIES, d, row + (SPIN_A + 2) * W).mul(change)).intoArray(v, s + (SPIN + 2) * W);
        bX.add(fromArray(SPECIES, d, row + SPIN_B * W).mul(change)).intoArray(v, s + (B + SPIN) * W);
        bY.add(fromArray(SPECIES, d, row + (SPIN_B + 1) * W).mul(change)).intoArray(v, s + (B + SPIN + 1) * W);
        bZ.add(fromArray(SPECIES, d, row + (SPIN_B + 2) * W).mul(change)).intoArray(v, s + (B + SPIN + 2) * W);
        linear.add(fromArray(SPECIES, d, at + LINEAR_RESPONSE * W).mul(change)).intoArray(v, s + PASSED * W);
        fromArray(SPECIES, v, s + (PASSED + 1) * W).add(change).intoArray(v, s + (PASSED + 1) * W);
        fromArray(SPECIES, d, at + LOAD * W).add(impulse).intoArray(d, at + LOAD * W);
        fromArray(SPECIES, d, at + TWIST_LOAD * W)
                .add(impulse.mul(fromArray(SPECIES, d, row + LEVER * W)))
                .intoArray(d, at + TWIST_LOAD * W);
    }

    private static void endNormals(float[] d, int at, float[] v, int s) {
        var pushed = fromArray(SPECIES, v, s + (PASSED + 1) * W);
        var x = fromArray(SPECIES, d, at + NORMAL * W).mul(pushed);
        var y = fromArray(SPECIES, d, at + (NORMAL + 1) * W).mul(pushed);
        var z = fromArray(SPECIES, d, at + (NORMAL + 2) * W).mul(pushed);
        fromArray(SPECIES, v, s)
                .sub(fromArray(SPECIES, d, at + INVERSE_MASS_A * W).mul(x))
                .intoArray(v, s);
        fromArray(SPECIES, v, s + B * W)
                .add(fromArray(SPECIES, d, at + INVERSE_MASS_B * W).mul(x))
                .intoArray(v, s + B * W);
        fromArray(SPECIES, v, s + W)
                .sub(fromArray(SPECIES, d, at + (INVERSE_MASS_A + 1) * W).mul(y))
                .intoArray(v, s + W);
        fromArray(SPECIES, v, s + (B + 1) * W)
                .add(fromArray(SPECIES, d, at + (INVERSE_MASS_B + 1) * W).mul(y))
                .intoArray(v, s + (B + 1) * W);
        fromArray(SPECIES, v, s + 2 * W)
                .sub(fromArray(SPECIES, d, at + (INVERSE_MASS_A + 2) * W).mul(z))
                .intoArray(v, s + 2 * W);
        fromArray(SPECIES, v, s + (B + 2) * W)
                .add(fromArray(SPECIES, d, at + (INVERSE_MASS_B + 2) * W).mul(z))
                .intoArray(v, s + (B + 2) * W);
        fromArray(SPECIES, d, at + TOTAL_LOAD * W)
                .add(fromArray(SPECIES, d, at + LOAD * W))
                .intoArray(d, at + TOTAL_LOAD * W);
    }

    private static void solveTwist(float[] d, int at, float[] v, int s) {
        var aX = fromArray(SPECIES, v, s + SPIN * W);
        var aY = fromArray(SPECIES, v, s + (SPIN + 1) * W);
        var aZ = fromArray(SPECIES, v, s + (SPIN + 2) * W);
        var bX = fromArray(SPECIES, v, s + (B + SPIN) * W);
        var bY = fromArray(SPECIES, v, s + (B + SPIN + 1) * W);
        var bZ = fromArray(SPECIES, v, s + (B + SPIN + 2) * W);
        var old = fromArray(SPECIES, d, at + TWIST_IMPULSE * W);
        var limit = fromArray(SPECIES, d, at + FRICTION * W).mul(fromArray(SPECIES, d, at + TWIST_LOAD * W));
        var least = limit.neg();
        var speed = fromArray(SPECIES, d, at + NORMAL * W)
                .mul(bX.sub(aX))
                .add(fromArray(SPECIES, d, at + (NORMAL + 1) * W).mul(bY.sub(aY)))
                .add(fromArray(SPECIES, d, at + (NORMAL + 2) * W).mul(bZ.sub(aZ)));
        var impulse = old.sub(fromArray(SPECIES, d, at + TWIST_MASS * W).mul(speed));
        impulse = impulse.blend(least, impulse.lt(least)).blend(limit, limit.lt(impulse));
        impulse.intoArray(d, at + TWIST_IMPULSE * W);
        var change = impulse.sub(old);
        aX.sub(fromArray(SPECIES, d, at + TWIST_A * W).mul(change)).intoArray(v, s + SPIN * W);
        aY.sub(fromArray(SPECIES, d, at + (TWIST_A + 1) * W).mul(change)).intoArray(v, s + (SPIN + 1) * W);
        aZ.sub(fromArray(SPECIES, d, at + (TWIST_A + 2) * W).mul(change)).intoArray(v, s + (SPIN + 2) * W);
        bX.add(fromArray(SPECIES, d, at + TWIST_B * W).mul(change)).intoArray(v, s + (B + SPIN) * W);
        bY.add(fromArray(SPECIES, d, at + (TWIST_B + 1) * W).mul(change)).intoArray(v, s + (B + SPIN + 1) * W);
        bZ.add(fromArray(SPECIES, d, at + (TWIST_B + 2) * W).mul(change)).intoArray(v, s + (B + SPIN + 2) * W);
    }

    private static void solveFriction(float[] d, int at, float[] v, int s) {
        int first = at + TANGENT_U * W, second = at + TANGENT_V * W;
        var aX = fromArray(SPECIES, v, s + SPIN * W);
        var aY = fromArray(SPECIES, v, s + (SPIN + 1) * W);
        var aZ = fromArray(SPECIES, v, s + (SPIN + 2) * W);
        var bX = fromArray(SPECIES, v, s + (B + SPIN) * W);
        var bY = fromArray(SPECIES, v, s + (B + SPIN + 1) * W);
        var bZ = fromArray(SPECIES, v, s + (B + SPIN + 2) * W);
        var slipX = fromArray(SPECIES, v, s + B * W).sub(fromArray(SPECIES, v, s));
        var slipY = fromArray(SPECIES, v, s + (B + 1) * W).sub(fromArray(SPECIES, v, s + W));
        var slipZ = fromArray(SPECIES, v, s + (B + 2) * W).sub(fromArray(SPECIES, v, s + 2 * W));
        var mass = fromArray(SPECIES, d, at + TANGENT_MASS * W);
        var limit = fromArray(SPECIES, d, at + FRICTION * W).mul(fromArray(SPECIES, d, at + LOAD * W));
        var oldX = fromArray(SPECIES, d, first + IMPULSE * W);
        var oldY = fromArray(SPECIES, d, second + IMPULSE * W);
        var x = oldX.sub(mass.mul(fromArray(SPECIES, d, first + DIRECTION * W)
                .mul(slipX)
                .add(fromArray(SPECIES, d, first + (DIRECTION + 1) * W).mul(slipY))
                .add(fromArray(SPECIES, d, first + (DIRECTION + 2) * W).mul(slipZ))
                .add(fromArray(SPECIES, d, first + ARM_B * W)
                        .mul(bX)
                        .add(fromArray(SPECIES, d, first + (ARM_B + 1) * W).mul(bY))
                        .add(fromArray(SPECIES, d, first + (ARM_B + 2) * W).mul(bZ)))
                .sub(fromArray(SPECIES, d, first + ARM_A * W)
                        .mul(aX)
                        .add(fromArray(SPECIES, d, first + (ARM_A + 1) * W).mul(aY))
                        .add(fromArray(SPECIES, d, first + (ARM_A + 2) * W).mul(aZ)))));
        var y = oldY.sub(mass.mul(fromArray(SPECIES, d, second + DIRECTION * W)
                .mul(slipX)
                .add(fromArray(SPECIES, d, second + (DIRECTION + 1) * W).mul(slipY))
                .add(fromArray(SPECIES, d, second + (DIRECTION + 2) * W).mul(slipZ))
                .add(fromArray(SPECIES, d, second + ARM_B * W)
                        .mul(bX)
                        .add(fromArray(SPECIES, d, second + (ARM_B + 1) * W).mul(bY))
                        .add(fromArray(SPECIES, d, second + (ARM_B + 2) * W).mul(bZ)))
                .sub(fromArray(SPECIES, d, second + ARM_A * W)
                        .mul(aX)
                        .add(fromArray(SPECIES, d, second + (ARM_A + 1) * W).mul(aY))
                        .add(fromArray(SPECIES, d, second + (ARM_A + 2) * W).mul(aZ)))));
        var length = x.mul(x).add(y.mul(y)).sqrt();
        var scale = broadcast(SPECIES, 1f).blend(limit.div(length), limit.lt(length));
        x = x.mul(scale);
        y = y.mul(scale);
        x.intoArray(d, first + IMPULSE * W);
        y.intoArray(d, second + IMPULSE * W);
        x.sub(oldX).intoArray(v, s + PASSED * W);
        y.sub(oldY).intoArray(v, s + (PASSED + 1) * W);
    }

    private static void applyFriction(float[] d, int at, float[] v, int s) {
        int first = at + TANGENT_U * W, second = at + TANGENT_V * W;
        var aX = fromArray(SPECIES, v, s + SPIN * W);
        var aY = fromArray(SPECIES, v, s + (SPIN + 1) * W);
        var aZ = fromArray(SPECIES, v, s + (SPIN + 2) * W);
        var bX = fromArray(SPECIES, v, s + (B + SPIN) * W);
        var bY = fromArray(SPECIES, v, s + (B + SPIN + 1) * W);
        var bZ = fromArray(SPECIES, v, s + (B + SPIN + 2) * W);
        var x = fromArray(SPECIES, v, s + PASSED * W);
        var y = fromArray(SPECIES, v, s + (PASSED + 1) * W);
        aX.sub(fromArray(SPECIES, d, first + SPIN_A * W).mul(x))
                .sub(fromArray(SPECIES, d, second + SPIN_A * W).mul(y))
                .intoArray(v, s + SPIN * W);
        aY.sub(fromArray(SPECIES, d, first + (SPIN_A + 1) * W).mul(x))
                .sub(fromArray(SPECIES, d, second + (SPIN_A + 1) * W).mul(y))
                .intoArray(v, s + (SPIN + 1) * W);
        aZ.sub(fromArray(SPECIES, d, first + (SPIN_A + 2) * W).mul(x))
                .sub(fromArray(SPECIES, d, second + (SPIN_A + 2) * W).mul(y))
                .intoArray(v, s + (SPIN + 2) * W);
        bX.add(fromArray(SPECIES, d, first + SPIN_B * W).mul(x))
                .add(fromArray(SPECIES, d, second + SPIN_B * W).mul(y))
                .intoArray(v, s + (B + SPIN) * W);
        bY.add(fromArray(SPECIES, d, first + (SPIN_B + 1) * W).mul(x))
                .add(fromArray(SPECIES, d, second + (SPIN_B + 1) * W).mul(y))
                .intoArray(v, s + (B + SPIN + 1) * W);
        bZ.add(fromArray(SPECIES, d, first + (SPIN_B + 2) * W).mul(x))
                .add(fromArray(SPECIES, d, second + (SPIN_B + 2) * W).mul(y))
                .intoArray(v, s + (B + SPIN + 2) * W);
        var pushX = fromArray(SPECIES, d, first + DIRECTION * W)
                .mul(x)
                .add(fromArray(SPECIES, d, second + DIRECTION * W).mul(y));
        var pushY = fromArray(SPECIES, d, first + (DIRECTION + 1) * W)
                .mul(x)
                .add(fromArray(SPECIES, d, second + (DIRECTION + 1) * W).mul(y));
        var pushZ = fromArray(SPECIES, d, first + (DIRECTION + 2) * W)
                .mul(x)
                .add(fromArray(SPECIES, d, second + (DIRECTION + 2) * W).mul(y));
        fromArray(SPECIES, v, s)
                .sub(fromArray(SPECIES, d, at + INVERSE_MASS_A * W).mul(pushX))
                .intoArray(v, s);
        fromArray(SPECIES, v, s + B * W)
                .add(fromArray(SPECIES, d, at + INVERSE_MASS_B * W).mul(pushX))
                .intoArray(v, s + B * W);
        fromArray(SPECIES, v, s + W)
                .sub(fromArray(SPECIES, d, at + (INVERSE_MASS_A + 1) * W).mul(pushY))
                .intoArray(v, s + W);
        fromArray(SPECIES, v, s + (B + 1) * W)
                .add(fromArray(SPECIES, d, at + (INVERSE_MASS_B + 1) * W).mul(pushY))
                .intoArray(v, s + (B + 1) * W);
        fromArray(SPECIES, v, s + 2 * W)
                .sub(fromArray(SPECIES, d, at + (INVERSE_MASS_A + 2) * W).mul(pushZ))
                .intoArray(v, s + 2 * W);
        fromArray(SPECIES, v, s + (B + 2) * W)
                .add(fromArray(SPECIES, d, at + (INVERSE_MASS_B + 2) * W).mul(pushZ))
                .intoArray(v, s + (B + 2) * W);
    }
}
