package dev.basalt.physics.internal.state;

import static dev.basalt.physics.internal.state.Records.NONE;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.spi.StateBuffer;
import dev.basalt.physics.ContactEnded;
import dev.basalt.physics.TriggerEntered;
import dev.basalt.physics.TriggerExited;
import dev.basalt.physics.internal.geometry.AabbTree;
import dev.basalt.physics.internal.geometry.Boxes;
import dev.basalt.physics.internal.geometry.Pose;
import java.util.function.Consumer;
import org.joml.Vector3fc;

/** All that lasts from one step to the next, and the changes that must keep its parts in agreement. */
public final class Scene {
    /** Colliders nearer than this, in metres, have a contact, which lets them close the gap but no more. */
    public static final float CONTACT_MARGIN = 0.02f;

    /** A moving shape's fat box has room for this share of its outer radius, up to the next limit in metres. */
    private static final float FAT_SHARE = 0.12f;

    private static final float MAX_FAT = 0.06f;
    /** A fat box reaches ahead by this many seconds of travel, up to the next limit in metres. */
    private static final float LOOK_AHEAD = 0.05f;

    private static final float MAX_LOOK_AHEAD = 1;

    /** The fields of a slot that are points in the world. */
    private static final int[] POSITIONS = {
        Bodies.POSE, Bodies.CENTRE, Bodies.SEEN_POSE, Bodies.FAT_BOX, Bodies.FAT_BOX + 3
    };

    public final Bodies bodies = new Bodies();
    public final Pairs pairs = new Pairs(bodies);
    public final Patches patches = new Patches();
    public final Joints joints = new Joints();
    public final AabbTree staticTree = new AabbTree();
    public final AabbTree movingTree = new AabbTree();
    public final Consumer<Object> events;

    private final Pose pose = new Pose();
    private final float[] box = new float[6];

    public Scene(Consumer<Object> events) {
        this.events = events;
    }

    /** Returns whether two slots may form a pair. */
    public boolean canMeet(int a, int b) {
        int[] n = bodies.ints;
        int atA = a * Bodies.INTS, atB = b * Bodies.INTS;
        int flagsA = n[atA + Bodies.FLAGS], flagsB = n[atB + Bodies.FLAGS], either = flagsA | flagsB;
        int needed = (either & Bodies.TRIGGER) != 0 ? Bodies.DYNAMIC | Bodies.KINEMATIC : Bodies.DYNAMIC;
        return (either & needed) != 0
                && (flagsA & flagsB & Bodies.TRIGGER) == 0
                && (n[atA + Bodies.LAYERS] & n[atB + Bodies.MASK]) != 0
                && (n[atB + Bodies.LAYERS] & n[atA + Bodies.MASK]) != 0
                && bodies.owner[a] != bodies.owner[b]
                && !joints.keepApart(a, b);
    }

    /** Wakes a dynamic body and all that fell asleep with it. Any other slot, or none, is left as it is. */
    public void wake(int slot) {
        if (slot == NONE || bodies.isAwake(slot) || !bodies.is(slot, Bodies.DYNAMIC)) return;
        int sleeper = slot;
        do {
            int link = sleeper * Bodies.INTS + Bodies.NEXT_SLEEPER;
            setMoving(sleeper);
            sleeper = bodies.ints[link];
            bodies.ints[link] = NONE;
        } while (sleeper != NONE && sleeper != slot);
    }

    /** Wakes a body that the game has changed, and makes it wait the whole time again before it sleeps. */
    public void rouse(int slot) {
        if (slot == NONE) return;
        wake(slot);
        bodies.floats[slot * Bodies.FLOATS + Bodies.REST_TIME] = 0;
    }

    /** Has the next steps move one body. */
    public void setMoving(int slot) {
        if (bodies.isAwake(slot)) return;
        bodies.listAwake(slot);
        for (int edge = pairs.firstEdge(slot); edge != NONE; edge = pairs.nextEdge(edge)) pairs.activate(edge >> 1);
    }

    /** Has the next steps move a body that is not dynamic if its velocity calls for that, and otherwise skip it. */
    public void followVelocity(int slot) {
        if (movesItself(slot) || bodies.is(slot, Bodies.ARRIVING)) {
            setMoving(slot);
        } else {
            bodies.unlistAwake(slot);
        }
    }

    /** Returns whether a body that is not dynamic has a velocity that counts. */
    public boolean movesItself(int slot) {
        boolean moving = false;
        for (int i = 0; i < 6; i++) moving |= bodies.floats[slot * Bodies.FLOATS + Bodies.VELOCITY + i] != 0;
        return moving
                && (bodies.is(slot, Bodies.CONVEYOR)
                        || (bodies.is(slot, Bodies.KINEMATIC) && !bodies.is(slot, Bodies.CHILD)));
    }

