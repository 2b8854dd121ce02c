package dev.basalt.physics.internal.solver;

import static dev.basalt.physics.internal.solver.JointRows.AIM;
import static dev.basalt.physics.internal.solver.JointRows.ARM_A;
import static dev.basalt.physics.internal.solver.JointRows.ARM_B;
import static dev.basalt.physics.internal.solver.JointRows.IMPULSE;
import static dev.basalt.physics.internal.solver.JointRows.INVERSE_MASS_A;
import static dev.basalt.physics.internal.solver.JointRows.INVERSE_MASS_B;
import static dev.basalt.physics.internal.solver.JointRows.LEAST;
import static dev.basalt.physics.internal.solver.JointRows.LINEAR;
import static dev.basalt.physics.internal.solver.JointRows.MASS;
import static dev.basalt.physics.internal.solver.JointRows.MAX_ROWS;
import static dev.basalt.physics.internal.solver.JointRows.RATE;
import static dev.basalt.physics.internal.solver.JointRows.RELAXES;
import static dev.basalt.physics.internal.solver.JointRows.ROWS;
import static dev.basalt.physics.internal.solver.JointRows.ROW_FIELDS;
import static dev.basalt.physics.internal.solver.JointRows.SPIN_A;
import static dev.basalt.physics.internal.solver.JointRows.SPIN_B;

import dev.basalt.math.Maths;
import dev.basalt.physics.internal.geometry.Boxes;
import dev.basalt.physics.internal.state.Joints;
import org.joml.Vector3f;

/**
 * Writes one joint's rows, and reads back what came of them. An instance is one thread's cursor.
 *
 * <p>Each row is made orthogonal, in the metric of the masses, to the joint's locked rows before it. So one pass solves
 * the locked rows exactly, as a block, and a motor, spring or limit feels the true inertia about the joint.
 */
final class JointWriter {
    // What is noted of each joint beside its rows.
    /** From B's centre to its anchor. */
    private static final int ON_B = 0;
    /** The axis about which the joint's position grows, or zero. */
    private static final int FREE_AXIS = 3;
    /** How far A and then B have turned in the pose that the rows are for. */
    private static final int MADE_FOR = 6;
    /** The greatest squares of the impulses along and about the anchor. */
    private static final int PEAKS = 12;

    static final int NOTES = 14;

    /** Rigid rows are springs of this share of the substep rate. */
    private static final float STIFFNESS = 0.21f;

    private static final float DAMPING_RATIO = 2;
    /** A row that keeps less than this share of its response is redundant, or acts on locked axes. */
    private static final float SINGULAR = 1e-8f;

    /** A greater error, in metres or radians, is mended no faster than this one, so that a torn joint cannot explode. */
    private static final float WORST = 0.5f;

    private static final float UNBOUNDED = Float.POSITIVE_INFINITY;

    private final Joints joints;
    private final JointRows rows;
    private final SolverBodies bodies;
    /** The rows being made, side by side. */
    private final float[] draft = new float[MAX_ROWS * ROW_FIELDS];

    private float[] notes = new float[0];
    private byte[] roles = new byte[0];
    private float h;
    private float rigidRate;
    private float rigidGive;

    // The joint in hand.
    private int place;
    private int own;
    private int a;
    private int b;
    private int count;
    private int locked;

    JointWriter(Joints joints, JointRows rows) {
        this.joints = joints;
        this.rows = rows;
        bodies = rows.bodies;
    }

    /** Takes arrays that all threads share, with room for each place's notes and for the role of each of its rows. */
    void begin(float[] allNotes, byte[] allRoles, float seconds) {
        notes = allNotes;
        roles = allRoles;
        h = seconds;
        rigidRate = Softness.rate(STIFFNESS / h, DAMPING_RATIO, h);
        rigidGive = Softness.give(STIFFNESS / h, DAMPING_RATIO, h);
    }

