package dev.basalt.physics.internal.solver;

import static dev.basalt.physics.internal.solver.JointRows.AIM;
import static dev.basalt.physics.internal.solver.JointRows.ARM_A;
import static dev.basalt.physics.internal.solver.JointRows.ARM_B;
import static dev.basalt.physics.internal.solver.JointRows.BIAS;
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

/** Solves joints one at a time, in any layout. It is the model that {@code JointVectorKernel} follows. */
final class JointScalarKernel implements JointKernel {
    @Override
    public void solve(JointRows rows, int from, int to, boolean relax) {
        for (int place = from; place < to; place++) solve(rows, place, relax ? 0 : 1);
    }

    private static void solve(JointRows rows, int place, float soft) {
        float[] d = rows.data, s = rows.bodies.state;
        int w = rows.lanes, at = rows.at(place), ma = at + INVERSE_MASS_A * w, mb = at + INVERSE_MASS_B * w;
        int indexA = rows.colours.bodyA[place], indexB = rows.colours.bodyB[place];
        int a = indexA * SolverBodies.STRIDE, b = indexB * SolverBodies.STRIDE;
        int p = a + SolverBodies.SHIFT, q = b + SolverBodies.SHIFT;
        float ux = s[a], uy = s[a + 1], uz = s[a + 2], ax = s[a + 3], ay = s[a + 4], az = s[a + 5];
        float vx = s[b], vy = s[b + 1], vz = s[b + 2], bx = s[b + 3], by = s[b + 4], bz = s[b + 5];
        for (int i = 0, row = at + ROWS * w; i < rows.counts[place]; i++, row += ROW_FIELDS * w) {
            int linear = row + LINEAR * w, armA = row + ARM_A * w, armB = row + ARM_B * w;
            float error = d[row + AIM * w]
                    + dot(d, linear, w, s[q] - s[p], s[q + 1] - s[p + 1], s[q + 2] - s[p + 2])
                    + dot(d, armB, w, s[q + 3], s[q + 4], s[q + 5])
                    - dot(d, armA, w, s[p + 3], s[p + 4], s[p + 5]);
            float speed = dot(d, linear, w, vx - ux, vy - uy, vz - uz)
                    + dot(d, armB, w, bx, by, bz)
                    - dot(d, armA, w, ax, ay, az);
            float old = d[row + IMPULSE * w], least = d[row + LEAST * w], most = d[row + MOST * w];
            boolean open = least == 0 && error > 0;
            float bias = open ? error * rows.inverseH : d[row + BIAS * w] + error * (d[row + RATE * w] * soft);
            float give = open ? 0 : d[row + GIVE * w] * soft;
            float impulse = (old - d[row + MASS * w] * (speed + bias)) * (1 - give);
            impulse = impulse < least ? least : impulse > most ? most : impulse;
            if (d[row + RELAXES * w] + soft == 0) continue;
            d[row + IMPULSE * w] = impulse;
            float change = impulse - old,
                    x = d[linear] * change,
                    y = d[linear + w] * change,
                    z = d[linear + 2 * w] * change;
            ux -= d[ma] * x;
            uy -= d[ma + w] * y;
            uz -= d[ma + 2 * w] * z;
            vx += d[mb] * x;
            vy += d[mb + w] * y;
            vz += d[mb + 2 * w] * z;
            ax -= d[row + SPIN_A * w] * change;
            ay -= d[row + (SPIN_A + 1) * w] * change;
            az -= d[row + (SPIN_A + 2) * w] * change;
            bx += d[row + SPIN_B * w] * change;
            by += d[row + (SPIN_B + 1) * w] * change;
            bz += d[row + (SPIN_B + 2) * w] * change;
        }
        if (indexA < rows.bodies.dynamicCount) store(s, a, ux, uy, uz, ax, ay, az);
        if (indexB < rows.bodies.dynamicCount) store(s, b, vx, vy, vz, bx, by, bz);
    }

    private static float dot(float[] d, int field, int w, float x, float y, float z) {
        return d[field] * x + d[field + w] * y + d[field + 2 * w] * z;
    }

    private static void store(float[] s, int at, float x, float y, float z, float spinX, float spinY, float spinZ) {
        s[at] = x;
        s[at + 1] = y;
        s[at + 2] = z;
        s[at + 3] = spinX;
        s[at + 4] = spinY;
        s[at + 5] = spinZ;
    }
}
