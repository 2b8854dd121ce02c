package dev.basalt.net.internal.rollback;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.Game;
import dev.basalt.app.LaunchOptions;
import dev.basalt.input.InputFeed;
import dev.basalt.net.Departure;
import dev.basalt.net.LinkConditions;
import dev.basalt.net.Rollback;
import dev.basalt.net.internal.Session;
import dev.basalt.net.internal.transport.MemoryTransport;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Some machines on one simulated network and clock. */
final class Table implements AutoCloseable {
    static final long FRAME = 16_666_667;
    static final LaunchOptions OPTIONS =
            LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1);

    final MemoryTransport transport = new MemoryTransport(1);
    final List<Machine> running = new ArrayList<>();
    private final List<Machine> all = new ArrayList<>();

    static final class Machine {
        final App app;
        final Session network;
        final Rollback rollback;
        final List<Long> hashes = new ArrayList<>();
        final List<Departure> departures = new ArrayList<>();
        final List<Departure> endings = new ArrayList<>();
        int samples;

        Machine(App app) {
            this.app = app;
            network = Session.of(app);
            network.onLeave(departures::add).onEnd(endings::add);
            rollback = app.world().resource(Rollback.class).onConfirmed((tick, hash) -> {
                hashes.add(hash);
                assertThat(tick).isEqualTo(hashes.size());
            });
            app.world()
                    .resource(InputFeed.class)
                    .source((world, input) -> Pucks.script(network.seat(), samples++, input.of(0)));
        }

        List<String> log() {
            return app.world().resource(Pucks.Log.class).lines;
        }
    }

    Machine add(Game game) {
        Machine machine = new Machine(App.start(game, OPTIONS));
        machine.network.transport(transport);
        running.add(machine);
        all.add(machine);
        return machine;
    }

    /** Seats the players in order, with the link on each client's side. */
    List<Machine> gather(int seats, int players, String link) {
        List<Machine> seated = new ArrayList<>();
        for (int seat = 0; seat < players; seat++) {
            Machine machine = add(new Pucks(seats));
            seated.add(machine);
            if (seat == 0) {
                machine.network.host("7777");
            } else {
                machine.network.simulate(LinkConditions.parse(link)).join("127.0.0.1:7777");
                if (seat < players - 1) until(() -> machine.network.seat() > 0);
            }
        }
        return seated;
    }

    void frame() {
        transport.advance(FRAME);
        for (Machine machine : running) machine.app.advance(FRAME);
    }

    /** Returns how many frames it took. */
    int until(BooleanSupplier condition) {
        int frames = 0;
        for (; !condition.getAsBoolean(); frames++) {
            assertThat(frames)
                    .as(() -> "frames, after "
                            + all.stream()
                                    .map(each -> each.endings + " " + each.departures)
                                    .toList())
                    .isLessThan(5000);
            frame();
        }
        return frames;
    }

    int untilConfirmed(int ticks) {
        return until(() -> running.stream().allMatch(machine -> machine.hashes.size() >= ticks));
    }

    @Override
    public void close() {
        all.forEach(machine -> machine.app.close());
    }
}