    JointWriter select(int newPlace) {
        place = newPlace;
        own = rows.colours.items[place] * Joints.FLOATS;
        a = rows.colours.bodyA[place];
        b = rows.colours.bodyB[place];
        return this;
    }

    /** Starts the joint's rows afresh. Add the locked ones first, and limits last so that they overrule the rest. */
    void open() {
        count = 0;
        locked = 0;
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
        if (!add(role, soft ? error : Maths.clamp(error, -WORST, WORST), -UNBOUNDED, UNBOUNDED, true)) return;
        locked++;
        if (soft) soften(row);
    }

    void spring(int role, float stretch) {
        int row = next();
        if (add(role, stretch, -UNBOUNDED, UNBOUNDED, false)) soften(row);
    }

    void motor(int role, float speed, float strength) {
        int row = next();
        if (strength * h > 0 && add(role, 0, -strength * h, strength * h, false)) put(row + RATE, 0, 0, -speed);
    }

    /** Adds the next row as one that keeps a gap from closing past zero. */
    void limit(int role, float gap) {
        add(role, Boxes.max(gap, -WORST), 0, UNBOUNDED, false);
    }

    private void soften(int row) {
        float hertz = joints.floats[own + Joints.FREQUENCY], ratio = joints.floats[own + Joints.DAMPING_RATIO];
        put(row + RATE, Softness.rate(hertz, ratio, h), Softness.give(hertz, ratio, h), 0);
        draft[row + RELAXES] = 0;
    }

    private int next() {
        return count * ROW_FIELDS;
    }

