package dev.basalt.timing;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.ecs.World;
import dev.basalt.transform.Transform;
import org.joml.Vector3fc;
import org.junit.jupiter.api.AfterEach;

/** A headless app for each test. */
abstract class TimingFixture {
    final App app = start();
    final World world = app.world();

    static App start() {
        return App.start(
                unused -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1));
    }

    void ticks(int count) {
        for (int i = 0; i < count; i++) app.tick();
    }

    Vector3fc position(long entity) {
        return world.get(entity, Transform.class).position();
    }

    @AfterEach
    void stop() {
        app.close();
    }
}
