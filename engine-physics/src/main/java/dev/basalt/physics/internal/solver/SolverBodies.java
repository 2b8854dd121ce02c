package dev.basalt.physics.internal.solver;

import dev.basalt.math.Maths;
import dev.basalt.physics.Body;
import dev.basalt.physics.internal.geometry.Capsule;
import dev.basalt.physics.internal.geometry.Cylinder;
import dev.basalt.physics.internal.geometry.Geometry;
import dev.basalt.physics.internal.geometry.Sphere;
import dev.basalt.physics.internal.state.Bodies;
import dev.basalt.physics.internal.state.Records;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.joml.Vector3fc;

/**
 * The awake bodies, packed for one step: dynamic ones, then the others, then one entry for all that stands still.
 *
 * <p>Warm starting needs no pass over the constraints. Whatever they add to a body's velocity in one substep is, by
 * linearity, what their accumulated impulses would add at the start of the next, so the body keeps that sum itself.
 */
public final class SolverBodies {
    public static final int VELOCITY = 0;
    public static final int SPIN = 3;
    /** How far the centre has moved in this step. */
    public static final int SHIFT = 6;
    /** How far it has turned in this step, as a rotation vector. */
    public static final int TURN = 9;
    /** The same turn as a quaternion. */
    static final int ROTATION = 12;

    public static final int STRIDE = 16;

    /** Along each world axis, since any may be locked. */
    static final int INVERSE_MASS = 0;

    static final int INVERSE_INERTIA = 3;
    /** What the constraints' impulses add to the velocity and spin in a substep. */
    static final int WARM = 9;
    /** The velocity and spin before the constraints acted in this substep. */
    static final int FREE = 15;
    /** What gravity, force and torque add in a substep. */
    private static final int GAIN = 21;
    /** What damping leaves of the velocity, and of the spin, in a substep. */
    private static final int KEPT = 27;

    private static final int MAX_SPIN = 29;

    static final int TRAITS = 30;

    private static final float MAX_SPEED = 1000;

    private static final float NEGLIGIBLE = 1e-15f;

    /** The slot of each index. */
    public final IntArrayList slots = new IntArrayList();
    /** What constraints read and write: one cache line for each body. */
    public float[] state = new float[0];

    float[] traits = new float[0];
    /** Constraints write only to the indices below this. */
    int dynamicCount;

    private final Bodies bodies;
    private int[] indexByAwake = new int[0];
    private final float[] gravity = new float[3];
    private float dt;
    private float h;

    SolverBodies(Bodies bodies) {
        this.bodies = bodies;
    }

    /**
     * Makes tiny values zero. That keeps slow denormals out, and the sign of zero, which is all that the unused lanes
     * of a vector can change.
     */
    static float flush(float value) {
        return Math.abs(value) < NEGLIGIBLE ? 0 : value;
    }

    void list(Vector3fc acceleration, float seconds, int substeps) {
        for (int axis = 0; axis < 3; axis++) gravity[axis] = acceleration.get(axis);
        dt = seconds;
        h = seconds / substeps;
        int count = bodies.awake.size();
        if (indexByAwake.length <= count) {
            indexByAwake = new int[2 * count + 1];
            state = new float[indexByAwake.length * STRIDE];
            traits = new float[indexByAwake.length * TRAITS];
        }
        slots.clear();
        listAll(Bodies.DYNAMIC);
        dynamicCount = slots.size();
        if (dynamicCount < count) listAll(Bodies.KINEMATIC | Bodies.CONVEYOR);
        reset(count);
    }

    private void listAll(int type) {
        for (int i = 0; i < bodies.awake.size(); i++) {
            if (!bodies.is(bodies.awake.getInt(i), type)) continue;
            indexByAwake[i] = slots.size();
            slots.add(bodies.awake.getInt(i));
        }
    }

    /** Returns the index of all that stands still. */
    int still() {
        return slots.size();
    }

