package dev.basalt.physics.internal.step;

import dev.basalt.math.Maths;
import dev.basalt.physics.internal.geometry.Geometry;
import dev.basalt.physics.internal.geometry.Pose;
import dev.basalt.physics.internal.solver.Crew;
import dev.basalt.physics.internal.solver.SolverBodies;
import dev.basalt.physics.internal.state.Bodies;
import dev.basalt.physics.internal.state.Scene;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** Moves the bodies as the solver found, sweeps the fast ones, and brings their boxes and rest times up to date. */
final class Motion {
    private static final int GRAIN = 64;
    private static final int POSE_FLOATS = 7;
    /** A body rests while no point of it is faster than this, in m/s. */
    private static final float REST_SPEED = 0.05f;
    /** A body is swept if it moves by more than this share of its inner radius in a step. */
    private static final float FAST = 0.5f;

    private final Scene scene;
    private final Bodies bodies;
    private final SolverBodies solved;
    private final Crew crew;
    private final Crew.Work moveRange = this::moveRange;
    private final Share[] shares;
    private float[] startPoses = new float[0];
    private float dt;

    private static final class Share {
        final Sweeper sweeper;
        final Pose pose = new Pose();
        final float[] box = new float[6];
        final IntArrayList escaped = new IntArrayList();
        final IntArrayList bullets = new IntArrayList();

        Share(Scene scene) {
            sweeper = new Sweeper(scene);
        }
    }

    Motion(Scene scene, SolverBodies solved, Crew crew) {
        this.scene = scene;
        this.solved = solved;
        this.crew = crew;
        bodies = scene.bodies;
        shares = new Share[crew.maxShares()];
        Arrays.setAll(shares, share -> new Share(scene));
    }

    void apply(float seconds) {
        dt = seconds;
        int count = solved.slots.size();
        if (startPoses.length < count * POSE_FLOATS) startPoses = new float[2 * count * POSE_FLOATS];
        crew.run(0, count, GRAIN, moveRange);
        for (Share share : shares) {
            for (int i = 0; i < share.escaped.size(); i++) scene.moveProxy(share.escaped.getInt(i));
            share.escaped.clear();
        }
        // Bullets go last, since they are swept against where the others have got to.
        for (Share share : shares) {
            for (int i = 0; i < share.bullets.size(); i++) {
                sweep(share, share.bullets.getInt(i), true);
                scene.place(solved.slots.getInt(share.bullets.getInt(i)));
            }
            share.bullets.clear();
        }
    }

    private void moveRange(int number, int from, int to) {
        Share share = shares[number];
        for (int index = from; index < to; index++) {
            int slot = solved.slots.getInt(index);
            if (move(index, slot)) {
                if (bodies.is(slot, Bodies.BULLET)) {
                    share.bullets.add(index);
                    continue;
                }
                sweep(share, index, false);
            }
            if (bodies.geometry[slot] != null && scene.refit(slot, share.pose, share.box, false)) {
                share.escaped.add(slot);
            }
        }
    }

    /** Returns whether the body needs sweeping. */
    private boolean move(int index, int slot) {
        float[] f = bodies.floats, s = solved.state;
        int at = slot * Bodies.FLOATS, from = index * SolverBodies.STRIDE;
        System.arraycopy(f, at + Bodies.POSE, startPoses, index * POSE_FLOATS, POSE_FLOATS);
        solved.store(index);
        if (!bodies.is(slot, Bodies.DYNAMIC)) return false;
        float shift = length(s, from + SolverBodies.SHIFT), turn = length(s, from + SolverBodies.TURN);
        float radius = f[at + Bodies.RADIUS];
        float speed = length(s, from + SolverBodies.VELOCITY) + radius * length(s, from + SolverBodies.SPIN);
        // Being pushed out of an overlap moves a body without giving it a velocity.
        boolean still = speed < REST_SPEED && shift + radius * turn < REST_SPEED * dt;
        f[at + Bodies.REST_TIME] = still && bodies.is(slot, Bodies.CAN_SLEEP) ? f[at + Bodies.REST_TIME] + dt : 0;
        Geometry shape = bodies.geometry[slot];
        return shape != null
                && shift + (radius - shape.innerRadius) * turn > FAST * shape.innerRadius
                && !bodies.is(slot, Bodies.TRIGGER);
    }

    private void sweep(Share share, int index, boolean againstMoving) {
        float allowed = share.sweeper.sweep(solved.slots.getInt(index), startPoses, index * POSE_FLOATS, againstMoving);
        if (allowed < 1) solved.takeBackAcceleration(index, 1 - allowed);
    }

    private static float length(float[] vectors, int at) {
        return Maths.sqrt(
                vectors[at] * vectors[at] + vectors[at + 1] * vectors[at + 1] + vectors[at + 2] * vectors[at + 2]);
    }
}
