package dev.basalt.physics.internal.solver;

import dev.basalt.physics.internal.state.Joints;
import dev.basalt.physics.internal.state.Scene;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** Takes the joints through a step, colour by colour. Unlike a contact's, a joint's rows follow every substep. */
final class JointSolver {
    private static final int GRAIN = 24;

    private final Joints joints;
    private final SolverBodies bodies;
    private final Crew crew;
    private final Colouring colours = new Colouring();
    private final JointBuilder[] builders;
    private final Crew.Work build = this::build;
    private final Crew.Work solve = this::solve;
    private final Crew.Work relax = this::relax;
    private float[] floats = new float[0];
    private int[] ints = new int[0];
    private float h;

    JointSolver(Scene scene, SolverBodies bodies, Crew crew) {
        this.bodies = bodies;
        this.crew = crew;
        joints = scene.joints;
        builders = new JointBuilder[crew.maxShares()];
        Arrays.setAll(builders, share -> new JointBuilder(scene, bodies));
    }

    void begin(IntArrayList active, float seconds) {
        h = seconds;
        colours.begin(active.size(), bodies.dynamicCount);
        for (int i = 0; i < active.size(); i++) {
            int joint = active.getInt(i), at = joint * Joints.INTS;
            colours.add(
                    joint, bodies.indexOf(joints.ints[at + Joints.A]), bodies.indexOf(joints.ints[at + Joints.B]), 0);
        }
        int places = colours.sort(1);
        if (ints.length < places * JointRows.INTS) {
            floats = new float[2 * places * JointRows.FLOATS];
            ints = new int[2 * places * JointRows.INTS];
        }
        for (JointBuilder builder : builders) builder.rows.begin(floats, ints, h);
        run(build);
    }

    void pass(boolean relaxing) {
        run(relaxing ? relax : solve);
    }

    private void run(Crew.Work work) {
        for (int colour = 0; colour < Colouring.COLOURS; colour++) {
            int grain = colour == Colouring.OVERFLOW ? Integer.MAX_VALUE : GRAIN;
            crew.run(colours.start[colour], colours.end[colour], grain, work);
        }
    }

    private void build(int share, int from, int to) {
        for (int place = from; place < to; place++) {
            int at = colours.items[place] * Joints.FLOATS;
            joints.floats[at + Joints.FORCE] = 0;
            joints.floats[at + Joints.TORQUE] = 0;
            JointRows rows = select(share, place);
            builders[share].build(colours.items[place], colours.bodyA[place], colours.bodyB[place], h);
            rows.apply(1, SolverBodies.WARM);
        }
    }

    private void solve(int share, int from, int to) {
        for (int place = from; place < to; place++) select(share, place).solve(false);
    }

    private void relax(int share, int from, int to) {
        for (int place = from; place < to; place++) {
            JointRows rows = select(share, place);
            // The next warm start is the velocity less the free one, and must be along the new rows. Turning this
            // substep's impulses instead would damp every swing.
            rows.apply(1, SolverBodies.FREE);
            builders[share].build(colours.items[place], colours.bodyA[place], colours.bodyB[place], h);
            rows.apply(-1, SolverBodies.FREE);
            rows.solve(true);
            rows.measureLoad(builders[share].onB);
        }
    }

    private JointRows select(int share, int place) {
        JointRows rows = builders[share].rows;
        rows.select(place, colours.items[place], colours.bodyA[place], colours.bodyB[place]);
        return rows;
    }
}