    public int indexOf(int slot) {
        int awakeAt = slot == Records.NONE ? Records.NONE : bodies.ints[slot * Bodies.INTS + Bodies.AWAKE_AT];
        return awakeAt == Records.NONE ? still() : indexByAwake[awakeAt];
    }

    void keepAwake(int index) {
        if (index < dynamicCount) bodies.floats[slots.getInt(index) * Bodies.FLOATS + Bodies.REST_TIME] = 0;
    }

    private void reset(int index) {
        Arrays.fill(state, index * STRIDE, (index + 1) * STRIDE, 0);
        Arrays.fill(traits, index * TRAITS, (index + 1) * TRAITS, 0);
        state[index * STRIDE + ROTATION + 3] = 1;
    }

    void load(int from, int to) {
        for (int index = from; index < to; index++) {
            reset(index);
            int slot = slots.getInt(index), at = slot * Bodies.FLOATS;
            System.arraycopy(bodies.floats, at + Bodies.VELOCITY, state, index * STRIDE + VELOCITY, 6);
            if (index < dynamicCount) loadDynamic(slot, index * STRIDE, index * TRAITS);
            Arrays.fill(bodies.floats, at + Bodies.PENDING, at + Bodies.PENDING + 9, 0);
        }
    }

    private void loadDynamic(int slot, int s, int t) {
        float[] f = bodies.floats;
        int at = slot * Bodies.FLOATS, locks = bodies.ints[slot * Bodies.INTS + Bodies.LOCKS];
        int inertia = t + INVERSE_INERTIA, torque = at + Bodies.PENDING + 3, kick = at + Bodies.PENDING + 6;
        float inverseMass = f[at + Bodies.INVERSE_MASS];
        Inertia.inWorld(f, at, traits, inertia);
        if ((locks & Body.ROTATION) == 0 && !isIsotropic(f, at + Bodies.INERTIA)) {
            Inertia.precess(traits, inertia, state, s + SPIN, dt);
        }
        Inertia.invert(traits, inertia, locks, inverseMass);
        Inertia.apply(traits, inertia, h * f[torque], h * f[torque + 1], h * f[torque + 2], traits, t + GAIN + 3, 1);
        Inertia.apply(traits, inertia, f[kick], f[kick + 1], f[kick + 2], traits, t + FREE + 3, 1);
        for (int axis = 0; axis < 3; axis++) {
            boolean turns = (locks & (Body.TURN_X << axis)) == 0;
            state[s + SPIN + axis] = turns ? state[s + SPIN + axis] + traits[t + FREE + 3 + axis] : 0;
            if ((locks & (Body.MOVE_X << axis)) != 0) {
                state[s + VELOCITY + axis] = 0;
                continue;
            }
            traits[t + INVERSE_MASS + axis] = inverseMass;
            traits[t + GAIN + axis] =
                    h * (gravity[axis] * f[at + Bodies.GRAVITY_SCALE] + inverseMass * f[at + Bodies.PENDING + axis]);
        }
        traits[t + KEPT] = 1 / (1 + h * f[at + Bodies.LINEAR_DAMPING]);
        traits[t + KEPT + 1] = 1 / (1 + h * f[at + Bodies.ANGULAR_DAMPING]);
        // Contacts keep their points for a step, which suits a fast turn the better the rounder the shape is.
        Geometry shape = bodies.geometry[slot];
        traits[t + MAX_SPIN] =
                shape instanceof Sphere ? 1000 : shape instanceof Cylinder || shape instanceof Capsule ? 300 : 100;
    }

    private static boolean isIsotropic(float[] f, int at) {
        return f[at] == f[at + 1] && f[at] == f[at + 2] && f[at + 3] == 0 && f[at + 4] == 0 && f[at + 5] == 0;
    }

