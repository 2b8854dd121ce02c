package dev.basalt.physics;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.ecs.World;
import dev.basalt.transform.Transform;
import org.joml.Vector3fc;
import org.junit.jupiter.api.AfterEach;

/** A headless app for the tests of queries, characters and vehicles. */
abstract class Proving {
    static final float G = 9.81f;

    final App app =
            App.start(game -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1));
    final World world = app.world();

    @AfterEach
    void close() {
        app.close();
    }

    void run(float seconds) {
        for (int i = Math.round(seconds * 60); i > 0; i--) app.tick();
    }

    Vector3fc position(long entity) {
        return world.get(entity, Transform.class).position();
    }

    /** Spawns a static box by the middle of its top. */
    long block(float x, float top, float z, float width, float height, float depth) {
        return world.spawn(Transform.at(x, top - height / 2, z), Collider.box(width, height, depth));
    }
}