    /** Reports that a fast body has met a trigger, or a fast trigger a collider. The next step sees if it has left. */
    public void cross(int mover, int other) {
        int edge = pairs.firstEdge(mover);
        while (edge != NONE && pairs.across(edge) != other) edge = pairs.nextEdge(edge);
        boolean first = bodies.is(mover, Bodies.TRIGGER);
        enter(edge != NONE ? edge >> 1 : pairs.add(first ? mover : other, first ? other : mover, Pairs.TRIGGER));
    }

    /** Sends a trigger pair's begin event, unless that has been sent. */
    public void enter(int pair) {
        int[] n = pairs.ints;
        int at = pair * Pairs.INTS;
        if ((n[at + Pairs.FLAGS] & Pairs.BEGAN) != 0) return;
        n[at + Pairs.FLAGS] |= Pairs.BEGAN;
        events.accept(new TriggerEntered(bodies.entity[n[at + Pairs.A]], bodies.entity[n[at + Pairs.B]]));
    }

    /** Wakes a slot that the game has moved or changed, and what it touches, and has its pairs looked at afresh. */
    public void disturb(int slot) {
        rouse(slot);
        for (int edge = pairs.firstEdge(slot); edge != NONE; edge = pairs.nextEdge(edge)) {
            int at = (edge >> 1) * Pairs.INTS;
            if (pairs.ints[at + Pairs.PATCH_COUNT] > 0) rouse(pairs.across(edge));
            pairs.ints[at + Pairs.FLAGS] = (pairs.ints[at + Pairs.FLAGS] & ~Pairs.CACHED) | Pairs.DISTURBED;
            pairs.activate(edge >> 1);
        }
    }

    /** Ends a pair, with its end event if it had begun. */
    public void destroyPair(int pair) {
        endTouch(pair);
        patches.removeChain(pairs.ints[pair * Pairs.INTS + Pairs.FIRST_PATCH]);
        pairs.destroy(pair);
    }

    /** Sends the pair's end event, if one is owed. */
    public void endTouch(int pair) {
        int at = pair * Pairs.INTS, flags = pairs.ints[at + Pairs.FLAGS];
        if ((flags & Pairs.BEGAN) == 0) return;
        pairs.ints[at + Pairs.FLAGS] = flags & ~Pairs.BEGAN;
        long a = bodies.entity[pairs.ints[at + Pairs.A]], b = bodies.entity[pairs.ints[at + Pairs.B]];
        events.accept(
                (flags & Pairs.TRIGGER) != 0
                        ? new TriggerExited(a, b)
                        : new ContactEnded(Math.min(a, b), Math.max(a, b)));
    }

    /** Ends those of a slot's pairs that its filters no longer allow, and seeks those that they now do. */
    public void refilter(int slot) {
        disturb(slot);
        for (int edge = pairs.firstEdge(slot), next; edge != NONE; edge = next) {
            next = pairs.nextEdge(edge);
            if (!canMeet(slot, pairs.across(edge))) destroyPair(edge >> 1);
        }
        bodies.markMoved(slot);
    }

    /** Takes a slot out of its pairs, its tree and the awake list, waking what it touched. */
    public void withdraw(int slot) {
        disturb(slot);
        while (pairs.firstEdge(slot) != NONE) destroyPair(pairs.firstEdge(slot) >> 1);
        bodies.unlistAwake(slot);
        int proxy = slot * Bodies.INTS + Bodies.PROXY;
        if (bodies.ints[proxy] != NONE) treeOf(slot).remove(bodies.ints[proxy]);
        bodies.ints[proxy] = NONE;
    }

    /** Frees a slot that has no joints left. */
    public void removeBody(int slot) {
        withdraw(slot);
        bodies.remove(slot);
    }

    /** Puts a slot's box in its tree, or brings it up to date. */
    public void place(int slot) {
        if (bodies.geometry[slot] == null) return;
        int proxy = slot * Bodies.INTS + Bodies.PROXY;
        if (!refit(slot, pose, box, bodies.ints[proxy] == NONE)) return;
        if (bodies.ints[proxy] == NONE) {
            bodies.ints[proxy] = treeOf(slot).insert(bodies.floats, slot * Bodies.FLOATS + Bodies.FAT_BOX, slot);
            bodies.markMoved(slot);
        } else {
            moveProxy(slot);
        }
    }

    /** Gives the tree a slot's new fat box. */
    public void moveProxy(int slot) {
        int proxy = bodies.ints[slot * Bodies.INTS + Bodies.PROXY];
        treeOf(slot).move(proxy, bodies.floats, slot * Bodies.FLOATS + Bodies.FAT_BOX);
        bodies.markMoved(slot);
    }

