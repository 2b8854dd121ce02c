package dev.basalt.physics.internal.solver;

/**
 * The contact constraints of one step, laid out for vectors. Each place of the colouring is one lane of a block, and a
 * block holds each field for all its lanes side by side.
 *
 * <p>A patch has one row along the normal for each point, and friction for the patch as a whole: two rows along the
 * surface at its centre, and one against twisting. A row's speed is {@code direction · (vB - vA) + armB · spinB - armA
 * · spinA}. Arms stay fixed for the step, so a point's gap is the same sum over the bodies' shifts and turns.
 */
final class ContactRows {
    static final int NORMAL = 0;
    static final int INVERSE_MASS_A = 3;
    static final int INVERSE_MASS_B = 6;
    /** The change of the normal speed, without spin, for a unit impulse. */
    static final int LINEAR_RESPONSE = 9;

    static final int RATE = 10;
    static final int GIVE = 11;
    static final int FRICTION = 12;
    /** The sum of the normal impulses in the latest pass. */
    static final int LOAD = 13;
    /** The same, with each weighted by its distance from the centre. */
    static final int TWIST_LOAD = 14;
    /** The sum of the loads of all passes. */
    static final int TOTAL_LOAD = 15;
    /** The change of A's spin for a unit twist. */
    static final int TWIST_A = 16;

    static final int TWIST_B = 19;
    static final int TWIST_MASS = 22;
    static final int TWIST_IMPULSE = 23;
    /** One mass serves both tangents, so that friction opposes the slip exactly. */
    static final int TANGENT_MASS = 24;

    static final int TANGENT_U = 25;
    static final int TANGENT_V = 41;
    static final int POINTS = 57;

    // Within the row of a tangent or a point.
    static final int ARM_A = 0;
    static final int ARM_B = 3;
    /** The change of A's spin for a unit impulse. */
    static final int SPIN_A = 6;

    static final int SPIN_B = 9;
    static final int IMPULSE = 12;

    // Within the row of a tangent.
    static final int DIRECTION = 13;

    // Within the row of a point.
    static final int MASS = 13;
    static final int START_GAP = 14;
    static final int GAP = 15;
    /** Its distance from the patch's centre. */
    static final int LEVER = 16;

    static final int POINT_FIELDS = 17;
    static final int FIELDS = POINTS + 4 * POINT_FIELDS;

    /** The fastest that an overlap is pushed out, in m/s. */
    static final float MAX_PUSH = 3;

    final Colouring colours = new Colouring();
    final SolverBodies bodies;
    float[] data = new float[0];
    /** By place. Within a colour they never increase, so a block's first lane has the most. */
    byte[] pointCounts = new byte[0];
    /** A power of two. */
    int lanes = 1;

    float inverseH;

    ContactRows(SolverBodies bodies) {
        this.bodies = bodies;
    }

    /** Returns the index of a place's first field. Its others follow, {@link #lanes} apart. */
    int at(int place) {
        return (place & -lanes) * FIELDS + (place & (lanes - 1));
    }
}
