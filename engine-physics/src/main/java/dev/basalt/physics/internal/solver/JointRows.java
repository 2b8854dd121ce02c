package dev.basalt.physics.internal.solver;

/**
 * The joint constraints of one step, laid out for vectors as {@link ContactRows} are.
 *
 * <p>A joint is a list of rows, each of which holds one speed: {@code linear · (vB - vA) + armB · spinB - armA ·
 * spinA}. The row's error is the same sum over the bodies' shifts and turns, plus its aim. Locks, springs, motors and
 * limits differ only in their numbers. A row of zeroes does nothing.
 */
final class JointRows {
    static final int INVERSE_MASS_A = 0;
    static final int INVERSE_MASS_B = 3;
    static final int ROWS = 6;
    static final int MAX_ROWS = 12;

    // Within a row.
    static final int LINEAR = 0;
    static final int ARM_A = 3;
    static final int ARM_B = 6;
    /** The change of A's spin for a unit impulse. */
    static final int SPIN_A = 9;

    static final int SPIN_B = 12;
    static final int MASS = 15;
    static final int AIM = 16;
    static final int IMPULSE = 17;
    static final int RATE = 18;
    static final int GIVE = 19;
    /** The opposite of the speed that a motor seeks. */
    static final int BIAS = 20;
    /** The bounds of the impulse. The least is zero only for a limit, which lets a gap close but no more. */
    static final int LEAST = 21;

    static final int MOST = 22;
    /** Zero for a spring, which the relaxing pass leaves alone, and otherwise one. */
    static final int RELAXES = 23;

    static final int ROW_FIELDS = 24;
    static final int FIELDS = ROWS + MAX_ROWS * ROW_FIELDS;

    final Colouring colours = new Colouring();
    final SolverBodies bodies;
    float[] data = new float[0];
    /** By place. */
    byte[] counts = new byte[0];
    /** A power of two. */
    int lanes = 1;

    float inverseH;

    JointRows(SolverBodies bodies) {
        this.bodies = bodies;
    }

    /** Returns the index of a place's first field. Its others follow, {@link #lanes} apart. */
    int at(int place) {
        return (place & -lanes) * FIELDS + (place & (lanes - 1));
    }

    /** Returns the most rows that any joint has in the block that begins at a place. */
    int longest(int place) {
        int most = 0;
        for (int i = place; i < place + lanes; i++) most = Math.max(most, counts[i]);
        return most;
    }

    /** Makes all the joints of a block as long as its longest. */
    void pad(int first) {
        int end = ROWS + longest(first) * ROW_FIELDS;
        for (int place = first; place < first + lanes; place++) {
            int at = at(place), from = counts[place] == 0 ? 0 : ROWS + counts[place] * ROW_FIELDS;
            for (int field = from; field < end; field++) data[at + field * lanes] = 0;
        }
    }
}
