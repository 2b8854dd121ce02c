package dev.basalt.physics.internal.solver;

import dev.basalt.math.Maths;
import dev.basalt.physics.internal.state.Joints;
import org.joml.Vector3f;

/**
 * One joint's constraints as rows, each of which holds one speed: {@code linear · (vB - vA) + armB · spinB - armA ·
 * spinA}. An instance is a cursor over arrays that all threads share.
 *
 * <p>Each row is made orthogonal, in the metric of the masses, to the joint's locked rows before it. So one pass solves
 * the locked rows exactly, as a block, and a motor, spring or limit feels the true inertia about the joint.
 */
final class JointRows {
    static final int MAX_ROWS = 12;

    private static final int LINEAR = 0;
    private static final int ARM_A = 3;
    private static final int ARM_B = 6;
    private static final int SPIN_A = 9;
    private static final int SPIN_B = 12;
    private static final int MASS = 15;
    private static final int ERROR = 16;
    private static final int LEAST = 17;
    private static final int MOST = 18;
    private static final int BIAS = 19;
    private static final int GIVE = 20;
    /** The bias of the relaxing pass, or NaN for a spring, which that pass leaves alone. */
    private static final int RELAX_BIAS = 21;

    private static final int ROW_FLOATS = 22;
    static final int FLOATS = MAX_ROWS * ROW_FLOATS;
    /** The number of rows, then each one's role. */
    static final int INTS = 1 + MAX_ROWS;

    /** Rigid rows are springs of this share of the substep rate. */
    private static final float STIFFNESS = 0.21f;

    private static final float DAMPING_RATIO = 2;
    /** A row that keeps less than this share of its response is redundant, or acts on locked axes. */
    private static final float SINGULAR = 1e-8f;

    private static final float UNBOUNDED = Float.POSITIVE_INFINITY;

    private final Joints joints;
    private final SolverBodies bodies;
    private float[] d = new float[0];
    private int[] n = new int[0];
    private float h;
    private float rigidRate;
    private float rigidGive;

    // The joint in hand.
    private int first;
    private int header;
    private int own;
    private int a;
    private int b;
    private int locked;
    private int rolesUsed;
    private float massX;
    private float massY;
    private float massZ;

    JointRows(Joints joints, SolverBodies bodies) {
        this.joints = joints;
        this.bodies = bodies;
    }

    void begin(float[] floats, int[] ints, float seconds) {
        d = floats;
        n = ints;
        h = seconds;
        rigidRate = Softness.rate(STIFFNESS / h, DAMPING_RATIO, h);
        rigidGive = Softness.give(STIFFNESS / h, DAMPING_RATIO, h);
    }

    void select(int place, int joint, int indexA, int indexB) {
        first = place * FLOATS;
        header = place * INTS;
        own = joint * Joints.FLOATS;
        a = indexA;
        b = indexB;
    }

    /** Starts the joint's rows afresh. Add the locked ones first. */
    void open() {
        float[] t = bodies.traits;
        int massA = a * SolverBodies.TRAITS + SolverBodies.INVERSE_MASS;
        int massB = b * SolverBodies.TRAITS + SolverBodies.INVERSE_MASS;
        massX = t[massA] + t[massB];
        massY = t[massA + 1] + t[massB + 1];
        massZ = t[massA + 2] + t[massB + 2];
        n[header] = 0;
        locked = 0;
        rolesUsed = 0;
    }

    /** Forgets the impulses of the roles that have no row now. */
    void close() {
        for (int role = 0; role < Joints.ROLES; role++) {
            if ((rolesUsed & (1 << role)) == 0) joints.floats[own + Joints.IMPULSES + role] = 0;
        }
    }

    boolean isLoaded(int role) {
        return joints.floats[own + Joints.IMPULSES + role] != 0;
    }

    /** Sets the direction of the next row to a push along a line, which acts at these offsets from the centres. */
    void pushing(float x, float y, float z, Vector3f onA, Vector3f onB) {
        int row = next();
        put(row + LINEAR, x, y, z);
        put(row + ARM_A, onA.y * z - onA.z * y, onA.z * x - onA.x * z, onA.x * y - onA.y * x);
        put(row + ARM_B, onB.y * z - onB.z * y, onB.z * x - onB.x * z, onB.x * y - onB.y * x);
    }

    /** Sets the direction of the next row to a turn about an axis. */
    void turning(float x, float y, float z) {
        int row = next();
        put(row + LINEAR, 0, 0, 0);
        put(row + ARM_A, x, y, z);
        put(row + ARM_B, x, y, z);
    }

    /** Adds the next row as one that holds an error at zero: rigidly, or with the joint's spring. */
    void lock(int role, float error, boolean soft) {
        int row = next();
        d[row + ERROR] = error;
        if (!add(row, role, -UNBOUNDED, UNBOUNDED)) return;
        locked++;
        if (soft) {
            soften(row, d[row + ERROR]);
        } else {
            aim(row, rigidRate * d[row + ERROR], rigidGive, 0);
        }
    }

