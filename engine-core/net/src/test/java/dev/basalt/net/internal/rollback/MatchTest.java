package dev.basalt.net.internal.rollback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.input.InputFeed;
import dev.basalt.input.TickInput;
import dev.basalt.net.Departure;
import dev.basalt.net.Network;
import dev.basalt.net.Rollback;
import dev.basalt.net.internal.rollback.Table.Machine;
import dev.basalt.net.internal.wire.WireWriter;
import dev.basalt.replay.Playback;
import dev.basalt.replay.Recording;
import dev.basalt.replay.Replays;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatchTest {
    private static final String BAD_LINK = "delay=75,jitter=10,loss=10%,duplicate=5%,reorder=5%";

    private final Table table = new Table();

    @AfterEach
    void close() {
        table.close();
    }

    /** The truth: one machine that is handed every input on time, and never restores. */
    private static List<Long> straight(int players, int delay, int ticks) {
        List<Long> hashes = new ArrayList<>();
        try (App app = App.start(new Pucks(players), Table.OPTIONS)) {
            app.world().resource(Rollback.class).offlinePlayers(players);
            app.world().resource(InputFeed.class).source((world, input) -> {
                for (int seat = 0; seat < players; seat++) {
                    Pucks.script(seat, (int) Math.max(0, world.tick() - delay), input.of(seat));
                }
            });
            for (int i = 0; i < ticks; i++) {
                app.tick();
                hashes.add(app.world().hash());
            }
        }
        return hashes;
    }

    @ParameterizedTest
    @CsvSource({"2, 2, 12, 300", "2, 0, 60, 150", "3, 4, 0, 80", "8, 2, 20, 130"})
    void everyConfirmedTickIsThatOfAGameWithNoNetwork(int players, int delay, int prediction, int ticks) {
        List<Machine> machines = table.gather(players, players, BAD_LINK);
        machines.forEach(machine -> machine.rollback.inputDelay(delay).maxPrediction(prediction));
        table.until(() -> {
            machines.forEach(
                    machine -> assertThat(machine.rollback.predictedTicks()).isBetween(0, prediction));
            return machines.stream().allMatch(machine -> machine.hashes.size() >= ticks);
        });
        List<Long> truth = straight(players, delay, ticks);
        for (Machine machine : machines) {
            assertThat(machine.hashes.subList(0, ticks)).isEqualTo(truth);
            assertThat(machine.rollback.resimulatedTicks() > 0).isEqualTo(prediction > 0);
            assertThat(machine.log()).contains("1 joined at 0", "1 shouted 3", "1 shouted 3000");
            assertThat(machine.endings).isEmpty();
        }
    }

    @Test
    void aBadLinkDoesNotSlowTheGameAndTheClocksComeLevel() {
        List<Machine> machines = table.gather(2, 2, BAD_LINK);
        machines.forEach(machine -> machine.app
                .world()
                .resource(InputFeed.class)
                .source((world, input) -> input.of(0).axis(Pucks.PUSH, world.tick() % 7 / 7f)));
        table.untilConfirmed(200);
        assertThat(table.untilConfirmed(500)).isBetween(290, 310);
        assertThat(machines.get(1).app.world().tick())
                .isCloseTo(machines.get(0).app.world().tick(), within(2L));
        assertThat(machines.get(0).network.links().get(0).sentPerSecond()).isBetween(1000f, 12_000f);
    }

    @Test
    void theInputDelayMayChangeDuringAMatch() {
        List<Machine> machines = table.gather(2, 2, BAD_LINK);
        for (int delay : new int[] {30, 0, 5}) {
            machines.get(1).rollback.inputDelay(delay);
            table.untilConfirmed(machines.get(0).hashes.size() + 50);
        }
        assertThat(machines.get(1).hashes.subList(0, 150))
                .isEqualTo(machines.get(0).hashes.subList(0, 150));
    }

    @Test
    void aDesyncIsReportedAtBothEndsWithItsTick() {
        List<Machine> machines = table.gather(2, 2, BAD_LINK);
        machines.get(1).app.add(Stage.UPDATE, "bug", world -> {
            if (world.tick() == 41) world.resource(Pucks.Log.class).lines.add("only here");
        });
        table.until(() -> machines.stream().noneMatch(machine -> machine.endings.isEmpty()));
        for (Machine machine : machines) {
            assertThat(machine.endings).singleElement().satisfies(ending -> {
                assertThat(ending.reason()).isEqualTo(Departure.Reason.DESYNC);
                assertThat(ending.message()).contains("is out of sync: the worlds first differ after tick 41,");
            });
        }
    }

    @Test
    void whenOneOfThreeIsKilledTheOthersSeeItLeaveInTheSameTick() {
        List<Machine> machines = table.gather(3, 3, BAD_LINK);
        table.untilConfirmed(40);
        table.running.remove(machines.get(1));
        table.untilConfirmed(120);
        Machine host = machines.get(0), other = machines.get(2);
        assertThat(host.departures).singleElement().satisfies(departure -> {
            assertThat(departure.reason()).isEqualTo(Departure.Reason.TIMED_OUT);
            assertThat(departure.message()).matches("The player in seat 1 \\(127.0.0.1:\\d+\\) stopped answering.");
        });
        assertThat(other.hashes.subList(0, 120)).isEqualTo(host.hashes.subList(0, 120));
        assertThat(other.log())
                .filteredOn(line -> line.startsWith("1 left at"))
                .hasSize(1)
                .isSubsetOf(host.log());
    }

    @Test
    void aPlayerWhoAnswersButSendsNoInputIsDropped() {
        List<Machine> machines = table.gather(3, 3, "");
        table.untilConfirmed(20);
        Machine hung = table.running.remove(2);
        table.until(() -> {
            hung.network.poll();
            return machines.get(1).hashes.size() > 60;
        });
        assertThat(machines.get(0).departures)
                .extracting(Departure::seat, Departure::reason)
                .containsExactly(tuple(2, Departure.Reason.TOO_SLOW));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void inputForAnotherSeatDropsItsSenderAndTheOthersPlayOn(boolean inTheHeader) {
        List<Machine> machines = table.gather(3, 3, "");
        table.untilConfirmed(20);
        TickInput forged = new TickInput();
        forged.of(inTheHeader ? 0 : 1).hold(Pucks.HOP);
        int largeInput = 4;
        machines.get(2)
                .network
                .peers()
                .get(0)
                .send(new WireWriter()
                        .u8(largeInput)
                        .u8(inTheHeader ? 1 : 2)
                        .varint(60)
                        .bytes(SeatInputs.encode(forged)));
        Machine cheat = machines.get(2);
        table.until(() -> !cheat.endings.isEmpty());
        table.running.remove(cheat);
        table.untilConfirmed(80);
        assertThat(machines.get(0).departures)
                .singleElement()
                .extracting(Departure::message)
                .asString()
                .endsWith("was dropped for a malformed message: it has input for another player's seat.");
        assertThat(machines.get(1).hashes.subList(0, 80))
                .isEqualTo(machines.get(0).hashes.subList(0, 80));
    }

    @Test
    void onlyTheHostSendsACommandThatIsNotAcceptedAndAClientThatInsistsIsDropped() {
        List<Machine> machines = table.gather(2, 2, "");
        table.untilConfirmed(20);
        for (Machine machine : machines) {
            machine.app.world().resource(InputFeed.class).send(new Pucks.Decree(0));
        }
        table.untilConfirmed(40);
        for (Machine machine : machines) {
            assertThat(machine.log()).contains("0 decreed").doesNotContain("1 decreed");
        }

        TickInput forged = new TickInput();
        forged.of(0).command(new Pucks.Decree(0));
        int largeInput = 4;
        WireWriter report = new WireWriter().u8(largeInput).u8(1).varint(80).bytes(SeatInputs.encode(forged));
        machines.get(1).network.peers().get(0).send(report);
        table.until(() -> !machines.get(0).departures.isEmpty());
        assertThat(machines.get(0).departures.get(0).message()).endsWith("a command that this game does not accept.");
    }

    @Test
    void aHostMayBeginWithSeatsEmptyAndThenNobodyJoins() {
        List<Machine> machines = table.gather(4, 2, "");
        Machine host = machines.get(0);
        assertThatThrownBy(host.rollback::begin).isInstanceOf(IllegalStateException.class);
        table.until(() -> machines.get(1).network.status() == Network.Status.WAITING);
        assertThat(host.app.world().tick()).isZero();
        host.rollback.begin();
        table.untilConfirmed(5);
        assertThat(host.log()).containsExactly("0 joined at 0", "1 joined at 0");
        Machine late = table.add(new Pucks(4));
        late.network.join("127.0.0.1:7777");
        table.until(() -> !late.endings.isEmpty());
        assertThat(late.endings.get(0).message()).endsWith("refused to let this player in: the match has begun.");
    }

    @Test
    void aMatchBeginsFromTheFirstStateWhateverWasPlayedBeforeAndCanBeRepeated() {
        Machine host = table.add(new Pucks(2)), guest = table.add(new Pucks(2));
        for (int round = 0; round < 2; round++) {
            for (int i = 0; i < 20; i++) guest.app.advance(Table.FRAME);
            for (Machine machine : table.running) {
                machine.samples = 0;
                machine.hashes.clear();
            }
            host.network.host("7777");
            guest.network.join("127.0.0.1:7777");
            table.untilConfirmed(30);
            assertThat(guest.hashes.subList(0, 30)).isEqualTo(straight(2, 2, 30));
            host.network.leave();
            table.until(() -> guest.network.status() == Network.Status.OFFLINE);
        }
    }

    @Test
    void aRestoreFromOutsideIsUndone() {
        List<Machine> machines = table.gather(2, 2, "");
        table.untilConfirmed(10);
        World world = machines.get(1).app.world();
        Snapshot earlier = world.snapshot();
        table.untilConfirmed(20);
        world.restore(earlier);
        table.untilConfirmed(40);
        assertThat(machines.get(1).hashes.subList(0, 40)).isEqualTo(straight(2, 2, 40));
    }

    @Test
    void aReplayOfAMatchHoldsOnlyItsConfirmedTicks(@TempDir Path folder) {
        List<Machine> machines = table.gather(2, 2, BAD_LINK);
        Machine guest = machines.get(1);
        Path file = folder.resolve("match.replay");
        Recording recording = guest.app.world().resource(Replays.class).record(file, 1, 50);
        table.untilConfirmed(120);
        recording.close();
        try (App app = App.start(new Pucks(2), Table.OPTIONS)) {
            Playback playback = app.world().resource(Replays.class).play(file);
            assertThat(playback.lastTick()).isEqualTo(guest.hashes.size());
            for (long hash : guest.hashes) {
                app.tick();
                assertThat(app.world().hash()).isEqualTo(hash);
            }
            assertThat(playback.divergence()).isEmpty();
        }
    }

    @Test
    void aSyncTestLeavesASoundGameAsItWouldHaveBeen() {
        Machine tested = table.add(new Pucks(2)), plain = table.add(new Pucks(2));
        tested.rollback.syncTest(8);
        table.until(() -> plain.app.world().tick() == 100);
        assertThat(tested.app.world().hash()).isEqualTo(plain.app.world().hash());
        assertThat(tested.rollback.resimulatedTicks()).isEqualTo(8 * 100 - 28);
    }

    @Test
    void aSyncTestNamesStateThatIsKeptInASystem() {
        Machine machine = table.add(new Pucks(2));
        int[] outsideTheWorld = {0};
        machine.app.add(Stage.UPDATE, "bug", world -> {
            if (world.tick() == 20) world.resource(Pucks.Log.class).lines.add("run " + outsideTheWorld[0]++);
        });
        machine.rollback.syncTest(8);
        assertThatThrownBy(() -> table.until(() -> false))
                .isInstanceOf(BasaltException.class)
                .hasMessageContainingAll("tick 20 gave another result", "pucks.log lines.2", "run 1", "run 0");
    }
}
