package dev.basalt.gameplay;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.ecs.World;
import dev.basalt.input.InputFeed;
import dev.basalt.input.TickInput;
import dev.basalt.physics.Collider;
import dev.basalt.transform.Transform;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;

/** A headless app with a floor, and a scripted input. */
abstract class Playing {
    final App app = App.start(
            unused -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1));
    final World world = app.world();
    final long floor = world.spawn(Transform.at(0, -0.5f, 0), Collider.box(100, 1, 100));

    @AfterEach
    void close() {
        app.close();
    }

    /** Spawns a player that stands at the origin. */
    long spawn(PlayerController controller) {
        long player = world.spawn(Transform.at(0, 0.91f, 0), Collider.capsule(0.4f, 1.8f), controller);
        idle(3);
        return player;
    }

    void play(int ticks, Consumer<TickInput.Player> seatZero) {
        world.resource(InputFeed.class).source((unused, input) -> seatZero.accept(input.of(0)));
        for (int i = 0; i < ticks; i++) {
            app.tick();
            app.frame();
        }
    }

    void idle(int ticks) {
        play(ticks, pad -> {});
    }

    Vector3f position(long entity) {
        return new Vector3f(world.get(entity, Transform.class).position());
    }

    PlayerControllerView controller(long player) {
        return world.query(PlayerControllerView.class).get(player);
    }
}
