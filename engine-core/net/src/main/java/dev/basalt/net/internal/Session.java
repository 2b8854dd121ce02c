package dev.basalt.net.internal;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.Plugin;
import dev.basalt.app.internal.shared.OutsideFailure;
import dev.basalt.console.Console;
import dev.basalt.net.Departure;
import dev.basalt.net.LinkConditions;
import dev.basalt.net.LinkStats;
import dev.basalt.net.Network;
import dev.basalt.net.internal.quic.QuicTransport;
import dev.basalt.net.internal.transport.Addresses;
import dev.basalt.net.internal.transport.Endpoint;
import dev.basalt.net.internal.transport.MemoryTransport;
import dev.basalt.net.internal.transport.Transport;
import dev.basalt.spi.NetworkFlags;
import dev.basalt.spi.TickDriver;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * An app's {@link Network}: it opens the endpoint, holds the seated peers, and serves one {@link Protocol}. A style of
 * play makes it with {@link #start}.
 */
public final class Session implements Network, Plugin, TickDriver {
    private static final Logger LOG = LoggerFactory.getLogger(Session.class);

    private final App app;
    private final Protocol protocol;
    private final List<IntConsumer> joinListeners = new ArrayList<>();
    private final List<Consumer<Departure>> leaveListeners = new ArrayList<>();
    private final List<Consumer<Departure>> endListeners = new ArrayList<>();
    /** What reaches the protocol and the game waits here for the start of a frame, where the world may be changed. */
    private final Queue<Runnable> deferred = new ArrayDeque<>();

    private Transport transport;
    private @Nullable KnownHosts knownHosts;
    private @Nullable Side side;
    /** It outlasts its session for the report, since a peer may leave just before this run ends. */
    private @Nullable Side lastOpened;

    private String password = "";
    private String expected = "";
    private Duration timeout = Duration.ofSeconds(5);
    private LinkConditions conditions = LinkConditions.PERFECT;
    private String ticketFrom = "";
    private byte[] ticket = {};
    /** The loss of the connection that this client is trying to make again. */
    private @Nullable Departure loss;

    private @Nullable Departure lastLogged;
    private boolean settingsRead;
    private boolean flagsRead;
    private boolean stopsWithSession;

    private Session(App app, Protocol protocol) {
        this.app = app;
        this.protocol = protocol;
        Path folder = app.info().dataFolder();
        transport = new QuicTransport(folder.resolve("host-key.pem"));
        knownHosts = new KnownHosts(folder.resolve("known-hosts.txt"));
    }

    /** Gives an app its network. Call it from the {@code start} of a style's plugin. */
    public static Session start(App app, Protocol protocol) {
        if (app.world().hasResource(Network.class)) {
            throw new IllegalStateException("A game has one style of networked play, and this one has two");
        }
        Session session = new Session(app, protocol);
        app.add(session);
        return session;
    }

    public static Session of(App app) {
        return (Session) app.world().resource(Network.class);
    }

    /** Uses another transport from the next session on, such as a {@link MemoryTransport}, and pins no keys. */
    public Session transport(Transport other) {
        transport = other;
        knownHosts = null;
        return this;
    }

    Session knownHosts(Path file) {
        knownHosts = new KnownHosts(file);
        return this;
    }

    /** Returns the transport's clock, in nanoseconds. */
    public long now() {
        return transport.nanoTime();
    }

    public Duration timeout() {
        return timeout;
    }

    /** Returns the peers by seat. The list does not change, so a peer may be dropped in a loop over it. */
    public List<Peer> peers() {
        return side == null ? List.of() : side.peers();
    }

    /** Ends the session for a cause that the protocol found. The peers are told, and then the game. */
    public void end(Departure departure) {
        if (side == null) return;
        close(departure.reason(), departure.message());
        deferred.add(() -> ended(departure));
    }

    /**
     * A client's connection is gone. If it was lost, and the protocol allows, it is tried once more, for twice the
     * timeout. Should nobody answer, the game is told of the loss, which says more than the failed attempt.
     */
    void disconnected(Departure departure, boolean wasSeated) {
        Departure earlier = loss;
        if (wasSeated && departure.reason() == Departure.Reason.TIMED_OUT && protocol.reconnects()) {
            LOG.warn("{} Trying again.", departure.message());
            String host = address();
            String key = fingerprint();
            close(departure.reason(), "");
            expect(key).join(host);
            loss = departure;
        } else {
            end(earlier != null && departure.reason() == Departure.Reason.UNREACHABLE ? earlier : departure);
        }
    }

    @Override
    public void start(App started) {
        app.world().setResource(this);
        app.drive(this);
        NetworkConsole.add(app.world().resource(Console.class), this);
    }

    /** The flags are read in the first frame, when {@code --load} has had its effect. */
    @Override
    public void beforeFrame(App running) {
        if (!flagsRead) readFlags(app.options().network());
        poll();
    }

    /** Reads the network now. Call it only between ticks and frames. */
    public void poll() {
        runDeferred();
        if (side != null) side.poll();
        runDeferred();
    }

    @Override
    public void stop(App stopped) {
        leave();
    }

    @Override
    public long runTicks(int due, long remaining) {
        // An unpaced run has its first tick before its first frame.
        if (!flagsRead) readFlags(app.options().network());
        return protocol.runTicks(app, due, remaining);
    }

    @Override
    public boolean isWaiting() {
        return protocol.waiting();
    }

    @Override
    public boolean isPaced() {
        NetworkFlags flags = app.options().network();
        return side != null || (!flagsRead && (flags.host() != null || flags.join() != null));
    }

    @Override
    public Map<String, Object> report() {
        Map<String, Object> facts = new LinkedHashMap<>();
        if (lastOpened != null) {
            facts.put("seat", lastOpened.seat());
            facts.put("links", lastOpened.latestLinks());
        }
        protocol.report(facts);
        return facts;
    }

    @Override
    public void host(String address) {
        requireOffline();
        readSettings();
        Endpoint endpoint = transport.listen(Addresses.toHost(address), timeout, conditions);
        open(() -> new HostSide(this, protocol, endpoint, password));
        LOG.info("Hosting at {} with the fingerprint {}", address(), fingerprint());
    }

    @Override
    public void join(String address) {
        requireOffline();
        readSettings();
        Endpoint endpoint = transport.connect(Addresses.toJoin(address), timeout, conditions);
        String pinned = expected;
        expected = "";
        open(() -> new ClientSide(this, protocol, endpoint, password, pinned));
    }

    @Override
    public void leave() {
        close(Departure.Reason.LEFT, "");
    }

    @Override
    public void kick(int seat, String reason) {
        if (!isHost()) throw new IllegalStateException("Only a host can remove a player");
        for (Peer peer : peers()) {
            if (peer.seat() == seat) peer.drop(Departure.Reason.KICKED, reason);
        }
    }

    @Override
    public Network password(String text) {
        if (text.getBytes(StandardCharsets.UTF_8).length > Handshake.MAX_TEXT_BYTES) {
            throw new BasaltException("A password takes at most " + Handshake.MAX_TEXT_BYTES + " bytes.");
        }
        // Keyboards differ in how they compose an accented letter.
        password = java.text.Normalizer.normalize(text, java.text.Normalizer.Form.NFC);
        return this;
    }

    @Override
    public Network expect(String fingerprint) {
        expected = KnownHosts.normalise(fingerprint);
        return this;
    }

    @Override
    public Network timeout(float seconds) {
        if (!(seconds >= 0.5f && seconds <= 3600)) {
            throw new IllegalArgumentException("The timeout must be from 0.5 to 3600 seconds, not " + seconds);
        }
        timeout = Duration.ofMillis(Math.round(1000 * seconds));
        return this;
    }

    @Override
    public Network simulate(LinkConditions changed) {
        conditions = changed;
        if (side != null) side.endpoint.simulate(changed);
        return this;
    }

    @Override
    public Status status() {
        if (side == null) return Status.OFFLINE;
        if (!isHost() && peers().isEmpty()) return Status.CONNECTING;
        return side.begun && protocol.playing() ? Status.PLAYING : Status.WAITING;
    }

    @Override
    public boolean isHost() {
        return side instanceof HostSide;
    }

    @Override
    public int seat() {
        return side == null ? 0 : side.seat();
    }

    @Override
    public String address() {
        return side == null ? "" : Addresses.format(side.endpoint.address());
    }

    @Override
    public String fingerprint() {
        return side == null ? "" : side.fingerprint();
    }

    @Override
    public List<LinkStats> links() {
        return peers().stream().map(Peer::stats).toList();
    }

    @Override
    public Network onJoin(IntConsumer listener) {
        joinListeners.add(listener);
        return this;
    }

    @Override
    public Network onLeave(Consumer<Departure> listener) {
        leaveListeners.add(listener);
        return this;
    }

    @Override
    public Network onEnd(Consumer<Departure> listener) {
        endListeners.add(listener);
        return this;
    }

    Terms terms() {
        return Terms.of(app, protocol);
    }

    void defer(Runnable work) {
        deferred.add(work);
    }

    void runDeferred() {
        while (!deferred.isEmpty()) deferred.remove().run();
    }

    /** Returns why the host's key is refused, or "". */
    String checkKey(String pinned, String found) {
        if (pinned.isEmpty()) return knownHosts == null ? "" : knownHosts.check(address(), found);
        return pinned.equals(found) ? "" : "its fingerprint is " + found + ", not " + pinned;
    }

    /** A ticket is shown only to the host that gave it. */
    byte[] ticket() {
        return ticketFrom.equals(address() + fingerprint()) ? ticket : new byte[0];
    }

    /** The key is pinned only now, since a host that refuses a player may be that of another game at the same port. */
    void admitted(byte[] givenTicket) {
        if (knownHosts != null) knownHosts.pin(address(), fingerprint());
        ticket = givenTicket;
        ticketFrom = address() + fingerprint();
    }

    void playerJoined(Peer peer) {
        LOG.info("{} {}.", peer, peer.rejoined() ? "is back" : "joined");
        protocol.joined(peer);
        for (IntConsumer listener : List.copyOf(joinListeners)) listener.accept(peer.seat());
    }

    void playerLeft(Peer peer, Departure departure) {
        log(departure);
        protocol.left(peer, departure);
        for (Consumer<Departure> listener : List.copyOf(leaveListeners)) listener.accept(departure);
    }

    /** They replace what set-up chose, and must also reach a session that set-up itself opens. */
    private void readSettings() {
        if (settingsRead) return;
        settingsRead = true;
        NetworkFlags flags = app.options().network();
        String inherited = System.getenv("BASALT_PASSWORD");
        if (inherited != null && !inherited.isEmpty()) password(inherited);
        if (flags.password() != null) password(flags.password());
        if (flags.fingerprint() != null) expect(flags.fingerprint());
        try {
            if (flags.link() != null) simulate(LinkConditions.parse(flags.link()));
        } catch (IllegalArgumentException e) {
            throw new BasaltException("--link: " + e.getMessage(), e);
        }
    }

    private void readFlags(NetworkFlags flags) {
        flagsRead = true;
        readSettings();
        if (flags.syncTest()) protocol.syncTest();
        if (flags.host() != null) host(flags.host());
        if (flags.join() != null) join(flags.join());
        stopsWithSession = flags.host() != null || flags.join() != null;
    }

    private void requireOffline() {
        if (side != null) throw new IllegalStateException("This game is already in a session. Leave that first.");
    }

    private void open(Supplier<Side> maker) {
        Side opened = maker.get();
        side = opened;
        lastOpened = opened;
        deferred.add(() -> {
            if (side != opened) return;
            opened.begun = true;
            protocol.opened();
        });
        if (app.phase() == App.Phase.IDLE) runDeferred();
    }

    private void close(Departure.Reason reason, String detail) {
        Side closing = side;
        if (closing == null) return;
        side = null;
        loss = null;
        closing.close(reason, detail);
        if (closing.begun) deferred.add(protocol::closed);
    }

    private void ended(Departure departure) {
        boolean stops = stopsWithSession && endListeners.isEmpty() && side == null;
        if (stops && departure.reason() == Departure.Reason.DESYNC) throw new BasaltException(departure.message());
        if (stops && departure.reason() != Departure.Reason.LEFT) throw new OutsideFailure(departure.message());
        log(departure);
        if (stops) app.quit();
        for (Consumer<Departure> listener : List.copyOf(endListeners)) listener.accept(departure);
    }

    private void log(Departure departure) {
        // The last client's leaving also ends a match.
        if (departure == lastLogged) return;
        lastLogged = departure;
        if (departure.reason() == Departure.Reason.LEFT) LOG.info("{}", departure.message());
        else LOG.warn("{}", departure.message());
    }
}
