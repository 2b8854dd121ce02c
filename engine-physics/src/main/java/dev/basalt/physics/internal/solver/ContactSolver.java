package dev.basalt.physics.internal.solver;

import dev.basalt.physics.internal.state.Patches;
import dev.basalt.physics.internal.state.Scene;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** Takes the contacts through a step, colour by colour, dividing each colour's blocks among the threads. */
final class ContactSolver {
    /** The fewest constraints that are worth another thread. */
    private static final int GRAIN = 96;
    /** Fewer constraints than this gain too little from vectors to wait for the JIT to compile them. */
    static final int FEWEST_FOR_VECTORS = 64;

    private static final int BOUNCE_PASSES = 4;

    private final Patches patches;
    private final Crew crew;
    final ContactRows rows;
    private final Colouring colours;
    private final ScalarKernel[] scalars;
    private final ContactKernel[] vectors;
    private final ContactBuilder[] builders;
    private final RollingFriction rolling;
    private final IntArrayList bouncing = new IntArrayList();
    private final Crew.Work build = this::build;
    private final Crew.Work solve = this::solve;
    private final Crew.Work store = this::store;
    private float[] bounceSpeeds = new float[0];
    private float[] bounceImpulses = new float[0];
    private int colour;
    private boolean relax;

    ContactSolver(Scene scene, SolverBodies bodies, Crew crew) {
        this.crew = crew;
        patches = scene.patches;
        rows = new ContactRows(bodies);
        colours = rows.colours;
        scalars = new ScalarKernel[crew.maxShares()];
        vectors = new ContactKernel[crew.maxShares()];
        builders = new ContactBuilder[crew.maxShares()];
        rolling = new RollingFriction(scene, rows);
        Arrays.setAll(scalars, share -> new ScalarKernel());
        Arrays.setAll(builders, share -> new ContactBuilder(scene, rows));

        use(scalars[0]);
    }

    void use(ContactKernel kernel) {
        Arrays.setAll(vectors, share -> kernel.fork());
    }

    void begin(IntArrayList solid, float h, float bounceSpeed) {
        SolverBodies bodies = rows.bodies;
        int[] n = patches.ints;
        colours.begin(solid.size(), bodies.dynamicCount);
        for (int i = 0; i < solid.size(); i++) {
            int patch = solid.getInt(i), at = patch * Patches.INTS;
            int a = bodies.indexOf(n[at + Patches.BODY_A]), b = bodies.indexOf(n[at + Patches.BODY_B]);
            colours.add(patch, a, b, Patches.MAX_POINTS - n[at + Patches.POINT_COUNT]);
        }
        rows.lanes = solid.size() < FEWEST_FOR_VECTORS ? 1 : vectors[0].lanes();
        rows.inverseH = 1 / h;
        int places = colours.sort(rows.lanes);
        if (rows.pointCounts.length < places) {
            rows.pointCounts = new byte[places + places / 2];
            rows.data = new float[rows.pointCounts.length * ContactRows.FIELDS];
            bounceSpeeds = new float[rows.pointCounts.length * Patches.MAX_POINTS];
            bounceImpulses = new float[bounceSpeeds.length];
        }
        for (ContactBuilder builder : builders) builder.begin(h, bounceSpeed, bounceSpeeds);
        bouncing.clear();
        rolling.places.clear();
        for (colour = 0; colour < Colouring.COLOURS; colour++) {
            if (colours.start[colour] == colours.end[colour]) continue;
            runColour(build);
            for (ContactBuilder builder : builders) {
                bouncing.addAll(builder.bouncing);
                builder.bouncing.clear();
                rolling.places.addAll(builder.rolling);
                builder.rolling.clear();
            }
        }
        rolling.begin();
    }

    void pass(boolean relaxing) {
        relax = relaxing;
        for (colour = 0; colour < Colouring.COLOURS; colour++) runColour(solve);
        if (relax) rolling.pass();
    }

    void end() {
        for (colour = 0; colour < Colouring.COLOURS; colour++) runColour(store);
        for (int i = 0; i < bouncing.size(); i++) {
            int place = bouncing.getInt(i);
            builders[0].confirmBounce(place);
            Arrays.fill(bounceImpulses, place * Patches.MAX_POINTS, (place + 1) * Patches.MAX_POINTS, 0);
        }
        for (int pass = 0; pass < BOUNCE_PASSES; pass++) {
            for (int i = 0; i < bouncing.size(); i++) {
                scalars[0].bounce(rows, bouncing.getInt(i), bounceSpeeds, bounceImpulses);
            }
        }
    }

    private void runColour(Crew.Work work) {
        int lanes = rows.lanes, grain = colour == Colouring.OVERFLOW ? Integer.MAX_VALUE : GRAIN / lanes;
        crew.run(colours.start[colour] / lanes, (colours.end[colour] + lanes - 1) / lanes, grain, work);
    }

    private void build(int share, int fromBlock, int toBlock) {
        int end = Math.min(toBlock * rows.lanes, colours.end[colour]);
        for (int place = fromBlock * rows.lanes; place < end; place++) {
            rows.pointCounts[place] = (byte) patches.ints[colours.items[place] * Patches.INTS + Patches.POINT_COUNT];
            builders[share].build(place);
        }
        for (int place = end; place < toBlock * rows.lanes; place++) {
            colours.bodyA[place] = rows.bodies.still();
            colours.bodyB[place] = rows.bodies.still();
            for (int field = 0; field < ContactRows.FIELDS; field++) rows.data[rows.at(place) + field * rows.lanes] = 0;
        }
    }

    private void solve(int share, int fromBlock, int toBlock) {
        int from = fromBlock * rows.lanes, to = toBlock * rows.lanes;
        if (rows.lanes == 1 || colour == Colouring.OVERFLOW) {
            scalars[share].solve(rows, from, Math.min(to, colours.end[colour]), relax);
        } else {
            vectors[share].solve(rows, from, to, relax);
        }
    }

    private void store(int share, int fromBlock, int toBlock) {
        int end = Math.min(toBlock * rows.lanes, colours.end[colour]);
        for (int place = fromBlock * rows.lanes; place < end; place++) builders[share].storeImpulses(place);
    }
}
