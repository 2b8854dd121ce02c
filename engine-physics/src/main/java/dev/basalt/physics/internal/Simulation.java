package dev.basalt.physics.internal;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Resource;
import dev.basalt.ecs.Snapshotted;
import dev.basalt.ecs.spi.StateBuffer;
import dev.basalt.physics.Overlaps;
import dev.basalt.physics.internal.geometry.AabbTree;
import dev.basalt.physics.internal.geometry.Geometry;
import dev.basalt.physics.internal.geometry.Pose;
import dev.basalt.physics.internal.query.Colliders;
import dev.basalt.physics.internal.solver.Inertia;
import dev.basalt.physics.internal.state.Bodies;
import dev.basalt.physics.internal.state.Pairs;
import dev.basalt.physics.internal.state.Scene;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.function.Consumer;

/**
 * The solver's caches: everything that physics keeps outside components. All of it can be rebuilt from them, at the
 * cost of the warm starts and of which contacts have begun, so a save whose version differs may leave it out.
 */
@Resource(value = "basalt.physics-caches", version = 2)
public final class Simulation implements Snapshotted, Colliders {
    public final Scene scene;
    /** Entities whose body, collider or pose the next step must read again. */
    final LongArrayList changedBodies = new LongArrayList();
    /** Entities whose joint the next step must read again. One whose end is disabled waits here. */
    final LongArrayList changedJoints = new LongArrayList();
    /** Colliders with a parent that may have moved. It is filled and emptied within a step, so not saved. */
    final LongArrayList movedChildren = new LongArrayList();
    /** The settings of the last step, to notice a change. */
    final float[] settings = new float[5];
    /** Whether the caches have yet to be filled from the components. */
    boolean empty = true;

    /** Creates caches whose events go nowhere. */
    public Simulation() {
        this(event -> {});
    }

    Simulation(Consumer<Object> events) {
        scene = new Scene(events);
    }

    /** Drops the caches, for the next step to rebuild. */
    public void discard() {
        scene.clear();
        changedBodies.clear();
        changedJoints.clear();
        empty = true;
    }

    /** Returns the entity's slot, or -1. */
    public int slotOf(long entity) {
        return scene.bodies.find(entity);
    }

    /** Returns the speed that a unit impulse at a point, along a unit direction, gives that point. */
    @Override
    public float inverseMassAt(int slot, float x, float y, float z, float nx, float ny, float nz) {
        float[] f = scene.bodies.floats, tensor = new float[9];
        int at = slot * Bodies.FLOATS,
                c = at + Bodies.CENTRE,
                locks = scene.bodies.ints[slot * Bodies.INTS + Bodies.LOCKS];
        float rx = x - f[c], ry = y - f[c + 1], rz = z - f[c + 2], inverseMass = f[at + Bodies.INVERSE_MASS];
        Inertia.inWorld(f, at, tensor, 0);
        Inertia.invert(tensor, 0, locks, inverseMass);
        return inverseMass
                + Inertia.apply(tensor, 0, ry * nz - rz * ny, rz * nx - rx * nz, rx * ny - ry * nx, tensor, 6, 1);
    }

    @Override
    public void save(StateBuffer out) {
        out.putBoolean(empty);
        out.putFloats(settings, settings.length);
        save(changedBodies, out);
        save(changedJoints, out);
        scene.save(out);
    }

    @Override
    public void load(StateBuffer in) {
        empty = in.getBoolean();
        in.getFloats(settings, settings.length);
        load(changedBodies, in);
        load(changedJoints, in);
        scene.load(in);
    }

    /** The caches stay empty, for the next step to rebuild. */
    @Override
    public boolean loadOtherVersion(int version, StateBuffer in) {
        return true;
    }

    private static void save(LongArrayList list, StateBuffer out) {
        out.putInt(list.size());
        out.putLongs(list.elements(), list.size());
    }

    private static void load(LongArrayList list, StateBuffer in) {
        list.size(in.getInt());
        in.getLongs(list.elements(), list.size());
    }

    @Override
    public int treeCount() {
        return 2;
    }

    @Override
    public AabbTree tree(int index) {
        // What moves mostly stands in front of the level, and a hit on it shortens the rest of the search.
        return index == 0 ? scene.movingTree : scene.staticTree;
    }

    @Override
    public long entity(int slot) {
        return scene.bodies.entity[slot];
    }

    @Override
    public Geometry geometry(int slot) {
        return scene.bodies.shape(slot);
    }

    @Override
    public void pose(int slot, Pose dest) {
        scene.bodies.pose(slot, dest);
    }

    @Override
    public int layers(int slot) {
        return scene.bodies.ints[slot * Bodies.INTS + Bodies.LAYERS];
    }

    @Override
    public int mask(int slot) {
        return scene.bodies.ints[slot * Bodies.INTS + Bodies.MASK];
    }

    @Override
    public boolean trigger(int slot) {
        return scene.bodies.is(slot, Bodies.TRIGGER);
    }

    @Override
    public boolean oneWay(int slot) {
        return scene.bodies.is(slot, Bodies.ONE_WAY);
    }

    @Override
    public float friction(int slot) {
        return scene.bodies.floats[slot * Bodies.FLOATS + Bodies.FRICTION];
    }

    @Override
    public boolean dynamic(int slot) {
        return scene.bodies.is(slot, Bodies.DYNAMIC);
    }

    @Override
    public boolean belongsTo(int slot, long entity) {
        return scene.bodies.entity[slot] == entity || scene.bodies.owner[slot] == entity;
    }

    @Override
    public int colliderOf(long entity) {
        int slot = entity == Entities.NONE ? Bodies.NONE : scene.bodies.find(entity);
        return slot != Bodies.NONE && scene.bodies.geometry[slot] != null ? slot : Bodies.NONE;
    }

    @Override
    public void touching(int slot, Overlaps found) {
        Pairs pairs = scene.pairs;
        for (int edge = pairs.firstEdge(slot); edge != Pairs.NONE; edge = pairs.nextEdge(edge)) {
            if ((pairs.ints[(edge >> 1) * Pairs.INTS + Pairs.FLAGS] & Pairs.BEGAN) != 0) {
                found.add(entity(pairs.across(edge)));
            }
        }
    }
}
