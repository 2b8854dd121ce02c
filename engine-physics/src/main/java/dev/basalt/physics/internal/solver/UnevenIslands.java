package dev.basalt.physics.internal.solver;

import dev.basalt.physics.internal.geometry.Boxes;
import dev.basalt.physics.internal.state.Bodies;
import dev.basalt.physics.internal.state.Patches;
import dev.basalt.physics.internal.state.Records;
import dev.basalt.physics.internal.state.Scene;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Gives more passes to small islands whose masses differ greatly. A light body between a heavy one and the ground
 * passes on only its own share of their momentum in each pass, so with too few it is crushed or squeezed out,
 * and the heavy one bounces.
 */
final class UnevenIslands {
    /** From this ratio of masses an island gets a pass for each unit of the ratio, in a step with an impact. */
    private static final float UNEVEN = 3;
    /** From this one it gets a quarter as many in other steps. */
    private static final float VERY_UNEVEN = 16;
    /** The closing speed of an impact, in m/s. */
    private static final float IMPACT = 0.3f;

    private static final int MOST_PASSES = 32;
    /** An island's further passes solve at most this many constraints, which bounds its cost. */
    private static final int BUDGET = 160;

    private static final int NONE = Records.NONE;

    private final Bodies bodies;
    private final Patches patches;
    private final SolverBodies solved;
    private final ContactRows contacts;
    private final JointRows joints;
    private final Crew crew;
    private final Crew.Work solve = this::solve;
    private final ScalarKernel[] contactKernels;
    private final JointKernel jointKernel = new JointScalarKernel();
    private final UnionFind islands = new UnionFind();
    /** The root and the number of passes of each island that gets any. */
    private final IntArrayList chosen = new IntArrayList();
    /** Lists of constraints: a contact's place or the complement of a joint's, then the next entry. */
    private final IntArrayList entries = new IntArrayList();

    // By root.
    private float[] lightest = new float[0];
    private float[] heaviest = new float[0];
    private int[] sizes = new int[0];
    private int[] heads = new int[0];

    private boolean relax;

    UnevenIslands(Scene scene, ContactRows contacts, JointRows joints, Crew crew) {
        bodies = scene.bodies;
        patches = scene.patches;
        this.contacts = contacts;
        this.joints = joints;
        this.crew = crew;
        solved = contacts.bodies;
        contactKernels = new ScalarKernel[crew.maxShares()];
        Arrays.setAll(contactKernels, share -> new ScalarKernel());
    }

    /** Finds them, once the step's constraints have their places. */
    void find() {
        chosen.clear();
        int count = solved.dynamicCount;
        if (!weigh(count)) return;
        islands.reserve(count);
        for (int body = 0; body < count; body++) islands.reset(body);
        join(contacts.colours);
        join(joints.colours);
        Arrays.fill(sizes, 0, count, 0);
        Arrays.fill(heads, 0, count, NONE);
        entries.clear();
        list(contacts.colours, 0);
        list(joints.colours, -1);
        for (int root = 0; root < count; root++) {
            if (sizes[root] < 2) continue;
            float ratio = heaviest[root] / lightest[root];
            int wanted = (int) (hasImpact(root) ? ratio : ratio >= VERY_UNEVEN ? ratio / 4 : 0);
            int passes = Math.min(wanted, Math.min(MOST_PASSES, BUDGET / sizes[root]));
            if (passes == 0) continue;
            chosen.add(root);
            chosen.add(passes);
        }
    }

    private boolean hasImpact(int root) {
        for (int at = heads[root]; at != NONE; at = entries.getInt(at + 1)) {
            int place = entries.getInt(at);
            if (place >= 0
                    && patches.floats[contacts.colours.items[place] * Patches.FLOATS + Patches.CLOSING_SPEED]
                            > IMPACT) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether any two bodies at all are uneven. */
    private boolean weigh(int count) {
        if (sizes.length < count) {
            lightest = new float[2 * count];
            heaviest = new float[2 * count];
            sizes = new int[2 * count];
            heads = new int[2 * count];
        }
        float least = Float.MAX_VALUE, most = 0;
        for (int body = 0; body < count; body++) {
            float mass = 1 / bodies.floats[solved.slots.getInt(body) * Bodies.FLOATS + Bodies.INVERSE_MASS];
            lightest[body] = mass;
            heaviest[body] = mass;
            least = Boxes.min(least, mass);
            most = Boxes.max(most, mass);
        }
        return most >= UNEVEN * least;
    }

    private void join(Colouring colours) {
        for (int colour = 0; colour < Colouring.COLOURS; colour++) {
            for (int place = colours.start[colour]; place < colours.end[colour]; place++) {
                if (Math.max(colours.bodyA[place], colours.bodyB[place]) >= solved.dynamicCount) continue;
                int a = islands.root(colours.bodyA[place]), b = islands.root(colours.bodyB[place]);
                islands.attach(b, a);
                lightest[a] = Boxes.min(lightest[a], lightest[b]);
                heaviest[a] = Boxes.max(heaviest[a], heaviest[b]);
            }
        }
    }

    /** Goes backwards, so that each list is in the order of the main passes. */
    private void list(Colouring colours, int complement) {
        for (int colour = Colouring.COLOURS - 1; colour >= 0; colour--) {
            for (int place = colours.end[colour] - 1; place >= colours.start[colour]; place--) {
                int body = Math.min(colours.bodyA[place], colours.bodyB[place]);
                if (body >= solved.dynamicCount) continue;
                int root = islands.root(body);
                if (heaviest[root] < UNEVEN * lightest[root] || ++sizes[root] > BUDGET) continue;
                entries.add(place ^ complement);
                entries.add(heads[root]);
                heads[root] = entries.size() - 2;
            }
        }
    }

    void pass(boolean relaxing) {
        relax = relaxing;
        crew.run(0, chosen.size() / 2, 2, solve);
    }

    private void solve(int share, int from, int to) {
        int[] list = entries.elements();
        for (int island = from; island < to; island++) {
            for (int left = chosen.getInt(2 * island + 1); left > 0; left--) {
                for (int at = heads[chosen.getInt(2 * island)]; at != NONE; at = list[at + 1]) {
                    int place = list[at];
                    if (place >= 0) {
                        contactKernels[share].solve(contacts, place, place + 1, relax);
                    } else {
                        jointKernel.solve(joints, ~place, ~place + 1, relax);
                    }
                }
            }
        }
    }
}