    void spring(int role, float error) {
        int row = next();
        if (add(row, role, -UNBOUNDED, UNBOUNDED)) soften(row, error);
    }

    void motor(int role, float speed, float strength) {
        int row = next();
        if (add(row, role, -strength * h, strength * h)) aim(row, -speed, 0, -speed);
    }

    /** Adds the next row as one that keeps a gap from closing past zero. */
    void limit(int role, float gap) {
        int row = next();
        if (!add(row, role, 0, UNBOUNDED)) return;
        if (gap > 0) {
            aim(row, gap / h, 0, gap / h);
        } else {
            aim(row, rigidRate * gap, rigidGive, 0);
        }
    }

    private void soften(int row, float error) {
        float hertz = joints.floats[own + Joints.FREQUENCY], ratio = joints.floats[own + Joints.DAMPING_RATIO];
        aim(row, Softness.rate(hertz, ratio, h) * error, Softness.give(hertz, ratio, h), Float.NaN);
    }

    private void aim(int row, float bias, float give, float relaxBias) {
        put(row + BIAS, bias, give, relaxBias);
    }

    private int next() {
        return first + n[header] * ROW_FLOATS;
    }

    private boolean add(int row, int role, float least, float most) {
        float[] r = d, t = bodies.traits;
        float x = r[row], y = r[row + 1], z = r[row + 2];
        float ax = r[row + ARM_A], ay = r[row + ARM_A + 1], az = r[row + ARM_A + 2];
        float bx = r[row + ARM_B], by = r[row + ARM_B + 1], bz = r[row + ARM_B + 2];
        int inertiaA = a * SolverBodies.TRAITS + SolverBodies.INVERSE_INERTIA;
        int inertiaB = b * SolverBodies.TRAITS + SolverBodies.INVERSE_INERTIA;
        float scale = (x * x + y * y + z * z) * (massX + massY + massZ)
                + (ax * ax + ay * ay + az * az) * (t[inertiaA] + t[inertiaA + 1] + t[inertiaA + 2])
                + (bx * bx + by * by + bz * bz) * (t[inertiaB] + t[inertiaB + 1] + t[inertiaB + 2]);
        float error = r[row + ERROR];
        for (int i = 0, e = first; i < locked; i++, e += ROW_FLOATS) {
            float share = r[e + MASS]
                    * ((x * r[e] * massX + y * r[e + 1] * massY + z * r[e + 2] * massZ)
                            + (ax * r[e + SPIN_A] + ay * r[e + SPIN_A + 1] + az * r[e + SPIN_A + 2])
                            + (bx * r[e + SPIN_B] + by * r[e + SPIN_B + 1] + bz * r[e + SPIN_B + 2]));
            x -= share * r[e];
            y -= share * r[e + 1];
            z -= share * r[e + 2];
            ax -= share * r[e + ARM_A];
            ay -= share * r[e + ARM_A + 1];
            az -= share * r[e + ARM_A + 2];
            bx -= share * r[e + ARM_B];
            by -= share * r[e + ARM_B + 1];
            bz -= share * r[e + ARM_B + 2];
            error -= share * r[e + ERROR];
        }
        float response = x * x * massX
                + y * y * massY
                + z * z * massZ
                + Inertia.apply(t, inertiaA, ax, ay, az, r, row + SPIN_A, 1)
                + Inertia.apply(t, inertiaB, bx, by, bz, r, row + SPIN_B, 1);
        if (!(response > SINGULAR * scale)) return false;
        put(row + LINEAR, x, y, z);
        put(row + ARM_A, ax, ay, az);
        put(row + ARM_B, bx, by, bz);
        r[row + MASS] = 1 / response;
        put(row + ERROR, error, least, most);
        n[header + ++n[header]] = role;
        rolesUsed |= 1 << role;
        return true;
    }

    /** Adds a multiple of the effect of all the joint's impulses to a velocity among the bodies' traits. */
    void apply(float sign, int trait) {
        float[] r = d, impulses = joints.floats;
        float x = 0, y = 0, z = 0, ax = 0, ay = 0, az = 0, bx = 0, by = 0, bz = 0;
        for (int i = 1, row = first; i <= n[header]; i++, row += ROW_FLOATS) {
            float impulse = sign * impulses[own + Joints.IMPULSES + n[header + i]];
            x += r[row] * impulse;
            y += r[row + 1] * impulse;
            z += r[row + 2] * impulse;
            ax += r[row + SPIN_A] * impulse;
            ay += r[row + SPIN_A + 1] * impulse;
            az += r[row + SPIN_A + 2] * impulse;
            bx += r[row + SPIN_B] * impulse;
            by += r[row + SPIN_B + 1] * impulse;
            bz += r[row + SPIN_B + 2] * impulse;
        }
        change(a, bodies.traits, a * SolverBodies.TRAITS + trait, -x, -y, -z, -ax, -ay, -az);
        change(b, bodies.traits, b * SolverBodies.TRAITS + trait, x, y, z, bx, by, bz);
    }

