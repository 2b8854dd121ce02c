package dev.basalt.benchmarks.ecs;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Time;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Schedule;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Moves the engine's own {@link Transform}. Basalt's side is a whole tick of an app, which keeps the previous values
 * and works out world matrices too; the other leaves the matrices out.
 */
public class MovingTransforms {
    static final int ENTITIES = 100_000;

    static final class Move {
        @Each
        void move(TransformMut transform, VelocityView velocity, Time time) {
            transform.translate(velocity.x() * time.dt(), velocity.y() * time.dt(), velocity.z() * time.dt());
        }
    }

    private static void populate(World world, Schedule schedule) {
        world.spawnBatch(ENTITIES, new Transform(), new Components.Velocity(1, 2, 3));
        schedule.add(Stage.UPDATE, new Move());
    }

    @State(Scope.Thread)
    public static class Whole {
        final App app = App.start(
                game -> populate(game.world(), game.schedule()),
                LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1));
    }

    @State(Scope.Thread)
    public static class Alone {
        Schedule schedule;

        @Setup
        public void setUp() {
            World world = Components.newWorld();
            schedule = new Schedule(world, 1);
            populate(world, schedule);
        }
    }

    @Benchmark
    public void basalt(Whole state) {
        state.app.tick();
    }

    @Benchmark
    public void noMatrices(Alone state) {
        state.schedule.tick();
    }
}
