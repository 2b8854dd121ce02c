package dev.basalt.net.internal.replica;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Pace;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.input.InputSource;
import dev.basalt.input.TickInput;
import dev.basalt.math.Ray;
import dev.basalt.net.LagCompensation;
import dev.basalt.net.LinkConditions;
import dev.basalt.net.NetworkRole;
import dev.basalt.net.Networked;
import dev.basalt.net.Replication;
import dev.basalt.net.internal.replica.Party.Machine;
import dev.basalt.net.internal.replica.Yard.Player;
import dev.basalt.net.internal.replica.Yard.Runner;
import dev.basalt.net.internal.replica.Yard.Score;
import dev.basalt.physics.Collider;
import dev.basalt.physics.Hit;
import dev.basalt.physics.QueryFilter;
import dev.basalt.replay.Playback;
import dev.basalt.replay.Recording;
import dev.basalt.replay.Replays;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Clocks, prediction and lag compensation. */
class PredictionTest {
    private static final InputSource STAND = (world, input) -> {};

    /** Walks a square, and jumps now and then. */
    private static final InputSource WANDER = (world, input) -> {
        long side = world.tick() / 40 % 4;
        input.of(0).axis(side % 2 == 0 ? Yard.MOVE_X : Yard.MOVE_Z, side < 2 ? 1 : -1);
        input.of(0).hold(Yard.JUMP, world.tick() % 70 == 0);
    };

    @Test
    void aPlayerMovesInTheVeryTickOfTheInputAndIsNeverCorrectedWhenNothingSurprisesIt() {
        try (Party party = new Party(true, (app, replication) -> {})) {
            Machine client = party.join(Party.SLOW);
            party.run(3);
            long corrections = client.corrections();
            long tick = client.world.tick();
            client.play((world, input) -> input.of(0).axis(Yard.MOVE_X, 1));
            party.until(() -> client.world.tick() > tick);
            assertThat(client.place(client.me()).x())
                    .isCloseTo((client.world.tick() - tick) * Yard.SPEED / 60, within(1e-4f));
            assertThat(party.server.place(party.server.player(0)).x()).isZero();

            client.play(WANDER);
            party.run(10);
            client.play(STAND);
            party.run(2);
            assertThat(client.corrections()).isEqualTo(corrections);
            assertThat(client.place(client.me())).isEqualTo(party.server.place(party.server.player(0)));
        }
    }

    @Test
    void redundantInputsHideLoss() {
        try (Party party = new Party(true, (app, replication) -> {})) {
            Machine client = party.join(Party.BAD);
            party.run(3);
            long corrections = client.corrections();
            client.play(WANDER);
            party.run(20);
            client.play(STAND);
            party.run(2);
            assertThat(client.corrections() - corrections).isLessThan(4);
            Player onServer = party.server.world.get(party.server.player(0), Player.class);
            assertThat(onServer.jumps()).isBetween(17, 18);
            assertThat(client.world.get(client.me(), Player.class)).isEqualTo(onServer);
        }
    }

    @Test
    void aShoveByTheServerIsCorrectedOnceAndSpreadOverSomeTicks() {
        try (Party party = new Party(true, (app, replication) -> {})) {
            Machine client = party.join(Party.SLOW);
            client.play((world, input) -> input.of(0).axis(Yard.MOVE_Z, 1).hold(Yard.JUMP));
            party.run(3);
            long corrections = client.corrections();
            party.server
                    .world
                    .query(TransformMut.class)
                    .get(party.server.player(0))
                    .translate(1, 0, 0);
            for (int frame = 0; frame < 90; frame++) {
                Vector3fc before = client.place(client.me());
                party.frame();
                assertThat(client.place(client.me()).x() - before.x()).isBetween(0f, 0.3f);
                assertThat(client.place(client.me()).z() - before.z()).isBetween(0f, 0.17f);
            }
            assertThat(client.place(client.me()).x()).isEqualTo(1);
            assertThat(client.corrections()).isEqualTo(corrections + 1);
            // A button that was held all along is not pressed again by the ticks that were run again.
            assertThat(client.world.get(client.me(), Player.class).jumps()).isOne();
        }
    }

