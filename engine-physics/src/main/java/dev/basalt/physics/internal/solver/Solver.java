package dev.basalt.physics.internal.solver;

import dev.basalt.physics.PhysicsSettings;
import dev.basalt.physics.internal.state.Scene;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * The soft-step solver (Catto, "Solver2D"). Each substep applies forces, makes one soft pass over the constraints,
 * moves the bodies, and makes one rigid pass that removes the speed which mending errors added.
 */
public final class Solver {
    private static final int BODY_GRAIN = 256;

    public final SolverBodies bodies;

    private final Crew crew;
    private final ContactSolver contacts;
    private final JointSolver joints;
    private final UnevenIslands uneven;
    private final Crew.Work load;
    private final Crew.Work accelerate;
    private final Crew.Work advance;
    private int substep;
    private int lanes;

    public Solver(Scene scene, Crew crew) {
        this.crew = crew;
        bodies = new SolverBodies(scene.bodies);
        contacts = new ContactSolver(scene, bodies, crew);
        joints = new JointSolver(scene, bodies, crew);
        uneven = new UnevenIslands(scene, contacts.rows, joints.rows, crew);
        load = (share, from, to) -> bodies.load(from, to);
        accelerate = (share, from, to) -> bodies.accelerate(from, to, substep == 0);
        advance = (share, from, to) -> bodies.advance(from, to);
        useVectors(!"false".equals(System.getProperty("basalt.simd")));
    }

    /** Chooses the kernels. Vectors are used only where the JVM has them and can make them fast. */
    public void useVectors(boolean wanted) {
        ContactKernel kernel = wanted ? Kernels.fastest() : new ScalarKernel();
        contacts.use(kernel);
        joints.use(kernel);
        lanes = kernel.lanes();
    }

    /** Returns how many contacts the chosen kernel solves at once. */
    public int lanes() {
        return lanes;
    }

    /** Finds the awake bodies' new velocities and how far they move, and leaves those in {@link #bodies}. */
    public void solve(IntArrayList solid, IntArrayList jointed, float dt, PhysicsSettings settings) {
        int substeps = settings.substeps();
        bodies.list(settings.gravity(), dt, substeps);
        if (bodies.slots.isEmpty()) return;
        crew.run(0, bodies.slots.size(), BODY_GRAIN, load);
        joints.begin(jointed, dt, substeps);
        contacts.begin(solid, dt / substeps, settings.bounceSpeed());
        uneven.find();
        for (substep = 0; substep < substeps; substep++) {
            crew.run(0, bodies.dynamicCount, BODY_GRAIN, accelerate);
            joints.pass(false);
            contacts.pass(false);
            uneven.pass(false);
            crew.run(0, bodies.slots.size(), BODY_GRAIN, advance);
            joints.pass(true);
            contacts.pass(true);
            uneven.pass(true);
        }
        joints.end();
        contacts.end();
    }
}
