package dev.basalt.examples.arena;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.ecs.World;
import dev.basalt.examples.arena.rules.Health;
import dev.basalt.examples.arena.rules.Heroes;
import dev.basalt.examples.arena.rules.Match;
import dev.basalt.gameplay.PlayerController;
import dev.basalt.input.InputFeed;
import dev.basalt.input.TickInput;
import dev.basalt.math.Maths;
import dev.basalt.model.Model;
import dev.basalt.transform.Hierarchy;
import dev.basalt.transform.Transform;
import dev.basalt.transform.WorldTransform;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.AfterEach;

/** A headless arena, played by a script. */
abstract class Playing {
    final App app =
            App.start(new Arena(), LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1));
    final World world = app.world();
    final long hero = Heroes.of(world, 0);

    @AfterEach
    void close() {
        app.close();
    }

    void play(int ticks, Consumer<TickInput> script) {
        long end = world.tick() + ticks;
        playUntil(ticks, () -> world.tick() == end, script);
    }

    void playUntil(int mostTicks, BooleanSupplier done, Consumer<TickInput> script) {
        world.resource(InputFeed.class).source((unused, input) -> script.accept(input));
        for (int i = 0; i < mostTicks && !done.getAsBoolean(); i++) app.tick();
        assertThat(done.getAsBoolean())
                .as("done within %d ticks, in %s", mostTicks, match())
                .isTrue();
    }

    void soundTheGong() {
        playUntil(600, () -> match().phase() == Match.Phase.FIGHTING, input -> Autoplayer.play(world, 0, input.of(0)));
    }

    Match match() {
        return Match.of(world);
    }

    float health(long entity) {
        return world.get(entity, Health.class).points();
    }

    Vector3fc place(long entity) {
        return world.get(entity, WorldTransform.class).position();
    }

    /** Returns where a bone of a figure is. */
    Vector3fc bone(long figure, String name) {
        return place(Model.node(world, model(figure), name));
    }

    long model(long figure) {
        return LongStream.of(world.resource(Hierarchy.class).children(figure))
                .filter(child -> world.has(child, Model.class))
                .findFirst()
                .orElseThrow();
    }

    /** Puts the hero's feet at a point, with its aim on another. */
    void stand(float x, float y, float z, Vector3fc target) {
        world.insert(hero, Transform.at(x, y + 0.91f, z));
        for (int i = 0; i < 25; i++) {
            PlayerController player = world.get(hero, PlayerController.class);
            Vector3f way = new Vector3f(target)
                    .sub(world.get(hero, Transform.class).position())
                    .sub(player.eye());
            world.insert(
                    hero, player.looking(Maths.atan2(-way.x, -way.z), Maths.atan2(way.y, Maths.length(way.x, way.z))));
            play(1, input -> {});
        }
    }
}
