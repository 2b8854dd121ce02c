package dev.basalt.physics.internal.solver;

import dev.basalt.math.Maths;

/**
 * A constraint as a damped spring, integrated implicitly (Catto, "Soft Constraints"). A row's impulse changes by {@code
 * -mass * (1 - give) * (speed + rate * error) - give * impulse}.
 */
final class Softness {
    private Softness() {}

    /** Returns the share of the error that is mended per second. */
    static float rate(float hertz, float dampingRatio, float h) {
        float omega = Maths.TAU * hertz;
        return omega / (2 * dampingRatio + h * omega);
    }

    /** Returns how far the constraint gives: 0 is rigid. */
    static float give(float hertz, float dampingRatio, float h) {
        float step = h * Maths.TAU * hertz;
        return 1 / (1 + step * (2 * dampingRatio + step));
    }
}