    /**
     * Makes a new fat box if the shape has left the old one or that is much too large, and returns whether it did.
     * Touches only that slot.
     */
    public boolean refit(int slot, Pose scratchPose, float[] tight, boolean always) {
        float[] f = bodies.floats;
        int at = slot * Bodies.FLOATS, fat = at + Bodies.FAT_BOX;
        bodies.shape(slot).bounds(bodies.pose(slot, scratchPose), tight, 0);
        float room = bodies.is(slot, Bodies.DYNAMIC | Bodies.KINEMATIC)
                ? Boxes.min(FAT_SHARE * f[at + Bodies.RADIUS], MAX_FAT)
                : 0;
        float margin = CONTACT_MARGIN / 2 + Boxes.max(room, CONTACT_MARGIN / 2);
        boolean fits = !always;
        for (int axis = 0; axis < 3; axis++) {
            float below = tight[axis] - f[fat + axis], above = f[fat + 3 + axis] - tight[3 + axis];
            fits &= below >= CONTACT_MARGIN / 2
                    && above >= CONTACT_MARGIN / 2
                    && below + above <= 3 * margin + 2 * LOOK_AHEAD * Math.abs(f[at + Bodies.VELOCITY + axis]);
        }
        if (fits) return false;
        for (int axis = 0; axis < 3; axis++) {
            float travel = f[at + Bodies.VELOCITY + axis] * LOOK_AHEAD;
            float ahead = Math.min(Math.abs(travel), MAX_LOOK_AHEAD);
            f[fat + axis] = tight[axis] - margin - (travel < 0 ? ahead : 0);
            f[fat + 3 + axis] = tight[3 + axis] + margin + (travel > 0 ? ahead : 0);
        }
        return true;
    }

    public int addJoint(long entity, int a, int b, int kind, boolean collide) {
        int joint = joints.add(entity, a, b, kind, collide);
        if (a != NONE) bodies.ints[a * Bodies.INTS + Bodies.FLAGS] |= Bodies.JOINTED;
        if (b != NONE) bodies.ints[b * Bodies.INTS + Bodies.FLAGS] |= Bodies.JOINTED;
        jointChanged(a, b);
        return joint;
    }

    public void removeJoint(int joint) {
        int a = joints.ints[joint * Joints.INTS + Joints.A], b = joints.ints[joint * Joints.INTS + Joints.B];
        joints.remove(joint);
        jointChanged(a, b);
    }

    private void jointChanged(int a, int b) {
        rouse(a);
        rouse(b);
        // Refiltering one end is enough, and the dynamic one has the fewest neighbours to wake.
        if (a != NONE && b != NONE) refilter(bodies.is(b, Bodies.DYNAMIC) ? b : a);
    }

    private AabbTree treeOf(int slot) {
        return bodies.is(slot, Bodies.DYNAMIC | Bodies.KINEMATIC) ? movingTree : staticTree;
    }

    /** Subtracts an offset from every position. Contacts are relative to their bodies, so they stay as they are. */
    public void moveOrigin(Vector3fc offset) {
        for (int slot = 0; slot < bodies.end(); slot++) {
            if (bodies.entity[slot] == Entities.NONE) continue;
            for (int field : POSITIONS) subtract(offset, bodies.floats, slot * Bodies.FLOATS + field);
        }
        for (int joint = 0; joint < joints.end(); joint++) {
            int ends = joint * Joints.INTS, at = joint * Joints.FLOATS;
            if (joints.ints[ends + Joints.A] == NONE) subtract(offset, joints.floats, at + Joints.FRAME_A);
            if (joints.ints[ends + Joints.B] == NONE) subtract(offset, joints.floats, at + Joints.FRAME_B);
        }
        staticTree.moveOrigin(offset);
        movingTree.moveOrigin(offset);
    }

    private static void subtract(Vector3fc offset, float[] from, int at) {
        for (int axis = 0; axis < 3; axis++) from[at + axis] -= offset.get(axis);
    }

    public void clear() {
        bodies.clear();
        pairs.clear();
        patches.clear();
        joints.clear();
        staticTree.clear();
        movingTree.clear();
    }

    public void save(StateBuffer out) {
        bodies.save(out);
        pairs.save(out);
        patches.save(out);
        joints.save(out);
        staticTree.save(out);
        movingTree.save(out);
    }

    public void load(StateBuffer in) {
        bodies.load(in);
        pairs.load(in);
        patches.load(in);
        joints.load(in);
        staticTree.load(in);
        movingTree.load(in);
    }
}
