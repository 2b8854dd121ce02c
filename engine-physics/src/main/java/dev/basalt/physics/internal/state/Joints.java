package dev.basalt.physics.internal.state;

import dev.basalt.ecs.spi.StateBuffer;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;

/** A working copy of each joint whose entity and ends are enabled, with the impulses that start the next step. */
public final class Joints extends EntityRecords {
    /** A position and a rotation relative to the end's origin. */
    public static final int FRAME_A = 0;

    public static final int FRAME_B = 7;
    public static final int LOWER = 14;
    public static final int UPPER = 15;
    public static final int CONE = 16;
    public static final int MOTOR_SPEED = 17;
    public static final int MOTOR_STRENGTH = 18;
    public static final int FREQUENCY = 19;
    public static final int DAMPING_RATIO = 20;
    public static final int TARGET = 21;
    public static final int BREAK_FORCE = 22;
    public static final int BREAK_TORQUE = 23;
    /** How many floats come from the component. */
    public static final int SETTINGS = 24;

    public static final int POSITION = 24;
    public static final int FORCE = 25;
    public static final int TORQUE = 26;
    /** One for each role that a row of the solver can have. */
    public static final int IMPULSES = 27;

    public static final int ROLES = 15;
    public static final int FLOATS = IMPULSES + ROLES;

    /** A slot of {@link Bodies}, or none for the world. */
    public static final int A = 0;

    public static final int B = 1;
    public static final int KIND = 2;
    public static final int COLLIDE = 3;
    public static final int INTS = 4;

    /** How many joints keep each pair of slots from colliding. Derived, so not saved. */
    private final Long2IntOpenHashMap vetoes = new Long2IntOpenHashMap();

    Joints() {
        super(FLOATS, INTS);
    }

    int add(long id, int a, int b, int kind, boolean collide) {
        int joint = allocate(id);
        ints[joint * INTS + A] = a;
        ints[joint * INTS + B] = b;
        ints[joint * INTS + KIND] = kind;
        ints[joint * INTS + COLLIDE] = collide ? 1 : 0;
        veto(joint, 1);
        return joint;
    }

    void remove(int joint) {
        veto(joint, -1);
        release(joint);
    }

    /** Returns the first joint from a number on that has the slot as an end, or none. */
    public int nextOn(int slot, int from) {
        for (int joint = from; joint < end(); joint++) {
            if (entity[joint] != 0 && (ints[joint * INTS + A] == slot || ints[joint * INTS + B] == slot)) return joint;
        }
        return NONE;
    }

    public boolean keepApart(int a, int b) {
        return !vetoes.isEmpty() && vetoes.containsKey(key(a, b));
    }

    private void veto(int joint, int change) {
        if (ints[joint * INTS + COLLIDE] != 0) return;
        long key = key(ints[joint * INTS + A], ints[joint * INTS + B]);
        if (vetoes.addTo(key, change) + change == 0) vetoes.remove(key);
    }

    private static long key(int a, int b) {
        return (long) Math.min(a, b) << 32 | Math.max(a, b);
    }

    @Override
    public void clear() {
        super.clear();
        vetoes.clear();
    }

    @Override
    public void load(StateBuffer in) {
        super.load(in);
        vetoes.clear();
        for (int joint = 0; joint < end(); joint++) {
            if (entity[joint] != 0) veto(joint, 1);
        }
    }
}
