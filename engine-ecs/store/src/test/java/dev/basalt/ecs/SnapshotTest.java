package dev.basalt.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.ecs.Fixtures.Bag;
import dev.basalt.ecs.Fixtures.Frozen;
import dev.basalt.ecs.Fixtures.Health;
import dev.basalt.ecs.Fixtures.Hit;
import dev.basalt.ecs.Fixtures.Position;
import dev.basalt.ecs.Fixtures.Score;
import dev.basalt.ecs.Fixtures.Velocity;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnapshotTest extends WorldFixture {
    /** A game whose every outcome depends on ids, row order, change marks and the order of events. */
    static final class Ecosystem {
        @Each
        void eat(Hit hit, Score score, Commands commands) {
            score.points = score.points * 31 + Entities.index(hit.victim());
            commands.spawn(new Health(3 + Math.floorMod(score.points, 40)), new Position(hit.damage(), 0));
        }

        @Each
        @Added(Health.class)
        void born(long entity, Commands commands) {
            if (Entities.index(entity) % 3 == 0) commands.insert(entity, new Velocity(1, 0));
            if (Entities.index(entity) % 50 == 0) commands.insert(entity, new Bag("egg"));
        }

        @Each
        void age(long entity, HealthMut health, Commands commands, Events<Hit> hits) {
            health.points(health.points() - 1);
            if (health.points() > 0) return;
            commands.despawn(entity);
            hits.emit(new Hit(entity, Entities.index(entity)));
        }

        @Each
        @Changed(Position.class)
        void drift(PositionMut position) {
            position.y(position.y() + 1);
        }

        @Each
        @Removed(Velocity.class)
        void mourn(long entity, Score score) {
            score.points = score.points * 17 + Entities.index(entity);
        }

        @Each
        void hoard(Bag bag, PositionView position) {
            bag.items.add("at " + position.y());
        }
    }

    private static void populate(World world, Schedule schedule) {
        schedule.add(Stage.UPDATE, new Ecosystem());
        world.setResource(new Score());
        for (int i = 0; i < 6000; i++) world.spawn(new Health(1 + i % 37), new Position(i, 0));
    }

    private static List<Long> hashes(World world, Schedule schedule, int ticks) {
        List<Long> hashes = new ArrayList<>();
        for (int i = 0; i < ticks; i++) {
            schedule.tick();
            hashes.add(world.hash());
        }
        return hashes;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 8})
    void theThreadCountMakesNoDifference(int threads) {
        populate(world, schedule);
        try (World other = new World();
                Schedule others = new Schedule(other, threads)) {
            populate(other, others);
            assertThat(hashes(other, others, 50)).doesNotHaveDuplicates().isEqualTo(hashes(world, schedule, 50));
        }
    }

    @Test
    void aRestoredWorldRepeatsItsTicksEvenIfItHasAnotherHistory() {
        populate(world, schedule);
        ticks(20);
        Snapshot snapshot = world.snapshot();
        List<Long> straight = hashes(world, schedule, 30);
        world.restore(snapshot);
        assertThat(world.tick()).isEqualTo(20);
        assertThat(world.epoch()).isEqualTo(1);
        assertThat(hashes(world, schedule, 30)).isEqualTo(straight);
        try (World other = new World();
                Schedule others = new Schedule(other, 1)) {
            other.spawnBatch(9000, new Velocity(0, 0), new Frozen(), new Bag());
            populate(other, others);
            hashes(other, others, 70);
            other.restore(snapshot);
            assertThat(hashes(other, others, 30)).isEqualTo(straight);
        }
    }

    @Test
    void theHashIgnoresHistoryAndTheKindOfNan() {
        try (World other = new World()) {
            long detour = other.spawn(new Velocity(1, 1), new Bag());
            other.insert(detour, new Position(Float.intBitsToFloat(0xffc00123), 2));
            other.remove(detour, Velocity.class);
            other.remove(detour, Bag.class);
            long entity = world.spawn(new Position(Float.NaN, 2));
            assertThat(other.hash()).isEqualTo(world.hash());
            world.insert(entity, new Position(Float.NaN, Math.nextUp(2f)));
            assertThat(other.hash()).isNotEqualTo(world.hash());
        }
    }

    @Test
    void everySingleBitAndEveryPairOfSignsChangesTheHash() {
        long[] entities = world.spawnBatch(6, new Health(0));
        Set<Long> seen = new HashSet<>(Set.of(world.hash()));
        for (long entity : entities) {
            for (int bit = 0; bit < 32; bit++) {
                world.insert(entity, new Health(1 << bit));
                assertThat(seen.add(world.hash())).isTrue();
            }
            for (long partner : entities) {
                if (partner <= entity) continue;
                world.insert(partner, new Health(1 << 31));
                assertThat(seen.add(world.hash())).isTrue();
                world.insert(partner, new Health(0));
            }
            world.insert(entity, new Health(0));
        }
    }

    @Test
    void objectsAndResourcesAreRestoredInPlaceAndLaterResourcesGo() {
        long entity = world.spawn(new Bag("rope"));
        Bag bag = world.get(entity, Bag.class);
        Score score = new Score();
        world.setResource(score);
        Snapshot snapshot = world.snapshot();
        bag.items.add("torch");
        score.points = 5;
        world.setResource(Fixtures.Mode.OVER);
        world.restore(snapshot);
        assertThat(world.get(entity, Bag.class)).isSameAs(bag);
        assertThat(bag.items).containsExactly("rope");
        assertThat(score.points).isZero();
        assertThat(world.hasResource(Fixtures.Mode.class)).isFalse();
    }

    @Test
    void misuseIsRefused() {
        assertThatThrownBy(() -> world.restore(new Snapshot())).hasMessageContaining("empty");
        Snapshot snapshot = world.snapshot();
        schedule.add(Stage.UPDATE, "rewind", world -> world.restore(snapshot));
        assertThatThrownBy(schedule::tick).hasMessageContaining("between ticks");
    }
}