    /** Begins a substep for a range of dynamic bodies: applies forces and damping, then the warm start. */
    void accelerate(int from, int to, boolean first) {
        for (int index = from; index < to; index++) {
            int s = index * STRIDE, t = index * TRAITS;
            accelerate(s + VELOCITY, t, traits[t + KEPT], MAX_SPEED, first);
            accelerate(s + SPIN, t + 3, traits[t + KEPT + 1], traits[t + MAX_SPIN], first);
        }
    }

    private void accelerate(int s, int t, float kept, float limit, boolean first) {
        float[] v = state, p = traits;
        float x = v[s], y = v[s + 1], z = v[s + 2];
        float warmX = first ? p[t + WARM] : x - p[t + FREE];
        float warmY = first ? p[t + WARM + 1] : y - p[t + FREE + 1];
        float warmZ = first ? p[t + WARM + 2] : z - p[t + FREE + 2];
        x = x * kept + p[t + GAIN];
        y = y * kept + p[t + GAIN + 1];
        z = z * kept + p[t + GAIN + 2];
        if (x * x + y * y + z * z > limit * limit) {
            float scale = (float) (limit / Math.sqrt((double) x * x + (double) y * y + (double) z * z));
            x *= scale;
            y *= scale;
            z *= scale;
        }
        p[t + FREE] = x;
        p[t + FREE + 1] = y;
        p[t + FREE + 2] = z;
        v[s] = x + warmX;
        v[s + 1] = y + warmY;
        v[s + 2] = z + warmZ;
    }

    /** Moves a range of bodies for one substep. */
    void advance(int from, int to) {
        float[] v = state;
        for (int s = from * STRIDE; s < to * STRIDE; s += STRIDE) {
            for (int i = 0; i < 6; i++) v[s + SHIFT + i] += h * v[s + VELOCITY + i];
            float x = h / 2 * v[s + SPIN], y = h / 2 * v[s + SPIN + 1], z = h / 2 * v[s + SPIN + 2];
            // Normalising (x, y, z, w) turns by atan(|xyz| / w), which this w makes right to the fifth order.
            float w = 1 - (x * x + y * y + z * z) / 3;
            turn(x, y, z, w, v, s + ROTATION);
        }
    }

    /** Turns the quaternion in an array by another, and normalises it. */
    private static void turn(float x, float y, float z, float w, float[] q, int at) {
        float qx = q[at], qy = q[at + 1], qz = q[at + 2], qw = q[at + 3];
        float nx = w * qx + x * qw + y * qz - z * qy, ny = w * qy - x * qz + y * qw + z * qx;
        float nz = w * qz + x * qy - y * qx + z * qw, nw = w * qw - x * qx - y * qy - z * qz;
        float unit = 1 / Maths.sqrt(nx * nx + ny * ny + nz * nz + nw * nw);
        q[at] = flush(nx * unit);
        q[at + 1] = flush(ny * unit);
        q[at + 2] = flush(nz * unit);
        q[at + 3] = flush(nw * unit);
    }

    /** Gives a body's slot its new velocity and pose. */
    public void store(int index) {
        float[] f = bodies.floats;
        int slot = slots.getInt(index), at = slot * Bodies.FLOATS, s = index * STRIDE, q = s + ROTATION;
        for (int i = 0; i < 6; i++) f[at + Bodies.VELOCITY + i] = flush(state[s + VELOCITY + i]);
        for (int i = 0; i < 3; i++) f[at + Bodies.CENTRE + i] += flush(state[s + SHIFT + i]);
        turn(state[q], state[q + 1], state[q + 2], state[q + 3], f, at + Bodies.ROTATION);
        bodies.placeByCentre(slot);
    }

    /** Removes from a stored body the speed that it gained in a share of the step that it was not allowed to travel. */
    public void takeBackAcceleration(int index, float share) {
        int at = slots.getInt(index) * Bodies.FLOATS + Bodies.VELOCITY;
        for (int i = 0; i < 3; i++) bodies.floats[at + i] -= share * dt / h * traits[index * TRAITS + GAIN + i];
    }
}
