package dev.basalt.physics.internal.step;

import static dev.basalt.physics.internal.state.Records.NONE;

import dev.basalt.physics.internal.geometry.Boxes;
import dev.basalt.physics.internal.solver.Crew;
import dev.basalt.physics.internal.state.Bodies;
import dev.basalt.physics.internal.state.Pairs;
import dev.basalt.physics.internal.state.Scene;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** Renews the pairs of the slots whose fat boxes have changed. Threads search, and one thread acts in list order. */
final class BroadPhase {
    private static final int GRAIN = 32;

    private final Scene scene;
    private final Bodies bodies;
    private final Crew crew;
    private final Crew.Work search = this::search;
    /** For each share: a slot, the slots whose boxes it overlaps, a none, and so on. */
    private final IntArrayList[] found;
    /** Marks the slots that already have a pair with the one in hand. */
    private long[] pairedAt = new long[0];

    private long mark;

    BroadPhase(Scene scene, Crew crew) {
        this.scene = scene;
        this.crew = crew;
        bodies = scene.bodies;
        found = new IntArrayList[crew.maxShares()];
        Arrays.setAll(found, share -> new IntArrayList());
    }

    void findPairs() {
        if (pairedAt.length < bodies.end()) pairedAt = new long[2 * bodies.end()];
        crew.run(0, bodies.moved.size(), GRAIN, search);
        for (IntArrayList hits : found) {
            for (int i = 0; i < hits.size(); i++) i = addPairs(hits.elements(), i);
            hits.clear();
        }
        for (int i = 0; i < bodies.moved.size(); i++) {
            bodies.ints[bodies.moved.getInt(i) * Bodies.INTS + Bodies.FLAGS] &= ~Bodies.MOVED;
        }
        bodies.moved.clear();
    }

    private void search(int share, int from, int to) {
        IntArrayList hits = found[share];
        for (int i = from; i < to; i++) {
            int slot = bodies.moved.getInt(i), box = fatBox(slot);
            if (bodies.geometry[slot] == null) continue;
            hits.add(slot);
            scene.movingTree.query(bodies.floats, box, hits);
            if (bodies.is(slot, Bodies.DYNAMIC | Bodies.KINEMATIC)) scene.staticTree.query(bodies.floats, box, hits);
            hits.add(NONE);
        }
    }

    /** Makes a slot's pairs agree with its run of hits, and returns where that ends. */
    private int addPairs(int[] hits, int start) {
        Pairs pairs = scene.pairs;
        int slot = hits[start];
        pairedAt[slot] = ++mark;
        for (int edge = pairs.firstEdge(slot), next; edge != NONE; edge = next) {
            next = pairs.nextEdge(edge);
            int other = pairs.across(edge);
            pairedAt[other] = mark;
            if (!Boxes.overlap(bodies.floats, fatBox(slot), bodies.floats, fatBox(other))) scene.destroyPair(edge >> 1);
        }
        int i = start + 1;
        for (; hits[i] != NONE; i++) {
            int other = hits[i];
            if (pairedAt[other] == mark || !scene.canMeet(slot, other)) continue;
            boolean trigger = bodies.is(slot, Bodies.TRIGGER) || bodies.is(other, Bodies.TRIGGER);
            boolean first = trigger ? bodies.is(slot, Bodies.TRIGGER) : radius(slot) >= radius(other);
            pairs.add(first ? slot : other, first ? other : slot, Pairs.DISTURBED | (trigger ? Pairs.TRIGGER : 0));
        }
        return i;
    }

    private static int fatBox(int slot) {
        return slot * Bodies.FLOATS + Bodies.FAT_BOX;
    }

    private float radius(int slot) {
        return bodies.floats[slot * Bodies.FLOATS + Bodies.RADIUS];
    }
}
