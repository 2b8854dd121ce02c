package dev.basalt.physics.internal.step;

import dev.basalt.physics.ContactBegan;
import dev.basalt.physics.internal.solver.Crew;
import dev.basalt.physics.internal.state.Bodies;
import dev.basalt.physics.internal.state.Pairs;
import dev.basalt.physics.internal.state.Patches;
import dev.basalt.physics.internal.state.Scene;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.joml.Vector3f;

/**
 * Updates the active pairs on all threads. Then one thread, in list order, does all that affects more than one pair:
 * it allocates, wakes, sends events and lists the patches to solve.
 */
final class Contacts {
    private static final int GRAIN = 64;
    /** A contact that has not pushed yet counts as begun once its gap is below this, in metres. */
    private static final float TOUCHING = 0.005f;

    /** The patches for the solver. */
    final IntArrayList solid = new IntArrayList();

    private final Scene scene;
    private final Bodies bodies;
    private final Pairs pairs;
    private final Patches patches;
    private final Crew crew;
    private final Crew.Work updateRange = this::updateRange;
    private final PairUpdater[] updaters;
    private final IntArrayList unannounced = new IntArrayList();
    private final Vector3f point = new Vector3f();
    private final Vector3f normal = new Vector3f();
    private byte[] outcomes = new byte[0];

    Contacts(Scene scene, Crew crew) {
        this.scene = scene;
        this.crew = crew;
        bodies = scene.bodies;
        pairs = scene.pairs;
        patches = scene.patches;
        updaters = new PairUpdater[crew.maxShares()];
        Arrays.setAll(updaters, share -> new PairUpdater(scene));
    }

    void update() {
        IntArrayList active = pairs.active;
        int updated = active.size(), kept = 0;
        if (outcomes.length < updated) outcomes = new byte[2 * updated];
        crew.run(0, updated, GRAIN, updateRange);
        solid.clear();
        unannounced.clear();
        // Waking a body adds its pairs to the end of the list, so this step solves its whole island.
        for (int i = 0; i < active.size(); i++) {
            int pair = active.getInt(i);
            byte outcome = i < updated ? outcomes[i] : PairUpdater.NEEDS_ROOM;
            if (outcome == PairUpdater.NEEDS_ROOM) outcome = updaters[0].update(pair, true);
            if (settle(pair, outcome)) active.set(kept++, pair);
        }
        active.size(kept);
    }

    private void updateRange(int share, int from, int to) {
        int[] active = pairs.active.elements();
        for (int i = from; i < to; i++) outcomes[i] = updaters[share].update(active[i], false);
    }

    /** Acts on a pair's outcome, and returns whether it stays active. */
    private boolean settle(int pair, byte outcome) {
        int[] n = pairs.ints;
        int at = pair * Pairs.INTS;

        int flags = n[at + Pairs.FLAGS], a = n[at + Pairs.A], b = n[at + Pairs.B], count = n[at + Pairs.PATCH_COUNT];
        if ((flags & Pairs.DEAD) != 0) {
            pairs.bury(pair);
            return false;
        }
        n[at + Pairs.FLAGS] = flags & ~Pairs.DISTURBED;
        boolean moving = bodies.isAwake(a) || bodies.isAwake(b);
        if (outcome == PairUpdater.INSIDE) {
            scene.enter(pair);
        } else if (count == 0) {
            scene.endTouch(pair);
        } else if (moving || (flags & Pairs.DISTURBED) != 0) {
            scene.wake(a);
            scene.wake(b);
            moving = true;
            for (int patch = n[at + Pairs.FIRST_PATCH]; count-- > 0; patch = patches.next(patch)) solid.add(patch);
            if ((flags & Pairs.BEGAN) == 0) unannounced.add(pair);
        }
        if (!moving) n[at + Pairs.FLAGS] &= ~Pairs.ACTIVE;
        return moving;
    }

    /** Sends the begin events of contacts that now touch or push. Call it after solving, before bodies move. */
    void announce() {
        float[] f = patches.floats;
        for (int i = 0; i < unannounced.size(); i++) {
            int at = unannounced.getInt(i) * Pairs.INTS, patch = pairs.ints[at + Pairs.FIRST_PATCH];
            for (int left = pairs.ints[at + Pairs.PATCH_COUNT]; left > 0; left--, patch = patches.next(patch)) {
                int deepest = deepestPoint(patch);
                boolean pushed = f[patch * Patches.FLOATS + Patches.TOTAL_IMPULSE] > 0;
                if (!pushed && f[deepest + Patches.SEPARATION] > TOUCHING) continue;
                pairs.ints[at + Pairs.FLAGS] |= Pairs.BEGAN;
                announce(pairs.ints[at + Pairs.A], pairs.ints[at + Pairs.B], patch * Patches.FLOATS, deepest);
                break;
            }
        }
    }

    private int deepestPoint(int patch) {
        float[] f = patches.floats;
        int first = patch * Patches.FLOATS + Patches.POINTS, deepest = first;
        for (int i = 1; i < patches.ints[patch * Patches.INTS + Patches.POINT_COUNT]; i++) {
            int at = first + i * Patches.POINT_FLOATS;
            if (f[at + Patches.SEPARATION] < f[deepest + Patches.SEPARATION]) deepest = at;
        }
        return deepest;
    }

    private void announce(int a, int b, int patchAt, int pointAt) {
        float[] f = bodies.floats;
        int centre = b * Bodies.FLOATS + Bodies.CENTRE;
        turn(b, pointAt + Patches.ANCHOR_B, point).add(f[centre], f[centre + 1], f[centre + 2]);
        turn(a, patchAt + Patches.NORMAL, normal);
        long first = bodies.entity[a], second = bodies.entity[b];
        if (first > second) normal.negate();
        float speed = patches.floats[patchAt + Patches.CLOSING_SPEED];
        scene.events.accept(new ContactBegan(Math.min(first, second), Math.max(first, second), point, normal, speed));
    }

    private Vector3f turn(int slot, int local, Vector3f dest) {
        float[] f = bodies.floats;
        int m = slot * Bodies.FLOATS + Bodies.MATRIX;
        float x = patches.floats[local], y = patches.floats[local + 1], z = patches.floats[local + 2];
        return dest.set(
                f[m] * x + f[m + 1] * y + f[m + 2] * z,
                f[m + 3] * x + f[m + 4] * y + f[m + 5] * z,
                f[m + 6] * x + f[m + 7] * y + f[m + 8] * z);
    }
}
