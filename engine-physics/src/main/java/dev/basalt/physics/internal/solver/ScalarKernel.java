package dev.basalt.physics.internal.solver;

import static dev.basalt.physics.internal.solver.ContactRows.ARM_A;
import static dev.basalt.physics.internal.solver.ContactRows.ARM_B;
import static dev.basalt.physics.internal.solver.ContactRows.DIRECTION;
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

/** Solves contacts one at a time, in any layout. It is the model that {@code VectorKernel} follows line by line. */
final class ScalarKernel implements ContactKernel {
    /** Where B's velocity and spin begin in {@link #v}. A's begin at 0. */
    private static final int B = 6;

    private static final int SPIN = SolverBodies.SPIN;

    /** A working copy, since bodies that are not dynamic are shared with other threads. */
    private final float[] v = new float[2 * B];

    private float[] d = new float[0];
    private int w;

    @Override
    public int lanes() {
        return 1;
    }

    @Override
    public ContactKernel fork() {
        return new ScalarKernel();
    }

    @Override
    public JointKernel forJoints() {
        return new JointScalarKernel();
    }

    @Override
    public void solve(ContactRows rows, int from, int to, boolean relax) {
        for (int place = from; place < to; place++) {
            int at = rows.at(place), points = rows.pointCounts[place];
            gather(rows, place);
            if (relax) measureGaps(rows, place, at, points);
            solveNormals(at, points, rows.inverseH, relax ? 0 : 1);
            if (relax) {
                solveTwist(at);
                solveFriction(at);
            }
            scatter(rows, place);
        }
    }

    /**
     * Makes each point that has arrived part at no less than a speed.
     *
     * @param speeds one for each point; 0 leaves it alone
     * @param impulses what earlier calls added for each point, which this may take back
     */
    void bounce(ContactRows rows, int place, float[] speeds, float[] impulses) {
        gather(rows, place);
        int at = rows.at(place), normal = at + NORMAL * w;
        for (int point = 0; point < rows.pointCounts[place]; point++) {
            int row = at + (POINTS + point * POINT_FIELDS) * w, own = 4 * place + point;
            if (speeds[own] <= 0) continue;
            float speed = withSpin(along(normal, 0), row);
            float change = Math.max(d[row + MASS * w] * (speeds[own] - speed), -impulses[own]);
            impulses[own] += change;
            spin(row + SPIN_A * w, row + SPIN_B * w, change);
            push(at, d[normal] * change, d[normal + w] * change, d[normal + 2 * w] * change);
        }
        scatter(rows, place);
    }

    private void gather(ContactRows rows, int place) {
        d = rows.data;
        w = rows.lanes;
        float[] state = rows.bodies.state;
        int a = rows.colours.bodyA[place] * SolverBodies.STRIDE, b = rows.colours.bodyB[place] * SolverBodies.STRIDE;
        for (int i = 0; i < B; i++) {
            v[i] = state[a + i];
            v[B + i] = state[b + i];
        }
    }

    private void scatter(ContactRows rows, int place) {
        float[] state = rows.bodies.state;
        int a = rows.colours.bodyA[place], b = rows.colours.bodyB[place];
        if (a < rows.bodies.dynamicCount) {
            for (int i = 0; i < B; i++) state[a * SolverBodies.STRIDE + i] = v[i];
        }
        if (b < rows.bodies.dynamicCount) {
            for (int i = 0; i < B; i++) state[b * SolverBodies.STRIDE + i] = v[B + i];
        }
    }

    private void measureGaps(ContactRows rows, int place, int at, int points) {
        float[] s = rows.bodies.state;
        int a = rows.colours.bodyA[place] * SolverBodies.STRIDE + SolverBodies.SHIFT;
        int b = rows.colours.bodyB[place] * SolverBodies.STRIDE + SolverBodies.SHIFT;
        float shift = dot(at + NORMAL * w, s[b] - s[a], s[b + 1] - s[a + 1], s[b + 2] - s[a + 2]);
        for (int point = 0, row = at + POINTS * w; point < points; point++, row += POINT_FIELDS * w) {
            float turnA = dot(row + ARM_A * w, s[a + 3], s[a + 4], s[a + 5]);
            float turnB = dot(row + ARM_B * w, s[b + 3], s[b + 4], s[b + 5]);
            d[row + GAP * w] = d[row + START_GAP * w] + shift + turnB - turnA;
        }
    }

