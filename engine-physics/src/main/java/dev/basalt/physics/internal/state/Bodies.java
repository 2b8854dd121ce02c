package dev.basalt.physics.internal.state;

import dev.basalt.ecs.spi.StateBuffer;
import dev.basalt.math.Maths;
import dev.basalt.physics.internal.geometry.Geometry;
import dev.basalt.physics.internal.geometry.Pose;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One slot for each enabled entity with a body or a collider. The components are the truth: a slot holds a working copy
 * of them that does not move when rows do, and what is derived from them.
 */
public final class Bodies extends EntityRecords {
    /** The entity's origin and rotation: 7 floats. */
    public static final int POSE = 0;

    public static final int ROTATION = 3;
    /** The centre of mass in world space. Only a dynamic body's differs from its origin. */
    public static final int CENTRE = 7;
    /** The rotation as a matrix, row by row. */
    public static final int MATRIX = 10;
    /** How far the shape reaches from the centre. */
    public static final int RADIUS = 19;
    /** How far it may move against another before their contact is worked out afresh. */
    public static final int PLAY = 20;

    public static final int FRICTION = 21;
    public static final int RESTITUTION = 22;
    /** The box that its tree holds, larger than the shape so that it seldom changes. */
    public static final int FAT_BOX = 23;
    /** Linear, then angular. */
    public static final int VELOCITY = 29;
    /** Force, torque and angular impulse for the next step. */
    public static final int PENDING = 35;

    public static final int INVERSE_MASS = 44;
    public static final int LOCAL_CENTRE = 45;
    /** For unit mass, about the centre, in the body's own axes: xx, yy, zz, xy, xz, yz. */
    public static final int INERTIA = 48;

    public static final int LINEAR_DAMPING = 54;
    public static final int ANGULAR_DAMPING = 55;
    public static final int GRAVITY_SCALE = 56;
    public static final int GIVEN_MASS = 57;
    public static final int DENSITY = 58;
    /** How long it has been nearly still, in seconds. */
    public static final int REST_TIME = 59;
    /** The pose as the ECS last had it, to the bit. */
    public static final int SEEN_POSE = 60;

    public static final int ROLLING = 67;
    public static final int FLOATS = 68;

    public static final int FLAGS = 0;
    public static final int LAYERS = 1;
    public static final int MASK = 2;
    public static final int LOCKS = 3;
    public static final int PROXY = 4;
    /** The head of its list in {@link Pairs}. */
    public static final int FIRST_EDGE = 5;
    /** Its place in {@link #awake}, or none. */
    public static final int AWAKE_AT = 6;
    /** The next in the ring of bodies that fell asleep together, or none. */
    public static final int NEXT_SLEEPER = 7;

    public static final int INTS = 8;

    public static final int DYNAMIC = 1;
    public static final int KINEMATIC = 2;
    public static final int HAS_BODY = 4;
    public static final int TRIGGER = 8;
    public static final int ONE_WAY = 16;
    /** It has a parent, which places it. */
    public static final int CHILD = 32;

    public static final int CONVEYOR = 64;
    public static final int CAN_SLEEP = 128;
    /** It is in {@link #moved}. */
    public static final int MOVED = 256;
    /** It has had a joint. */
    public static final int JOINTED = 512;
    /** This step takes it to the pose that the ECS already has. */
    public static final int ARRIVING = 1024;

    /** The bodies that the next step moves. */
    public final IntArrayList awake = new IntArrayList();
    /** The slots whose fat boxes have changed since pairs were last sought. Some may have been freed since. */
    public final IntArrayList moved = new IntArrayList();

    /** Every kinematic body. */
    public final IntArrayList kinematic = new IntArrayList();

    public @Nullable Geometry[] geometry = new Geometry[0];
    /** The body at the top of the slot's hierarchy, or else its own entity. Slots with one owner never meet. */
    public long[] owner = new long[0];

    Bodies() {
        super(FLOATS, INTS);
    }

    public int add(long id) {
        int slot = allocate(id);
        Arrays.fill(ints, slot * INTS + PROXY, (slot + 1) * INTS, NONE);
        geometry[slot] = null;
        owner[slot] = id;
        return slot;
    }

    /** Flips some of a slot's flags. */
    public void toggle(int slot, int flags) {
        ints[slot * INTS + FLAGS] ^= flags;
        if ((flags & KINEMATIC) == 0) return;
        if (is(slot, KINEMATIC)) {
            kinematic.add(slot);
        } else {
            kinematic.removeInt(kinematic.lastIndexOf(slot));
        }
    }

    void remove(int slot) {
        if (is(slot, KINEMATIC)) toggle(slot, KINEMATIC);
        geometry[slot] = null;
        release(slot);
    }