    private void change(int body, float[] v, int at, float x, float y, float z, float spinX, float spinY, float spinZ) {
        if (body >= bodies.dynamicCount) return;
        float[] t = bodies.traits;
        int mass = body * SolverBodies.TRAITS + SolverBodies.INVERSE_MASS;
        v[at] += t[mass] * x;
        v[at + 1] += t[mass + 1] * y;
        v[at + 2] += t[mass + 2] * z;
        v[at + 3] += spinX;
        v[at + 4] += spinY;
        v[at + 5] += spinZ;
    }

    /** Makes one pass over the rows. Limits come last, so they overrule motors and springs. */
    void solve(boolean relax) {
        float[] r = d, s = bodies.state, t = bodies.traits, impulses = joints.floats;
        int va = a * SolverBodies.STRIDE, vb = b * SolverBodies.STRIDE;
        int ma = a * SolverBodies.TRAITS + SolverBodies.INVERSE_MASS,
                mb = b * SolverBodies.TRAITS + SolverBodies.INVERSE_MASS;
        float kx = t[ma] + t[mb], ky = t[ma + 1] + t[mb + 1], kz = t[ma + 2] + t[mb + 2];
        float vx = s[vb] - s[va], vy = s[vb + 1] - s[va + 1], vz = s[vb + 2] - s[va + 2], x = 0, y = 0, z = 0;
        float ax = s[va + 3], ay = s[va + 4], az = s[va + 5], bx = s[vb + 3], by = s[vb + 4], bz = s[vb + 5];
        for (int i = 1, row = first; i <= n[header]; i++, row += ROW_FLOATS) {
            float bias = r[row + (relax ? RELAX_BIAS : BIAS)];
            if (Float.isNaN(bias)) continue;
            float speed = (r[row] * (vx + kx * x) + r[row + 1] * (vy + ky * y) + r[row + 2] * (vz + kz * z))
                    + (r[row + ARM_B] * bx + r[row + ARM_B + 1] * by + r[row + ARM_B + 2] * bz)
                    - (r[row + ARM_A] * ax + r[row + ARM_A + 1] * ay + r[row + ARM_A + 2] * az);
            int at = own + Joints.IMPULSES + n[header + i];
            float impulse = (impulses[at] - r[row + MASS] * (speed + bias)) * (relax ? 1 : 1 - r[row + GIVE]);
            impulse = impulse < r[row + LEAST] ? r[row + LEAST] : impulse > r[row + MOST] ? r[row + MOST] : impulse;
            float change = impulse - impulses[at];
            impulses[at] = SolverBodies.flush(impulse);
            x += r[row] * change;
            y += r[row + 1] * change;
            z += r[row + 2] * change;
            ax -= r[row + SPIN_A] * change;
            ay -= r[row + SPIN_A + 1] * change;
            az -= r[row + SPIN_A + 2] * change;
            bx += r[row + SPIN_B] * change;
            by += r[row + SPIN_B + 1] * change;
            bz += r[row + SPIN_B + 2] * change;
        }
        change(a, s, va, -x, -y, -z, ax - s[va + 3], ay - s[va + 4], az - s[va + 5]);
        change(b, s, vb, x, y, z, bx - s[vb + 3], by - s[vb + 4], bz - s[vb + 5]);
    }

    /** Raises the joint's force and torque to those of this substep, with the torque taken about an offset on B. */
    void measureLoad(Vector3f onB) {
        float[] r = d, f = joints.floats;
        float x = 0, y = 0, z = 0, tx = 0, ty = 0, tz = 0;
        for (int i = 1, row = first; i <= n[header]; i++, row += ROW_FLOATS) {
            float impulse = f[own + Joints.IMPULSES + n[header + i]];
            x += r[row] * impulse;
            y += r[row + 1] * impulse;
            z += r[row + 2] * impulse;
            tx += r[row + ARM_B] * impulse;
            ty += r[row + ARM_B + 1] * impulse;
            tz += r[row + ARM_B + 2] * impulse;
        }
        tx -= onB.y * z - onB.z * y;
        ty -= onB.z * x - onB.x * z;
        tz -= onB.x * y - onB.y * x;
        f[own + Joints.FORCE] = Math.max(f[own + Joints.FORCE], Maths.sqrt(x * x + y * y + z * z) / h);
        f[own + Joints.TORQUE] = Math.max(f[own + Joints.TORQUE], Maths.sqrt(tx * tx + ty * ty + tz * tz) / h);
    }

    private void put(int at, float x, float y, float z) {
        d[at] = x;
        d[at + 1] = y;
        d[at + 2] = z;
    }
}
