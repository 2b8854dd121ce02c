package dev.basalt.physics.internal;

import dev.basalt.app.Time;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.World;
import dev.basalt.math.Maths;
import dev.basalt.physics.Body;
import dev.basalt.physics.BodyMut;
import dev.basalt.physics.BodyType;
import dev.basalt.physics.CharacterController;
import dev.basalt.physics.internal.state.Bodies;
import dev.basalt.physics.internal.state.Records;
import dev.basalt.physics.internal.state.Scene;
import dev.basalt.transform.TransformView;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import org.joml.Quaternionf;

/**
 * Takes a kinematic body whose transform the game has written there in one step, instead of at once, so that it pushes
 * and carries. For that step its {@code Body} has the velocity that this takes, which characters and wheels see too.
 */
final class Gliding {
    /** A longer move in one tick, in metres, is taken for a teleport. */
    private static final float LONGEST = 5;

    private static final int VELOCITY_FLOATS = 6;

    private final Scene scene;
    private final Bodies bodies;
    private final Placement placement;
    private final Query<BodyMut> muts;
    private final Query<TransformView> placed;
    private final Quaternionf turn = new Quaternionf();
    /** The entities under way in this step, and the velocities that are their own. */
    private final LongArrayList gliders = new LongArrayList();

    private final FloatArrayList ownVelocities = new FloatArrayList();

    Gliding(World world, Simulation simulation) {

        scene = simulation.scene;
        bodies = scene.bodies;
        placement = new Placement(world);
        muts = world.query(BodyMut.class);
        placed = world.query(TransformView.class).with(Body.class).without(CharacterController.class);
    }

    /** Runs before anything else in the physics stage. */
    @Run
    void begin(World world) {
        gliders.clear();
        ownVelocities.clear();
        for (int i = 0; i < bodies.kinematic.size(); i++) {
            int slot = bodies.kinematic.getInt(i);
            if (hasMoved(slot) && !placement.snapped) {
                launch(slot, world.resource(Time.class).dt());
            }
        }
    }

    private boolean hasMoved(int slot) {
        if (!placed.contains(bodies.entity[slot])) return false;
        placement.read(bodies.entity[slot]);
        return placement.differs(bodies, slot);
    }

    private void launch(int slot, float dt) {
        float[] f = bodies.floats, to = placement.pose;
        int p = slot * Bodies.FLOATS + Bodies.POSE, v = slot * Bodies.FLOATS + Bodies.VELOCITY;
        long entity = bodies.entity[slot];
        placement.check(entity);
        BodyMut body = muts.get(entity);
        float x = to[0] - f[p], y = to[1] - f[p + 1], z = to[2] - f[p + 2];
        if (body.type() != BodyType.KINEMATIC || Maths.length(x, y, z) > LONGEST) return;
        gliders.add(entity);

        BodySync.copyVelocity(body, bodies, slot);
        ownVelocities.addElements(ownVelocities.size(), f, v, VELOCITY_FLOATS);
        turn.set(to[3], to[4], to[5], to[6]).mul(-f[p + 3], -f[p + 4], -f[p + 5], f[p + 6]);
        float sine = Maths.length(turn.x, turn.y, turn.z);
        float rate = sine > 1e-6f ? Math.copySign(2 * Maths.atan2(sine, Math.abs(turn.w)), turn.w) / (sine * dt) : 0;
        // A velocity of its own takes it further, and then the step writes its transform as usual.
        if (!scene.movesItself(slot)) {
            bodies.toggle(slot, Bodies.ARRIVING);
            Arrays.fill(f, v, v + VELOCITY_FLOATS, 0);
        }
        setVelocity(
                slot,
                body,
                f[v] + x / dt,
                f[v + 1] + y / dt,
                f[v + 2] + z / dt,
                f[v + 3] + rate * turn.x,
                f[v + 4] + rate * turn.y,
                f[v + 5] + rate * turn.z);
        placement.show(bodies, slot);
        scene.setMoving(slot);
    }

    /** Puts the gliders exactly where they were sent, with their own velocities. Call it straight after the step. */
    void end() {
        float[] v = ownVelocities.elements();
        for (int i = 0, at = 0; i < gliders.size(); i++, at += VELOCITY_FLOATS) {
            int slot = bodies.find(gliders.getLong(i));
            if (slot == Records.NONE) continue;
            if (bodies.is(slot, Bodies.ARRIVING)) {
                bodies.toggle(slot, Bodies.ARRIVING);
                bodies.takeSeenPose(slot);
                scene.place(slot);
            }
            setVelocity(
                    slot, muts.get(gliders.getLong(i)), v[at], v[at + 1], v[at + 2], v[at + 3], v[at + 4], v[at + 5]);
            scene.followVelocity(slot);
        }
        gliders.clear();
    }

    private void setVelocity(int slot, BodyMut body, float x, float y, float z, float spinX, float spinY, float spinZ) {
        body.velocity(x, y, z);
        body.angularVelocity(spinX, spinY, spinZ);
        BodySync.copyVelocity(body, bodies, slot);
    }

    /** Finds the teleports that came after the step. The next tick could no longer tell them from moves. */
    final class LateJumps {
        @Run
        void find(World world) {
            // Reading one again may take it off the list.
            for (int i = bodies.kinematic.size() - 1; i >= 0; i--) {
                int slot = bodies.kinematic.getInt(i);
                if (hasMoved(slot) && placement.snapped) {
                    world.resource(StepPhysics.class).readIfKnown(bodies.entity[slot]);
                }
            }
        }
    }
}
