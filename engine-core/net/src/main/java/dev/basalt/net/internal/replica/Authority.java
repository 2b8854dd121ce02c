package dev.basalt.net.internal.replica;

import dev.basalt.app.App;
import dev.basalt.app.Pace;
import dev.basalt.app.Plugin;
import dev.basalt.app.Time;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.ecs.internal.shared.RawAccess;
import dev.basalt.ecs.spi.EventQueue;
import dev.basalt.ecs.spi.EventSchema;
import dev.basalt.ecs.spi.StateBuffer;
import dev.basalt.input.InputFeed;
import dev.basalt.net.Departure;
import dev.basalt.net.Network;
import dev.basalt.net.NetworkRole;
import dev.basalt.net.Networked;
import dev.basalt.net.NetworkedView;
import dev.basalt.net.internal.Peer;
import dev.basalt.net.internal.Protocol;
import dev.basalt.net.internal.Session;
import dev.basalt.net.internal.wire.WireReader;
import dev.basalt.physics.ColliderView;
import dev.basalt.transform.Transform;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Joins replication to an app and its session, as a server, a client or neither. */
public final class Authority implements Plugin, Protocol {
    private final App app;
    private final World world;
    private final Choices choices;
    private final LongSet fromSetup = new LongOpenHashSet();
    private final List<EventQueue> commandTaps = new ArrayList<>();
    private final Session session;

    private String level = "";
    private @Nullable Manifest manifest;
    private @Nullable Outbox outbox;
    private @Nullable Rewinder rewinder;
    private @Nullable Server server;
    private @Nullable Client client;
    private boolean joining;

    public Authority(App app, Choices choices) {
        this.app = app;
        this.choices = choices;
        world = app.world();
        session = Session.start(app, this);
    }

    @Override
    public void start(App started) {
        world.setResource(NetworkRole.SERVER);
        world.setResource(new Seats());
        app.add(Stage.INPUT, new Seats.Announce()).in(NetworkRole.SERVER);
        app.add(Stage.INPUT, "show the server's state", ignored -> client().show())
                .runIf(ignored -> client != null);
    }

    /** The tick rate and the level are known only now. */
    @Override
    public void afterSetup(App ready) {
        manifest = new Manifest(choices, world.resource(Time.class).ticksPerSecond());
        outbox = new Outbox(world, manifest);
        rewinder = new Rewinder(world, manifest);
        world.setResource(outbox);
        world.setResource(rewinder);
        world.resource(InputFeed.class).onTick(rewinder::readLags);
        RawAccess raw = world.resource(RawAccess.class);
        for (EventSchema<?> command : manifest.commands) commandTaps.add(raw.tap(command.type()));
        app.add(Stage.LATE_UPDATE, "note the prediction", ignored -> client().predicted())
                .runIf(ignored -> client != null);
        surveyLevel(raw);
    }

    /** By now the tick's commands have been emitted, and no system has run. */
    @Override
    public void beforeTick(App running) {
        for (int type = 0; client != null && type < commandTaps.size(); type++) {
            StateBuffer sent = commandTaps.get(type).buffer().rewind();
            for (int left = commandTaps.get(type).count(); left > 0; left--) {
                client.sendCommand(type, manifest().commands.get(type).next(sent));
            }
        }
    }

    @Override
    public void afterTick(App running) {
        clearCommandTaps();
        Objects.requireNonNull(rewinder).record();
        Outbox events = Objects.requireNonNull(outbox);
        boolean alone = server == null && world.resource(NetworkRole.class) == NetworkRole.SERVER;
        if (server != null) server.collect(events);
        else events.drain(alone ? 0 : Network.NO_SEAT, null);
        if (alone) Seats.want(world, Seats.ALONE);
    }

    @Override
    public void afterFrame(App running) {
        if (client != null) client.frameEnded();
    }

    @Override
    public int seats() {
        return choices.seats;
    }

    @Override
    public boolean hostPlays() {
        return !app.options().dedicated();
    }

    @Override
    public boolean reconnects() {
        return true;
    }

    @Override
    public void describe(Map<String, String> terms) {
        terms.put("style of play", "server authority");
        terms.put("level that set-up builds", level);
        manifest().describe(terms);
    }

    @Override
    public void opened() {
        joining = !session.isHost();
        NetworkRole role = joining ? NetworkRole.CLIENT : NetworkRole.SERVER;
        if (role != world.resource(NetworkRole.class)) despawnNetworked();
        world.setResource(role);
        if (!joining) server = new Server(app, manifest(), session, session.seat());
    }

    @Override
    public void joined(Peer peer) {
        if (server != null) server.joined(peer);
    }

    @Override
    public void message(Peer peer, WireReader in) {
        if (server != null) {
            server.message(peer, in);
            return;
        }
        int kind = in.u8();
        if (kind == Server.BEGIN) {
            despawnNetworked();
            client = new Client(app, manifest(), peer, session.seat(), fromSetup, in);
        } else {
            WireReader.require(client != null, "it comes before the game has begun");
            client().message(kind, in);
        }
    }

    @Override
    public void datagram(Peer peer, WireReader in) {
        if (server != null) server.datagram(peer, in);
        if (client != null) client.datagram(in);
    }

    @Override
    public void left(Peer peer, Departure departure) {
        if (server != null) server.left(peer, departure);
    }

    @Override
    public void closed() {
        if (client != null) world.resource(Pace.class).timeScale(1);
        server = null;
        client = null;
        joining = false;
    }

    @Override
    public long runTicks(App running, int due, long remaining) {
        long count = Math.min(due, remaining);
        if (joining) {
            // The wait for the world does not count towards --ticks.
            boolean counts = playing();
            if (client != null) client.runTicks(count, this::clearCommandTaps);
            return counts ? count : 0;
        }
        long run = 0;
        for (; run < count && !app.isQuitting(); run++) {
            if (server != null) server.tick();
            else app.tick();
        }
        return run;
    }

    @Override
    public boolean playing() {
        return !joining || (client != null && client.isPlaying());
    }

    @Override
    public void report(Map<String, Object> facts) {
        if (client != null) client.report(facts);
    }

    private void clearCommandTaps() {
        for (int i = 0; i < commandTaps.size(); i++) commandTaps.get(i).clear();
    }

    private void despawnNetworked() {
        for (long entity : world.query(NetworkedView.class).includeDisabled().entities()) world.despawn(entity);
    }

    /** Notes the entities that both ends have, and sums up their colliders, on which prediction depends. */
    private void surveyLevel(RawAccess raw) {
        for (RawAccess.Rows table : raw.tables()) {
            if (table.cells(Networked.class) != null || table.cells(Local.class) != null) continue;
            for (int row = 0; row < table.size(); row++) fromSetup.add(table.entity(row));
        }
        StateBuffer sum = new StateBuffer();
        int count = 0;
        for (ColliderView collider : world.query(ColliderView.class).without(Networked.class)) {
            Vector3fc place = world.get(collider.entity(), Transform.class).position();
            sum.putLong(collider.entity());
            sum.putReference(collider.shape());
            for (int axis = 0; axis < 3; axis++) sum.putFloat(place.get(axis));
            count++;
        }
        level = String.format(Locale.ROOT, "%d colliders (sum %08x)", count, (int) sum.hash(0));
    }

    private Manifest manifest() {
        return Objects.requireNonNull(manifest);
    }

    private Client client() {
        return Objects.requireNonNull(client);
    }
}
