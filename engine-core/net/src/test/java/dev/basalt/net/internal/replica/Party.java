package dev.basalt.net.internal.replica;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.World;
import dev.basalt.input.InputFeed;
import dev.basalt.input.InputSource;
import dev.basalt.net.Departure;
import dev.basalt.net.LinkConditions;
import dev.basalt.net.Network;
import dev.basalt.net.NetworkedView;
import dev.basalt.net.Replication;
import dev.basalt.net.internal.Session;
import dev.basalt.net.internal.transport.MemoryTransport;
import dev.basalt.net.internal.transport.Transport;
import dev.basalt.transform.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import org.joml.Vector3fc;

/** A server and its clients in one thread, over a network in memory, with a clock that the test moves. */
final class Party implements AutoCloseable {
    /** A round trip of 150 ms, when one end has it. */
    static final LinkConditions BAD = new LinkConditions(75, 8, 0.1f, 0.02f, 0.02f);

    static final LinkConditions SLOW = new LinkConditions(75, 0, 0, 0, 0);
    static final String ADDRESS = "127.0.0.1:7777";
    static final long FRAME = 16_666_667;

    /** One running copy of the game. */
    static final class Machine {
        final Yard game;
        final App app;
        final World world;
        final Network network;
        final List<Departure> departures = new ArrayList<>();
        /** How many frames of the others pass for each of its own, or 0 if it has been killed or suspended. */
        int period = 1;

        Machine(Yard game, boolean dedicated, Transport transport) {
            this.game = game;
            app = App.start(
                    game,
                    LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1).dedicated(dedicated));
            world = app.world();
            network = Session.of(app)
                    .transport(transport)
                    .onLeave(departures::add)
                    .onEnd(departures::add);
        }

        void play(InputSource source) {
            world.resource(InputFeed.class).source(source);
        }

        long player(int seat) {
            for (PlayerView player : world.query(PlayerView.class)) {
                if (player.seat() == seat) return player.entity();
            }
            return Entities.NONE;
        }

        long me() {
            return player(network.seat());
        }

        Vector3fc place(long entity) {
            return world.get(entity, Transform.class).position();
        }

        int count(Class<?> component) {
            return world.query(NetworkedView.class).with(component).count();
        }

        long only(Class<?> component) {
            assertThat(count(component)).isOne();
            return world.query(NetworkedView.class).with(component).first();
        }

        long corrections() {
            return (Long) Objects.requireNonNull(Session.of(app).report().get("corrections"));
        }

        long received() {
            return network.links().get(0).receivedBytes();
        }

        <E> List<E> heard(Class<E> type) {
            return game.listener.heard.stream()
                    .filter(type::isInstance)
                    .map(type::cast)
                    .toList();
        }
    }

    final MemoryTransport transport = new MemoryTransport(7);
    final Machine server;
    private final BiConsumer<App, Replication> extra;
    private final List<Machine> machines = new ArrayList<>();
    private long frame;

    Party() {
        this(false, (app, replication) -> {});
    }

    Party(boolean dedicated, BiConsumer<App, Replication> extra) {
        this.extra = extra;
        server = new Machine(new Yard(extra), dedicated, transport);
        machines.add(server);
        server.network.host("7777");
    }

    /** Starts a client, and waits until it plays and has its own entity. */
    Machine join(LinkConditions link) {
        Machine client = connect(link, extra);
        until(() -> client.network.status() == Network.Status.PLAYING && client.me() != Entities.NONE);
        return client;
    }

    Machine connect(LinkConditions link, BiConsumer<App, Replication> ownExtra) {
        Machine client = new Machine(new Yard(ownExtra), false, transport);
        machines.add(client);
        client.network.simulate(link).join(ADDRESS);
        return client;
    }

    void frame() {
        transport.advance(FRAME);
        frame++;
        for (Machine machine : machines) {
            if (machine.period > 0 && frame % machine.period == 0) machine.app.advance(FRAME * machine.period);
        }
    }

    void run(double seconds) {
        for (long left = Math.round(seconds * 60); left > 0; left--) frame();
    }

    void until(BooleanSupplier condition) {
        for (int left = 90 * 60; left > 0 && !condition.getAsBoolean(); left--) frame();
        assertThat(condition.getAsBoolean()).as("came true in 90 seconds").isTrue();
    }

    @Override
    public void close() {
        for (Machine machine : machines) machine.app.close();
    }
}
