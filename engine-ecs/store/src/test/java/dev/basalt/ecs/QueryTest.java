package dev.basalt.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.ecs.Fixtures.Bag;
import dev.basalt.ecs.Fixtures.Frozen;
import dev.basalt.ecs.Fixtures.Health;
import dev.basalt.ecs.Fixtures.Position;
import dev.basalt.ecs.Fixtures.Velocity;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class QueryTest extends WorldFixture {
    static final class Pairs {
        @Each
        void sum(HealthView mine, PositionMut result, Query<HealthView> everyone) {
            int total = 0;
            for (HealthView outer : everyone) {
                for (HealthView inner : everyone) total += outer.points() * inner.points();
            }
            result.x(total + mine.points());
        }
    }

    @Test
    void nestedLoopsOverOneQueryHaveIndependentCursors() {
        long a = world.spawn(new Health(1), new Position(0, 0));
        long b = world.spawn(new Health(2), new Position(0, 0), new Frozen());
        world.spawn(new Health(4));
        schedule.add(Stage.UPDATE, new Pairs());
        schedule.tick();
        assertThat(world.get(a, Position.class).x()).isEqualTo(7 * 7 + 1);
        assertThat(world.get(b, Position.class).x()).isEqualTo(7 * 7 + 2);
    }

    @Test
    void twoViewsFromRandomAccessDoNotAlias() {
        long a = world.spawn(new Health(1));
        long b = world.spawn(new Health(2));
        HealthMut one = world.query(HealthMut.class).get(a);
        HealthMut other = world.query(HealthMut.class).get(b);
        one.points(one.points() + 10 * other.points());
        assertThat(world.get(a, Health.class).points()).isEqualTo(21);
        assertThat(world.get(b, Health.class).points()).isEqualTo(2);
    }

    @Test
    void filtersNarrowAndDisabledEntitiesNeedAskingFor() {
        Query<HealthView> all = world.query(HealthView.class);
        long plain = world.spawn(new Health(1));
        long frozen = world.spawn(new Health(1), new Frozen());
        long disabled = world.spawn(new Health(1), new Disabled());
        assertThat(all.entities()).containsExactlyInAnyOrder(plain, frozen);
        assertThat(all.with(Frozen.class).first()).isEqualTo(frozen);
        assertThat(all.without(Frozen.class).entities()).containsExactly(plain);
        assertThat(all.with(Disabled.class).entities()).containsExactly(disabled);
        assertThat(all.includeDisabled().count()).isEqualTo(3);
        assertThat(all.with(Bag.class).first()).isEqualTo(Entities.NONE);
    }

    @Test
    void aMissSaysWhy() {
        long dead = world.spawn(new Health(1));
        world.despawn(dead);
        long other = world.spawn(new Position(0, 0));
        long disabled = world.spawn(new Health(1), new Disabled());
        Query<HealthView> query = world.query(HealthView.class);
        assertThatThrownBy(() -> query.get(dead)).hasMessage("Entity 0v1 is not alive, so it has no Health");
        assertThatThrownBy(() -> query.get(other)).hasMessage("Entity 0v2 has no Health, only [Position]");
        assertThatThrownBy(() -> query.get(world.spawn(new Name("bob"))))
                .hasMessageContaining("(\"bob\") has no Health");
        assertThatThrownBy(() -> query.get(world.named("nobody"))).hasMessageContaining("when they find nothing");
        assertThatThrownBy(() -> world.insert(world.named("nobody"), new Health(1)))
                .hasMessageContaining("Entities.NONE");
        assertThatThrownBy(() -> query.get(disabled)).hasMessageContaining("enabled");
        assertThat(LongStream.of(Entities.NONE, -1, Long.MAX_VALUE, 1).filter(query::contains))
                .isEmpty();
        assertThatThrownBy(() -> world.query(Health.class)).hasMessageContaining("HealthView");
    }

    @Test
    void changingTheWorldInsideALoopIsCaught() {
        world.spawnBatch(3, new Health(1));
        assertThatThrownBy(() -> world.query(HealthView.class).forEach(health -> world.despawn(health.entity())))
                .isInstanceOf(ConcurrentModificationException.class)
                .hasMessageContaining("entities()");
    }

    static final class Raw {
        @Each
        void move(PositionColumns position, @Read VelocityColumns velocity, @Nullable @Read HealthColumns health) {
            float[] x = position.x();
            float[] speed = velocity.x();
            for (int i = position.firstRow(); i < position.endRow(); i++) {
                x[i] += health == null ? speed[i] : health.points()[i];
            }
        }
    }

    @Test
    void rawColumnsCoverEveryRowOnce() {
        world.spawnBatch(10_000, new Position(1, 0), new Velocity(2, 0));
        world.spawnBatch(5, new Position(1, 0), new Velocity(2, 0), new Health(10));
        schedule.add(Stage.UPDATE, new Raw());
        schedule.tick();
        double total = 0;
        for (PositionColumns range : world.query(PositionColumns.class)) {
            for (int i = range.firstRow(); i < range.endRow(); i++) total += range.x()[i];
        }
        assertThat(total).isEqualTo(10_000 * 3 + 5 * 11);
    }

    static final class Looting {
        @Each
        void loot(Bag bag, HealthView health, @Nullable Name name) {
            bag.items.add(name + ":" + health.points());
        }
    }

    @Test
    void objectsAndColumnsJoinInOneQuery() {
        world.spawn(new Bag(), new Health(3), new Name("orc"));
        world.spawn(new Bag(), new Health(4));
        world.spawn(new Bag());
        schedule.add(Stage.UPDATE, new Looting());
        schedule.tick();
        assertThat(world.query(Bag.class))
                .flatExtracting(bag -> bag.items)
                .containsExactlyInAnyOrder("orc:3", "null:4");
    }

    @Test
    void tablesAreVisitedByNameWhateverOrderTheyWereMadeIn() {
        world.spawn(new Health(3), new Velocity(0, 0));
        world.spawn(new Health(2));
        world.spawn(new Health(1), new Frozen());
        List<Integer> order = new ArrayList<>();
        for (HealthView health : world.query(HealthView.class)) order.add(health.points());
        assertThat(order).containsExactly(1, 2, 3);
    }
}
