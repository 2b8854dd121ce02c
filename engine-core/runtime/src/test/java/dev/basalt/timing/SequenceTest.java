package dev.basalt.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.App;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import dev.basalt.transform.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SequenceTest extends TimingFixture {
    private final List<String> log = new ArrayList<>();
    private final Cues cues = world.resource(Cues.class);

    @BeforeEach
    void defineCues() {
        for (String name : List.of("a", "b", "c")) cues.action(name, (now, entity) -> log.add(name + now.tick()));
        cues.condition("tenth", (now, entity) -> now.tick() % 10 == 0);
    }

    @Test
    void takesItsStepsInOrderAndThenGoes() {
        world.spawn(Sequence.start()
                .run("a")
                .run("b")
                .waitSeconds(0.2f)
                .run("c")
                .waitUntil("tenth")
                .run("a"));
        ticks(40);
        assertThat(log).containsExactly("a0", "b0", "c12", "a20");
        assertThat(world.entityCount()).isZero();
    }

    @Test
    void loopsNestAndWaitsCarryTheirRemainders() {
        Sequence burst = Sequence.start().repeat(3, Sequence.start().run("b").waitSeconds(0.025f));
        world.spawn(Sequence.start()
                .repeat(2, Sequence.start().run("a").then(burst))
                .repeat(0, burst)
                .run("c"));
        ticks(20);
        assertThat(log).containsExactly("a0", "b0", "b2", "b3", "a5", "b5", "b6", "b8", "c9");
    }

    @Test
    void anEndlessLoopKeepsTimeAndNeverHoldsUpATick() {
        world.spawn(Sequence.start().run("a").forever());
        world.spawn(Sequence.start().waitSeconds(0).run("b").forever());
        world.spawn(Sequence.start().waitSeconds(0.025f).run("c").forever());
        ticks(7);
        assertThat(log).filteredOn(line -> line.startsWith("a")).hasSize(7);
        assertThat(log).filteredOn(line -> line.startsWith("b")).hasSize(7);
        assertThat(log).filteredOn(line -> line.startsWith("c")).containsExactly("c2", "c3", "c5", "c6");
    }

    @Test
    void anActionMayReplaceTheSequenceOrDespawnItsEntity() {
        cues.action("die", World::despawn);
        cues.action(
                "switch",
                (now, entity) ->
                        now.insert(entity, Sequence.start().run("b").run("die").run("c")));
        world.spawn(Sequence.start().run("switch").run("a"));
        ticks(3);
        assertThat(log).containsExactly("b1");
        assertThat(world.entityCount()).isZero();
    }

    @Test
    void playsTweensEndToEnd() {
        Tween step = Tween.moveBy(1, 0, 0).over(0.11f);
        long entity = world.spawn(
                new Transform(),
                Sequence.start().repeat(5, Sequence.start().play(step)).run("a"));
        ticks(40);
        assertThat(position(entity).x()).isEqualTo(5);
        assertThat(log).containsExactly("a35");
        assertThat(world.entityCount()).isOne();
    }

    @Test
    void refusesAnUnknownCueAndStepsThatCouldNotBeReached() {
        assertThatThrownBy(() -> world.spawn(Sequence.start().run("d").forever()))
                .hasMessageContaining("action \"d\"")
                .hasMessageContaining("[a, b, c]");
        assertThat(world.entityCount()).isZero();
        assertThatThrownBy(() -> Sequence.start().run("a").forever().run("b")).hasMessageContaining("never ends");
        assertThatThrownBy(() -> cues.action("a", (now, entity) -> {})).hasMessageContaining("already defined");
    }

    @Test
    void everythingGoesOnFromAnyTickInAnotherWorld() {
        Consumer<World> define = target -> target.resource(Cues.class)
                .action(
                        "spark",
                        (now, entity) ->
                                now.spawn(Timer.despawnAfter(0.1f), Ramp.of(1).acceleration(3)));
        define.accept(world);
        Sequence show = Sequence.start()
                .begin(CameraTrack.from(0, 1, 9)
                        .glideTo(3, 1, 4, 0.2f)
                        .cutTo(0, 9, 1)
                        .hold(0.1f))
                .play(Tween.moveBy(1, 2, 0).over(0.13f).ease(Ease.OUT_ELASTIC).backAndForth())
                .repeat(3, Sequence.start().run("spark").waitSeconds(0.04f));
        world.spawn(new Transform(), show.forever(), Timer.every(0.07f));
        List<Snapshot> snapshots = new ArrayList<>();
        for (int tick = 0; tick < 60; tick++) {
            snapshots.add(world.snapshot());
            app.tick();
        }
        try (App other = start()) {
            define.accept(other.world());
            for (Snapshot snapshot : snapshots) {
                other.world().restore(snapshot);
                while (other.world().tick() < 60) other.tick();
                assertThat(other.world().hash())
                        .as("from tick %d", snapshot.tick())
                        .isEqualTo(world.hash());
            }
        }
    }
}
