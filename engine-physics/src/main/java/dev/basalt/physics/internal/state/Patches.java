package dev.basalt.physics.internal.state;

/**
 * Persistent contact manifolds: up to four points with one normal, and the impulses that start the next step. Points
 * are kept in both bodies' own axes, so a patch stays good while its bodies move together.
 */
public final class Patches extends Records {
    public static final int MAX_POINTS = 4;

    /** From A to B, in A's axes. */
    public static final int NORMAL = 0;
    /** On B, in world space, for one substep. */
    public static final int FRICTION_IMPULSE = 3;

    public static final int TWIST_IMPULSE = 6;
    /** The fastest approach of any point before the last step, in m/s. */
    public static final int CLOSING_SPEED = 7;
    /** The sum of the normal impulses of the last step. */
    public static final int TOTAL_IMPULSE = 8;

    public static final int POINTS = 9;

    /** Within a point: its offset from A's centre, in A's axes. */
    public static final int ANCHOR_A = 0;

    public static final int ANCHOR_B = 3;
    /** The gap when the two anchors coincided; negative for an overlap. */
    public static final int SEPARATION = 6;

    public static final int IMPULSE = 7;
    public static final int POINT_FLOATS = 8;
    public static final int FLOATS = POINTS + MAX_POINTS * POINT_FLOATS;

    public static final int BODY_A = 0;
    public static final int BODY_B = 1;
    public static final int POINT_COUNT = 2;
    public static final int NEXT = 3;
    public static final int FEATURE_IDS = 4;
    public static final int INTS = FEATURE_IDS + MAX_POINTS;

    Patches() {
        super(FLOATS, INTS);
    }

    public int add(int a, int b) {
        int patch = allocate();
        ints[patch * INTS + BODY_A] = a;
        ints[patch * INTS + BODY_B] = b;
        ints[patch * INTS + NEXT] = NONE;
        return patch;
    }

    public int next(int patch) {
        return ints[patch * INTS + NEXT];
    }

    void removeChain(int first) {
        for (int patch = first, next; patch != NONE; patch = next) {
            next = next(patch);
            free(patch);
        }
    }
}
