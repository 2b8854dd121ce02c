package dev.basalt.examples.character;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.World;
import dev.basalt.examples.outdoors.ChaseCamera;
import dev.basalt.input.TickInput;
import dev.basalt.math.Rotations;
import dev.basalt.physics.CharacterController;
import dev.basalt.transform.Transform;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The scripted player. It heads for the coin that is next on a round of the course, and jumps where it must. */
final class Tour {
    /** X and Z of the coins that it collects, in order. */
    private static final float[] STOPS = {0, 2.5f, 0, -9, -3, -13, -10, -9, -9, 8, 9, 3};

    private Tour() {}

    static void play(World world, TickInput input) {
        long hero = world.named("hero");
        Playground.Hero state = world.get(hero, Playground.Hero.class);
        Vector3fc at = world.get(hero, Transform.class).position();
        int stop = Math.min(state.coins(), STOPS.length / 2 - 1);
        Vector3f way = new Vector3f(STOPS[2 * stop] - at.x(), 0, STOPS[2 * stop + 1] - at.z());
        float distance = way.length();
        Rotations.axisAngle(
                        0, 1, 0, -world.get(state.camera(), ChaseCamera.class).yaw(), new Quaternionf())
                .transform(way)
                .div(Math.max(distance, 1));
        boolean climbing = stop == 2
                && distance < 0.5f
                && world.get(hero, CharacterController.class).ground() != Entities.NONE;
        input.of(0)
                .axis(Playground.MOVE_X, way.x)
                .axis(Playground.MOVE_Y, -way.z)
                .hold(Playground.JUMP, climbing);
    }
}
