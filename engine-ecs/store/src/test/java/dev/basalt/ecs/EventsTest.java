package dev.basalt.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.ecs.Fixtures.Click;
import dev.basalt.ecs.Fixtures.Health;
import dev.basalt.ecs.Fixtures.Hit;
import dev.basalt.ecs.Fixtures.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EventsTest extends WorldFixture {
    static final class Attack {
        @Each
        void strike(HealthView health, Events<Hit> hits) {
            hits.emit(new Hit(health.entity(), health.points()));
        }
    }

    static final class Log {
        final List<Hit> hits = new ArrayList<>();

        @Each
        void record(Hit hit) {
            hits.add(hit);
        }
    }

    static final class Clicks {
        final List<String> buttons = new ArrayList<>();

        @Each
        void record(Click click) {
            buttons.add(click.button());
        }
    }

    static final class Ricochet {
        @Each
        void bounce(Hit hit, World world) {
            long spawned = world.spawn(new Health(hit.damage()));
            if (world.get(spawned, Health.class).points() > 1) world.emit(new Hit(spawned, hit.damage() - 1));
        }
    }

    @Test
    void aReceiverMayTakeTheWorldAndHearsItsOwnEventsInTheNextTick() {
        schedule.add(Stage.UPDATE, new Ricochet());
        world.emit(new Hit(Entities.NONE, 3));
        world.emit(new Hit(Entities.NONE, 1));
        schedule.tick();
        assertThat(world.entityCount()).isEqualTo(2);
        Snapshot withOneWaiting = world.snapshot();
        ticks(5);
        assertThat(world.entityCount()).isEqualTo(4);
        world.restore(withOneWaiting);
        schedule.tick();
        assertThat(world.entityCount()).isEqualTo(3);
    }

    @Test
    void laterReceiversGetThemThisTickAndEarlierOnesTheNextInRowOrder() {
        Log early = new Log();
        Log late = new Log();
        Log frames = new Log();
        List<Hit> expected = IntStream.range(0, 5000)
                .mapToObj(i -> new Hit(world.spawn(new Health(i)), i))
                .toList();
        schedule.add(Stage.UPDATE, early);
        schedule.add(Stage.UPDATE, new Attack()).runIf(world -> world.tick() == 0);
        schedule.add(Stage.UPDATE, late);
        schedule.add(Stage.AUDIO, frames);
        schedule.tick();
        assertThat(early.hits).isEmpty();
        assertThat(late.hits).isEqualTo(expected);
        ticks(2);
        schedule.frame();
        assertThat(List.of(early.hits, late.hits, frames.hits)).containsOnly(expected);
    }

    @Test
    void pendingEventsArePartOfSnapshotsAndHashes() {
        Log log = new Log();
        schedule.add(Stage.UPDATE, log);
        long quiet = world.hash();
        world.emit(new Hit(Entities.NONE, 3));
        assertThat(world.hash()).isNotEqualTo(quiet);
        Snapshot snapshot = world.snapshot();
        schedule.tick();
        world.restore(snapshot);
        ticks(2);
        assertThat(log.hits).extracting(Hit::damage).containsExactly(3, 3);
    }

    @Test
    void aSystemOutsideItsStateMissesThem() {
        Log log = new Log();
        world.setResource(Mode.MENU);
        schedule.add(Stage.UPDATE, log).in(Mode.PLAYING);
        world.emit(new Hit(Entities.NONE, 1));
        schedule.tick();
        world.setResource(Mode.PLAYING);
        world.emit(new Hit(Entities.NONE, 2));
        schedule.tick();
        assertThat(log.hits).extracting(Hit::damage).containsExactly(2);
    }

    @Test
    void localEventsStayInFrames() {
        Clicks clicks = new Clicks();
        assertThatThrownBy(() -> schedule.add(Stage.UPDATE, clicks))
                .hasMessageContainingAll("Clicks.record", "Click", "local");
        assertThatThrownBy(() -> schedule.add(Stage.UI, new Attack())).hasMessageContaining("make the event Hit local");
        schedule.add(Stage.UI, clicks);
        long hash = world.hash();
        world.emit(new Click("play"));
        assertThat(world.hash()).isEqualTo(hash);
        schedule.frame();
        assertThat(clicks.buttons).containsExactly("play");
    }
}