    private void solveNormals(int at, int points, float inverseH, float soft) {
        int normal = at + NORMAL * w;
        float linear = along(normal, 0), response = d[at + LINEAR_RESPONSE * w];
        float rate = d[at + RATE * w] * soft, softGive = d[at + GIVE * w] * soft;
        float pushed = 0, load = 0, twistLoad = 0;
        for (int point = 0, row = at + POINTS * w; point < points; point++, row += POINT_FIELDS * w) {
            float gap = d[row + GAP * w], old = d[row + IMPULSE * w];
            float out = gap * rate;
            float bias = gap > 0 ? gap * inverseH : out < -MAX_PUSH ? -MAX_PUSH : out;
            float give = gap > 0 ? 0 : softGive;
            float impulse = (old - d[row + MASS * w] * (withSpin(linear, row) + bias)) * (1 - give);
            impulse = impulse < 0 ? 0 : impulse;
            d[row + IMPULSE * w] = impulse;
            float change = impulse - old;
            spin(row + SPIN_A * w, row + SPIN_B * w, change);
            linear += response * change;
            pushed += change;
            load += impulse;
            twistLoad += impulse * d[row + LEVER * w];
        }
        push(at, d[normal] * pushed, d[normal + w] * pushed, d[normal + 2 * w] * pushed);
        d[at + LOAD * w] = load;
        d[at + TWIST_LOAD * w] = twistLoad;
        d[at + TOTAL_LOAD * w] += load;
    }

    private void solveTwist(int at) {
        float old = d[at + TWIST_IMPULSE * w], limit = d[at + FRICTION * w] * d[at + TWIST_LOAD * w];
        float impulse = old - d[at + TWIST_MASS * w] * along(at + NORMAL * w, SPIN);
        impulse = impulse > limit ? limit : impulse < -limit ? -limit : impulse;
        d[at + TWIST_IMPULSE * w] = impulse;
        spin(at + TWIST_A * w, at + TWIST_B * w, impulse - old);
    }

    private void solveFriction(int at) {
        int first = at + TANGENT_U * w, second = at + TANGENT_V * w, p = first + DIRECTION * w;
        int q = second + DIRECTION * w;
        float mass = d[at + TANGENT_MASS * w], limit = d[at + FRICTION * w] * d[at + LOAD * w];
        float oldX = d[first + IMPULSE * w], oldY = d[second + IMPULSE * w];
        float x = oldX - mass * withSpin(along(p, 0), first), y = oldY - mass * withSpin(along(q, 0), second);
        float length = (float) Math.sqrt(x * x + y * y), scale = length > limit ? limit / length : 1;
        x *= scale;
        y *= scale;
        d[first + IMPULSE * w] = x;
        d[second + IMPULSE * w] = y;
        x -= oldX;
        y -= oldY;
        spin(first + SPIN_A * w, first + SPIN_B * w, x);
        spin(second + SPIN_A * w, second + SPIN_B * w, y);
        push(at, d[p] * x + d[q] * y, d[p + w] * x + d[q + w] * y, d[p + 2 * w] * x + d[q + 2 * w] * y);
    }

    private float dot(int field, float x, float y, float z) {
        return d[field] * x + d[field + w] * y + d[field + 2 * w] * z;
    }

    /** Returns B's velocity or spin relative to A's, along a direction. */
    private float along(int direction, int of) {
        return dot(direction, v[B + of] - v[of], v[B + of + 1] - v[of + 1], v[B + of + 2] - v[of + 2]);
    }

    private float withSpin(float linear, int row) {
        return linear
                + dot(row + ARM_B * w, v[B + SPIN], v[B + SPIN + 1], v[B + SPIN + 2])
                - dot(row + ARM_A * w, v[SPIN], v[SPIN + 1], v[SPIN + 2]);
    }

    private void spin(int responseA, int responseB, float impulse) {
        for (int axis = 0; axis < 3; axis++) {
            v[SPIN + axis] -= d[responseA + axis * w] * impulse;
            v[B + SPIN + axis] += d[responseB + axis * w] * impulse;
        }
    }

    private void push(int at, float x, float y, float z) {
        int a = at + INVERSE_MASS_A * w, b = at + INVERSE_MASS_B * w;
        v[0] -= d[a] * x;
        v[1] -= d[a + w] * y;
        v[2] -= d[a + 2 * w] * z;
        v[B] += d[b] * x;
        v[B + 1] += d[b + w] * y;
        v[B + 2] += d[b + 2 * w] * z;
    }
}
