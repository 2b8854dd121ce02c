package dev.basalt.physics.internal.step;

import dev.basalt.math.Maths;
import dev.basalt.physics.internal.solver.SolverBodies;
import dev.basalt.physics.internal.state.Bodies;
import java.util.Arrays;

/** Where the bodies that this step moved have come from. */
final class Paths {
    /** The floats of a pose. */
    static final int POSE = 7;

    /** Within a body's floats, after its pose: how far its centre moved, and then the angle by which it turned. */
    private static final int SHIFT = POSE;

    private static final int ANGLE = SHIFT + 3;
    private static final int STRIDE = ANGLE + 1;

    private final Bodies bodies;
    private final SolverBodies solved;
    /** By the solver's index, with one more of zeroes for all that stands still. */
    private float[] floats = new float[0];

    private int count;

    Paths(Bodies bodies, SolverBodies solved) {
        this.bodies = bodies;
        this.solved = solved;
    }

    void begin() {
        count = solved.slots.size();
        if (floats.length <= count * STRIDE) floats = new float[(2 * count + 1) * STRIDE];
        Arrays.fill(floats, count * STRIDE, (count + 1) * STRIDE, 0);
    }

    /** Notes a body that has yet to be moved. */
    void note(int index, int slot, float angle) {
        System.arraycopy(bodies.floats, slot * Bodies.FLOATS + Bodies.POSE, floats, index * STRIDE, POSE);
        System.arraycopy(
                solved.state, index * SolverBodies.STRIDE + SolverBodies.SHIFT, floats, index * STRIDE + SHIFT, 3);
        floats[index * STRIDE + ANGLE] = angle;
    }

    void start(int slot, float[] dest) {
        int index = solved.indexOf(slot);
        if (index < count) {
            System.arraycopy(floats, index * STRIDE, dest, 0, POSE);
        } else {
            System.arraycopy(bodies.floats, slot * Bodies.FLOATS + Bodies.POSE, dest, 0, POSE);
        }
    }

    /** Returns whether one body went further than another. Of two that went as far, one is said to have. */
    boolean isFaster(int first, int second) {
        float own = distance(solved.indexOf(first), count), others = distance(solved.indexOf(second), count);
        return own > others || (own == others && first < second);
    }

    /** Returns about how far a body's centre moved as seen from another. Only a kinematic one's turning counts. */
    float mostApart(int slot, int other) {
        int index = solved.indexOf(other);
        float swing = bodies.is(other, Bodies.KINEMATIC)
                ? floats[index * STRIDE + ANGLE] * bodies.floats[other * Bodies.FLOATS + Bodies.RADIUS]
                : 0;
        return distance(solved.indexOf(slot), index) + swing;
    }

    private float distance(int index, int other) {
        int a = index * STRIDE + SHIFT, b = other * STRIDE + SHIFT;
        float x = floats[a] - floats[b], y = floats[a + 1] - floats[b + 1], z = floats[a + 2] - floats[b + 2];
        return Maths.sqrt(x * x + y * y + z * z);
    }
}