    @Test
    void aWallThatOnlyTheServerKnowsStopsThePlayerThoughItsStateNeverChanges() {
        try (Party party = new Party(true, (app, replication) -> {})) {
            party.server.world.spawn(Transform.at(3, 1, 0), Collider.box(1, 2, 10));
            Machine client = party.join(Party.BAD);
            client.play((world, input) -> input.of(0).axis(Yard.MOVE_X, 1));
            party.run(4);
            // It is ahead only by what it has walked since the last tick that it heard of.
            assertThat(client.place(client.me()).x()).isLessThan(4.5f);
            client.play(STAND);
            party.run(2);
            assertThat(client.place(client.me()).x()).isCloseTo(2.09f, within(0.002f));
        }
    }

    @Test
    void aCorrectionRepeatsNothingElseThatSystemsDid() {
        BiConsumer<App, Replication> counting = (app, replication) ->
                app.add(Stage.UPDATE, "count", world -> world.spawn(new Yard.Private((int) world.tick())));
        try (Party party = new Party(true, counting)) {
            Machine client = party.join(Party.SLOW);
            party.run(1);
            long corrections = client.corrections();
            for (int i = 0; i < 5; i++) {
                party.server
                        .world
                        .query(TransformMut.class)
                        .get(party.server.player(0))
                        .translate(0.5f, 0, 0);
                party.run(0.3);
            }
            assertThat(client.corrections()).isGreaterThan(corrections + 3);
            List<Integer> ticks = new ArrayList<>();
            for (PrivateView each : client.world.query(PrivateView.class)) ticks.add(each.value());
            assertThat(ticks).isSorted().doesNotHaveDuplicates();
        }
    }

    @Test
    void theClockKeepsInputsJustAheadOfTheServerAsTheLinkChanges() {
        try (Party party = new Party()) {
            party.run(10);
            Machine client = party.join(LinkConditions.PERFECT);
            for (int delayTicks : new int[] {0, 6, 21, 3}) {
                client.network.simulate(new LinkConditions(delayTicks * 1000f / 60, 0, 0, 0, 0));
                party.run(6);
                long ahead = client.world.tick() - party.server.world.tick();
                assertThat(ahead).as("with a delay of %d", delayTicks).isBetween(delayTicks + 1L, delayTicks + 4L);
                assertThat(client.world.resource(Pace.class).timeScale()).isCloseTo(1, within(0.02f));
            }
        }
    }

    @Test
    void theClockRecoversFromAPausedServerAndASuspendedClient() {
        try (Party party = new Party()) {
            Machine client = party.join(Party.SLOW);
            party.run(2);
            party.server.world.resource(Pace.class).paused(true);
            party.run(10);
            assertThat(client.world.tick() - party.server.world.tick()).isLessThan(80);
            party.server.world.resource(Pace.class).paused(false);
            party.run(5);
            assertThat(client.world.tick() - party.server.world.tick()).isBetween(5L, 10L);

            client.period = 0;
            party.run(4);
            client.period = 1;
            party.run(3);
            assertThat(client.world.tick() - party.server.world.tick()).isBetween(5L, 10L);
            assertThat(client.departures).isEmpty();
        }
    }

    @Test
    void aClientAtTenFramesASecondLosesNoTap() {
        try (Party party = new Party(true, (app, replication) -> {})) {
            Machine client = party.join(Party.BAD);
            client.period = 6;
            party.run(3);
            int[] taps = {0};
            client.play((world, input) -> input.of(0).hold(Yard.JUMP, world.tick() % 7 == 0 && taps[0]++ < 50));
            party.run(10);
            assertThat(party.server
                            .world
                            .get(party.server.player(0), Player.class)
                            .jumps())
                    .isEqualTo(50);
        }
    }

    /** Shoots, every tenth tick, at the middle of the runner as this machine shows it. */
    private static void aim(World world, TickInput input) {
        long runner = world.query(RunnerView.class).first();
        if (runner == Entities.NONE || world.tick() % 10 != 0) return;
        Vector3fc at = world.get(runner, Transform.class).position();
        input.of(0).hold(Yard.FIRE).pointer(new Ray().set(0, 5, 0, at.x(), at.y() - 5, at.z()));
    }

    private static void spawnRunner(Party party) {
        party.server.world.spawn(new Networked(), Transform.at(0, 5, -15), Collider.sphere(0.2f), new Runner(8, 12));
    }