    private boolean add(int role, float aim, float least, float most, boolean lock) {
        float[] r = draft, t = bodies.traits;
        int row = next(), traitsA = a * SolverBodies.TRAITS, traitsB = b * SolverBodies.TRAITS;
        int massA = traitsA + SolverBodies.INVERSE_MASS, inertiaA = traitsA + SolverBodies.INVERSE_INERTIA;
        int massB = traitsB + SolverBodies.INVERSE_MASS, inertiaB = traitsB + SolverBodies.INVERSE_INERTIA;
        float kx = t[massA] + t[massB], ky = t[massA + 1] + t[massB + 1], kz = t[massA + 2] + t[massB + 2];
        float x = r[row], y = r[row + 1], z = r[row + 2];
        float ax = r[row + ARM_A], ay = r[row + ARM_A + 1], az = r[row + ARM_A + 2];
        float bx = r[row + ARM_B], by = r[row + ARM_B + 1], bz = r[row + ARM_B + 2];
        float scale = (x * x + y * y + z * z) * (kx + ky + kz)
                + (ax * ax + ay * ay + az * az) * (t[inertiaA] + t[inertiaA + 1] + t[inertiaA + 2])
                + (bx * bx + by * by + bz * bz) * (t[inertiaB] + t[inertiaB + 1] + t[inertiaB + 2]);
        float error = aim;
        for (int e = 0, end = locked * ROW_FIELDS; e < end; e += ROW_FIELDS) {
            float share = r[e + MASS]
                    * ((x * r[e] * kx + y * r[e + 1] * ky + z * r[e + 2] * kz)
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
            error -= share * r[e + AIM];
        }
        float response = x * x * kx
                + y * y * ky
                + z * z * kz
                + Inertia.apply(t, inertiaA, ax, ay, az, r, row + SPIN_A, 1)
                + Inertia.apply(t, inertiaB, bx, by, bz, r, row + SPIN_B, 1);
        if (!(response > SINGULAR * scale)) return false;
        put(row + LINEAR, x, y, z);
        put(row + ARM_A, ax, ay, az);
        put(row + ARM_B, bx, by, bz);
        put(row + MASS, 1 / response, lock ? error : aim, joints.floats[own + Joints.IMPULSES + role]);
        put(row + RATE, rigidRate, rigidGive, 0);
        put(row + LEAST, least, most, 1);
        roles[place * MAX_ROWS + count++] = (byte) role;
        return true;
    }

    /**
     * Hands the rows to the kernels, and forgets the impulses of the roles that have none now.
     *
     * @param ahead how far into the future the pose lies that the rows were made for, in seconds
     */
    void close(Vector3f onB, Vector3f freeAxis, float ahead) {
        float[] r = draft, d = rows.data, s = bodies.state, n = notes;
        int w = rows.lanes, at = rows.at(place), note = place * NOTES, made = note + MADE_FOR;
        int va = a * SolverBodies.STRIDE, vb = b * SolverBodies.STRIDE;
        for (int axis = 0; axis < 3; axis++) {
            n[note + ON_B + axis] = onB.get(axis);
            n[note + FREE_AXIS + axis] = freeAxis.get(axis);
            n[made + axis] = s[va + SolverBodies.TURN + axis] + ahead * s[va + SolverBodies.SPIN + axis];
            n[made + 3 + axis] = s[vb + SolverBodies.TURN + axis] + ahead * s[vb + SolverBodies.SPIN + axis];
            d[at + (INVERSE_MASS_A + axis) * w] =
                    bodies.traits[a * SolverBodies.TRAITS + SolverBodies.INVERSE_MASS + axis];
            d[at + (INVERSE_MASS_B + axis) * w] =
                    bodies.traits[b * SolverBodies.TRAITS + SolverBodies.INVERSE_MASS + axis];
        }
        int p = va + SolverBodies.SHIFT, q = vb + SolverBodies.SHIFT;
        float x = s[q] - s[p] + ahead * (s[vb] - s[va]);
        float y = s[q + 1] - s[p + 1] + ahead * (s[vb + 1] - s[va + 1]);
        float z = s[q + 2] - s[p + 2] + ahead * (s[vb + 2] - s[va + 2]);
        for (int row = 0; row < next(); row += ROW_FIELDS) {
            r[row + AIM] -= (r[row] * x + r[row + 1] * y + r[row + 2] * z)
                    + (r[row + ARM_B] * n[made + 3]
                            + r[row + ARM_B + 1] * n[made + 4]
                            + r[row + ARM_B + 2] * n[made + 5])
                    - (r[row + ARM_A] * n[made] + r[row + ARM_A + 1] * n[made + 1] + r[row + ARM_A + 2] * n[made + 2]);
        }
        for (int field = 0, end = next(), to = at + ROWS * w; field < end; field++, to += w) d[to] = r[field];
        rows.counts[place] = (byte) count;
        for (int role = 0; role < Joints.ROLES; role++) joints.floats[own + Joints.IMPULSES + role] = 0;
    }

    /** Returns whether either body has turned by more than an angle from the pose that the rows are for. */
    boolean hasTurned(float angle) {
        return turned(a, place * NOTES + MADE_FOR) > angle * angle
                || turned(b, place * NOTES + MADE_FOR + 3) > angle * angle;
    }

    private float turned(int body, int since) {
        float[] s = bodies.state;
        int turn = body * SolverBodies.STRIDE + SolverBodies.TURN;
        float x = s[turn] - notes[since], y = s[turn + 1] - notes[since + 1], z = s[turn + 2] - notes[since + 2];
        return x * x + y * y + z * z;
    }

    /** Adds a multiple of the effect of all the joint's impulses to a velocity among the bodies' traits. */
    void apply(float sign, int trait) {
        float[] d = rows.data;
        float x = 0, y = 0, z = 0, ax = 0, ay = 0, az = 0, bx = 0, by = 0, bz = 0;
        int w = rows.lanes;
        for (int i = 0, row = rows.at(place) + ROWS * w; i < rows.counts[place]; i++, row += ROW_FIELDS * w) {
            float impulse = sign * d[row + IMPULSE * w];
            x += d[row] * impulse;
            y += d[row + w] * impulse;
            z += d[row + 2 * w] * impulse;
            ax += d[row + SPIN_A * w] * impulse;
            ay += d[row + (SPIN_A + 1) * w] * impulse;
            az += d[row + (SPIN_A + 2) * w] * impulse;
            bx += d[row + SPIN_B * w] * impulse;
            by += d[row + (SPIN_B + 1) * w] * impulse;
            bz += d[row + (SPIN_B + 2) * w] * impulse;
        }
        change(a, trait, -x, -y, -z, -ax, -ay, -az);
        change(b, trait, x, y, z, bx, by, bz);
    }

    private void change(int body, int trait, float x, float y, float z, float spinX, float spinY, float spinZ) {
        if (body >= bodies.dynamicCount) return;
        float[] t = bodies.traits;
        int at = body * SolverBodies.TRAITS + trait, mass = body * SolverBodies.TRAITS + SolverBodies.INVERSE_MASS;
        t[at] += t[mass] * x;
        t[at + 1] += t[mass + 1] * y;
        t[at + 2] += t[mass + 2] * z;
        t[at + 3] += spinX;
        t[at + 4] += spinY;
        t[at + 5] += spinZ;
    }

    /** Notes what the joint bears in this substep, with the torque taken about B's anchor. */
    void measureLoad(boolean first) {
        float[] d = rows.data, n = notes;
        float x = 0, y = 0, z = 0, tx = 0, ty = 0, tz = 0;
        int w = rows.lanes, o = place * NOTES + ON_B, peaks = place * NOTES + PEAKS;
        for (int i = 0, row = rows.at(place) + ROWS * w; i < rows.counts[place]; i++, row += ROW_FIELDS * w) {
            float impulse = d[row + IMPULSE * w];
            x += d[row] * impulse;
            y += d[row + w] * impulse;
            z += d[row + 2 * w] * impulse;
            tx += d[row + ARM_B * w] * impulse;
            ty += d[row + (ARM_B + 1) * w] * impulse;
            tz += d[row + (ARM_B + 2) * w] * impulse;
        }
        tx -= n[o + 1] * z - n[o + 2] * y;
        ty -= n[o + 2] * x - n[o] * z;
        tz -= n[o] * y - n[o + 1] * x;
        n[peaks] = Math.max(first ? 0 : n[peaks], x * x + y * y + z * z);
        n[peaks + 1] = Math.max(first ? 0 : n[peaks + 1], tx * tx + ty * ty + tz * tz);
    }

    /** Gives the joint its impulses back, for the next rows to start from. */
    void storeImpulses() {
        int w = rows.lanes;
        for (int i = 0, at = rows.at(place) + (ROWS + IMPULSE) * w; i < rows.counts[place]; i++, at += ROW_FIELDS * w) {
            joints.floats[own + Joints.IMPULSES + roles[place * MAX_ROWS + i]] = SolverBodies.flush(rows.data[at]);
        }
    }

    /** Gives the joint what the step came to. */
    void finish() {
        storeImpulses();
        float[] f = joints.floats, s = bodies.state;
        int note = place * NOTES;
        float position = f[own + Joints.POSITION];
        for (int axis = 0; axis < 3; axis++) {
            float turnA = s[a * SolverBodies.STRIDE + SolverBodies.TURN + axis] - notes[note + MADE_FOR + axis];
            float turnB = s[b * SolverBodies.STRIDE + SolverBodies.TURN + axis] - notes[note + MADE_FOR + 3 + axis];
            position += notes[note + FREE_AXIS + axis] * (turnB - turnA);
        }
        f[own + Joints.POSITION] = SolverBodies.flush(position);
        f[own + Joints.FORCE] = Maths.sqrt(notes[note + PEAKS]) / h;
        f[own + Joints.TORQUE] = Maths.sqrt(notes[note + PEAKS + 1]) / h;
    }

    private void put(int at, float x, float y, float z) {
        draft[at] = x;
        draft[at + 1] = y;
        draft[at + 2] = z;
    }
}
