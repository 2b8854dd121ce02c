package dev.basalt.physics.internal.step;

import static dev.basalt.physics.internal.state.Records.NONE;

import dev.basalt.physics.internal.solver.UnionFind;
import dev.basalt.physics.internal.state.Bodies;
import dev.basalt.physics.internal.state.Joints;
import dev.basalt.physics.internal.state.Patches;
import dev.basalt.physics.internal.state.Scene;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Puts bodies to sleep, a whole island of touching or jointed ones at a time. Islands are found by union-find, only in
 * a step in which some body has rested for long enough; a sleeping island is kept as a ring.
 */
final class Islands {
    private static final float SECONDS_TO_SLEEP = 0.5f;

    private final Scene scene;
    private final Bodies bodies;
    private final UnionFind islands = new UnionFind();
    /** By slot. */
    private boolean[] restless = new boolean[0];

    Islands(Scene scene) {
        this.scene = scene;
        bodies = scene.bodies;
    }

    /** Takes the bodies, patches and joints that the step has solved. */
    void sleep(IntArrayList slots, IntArrayList patches, IntArrayList joints) {
        islands.reserve(bodies.end());
        if (restless.length < bodies.end()) restless = new boolean[2 * bodies.end()];
        boolean anyReady = false;
        for (int i = 0; i < slots.size(); i++) {
            int slot = slots.getInt(i);
            islands.reset(slot);
            restless[slot] = bodies.floats[slot * Bodies.FLOATS + Bodies.REST_TIME] < SECONDS_TO_SLEEP;
            anyReady |= !restless[slot];
        }
        if (!anyReady) return;
        for (int i = 0; i < patches.size(); i++) {
            int at = patches.getInt(i) * Patches.INTS;
            join(scene.patches.ints[at + Patches.BODY_A], scene.patches.ints[at + Patches.BODY_B]);
        }
        for (int i = 0; i < joints.size(); i++) {
            int at = joints.getInt(i) * Joints.INTS;
            join(scene.joints.ints[at + Joints.A], scene.joints.ints[at + Joints.B]);
        }
        for (int i = 0; i < slots.size(); i++) {
            int slot = slots.getInt(i), root = islands.root(slot);
            if (!restless[root]) putToSleep(slot, root);
        }
    }

    /** A moving kinematic body never rests, so it keeps awake all that is joined to it. */
    private void join(int a, int b) {
        if (a == NONE || b == NONE || !bodies.isAwake(a) || !bodies.isAwake(b)) return;
        int rootA = islands.root(a), rootB = islands.root(b);
        islands.attach(rootB, rootA);
        restless[rootA] |= restless[rootB];
    }

    private void putToSleep(int slot, int root) {
        int[] n = bodies.ints;
        int head = root * Bodies.INTS + Bodies.NEXT_SLEEPER, velocity = slot * Bodies.FLOATS + Bodies.VELOCITY;
        if (n[head] == NONE) n[head] = root;
        if (slot != root) {
            n[slot * Bodies.INTS + Bodies.NEXT_SLEEPER] = n[head];
            n[head] = slot;
        }
        Arrays.fill(bodies.floats, velocity, velocity + 6, 0);
        bodies.unlistAwake(slot);
    }
}