    @Test
    void aShotAtWhereALaggingClientSawItsTargetHits() {
        try (Party party = new Party()) {
            Machine client = party.join(Party.BAD);
            spawnRunner(party);
            party.run(3);
            client.play(PredictionTest::aim);
            party.run(15);
            Score score = party.server.world.resource(Score.class);
            assertThat(score.shots).isGreaterThan(85);
            assertThat(score.hits).isEqualTo(score.shots);
            assertThat(score.hitsWithoutRewinding).isLessThan(score.shots / 8);
            assertThat(party.server.world.resource(LagCompensation.class).lag(1))
                    .isBetween(0.25f, 0.4f);
            assertThat(party.server.world.resource(LagCompensation.class).lag(0))
                    .isZero();
        }
    }

    @Test
    void aRewoundShotIsStillStoppedByWallsAndLooksNoFurtherBackThanAllowed() {
        for (boolean walled : new boolean[] {true, false}) {
            try (Party party = new Party(false, (app, replication) -> replication.maxRewind(walled ? 1 : 0.1f))) {
                Machine client = party.join(Party.SLOW);
                party.server.world.spawn(
                        new Networked(), Transform.at(-20, 5, -15), Collider.sphere(0.2f), new Runner(8, 99));
                if (walled) party.server.world.spawn(Transform.at(0, 5, -10), Collider.box(200, 4, 0.1f));
                party.run(1);
                client.play(PredictionTest::aim);
                party.run(3);
                assertThat(party.server.world.resource(Score.class).shots).isGreaterThan(10);
                assertThat(party.server.world.resource(Score.class).hits).isZero();
            }
        }
    }

    @Test
    void aHitboxOnAChildIsRewoundWithItsTurningParent() {
        BiConsumer<App, Replication> spinning = (app, replication) -> app.add(Stage.UPDATE, "spin", world -> {
                    for (TransformMut hub : world.query(TransformMut.class).with(Yard.Burning.class)) {
                        hub.rotate(0, 0, 1, 0.05f);
                    }
                })
                .in(NetworkRole.SERVER);
        try (Party party = new Party(false, spinning)) {
            Machine client = party.join(Party.SLOW);
            long hub = party.server.world.spawn(new Networked(), Transform.at(0, 9, -15), new Yard.Burning());
            long tip = party.server.world.spawn(new Parent(hub), Transform.at(3, 0, 0), Collider.box(0.2f, 0.2f, 0.2f));
            party.run(2);
            Vector3f seen = client.world
                    .get(client.only(Yard.Burning.class), Transform.class)
                    .rotation()
                    .transform(new Vector3f(3, 0, 0))
                    .add(0, 9, 0);
            long tick = client.world.tick();
            party.until(() -> party.server.world.tick() == tick + 1);

            // One tick has passed since the input's, and the view has moved on by as much.
            seen.sub(0, 9, 0).rotateZ(0.05f).add(0, 9, 0);
            Ray ray = new Ray().set(seen.x, seen.y, 0, 0, 0, -1);
            Hit hit = new Hit();
            LagCompensation past = party.server.world.resource(LagCompensation.class);
            assertThat(past.raycast(1, ray, 50, QueryFilter.SOLID, hit)).isTrue();
            assertThat(hit.entity()).isEqualTo(tip);
            assertThat(hit.distance()).isCloseTo(14.9f, within(1e-3f));
            assertThat(past.raycast(0, ray, 50, QueryFilter.SOLID, hit)).isFalse();
        }
    }

    @Test
    void aServersRecordingReplaysItsJoinsAndShotsWithoutAnyClient(@TempDir Path folder) {
        Path file = folder.resolve("server.replay");
        long hash;
        int hits;
        try (Party party = new Party(true, (app, replication) -> {})) {
            spawnRunner(party);
            Recording recording = party.server.world.resource(Replays.class).record(file);
            party.join(Party.BAD).play(PredictionTest::aim);
            party.run(3);
            recording.close();
            hash = party.server.world.hash();
            hits = party.server.world.resource(Score.class).hits;
        }
        try (App app = App.start(new Yard((game, replication) -> {}), LaunchOptions.of(LaunchOptions.Mode.HEADLESS))) {
            Playback playback = app.world().resource(Replays.class).play(file);
            while (playback.tick() < playback.lastTick()) app.tick();
            assertThat(playback.divergence()).isEmpty();
            assertThat(app.world().hash()).isEqualTo(hash);
            assertThat(hits).isGreaterThan(10);
        }
    }
}
