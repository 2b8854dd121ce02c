package dev.basalt.physics.internal.step;

import dev.basalt.math.Maths;
import dev.basalt.physics.internal.geometry.Geometry;
import dev.basalt.physics.internal.geometry.Pose;
import dev.basalt.physics.internal.solver.Crew;
import dev.basalt.physics.internal.solver.SolverBodies;
import dev.basalt.physics.internal.state.Bodies;
import dev.basalt.physics.internal.state.Scene;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** Moves the bodies as the solver found, sweeps the fast ones, and brings their boxes and rest times up to date. */
final class Motion {
    private static final int GRAIN = 64;
    private static final int SWEEP_GRAIN = 16;
    /** A body rests while no point of it is faster than this, in m/s. */
    private static final float REST_SPEED = 0.05f;

    /** The sleepers that this step moved. They are still asleep. */
    final IntArrayList shoved = new IntArrayList();

    private final Scene scene;
    private final Bodies bodies;
    private final SolverBodies solved;
    private final Crew crew;
    private final Crew.Work moveRange = this::moveRange;
    private final Crew.Work sweepRange = this::sweepRange;
    private final Paths paths;
    private final Share[] shares;
    private final IntArrayList fast = new IntArrayList();
    private final IntArrayList struck = new IntArrayList();
    private float dt;

    private static final class Share {
        final Sweeper sweeper;
        final Pose pose = new Pose();
        final float[] box = new float[6];
        final IntArrayList escaped = new IntArrayList();
        final IntArrayList fast = new IntArrayList();
        /** The bodies that were stopped, and for each its pose and the share of its step that it was allowed. */
        final IntArrayList stopped = new IntArrayList();

        final FloatArrayList stops = new FloatArrayList();
        /** Pairs of slots, one of them a trigger. */
        final IntArrayList crossed = new IntArrayList();

        Share(Scene scene, Paths paths) {
            sweeper = new Sweeper(scene, paths);
        }
    }

    Motion(Scene scene, SolverBodies solved, Crew crew) {
        this.scene = scene;
        this.solved = solved;
        this.crew = crew;
        bodies = scene.bodies;
        paths = new Paths(bodies, solved);
        shares = new Share[crew.maxShares()];
        Arrays.setAll(shares, share -> new Share(scene, paths));
    }

    void apply(float seconds) {
        dt = seconds;
        paths.begin();
        shoved.clear();
        crew.run(0, solved.slots.size(), GRAIN, moveRange);
        fast.clear();
        for (Share share : shares) {
            for (int i = 0; i < share.escaped.size(); i++) scene.moveProxy(share.escaped.getInt(i));
            share.escaped.clear();
            fast.addAll(share.fast);
            share.fast.clear();
        }
        crew.run(0, fast.size(), SWEEP_GRAIN, sweepRange);
        for (Share share : shares) {
            float[] stops = share.stops.elements();
            for (int i = 0, at = 0; i < share.stopped.size(); i++, at += Paths.POSE + 1) {
                stop(share.stopped.getInt(i), stops, at, stops[at + Paths.POSE]);
            }
            share.stopped.clear();
            share.stops.clear();
        }
        for (int i = 0; i < fast.size(); i++) {
            if (bodies.is(fast.getInt(i), Bodies.KINEMATIC)) strike(fast.getInt(i));
        }
        for (Share share : shares) {
            for (int i = 0; i < share.crossed.size(); i += 2) {
                scene.cross(share.crossed.getInt(i), share.crossed.getInt(i + 1));
            }
            share.crossed.clear();
        }
    }

    private void moveRange(int number, int from, int to) {
        Share share = shares[number];
        for (int index = from; index < to; index++) {
            int slot = solved.slots.getInt(index);
            if (move(index, slot)) share.fast.add(slot);
            if (bodies.geometry[slot] != null && scene.refit(slot, share.pose, share.box, false)) {
                share.escaped.add(slot);
            }
        }
    }

    /** Returns whether the body needs sweeping. */
    private boolean move(int index, int slot) {
        float[] f = bodies.floats, s = solved.state;
        int at = slot * Bodies.FLOATS, from = index * SolverBodies.STRIDE;
        float shift = length(s, from + SolverBodies.SHIFT), turn = length(s, from + SolverBodies.TURN);
        paths.note(index, slot, turn);
        if (bodies.is(slot, Bodies.CONVEYOR)) return false;
        solved.store(index);
        float radius = f[at + Bodies.RADIUS];
        float speed = length(s, from + SolverBodies.VELOCITY) + radius * length(s, from + SolverBodies.SPIN);
        // Being pushed out of an overlap moves a body without giving it a velocity.
        boolean still = speed < REST_SPEED && shift + radius * turn < REST_SPEED * dt;
        boolean rests = still && bodies.is(slot, Bodies.CAN_SLEEP) && bodies.is(slot, Bodies.DYNAMIC);
        f[at + Bodies.REST_TIME] = rests ? f[at + Bodies.REST_TIME] + dt : 0;
        Geometry shape = bodies.geometry[slot];
        return shape != null && shift + (radius - shape.innerRadius) * turn > Sweeper.FAST * shape.innerRadius;
    }

    private void sweepRange(int number, int from, int to) {
        Share share = shares[number];
        Sweeper sweeper = share.sweeper;
        for (int i = from; i < to; i++) {
            sweeper.begin(fast.getInt(i)).sweep(share.crossed);
            if (sweeper.allowed == 1) continue;
            share.stopped.add(fast.getInt(i));
            share.stops.addElements(share.stops.size(), sweeper.end);
            share.stops.add(sweeper.allowed);
        }
    }

    /** Keeps a fast kinematic body, such as a bat, from passing through the dynamic ones in its way. */
    private void strike(int kinematic) {
        if (bodies.is(kinematic, Bodies.TRIGGER)) return;
        Sweeper sweeper = shares[0].sweeper;
        struck.clear();
        struck.addAll(sweeper.begin(kinematic).near(false, true));
        for (int i = 0; i < struck.size(); i++) {
            int slot = struck.getInt(i);
            if (!bodies.is(slot, Bodies.DYNAMIC) || bodies.is(slot, Bodies.TRIGGER)) continue;
            sweeper.begin(slot).sweepAgainst(kinematic);
            if (sweeper.allowed < 1) stop(slot, sweeper.end, 0, 1);
        }
    }

    private void stop(int slot, float[] pose, int at, float allowed) {
        System.arraycopy(pose, at, bodies.floats, slot * Bodies.FLOATS + Bodies.POSE, Paths.POSE);
        bodies.placeByOrigin(slot);
        if (allowed < 1) solved.takeBackAcceleration(solved.indexOf(slot), 1 - allowed);
        if (!bodies.isAwake(slot)) shoved.add(slot);
        scene.place(slot);
    }

    private static float length(float[] vectors, int at) {
        return Maths.sqrt(
                vectors[at] * vectors[at] + vectors[at + 1] * vectors[at + 1] + vectors[at + 2] * vectors[at + 2]);
    }
}