    /** Returns whether the slot has any of the flags. */
    public boolean is(int slot, int flags) {
        return (ints[slot * INTS + FLAGS] & flags) != 0;
    }

    public boolean isAwake(int slot) {
        return ints[slot * INTS + AWAKE_AT] != NONE;
    }

    /** Returns the geometry of a slot that is known to have one. */
    public Geometry shape(int slot) {
        return Objects.requireNonNull(geometry[slot]);
    }

    /** Stores the pose of the slot's origin, and returns {@code dest}. */
    public Pose pose(int slot, Pose dest) {
        return dest.set(floats, slot * FLOATS + POSE, slot * FLOATS + MATRIX);
    }

    public void markMoved(int slot) {
        if (is(slot, MOVED)) return;
        ints[slot * INTS + FLAGS] |= MOVED;
        moved.add(slot);
    }

    void listAwake(int slot) {
        ints[slot * INTS + AWAKE_AT] = awake.size();
        floats[slot * FLOATS + REST_TIME] = 0;
        awake.add(slot);
    }

    public void unlistAwake(int slot) {
        int at = ints[slot * INTS + AWAKE_AT];
        if (at == NONE) return;
        int last = awake.popInt();
        if (last != slot) {
            awake.set(at, last);
            ints[last * INTS + AWAKE_AT] = at;
        }
        ints[slot * INTS + AWAKE_AT] = NONE;
    }

    /** Goes to the pose that the ECS last had. */
    public void takeSeenPose(int slot) {
        float[] f = floats;
        int seen = slot * FLOATS + SEEN_POSE, q = seen + ROTATION;
        float unit = 1 / Maths.sqrt(f[q] * f[q] + f[q + 1] * f[q + 1] + f[q + 2] * f[q + 2] + f[q + 3] * f[q + 3]);
        for (int i = 0; i < 7; i++) f[slot * FLOATS + POSE + i] = i < ROTATION ? f[seen + i] : f[seen + i] * unit;
        placeByOrigin(slot);
    }

    /** Works out the matrix and the centre from the pose. */
    public void placeByOrigin(int slot) {
        updateMatrix(slot * FLOATS);
        offset(slot * FLOATS, POSE, 1, CENTRE);
    }

    /** Works out the matrix and the origin from the rotation and the centre. */
    public void placeByCentre(int slot) {
        updateMatrix(slot * FLOATS);
        offset(slot * FLOATS, CENTRE, -1, POSE);
    }

    private void offset(int at, int from, float sign, int to) {
        float[] f = floats;
        float x = f[at + LOCAL_CENTRE], y = f[at + LOCAL_CENTRE + 1], z = f[at + LOCAL_CENTRE + 2];
        for (int axis = 0, row = at + MATRIX; axis < 3; axis++, row += 3) {
            f[at + to + axis] = f[at + from + axis] + sign * (f[row] * x + f[row + 1] * y + f[row + 2] * z);
        }
    }

    private void updateMatrix(int at) {
        float[] f = floats;
        float x = f[at + ROTATION], y = f[at + ROTATION + 1], z = f[at + ROTATION + 2], w = f[at + ROTATION + 3];
        int m = at + MATRIX;
        f[m] = 1 - 2 * (y * y + z * z);
        f[m + 1] = 2 * (x * y - z * w);
        f[m + 2] = 2 * (x * z + y * w);
        f[m + 3] = 2 * (x * y + z * w);
        f[m + 4] = 1 - 2 * (x * x + z * z);
        f[m + 5] = 2 * (y * z - x * w);
        f[m + 6] = 2 * (x * z - y * w);
        f[m + 7] = 2 * (y * z + x * w);
        f[m + 8] = 1 - 2 * (x * x + y * y);
    }

    @Override
    void grown(int newCapacity) {
        super.grown(newCapacity);
        geometry = Arrays.copyOf(geometry, newCapacity);
        owner = Arrays.copyOf(owner, newCapacity);
    }

    @Override
    public void clear() {
        super.clear();
        awake.clear();
        moved.clear();
        kinematic.clear();
    }

    @Override
    public void save(StateBuffer out) {
        super.save(out);
        saveList(awake, out);
        saveList(moved, out);
        saveList(kinematic, out);
        out.putLongs(owner, end());
        for (int slot = 0; slot < end(); slot++) out.putReference(geometry[slot]);
    }

    @Override
    public void load(StateBuffer in) {
        super.load(in);
        loadList(awake, in);
        loadList(moved, in);
        loadList(kinematic, in);
        in.getLongs(owner, end());
        for (int slot = 0; slot < end(); slot++) geometry[slot] = (Geometry) in.getReference();
    }
}
