package dev.basalt.benchmarks.ecs;

import com.artemis.ComponentMapper;
import dev.basalt.ecs.World;
import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Adds a component to each of many entities with a position and a velocity, then removes it from each. */
public class AddRemove {
    static final int ENTITIES = 100_000;

    @State(Scope.Thread)
    public static class Basalt {
        final World world = new World();
        final long[] ids = Components.spawnMovers(world, ENTITIES);

        @TearDown
        public void check() {
            Components.check(
                    world.query(HealthView.class).count() == 0
                            && world.get(ids[0], Components.Velocity.class).z() == 3,
                    "keep the other components");
        }
    }

    @State(Scope.Thread)
    public static class InDominion {
        final Peers.DominionWorld world = new Peers.DominionWorld();
        final Entity[] entities = world.spawnMovers(ENTITIES);
        final Composition.ByAdding1AndRemoving<Peers.Life> adding =
                world.dominion.composition().byAdding1AndRemoving(Peers.Life.class);
        final Composition.ByRemoving removing = world.dominion.composition().byRemoving(Peers.Life.class);
    }

    @State(Scope.Thread)
    public static class InArtemis {
        final Peers.ArtemisWorld artemis = new Peers.ArtemisWorld(false);
        final int[] ids = artemis.spawnMovers(ENTITIES);
        final ComponentMapper<Peers.Life> lives = artemis.world.getMapper(Peers.Life.class);
    }

    @Benchmark
    public void basalt(Basalt state) {
        for (long id : state.ids) state.world.insert(id, new Components.Health(0));
        for (long id : state.ids) state.world.remove(id, Components.Health.class);
    }

    @Benchmark
    public void dominion(InDominion state) {
        Dominion dominion = state.world.dominion;
        for (Entity entity : state.entities) dominion.modifyEntity(state.adding.withValue(entity, new Peers.Life()));
        for (Entity entity : state.entities) dominion.modifyEntity(state.removing.withValue(entity));
    }

    @Benchmark
    public void artemis(InArtemis state) {
        for (int id : state.ids) state.lives.create(id);
        state.artemis.world.process();
        for (int id : state.ids) state.lives.remove(id);
        state.artemis.world.process();
    }
}
