package dev.basalt.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.ecs.Fixtures.Health;
import dev.basalt.ecs.Fixtures.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ChangeTrackingTest extends WorldFixture {
    private final Removals removals = new Removals();
    private final Additions additions = new Additions();
    private final Changes changes = new Changes();

    static final class Removals {
        final List<Long> seen = new ArrayList<>();

        @Each
        @Removed(Health.class)
        void see(long entity) {
            seen.add(entity);
        }
    }

    static final class Additions {
        final List<Long> seen = new ArrayList<>();

        @Each
        @Added(Health.class)
        void see(long entity) {
            seen.add(entity);
        }
    }

    static final class Changes {
        final Set<Long> seen = new HashSet<>();

        @Each
        @Changed(Health.class)
        void see(long entity) {
            seen.add(entity);
        }
    }

    @Test
    void everyReaderSeesEveryRemovalOnceHoweverSeldomItRuns() {
        Removals seldom = new Removals();
        Removals inFrames = new Removals();
        long[] entities = world.spawnBatch(21, new Health(1));
        schedule.add(Stage.UPDATE, "remove", world -> {
            long entity = entities[(int) world.tick()];
            assertThat(world.tick() % 2 == 0 ? world.remove(entity, Health.class) : world.despawn(entity))
                    .isTrue();
        });
        schedule.add(Stage.LATE_UPDATE, removals);
        schedule.add(Stage.LATE_UPDATE, seldom).every(10);
        schedule.add(Stage.UI, inFrames);
        ticks(21);
        schedule.frame();
        schedule.frame();
        List<Long> expected = Arrays.stream(entities).boxed().toList();
        assertThat(List.of(removals.seen, seldom.seen, inFrames.seen)).containsOnly(expected);
    }

    static final class Mourning {
        @Each
        @Removed(Health.class)
        void mark(PositionMut position) {
            position.x(position.x() + 1);
        }
    }

    @Test
    void aRemovalWithOtherTermsSkipsTheDead() {
        schedule.add(Stage.UPDATE, new Mourning());
        long[] entities = world.spawnBatch(3, new Health(1), new Position(0, 0));
        world.despawn(entities[0]);
        world.remove(entities[1], Health.class);
        ticks(2);
        assertThat(world.get(entities[1], Position.class).x()).isEqualTo(1);
        assertThat(world.get(entities[2], Position.class).x()).isZero();
    }

    @Test
    void aNewReaderSeesExistingEntitiesAsAdded() {
        long early = world.spawn(new Health(1));
        schedule.add(Stage.UPDATE, additions);
        long late = world.spawn(new Health(1));
        ticks(2);
        world.insert(early, new Health(2));
        schedule.tick();
        assertThat(additions.seen).containsExactly(early, late);
    }

    @Test
    void aDormantReaderKeepsItsLiveAdditionsThroughHeavyChurn() {
        schedule.add(Stage.UPDATE, additions);
        schedule.tick();
        long kept = world.spawn(new Health(1));
        for (int i = 0; i < 20_000; i++) world.despawn(world.spawn(new Health(1)));
        schedule.tick();
        assertThat(additions.seen).containsExactly(kept);
    }

    @Test
    void oneWriteMarksOneBlockAndAQuietTickNone() {
        long[] entities = world.spawnBatch(10_000, new Health(1), new Position(0, 0));
        schedule.add(Stage.UPDATE, changes);
        schedule.tick();
        assertThat(changes.seen).hasSize(10_000);
        changes.seen.clear();
        world.query(PositionMut.class).get(entities[0]).x(1);
        schedule.tick();
        assertThat(changes.seen).isEmpty();
        world.query(HealthMut.class).get(entities[5000]).points(2);
        schedule.tick();
        assertThat(changes.seen).hasSize(256).contains(entities[5000]);
    }

    static final class Regeneration {
        @Each
        @Changed(Health.class)
        void heal(HealthMut health) {
            health.points(health.points() + 1);
        }
    }

    @Test
    void aSystemDoesNotSeeItsOwnWrites() {
        long entity = world.spawn(new Health(0));
        schedule.add(Stage.UPDATE, new Regeneration());
        ticks(5);
        assertThat(world.get(entity, Health.class).points()).isEqualTo(1);
    }

    @Test
    void frameSystemsLearnWhatARestoreDid() {
        long[] entities = world.spawnBatch(2, new Health(1));
        Snapshot snapshot = world.snapshot();
        schedule.add(Stage.UI, removals);
        schedule.add(Stage.UI, additions);
        schedule.add(Stage.UI, changes);
        long rolledBack = world.spawn(new Health(1));
        world.despawn(entities[0]);
        schedule.frame();
        List.of(removals.seen, additions.seen, changes.seen).forEach(Collection::clear);
        world.restore(snapshot);
        schedule.frame();
        assertThat(removals.seen).containsExactly(rolledBack);
        assertThat(additions.seen).containsExactly(entities[0]);
        assertThat(changes.seen).contains(entities[0], entities[1]);
    }
}
