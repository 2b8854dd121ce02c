package dev.basalt.benchmarks.ecs;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.World;
import dev.dominion.ecs.api.Entity;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Spawns entities with a position and a velocity one by one, then despawns them one by one in the same order. */
public class Churn {
    static final int ENTITIES = 100_000;

    @State(Scope.Thread)
    public static class Basalt {
        final World world = new World();
        final long[] ids = new long[ENTITIES];

        @TearDown
        public void check() {
            Components.check(world.entityCount() == 0 && ids[ENTITIES - 1] != Entities.NONE, "spawn and despawn");
        }
    }

    @State(Scope.Thread)
    public static class InDominion {
        final Peers.DominionWorld world = new Peers.DominionWorld();
        final Entity[] entities = new Entity[ENTITIES];
    }

    @State(Scope.Thread)
    public static class InArtemis {
        final Peers.ArtemisWorld artemis = new Peers.ArtemisWorld(false);
        final int[] ids = new int[ENTITIES];
    }

    @Benchmark
    public void basalt(Basalt state) {
        for (int i = 0; i < ENTITIES; i++) {
            state.ids[i] = state.world.spawn(new Components.Position(0, 0, 0), new Components.Velocity(1, 2, 3));
        }
        for (long id : state.ids) state.world.despawn(id);
    }

    /** A record is copied into the columns, so entities that start alike can share one. The peers cannot. */
    @Benchmark
    public void sharedRecords(Basalt state) {
        Components.Position position = new Components.Position(0, 0, 0);
        Components.Velocity velocity = new Components.Velocity(1, 2, 3);
        Object[] mover = {position, velocity};
        for (int i = 0; i < ENTITIES; i++) state.ids[i] = state.world.spawn(mover);
        for (long id : state.ids) state.world.despawn(id);
    }

    @Benchmark
    public void dominion(InDominion state) {
        for (int i = 0; i < ENTITIES; i++) state.entities[i] = state.world.spawnMover();
        for (Entity entity : state.entities) state.world.dominion.deleteEntity(entity);
    }

    @Benchmark
    public void artemis(InArtemis state) {
        com.artemis.World world = state.artemis.world;
        for (int i = 0; i < ENTITIES; i++) state.ids[i] = world.create(state.artemis.movers);
        world.process();
        for (int id : state.ids) world.delete(id);
        world.process();
    }
}
