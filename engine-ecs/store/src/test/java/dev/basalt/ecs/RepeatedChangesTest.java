package dev.basalt.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.ecs.Fixtures.Frozen;
import dev.basalt.ecs.Fixtures.Health;
import dev.basalt.ecs.Fixtures.Position;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A run of like changes takes a shortcut, which must notice all that happens in the middle of the run. */
class RepeatedChangesTest {
    @Test
    void valuesSurviveWhileTheTablesGrow() {
        try (World world = new World()) {
            long[] ids = new long[3000];
            for (int i = 0; i < ids.length; i++) {
                ids[i] = world.spawn(new Position(i, -i));
                if (i % 3 > 0) world.insert(ids[i], new Health(i));
                if (i % 3 == 2) world.remove(ids[i - 1], Health.class);
                if (i % 30 == 29) world.despawn(ids[i - 29]);
            }
            for (int i = 0; i < ids.length; i++) {
                assertThat(world.isAlive(ids[i])).isEqualTo(i % 30 != 0);
                if (i % 30 != 0) assertThat(world.get(ids[i], Position.class)).isEqualTo(new Position(i, -i));
                assertThat(world.has(ids[i], Health.class)).isEqualTo(i % 3 == 2);
                if (i % 3 == 2) assertThat(world.get(ids[i], Health.class)).isEqualTo(new Health(i));
            }
        }
    }

    @Test
    void hooksThatArriveLateAreCalled() {
        try (World world = new World()) {
            long[] ids = world.spawnBatch(20, new Position(0, 0));
            List<String> calls = new ArrayList<>();
            for (int i = 0; i < 10; i++) {
                if (i == 9) {
                    world.onAdd(Frozen.class, entity -> calls.add("add"));
                    world.onRemove(Frozen.class, entity -> calls.add("remove"));
                    world.onDespawn(entity -> calls.add("despawn"));
                }
                world.insert(ids[i], new Frozen());
                world.remove(ids[i], Frozen.class);
                world.despawn(ids[i]);
            }
            assertThat(calls).containsExactly("add", "remove", "despawn");
        }
    }

    @Test
    void aLocalEntityIsNotTakenForTheSimulatedOneWithItsIndex() {
        try (World world = new World()) {
            long[] simulated = world.spawnBatch(3, new Position(0, 0));
            long[] local = world.spawnBatch(3, new Position(0, 0), new Local());
            world.despawn(simulated[0]);
            world.despawn(local[1]);
            assertThat(world.isAlive(simulated[1])).isTrue();
            assertThat(world.isAlive(local[1])).isFalse();
        }
    }
}
