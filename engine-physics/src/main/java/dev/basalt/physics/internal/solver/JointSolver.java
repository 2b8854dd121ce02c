package dev.basalt.physics.internal.solver;

import dev.basalt.physics.internal.state.Joints;
import dev.basalt.physics.internal.state.Scene;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Takes the joints through a step, colour by colour.
 *
 * <p>A joint's rows follow its bodies in every substep, unless those hardly turn. Then rows for the middle of the step
 * serve for all of it. Rows for its start would lag, and so feed every swing.
 */
final class JointSolver {
    /** The fewest joints that are worth another thread. */
    private static final int GRAIN = 32;
    /** How many are taken through all of a pass's stages at once, so that their rows stay in the cache. */
    private static final int BATCH = 16;
    /** Rows stay good while neither body is turned further than this from their pose, in radians. */
    private static final float PLAY = 0.015f;

    private final Joints joints;
    private final SolverBodies bodies;
    private final Crew crew;
    final JointRows rows;
    private final Colouring colours;
    private final JointBuilder[] builders;
    private final JointKernel scalar = new JointScalarKernel();
    private final JointKernel[] vectors;
    private final Crew.Work build = this::build;
    private final Crew.Work solve = this::solve;
    private final Crew.Work relax = this::relax;
    private final Crew.Work finish = this::finish;
    private float[] notes = new float[0];
    private byte[] roles = new byte[0];
    /** By place: whether its rows are made in every substep. */
    private boolean[] following = new boolean[0];

    private int lanes;
    private int colour;
    private float h;
    private float dt;
    private boolean first;

    JointSolver(Scene scene, SolverBodies bodies, Crew crew) {
        this.bodies = bodies;
        this.crew = crew;
        joints = scene.joints;
        rows = new JointRows(bodies);
        colours = rows.colours;
        builders = new JointBuilder[crew.maxShares()];
        vectors = new JointKernel[crew.maxShares()];
        Arrays.setAll(builders, share -> new JointBuilder(scene, rows));
    }

    void use(ContactKernel kernel) {
        lanes = kernel.lanes();
        Arrays.setAll(vectors, share -> kernel.forJoints());
    }

    void begin(IntArrayList active, float seconds, int substeps) {
        dt = seconds;
        h = seconds / substeps;
        first = true;
        colours.begin(active.size(), bodies.dynamicCount);
        for (int i = 0; i < active.size(); i++) {
            int joint = active.getInt(i),
                    at = joint * Joints.INTS,
                    a = joints.ints[at + Joints.A],
                    b = joints.ints[at + Joints.B];
            colours.add(joint, bodies.indexOf(a), bodies.indexOf(b), 0);
        }
        rows.lanes = active.size() < ContactSolver.FEWEST_FOR_VECTORS ? 1 : lanes;
        rows.inverseH = 1 / h;
        int places = colours.sort(rows.lanes);
        if (following.length < places) {
            following = new boolean[places + places / 2];
            rows.counts = new byte[following.length];
            rows.data = new float[following.length * JointRows.FIELDS];
            notes = new float[following.length * JointWriter.NOTES];
            roles = new byte[following.length * JointRows.MAX_ROWS];
        }
        for (JointBuilder builder : builders) builder.rows.begin(notes, roles, h);
        run(build);
    }

    void pass(boolean relaxing) {
        run(relaxing ? relax : solve);
        if (relaxing) first = false;
    }

    void end() {
        run(finish);
    }

    private void run(Crew.Work work) {
        int w = rows.lanes;
        for (colour = 0; colour < Colouring.COLOURS; colour++) {
            int grain = colour == Colouring.OVERFLOW ? Integer.MAX_VALUE : Math.max(1, GRAIN / w);
            crew.run(colours.start[colour] / w, (colours.end[colour] + w - 1) / w, grain, work);
        }
    }

    private void build(int share, int fromBlock, int toBlock) {
        JointBuilder builder = builders[share];
        for (int block = fromBlock, w = rows.lanes; block < toBlock; block++) {
            for (int place = block * w; place < (block + 1) * w; place++) {
                if (place < colours.end[colour]) {
                    following[place] = builder.slides(colours.items[place])
                            || turnsFast(colours.bodyA[place])
                            || turnsFast(colours.bodyB[place]);
                    builder.build(place, h, following[place] ? 0 : (dt - h) / 2);
                    builder.rows.apply(1, SolverBodies.WARM);
                } else {
                    colours.bodyA[place] = bodies.still();
                    colours.bodyB[place] = bodies.still();
                    rows.counts[place] = 0;
                }
            }
            rows.pad(block * w);
        }
    }

    private boolean turnsFast(int body) {
        float[] s = bodies.state;
        int spin = body * SolverBodies.STRIDE + SolverBodies.SPIN;
        return (s[spin] * s[spin] + s[spin + 1] * s[spin + 1] + s[spin + 2] * s[spin + 2]) * dt * dt > PLAY * PLAY;
    }

    private void solve(int share, int fromBlock, int toBlock) {
        solve(share, fromBlock * rows.lanes, toBlock * rows.lanes, false);
    }

    private void solve(int share, int from, int to, boolean relaxing) {
        if (rows.lanes == 1 || colour == Colouring.OVERFLOW) {
            scalar.solve(rows, from, Math.min(to, colours.end[colour]), relaxing);
        } else {
            vectors[share].solve(rows, from, to, relaxing);
        }
    }

    private void relax(int share, int fromBlock, int toBlock) {
        JointBuilder builder = builders[share];
        int w = rows.lanes, batch = Math.max(BATCH, w);
        for (int from = fromBlock * w; from < toBlock * w; from += batch) {
            int to = Math.min(from + batch, toBlock * w), end = Math.min(to, colours.end[colour]);
            for (int block = from; block < to; block += w) {
                boolean remade = false;
                for (int place = block; place < Math.min(block + w, end); place++) remade |= follow(builder, place);
                if (remade) rows.pad(block);
            }
            solve(share, from, to, true);
            for (int place = from; place < end; place++) {
                builder.rows.select(place).measureLoad(first);
            }
        }
    }

    /** Makes a joint's rows again if they need it, and returns whether it did. */
    private boolean follow(JointBuilder builder, int place) {
        JointWriter writer = builder.rows.select(place);
        if (!following[place] && !writer.hasTurned(PLAY)) return false;
        following[place] = true;
        // The next warm start is the velocity less the free one, and must be along the new rows. Turning this
        // substep's impulses instead would damp every swing.
        writer.apply(1, SolverBodies.FREE);
        writer.storeImpulses();
        builder.build(place, h, 0);
        writer.apply(-1, SolverBodies.FREE);
        return true;
    }

    private void finish(int share, int fromBlock, int toBlock) {
        int end = Math.min(toBlock * rows.lanes, colours.end[colour]);
        for (int place = fromBlock * rows.lanes; place < end; place++) {
            builders[share].rows.select(place).finish();
            if (builders[share].isDriving(colours.items[place], h)) {
                bodies.keepAwake(colours.bodyA[place]);
                bodies.keepAwake(colours.bodyB[place]);
            }
        }
    }
}
