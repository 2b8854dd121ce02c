package dev.basalt.benchmarks.ecs;

import dev.basalt.ecs.Schedule;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.dominion.ecs.api.Results;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** {@code position += velocity * dt}. Basalt's side is a whole scheduled tick. */
public class Iterate {
    @State(Scope.Thread)
    public static class Size {
        @Param("10000")
        public int entities;
    }

    @State(Scope.Thread)
    public static class Basalt {
        World world;
        Schedule schedule;
        long[] ids;

        @Setup
        public void setUp(Size size) {
            world = Components.newWorld();
            schedule = new Schedule(world, 1);
            schedule.add(Stage.UPDATE, new Components.Move());
            ids = Components.spawnMovers(world, size.entities);
        }

        @TearDown
        public void check() {
            Components.check(
                    world.get(ids[ids.length - 1], Components.Position.class).z() > 0, "move");
        }
    }

    @State(Scope.Thread)
    public static class Bare {
        float[][] columns;
        float dt = Components.DT;

        @Setup
        public void setUp(Size size) {
            columns = new float[6][size.entities];
            for (int axis = 0; axis < 3; axis++) Arrays.fill(columns[3 + axis], axis + 1);
        }
    }

    @State(Scope.Thread)
    public static class InDominion {
        Results<Results.With2<Peers.Place, Peers.Speed>> movers;
        float dt = Components.DT;

        @Setup
        public void setUp(Size size) {
            Peers.DominionWorld world = new Peers.DominionWorld();
            world.spawnMovers(size.entities);
            movers = world.dominion.findCompositionsWith(Peers.Place.class, Peers.Speed.class);
        }
    }

    @State(Scope.Thread)
    public static class InArtemis {
        Peers.ArtemisWorld artemis;

        @Setup
        public void setUp(Size size) {
            artemis = new Peers.ArtemisWorld(true);
            artemis.spawnMovers(size.entities);
        }
    }

    @Benchmark
    public void basalt(Basalt state) {
        state.schedule.tick();
    }

    @Benchmark
    public void arrays(Bare state) {
        float[][] columns = state.columns;
        float[] x = columns[0], y = columns[1], z = columns[2], vx = columns[3], vy = columns[4], vz = columns[5];
        float dt = state.dt;
        for (int i = 0; i < x.length; i++) {
            x[i] += vx[i] * dt;
            y[i] += vy[i] * dt;
            z[i] += vz[i] * dt;
        }
    }

    @Benchmark
    public void dominion(InDominion state) {
        float dt = state.dt;
        for (var mover : state.movers) Peers.move(mover.comp1(), mover.comp2(), dt);
    }

    @Benchmark
    public void artemis(InArtemis state) {
        state.artemis.world.process();
    }
}
