package dev.basalt.physics.internal.solver;

import dev.basalt.math.Maths;
import dev.basalt.physics.internal.state.Bodies;
import dev.basalt.physics.internal.state.Patches;
import dev.basalt.physics.internal.state.Scene;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Resists the rolling and spinning of one body on another, with a torque that is at most a length times their load. Few
 * contacts have any, so it is no part of the kernels.
 */
final class RollingFriction {
    /** The contacts' places. */
    final IntArrayList places = new IntArrayList();

    private final Bodies bodies;
    private final Patches patches;
    private final ContactRows rows;
    /** For each of them, the angular impulse on B in a substep, and then the length. */
    private float[] impulses = new float[0];

    private final float[] response = new float[6];

    RollingFriction(Scene scene, ContactRows rows) {
        this.rows = rows;
        bodies = scene.bodies;
        patches = scene.patches;
    }

    /** Call it once the places are listed. */
    void begin() {
        if (impulses.length < 4 * places.size()) impulses = new float[8 * places.size()];
        Arrays.fill(impulses, 0, 4 * places.size(), 0);
        float[] f = bodies.floats;
        for (int i = 0; i < places.size(); i++) {
            int patch = rows.colours.items[places.getInt(i)] * Patches.INTS;
            int a = patches.ints[patch + Patches.BODY_A] * Bodies.FLOATS, b = patches.ints[patch + Patches.BODY_B];
            // B is the smaller, and so the one that rolls.
            impulses[4 * i + 3] = Math.max(f[a + Bodies.ROLLING], f[b * Bodies.FLOATS + Bodies.ROLLING])
                    * bodies.shape(b).innerRadius;
        }
    }

    void pass() {
        float[] s = rows.bodies.state, t = rows.bodies.traits, sum = impulses;
        for (int i = 0, at = 0; i < places.size(); i++, at += 4) {
            int place = places.getInt(i), a = rows.colours.bodyA[place], b = rows.colours.bodyB[place];
            int spinA = a * SolverBodies.STRIDE + SolverBodies.SPIN,
                    spinB = b * SolverBodies.STRIDE + SolverBodies.SPIN;
            int inertiaA = a * SolverBodies.TRAITS + SolverBodies.INVERSE_INERTIA,
                    inertiaB = b * SolverBodies.TRAITS + SolverBodies.INVERSE_INERTIA;
            float x = s[spinB] - s[spinA], y = s[spinB + 1] - s[spinA + 1], z = s[spinB + 2] - s[spinA + 2];
            float give = Inertia.apply(t, inertiaA, x, y, z, response, 0, 1)
                    + Inertia.apply(t, inertiaB, x, y, z, response, 3, 1);
            float mass = give > 1e-20f ? (x * x + y * y + z * z) / give : 0;
            x = sum[at] - mass * x;
            y = sum[at + 1] - mass * y;
            z = sum[at + 2] - mass * z;
            float most = sum[at + 3] * rows.data[rows.at(place) + ContactRows.LOAD * rows.lanes];
            float size = Maths.sqrt(x * x + y * y + z * z), scale = size > most ? most / size : 1;
            x = x * scale - sum[at];
            y = y * scale - sum[at + 1];
            z = z * scale - sum[at + 2];
            sum[at] += x;
            sum[at + 1] += y;
            sum[at + 2] += z;
            // The inverse inertia of what is not dynamic is zero.
            Inertia.apply(t, inertiaA, x, y, z, response, 0, 1);
            Inertia.apply(t, inertiaB, x, y, z, response, 3, 1);
            for (int axis = 0; axis < 3; axis++) {
                s[spinA + axis] -= response[axis];
                s[spinB + axis] += response[3 + axis];
            }
        }
    }
}
