package dev.basalt.benchmarks.ecs;

import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.dominion.ecs.api.Entity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Reads the position of every entity by its id, in one shuffled order. */
public class RandomAccess {
    static final int ENTITIES = 100_000;

    private static IntStream shuffled() {
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, ENTITIES).boxed().toList());
        Collections.shuffle(order, new Random(1));
        return order.stream().mapToInt(Integer::intValue);
    }

    @State(Scope.Thread)
    public static class Basalt {
        final World world = new World();
        final long[] spawned = Components.spawnMovers(world, ENTITIES);
        final long[] ids = shuffled().mapToLong(i -> spawned[i]).toArray();
        final Query<PositionView> positions = world.query(PositionView.class);
    }

    @State(Scope.Thread)
    public static class InDominion {
        final Entity[] spawned = new Peers.DominionWorld().spawnMovers(ENTITIES);
        final Entity[] entities = shuffled().mapToObj(i -> spawned[i]).toArray(Entity[]::new);
    }

    @State(Scope.Thread)
    public static class InArtemis {
        final Peers.ArtemisWorld artemis = new Peers.ArtemisWorld(false);
        final int[] spawned = artemis.spawnMovers(ENTITIES);
        final int[] ids = shuffled().map(i -> spawned[i]).toArray();
    }

    @Benchmark
    public float basalt(Basalt state) {
        float sum = 0;
        for (long id : state.ids) {
            PositionView position = state.positions.get(id);
            sum += position.x() + position.y() + position.z();
        }
        return sum;
    }

    @Benchmark
    public float dominion(InDominion state) {
        float sum = 0;
        for (Entity entity : state.entities) {
            Peers.Place place = entity.get(Peers.Place.class);
            sum += place.x + place.y + place.z;
        }
        return sum;
    }

    @Benchmark
    public float artemis(InArtemis state) {
        float sum = 0;
        for (int id : state.ids) {
            Peers.Place place = state.artemis.places.get(id);
            sum += place.x + place.y + place.z;
        }
        return sum;
    }
}
