package dev.basalt.ai;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.ecs.World;
import dev.basalt.physics.Collider;
import dev.basalt.transform.Transform;
import java.util.function.BooleanSupplier;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;

/** A headless app, with ways to build a level whose floor is at y = 0. */
abstract class Fixture {
    final App app = App.start(
            unused -> {},
            LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1).validate(true));
    final World world = app.world();
    final Navigation navigation = world.resource(Navigation.class);

    @AfterEach
    void close() {
        app.close();
    }

    static Vector3f at(float x, float z) {
        return new Vector3f(x, 0, z);
    }

    /** Makes endless ground with a mesh on a square of it, and returns the mesh's entity. */
    long ground(float side) {
        world.spawn(Collider.plane());
        return world.spawn(NavMesh.covering(side, 12, side));
    }

    /** Stands a box of 3 m in height on the floor. */
    long wall(float x, float z, float width, float depth) {
        return world.spawn(Transform.at(x, 1.5f, z), Collider.box(width, 3, depth));
    }

    long agent(float x, float z) {
        return world.spawn(Transform.at(x, 0, z), NavAgent.of(0.4f, 3));
    }

    NavAgentMut orders(long entity) {
        return world.query(NavAgentMut.class).get(entity);
    }

    Vector3f position(long entity) {
        return new Vector3f(world.get(entity, Transform.class).position());
    }

    void put(long entity, float x, float z) {
        world.insert(entity, Transform.at(x, position(entity).y, z));
    }

    void tick(int ticks) {
        for (int i = 0; i < ticks; i++) app.tick();
    }

    /** Ticks until a condition holds, and returns the seconds that took. */
    float tickUntil(float mostSeconds, BooleanSupplier done) {
        for (int ticks = 0; ticks <= mostSeconds * 60; ticks++) {
            if (done.getAsBoolean()) return ticks / 60f;
            app.tick();
        }
        throw new AssertionError("It did not happen within " + mostSeconds + " s");
    }
}
