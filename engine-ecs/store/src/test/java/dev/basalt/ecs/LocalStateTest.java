package dev.basalt.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.ecs.Fixtures.Cursor;
import dev.basalt.ecs.Fixtures.Health;
import dev.basalt.ecs.Fixtures.Menu;
import dev.basalt.ecs.Fixtures.Score;
import java.util.List;
import org.junit.jupiter.api.Test;

class LocalStateTest extends WorldFixture {
    static final class Heal {
        @Each
        void heal(HealthMut health) {
            health.points(health.points() + 1);
        }
    }

    static final class HealLocals {
        @Each
        @With(Local.class)
        void heal(HealthMut health) {
            health.points(health.points() + 100);
        }
    }

    static final class Display {
        @Each
        void show(HealthView health, Menu menu) {
            menu.selected += health.points();
        }
    }

    @Test
    void ticksSeeSimulatedEntitiesAndFramesReadBothButWriteLocalOnes() {
        long simulated = world.spawn(new Health(0));
        long local = world.spawn(new Health(0), new Cursor(0));
        world.setResource(new Menu());
        schedule.add(Stage.UPDATE, new Heal());
        schedule.add(Stage.FRAME_UPDATE, new HealLocals());
        schedule.add(Stage.UI, new Display());
        schedule.tick();
        schedule.frame();
        assertThat(world.get(simulated, Health.class).points()).isEqualTo(1);
        assertThat(world.get(local, Health.class).points()).isEqualTo(100);
        assertThat(world.resource(Menu.class).selected).isEqualTo(101);
    }

    @Test
    void theScheduleRefusesSystemsThatCrossOver() {
        assertThatThrownBy(() -> schedule.add(Stage.UI, new Heal()))
                .hasMessageContainingAll("Heal.heal", "@With(Local.class)");
        assertThatThrownBy(() -> schedule.add(Stage.UI, new ScheduleTest.Tally()))
                .hasMessageContaining("mark its Score parameter @Read");
        assertThatThrownBy(() -> schedule.add(Stage.UPDATE, new HealLocals())).hasMessageContaining("uses Local");
        assertThatThrownBy(() -> schedule.add(Stage.UPDATE, new Display())).hasMessageContaining("uses Menu");
        assertThat(schedule.describe()).isEmpty();
    }

    @Test
    void theWorldRefusesAFrameThatChangesTheSimulation() {
        long simulated = world.spawn(new Health(0));
        List<Runnable> attempts = List.of(
                () -> world.spawn(new Health(0)),
                () -> world.despawn(simulated),
                () -> world.insert(simulated, new Health(1)),
                () -> world.query(HealthMut.class).get(simulated),
                () -> world.query(HealthMut.class).iterator().next(),
                () -> world.setResource(new Score()));
        schedule.add(
                Stage.UI,
                "menu",
                world -> attempts.forEach(
                        attempt -> assertThatThrownBy(attempt::run).hasMessageContaining("A frame cannot change")));
        long hash = world.hash();
        schedule.frame();
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void aTickCannotLearnOfLocalState() {
        long local = world.spawn(new Local(), new Health(0), new Name("cursor"));
        world.setResource(new Menu());
        schedule.add(Stage.UPDATE, "spy", world -> {
            assertThat(world.isAlive(local)).isFalse();
            assertThat(world.named("cursor")).isEqualTo(Entities.NONE);
            assertThat(world.query(HealthView.class).count()).isZero();
            assertThatThrownBy(() -> world.get(local, Health.class)).hasMessageContaining("a tick cannot see it");
            assertThatThrownBy(() -> world.resource(Menu.class)).hasMessageContaining("local state");
        });
        schedule.tick();
        assertThat(world.named("cursor")).isEqualTo(local);
    }

    @Test
    void localStateLeavesNoTraceInIdsHashesOrSnapshots() {
        try (World plain = new World()) {
            Snapshot empty = world.snapshot();
            long local = world.spawn(new Cursor(3), new Name("cursor"));
            assertThat(world.spawn(new Health(1))).isEqualTo(plain.spawn(new Health(1)));
            assertThat(world.hash()).isEqualTo(plain.hash());
            world.restore(empty);
            assertThat(world.get(local, Cursor.class)).isEqualTo(new Cursor(3));
            assertThat(world.named("cursor")).isEqualTo(local);
        }
    }

    @Test
    void anEntityCannotChangeSides() {
        assertThatThrownBy(() -> world.insert(world.spawn(), new Cursor(0)))
                .hasMessageContaining("Spawn a local entity");
        assertThatThrownBy(() -> world.remove(world.spawn(new Local()), Local.class))
                .hasMessage("A local entity stays local");
    }
}
