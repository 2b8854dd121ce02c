package dev.basalt.examples.duel;

import dev.basalt.ecs.World;
import dev.basalt.input.TickInput;
import dev.basalt.math.Maths;
import dev.basalt.physics.BodyView;
import dev.basalt.transform.TransformView;
import org.joml.Vector3f;

/** The computer's player: it circles, charges when it is the nearer to the middle, and shies from the edge. */
final class Bot {
    private static final float LOOK_AHEAD_SECONDS = 0.45f;

    private Bot() {}

    static void play(World world, int seat, TickInput.Player pad) {
        Vector3f me = ahead(world, seat, LOOK_AHEAD_SECONDS), rival = ahead(world, 1 - seat, 0.15f);
        Vector3f toRival = rival.sub(ahead(world, seat, 0), new Vector3f());
        float distance = Math.max(0.01f, toRival.length());
        float ground = Island.radiusAt(world.resource(Bout.class).clock);
        float fear = Maths.smoothstep(0.45f * ground, ground, me.length()) * 2.2f / Math.max(0.01f, me.length());
        float swerve = Maths.sin(world.tick() * (0.031f + 0.012f * seat)) * Math.min(0.9f, distance / 4);
        float x = (toRival.x - swerve * toRival.z) / distance - me.x * fear;
        float z = (toRival.z + swerve * toRival.x) / distance - me.z * fear;
        float length = Math.max(1, Maths.length(x, z));
        pad.axis(Duel.MOVE_X, x / length)
                .axis(Duel.MOVE_Y, -z / length)
                .hold(Duel.DASH, distance < 2.8f && me.length() < rival.length() + 0.3f && world.tick() % 12 < 6);
    }

    /** Returns where on the ground a marble will be. */
    private static Vector3f ahead(World world, int seat, float seconds) {
        Vector3f place = new Vector3f();
        for (MarbleView marble : world.query(MarbleView.class)) {
            if (marble.seat() != seat) continue;
            TransformView at = world.query(TransformView.class).get(marble.entity());
            BodyView body = world.query(BodyView.class).get(marble.entity());
            place.set(at.positionX() + body.velocityX() * seconds, 0, at.positionZ() + body.velocityZ() * seconds);
        }
        return place;
    }
}
