package dev.basalt.benchmarks.net;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Time;
import dev.basalt.benchmarks.Bench;
import dev.basalt.benchmarks.Result;
import dev.basalt.ecs.World;
import dev.basalt.net.LinkConditions;
import dev.basalt.net.LinkStats;
import dev.basalt.net.Network;
import dev.basalt.net.NetworkedView;
import dev.basalt.net.internal.Session;
import dev.basalt.net.internal.quic.QuicTransport;
import dev.basalt.transform.Transform;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ToLongFunction;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A dedicated server with 64 real clients and 5,000 entities, over QUIC on loopback with a round trip of 100 ms. They
 * all run in real time, which QUIC's timers need, so this does not use JMH. The time is that of the server's whole
 * frame, for each tick: reading inputs, the game, and making and handing over every client's snapshot.
 */
final class ServerLoad implements AutoCloseable {
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);
    private static final long FRAME = SECOND / Time.DEFAULT_TICKS_PER_SECOND;
    private static final LinkConditions LINK = new LinkConditions(50, 0, 0, 0, 0);

    /** How far a client's view of an animal may be from the server's: what the fastest covers in two seconds. */
    private static final float MOST_BEHIND = 8;

    private final App server;
    private final List<App> clients = new ArrayList<>();
    private final LongArrayList frameNanos = new LongArrayList();
    private long lastFrame = System.nanoTime();

    private ServerLoad(float moving, Path key) {
        LaunchOptions options = LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1);
        server = App.start(new Plains(moving), options.dedicated(true));
        open(server, key).simulate(LINK).host("0");
        for (int i = 0; i < Plains.PLAYERS; i++) clients.add(App.start(new Plains(moving), options));
        for (App client : clients) open(client, key).join(network(server).address());
    }

    static void measure(Bench bench) {
        measure(bench, "server-64", 1);
        measure(bench, "server-64-fifth", 0.2f);
        measure(bench, "server-64-resting", 0);
    }

    private static void measure(Bench bench, String name, float moving) {
        if (!bench.wants(name)) return;
        System.err.println("Measuring " + name);
        Logger.getLogger("").setLevel(Level.WARNING);
        try {
            Path folder = Files.createTempDirectory("basalt-bench");
            Path key = folder.resolve("key.pem");
            try (ServerLoad load = new ServerLoad(moving, key)) {
                bench.add(load.run(name, bench.quick() ? 5 : 15));
            } finally {
                Files.deleteIfExists(key);
                Files.delete(folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Network open(App app, Path key) {
        return Session.of(app).transport(new QuicTransport(key)).timeout(60);
    }

    private static Network network(App app) {
        return app.world().resource(Network.class);
    }

    private Result run(String name, int seconds) {
        for (int waited = 0; !allPlay(); waited++) {
            if (waited == 60) throw new IllegalStateException("Not every client could join in a minute");
            play(1);
        }
        play(seconds);
        List<LinkStats> before = network(server).links();
        long firstTick = server.world().tick();
        frameNanos.clear();
        play(seconds);
        long ticks = server.world().tick() - firstTick;
        // Rates are for each second of the game's time, which is real time unless the machine cannot keep up.
        double played = (double) ticks / Time.DEFAULT_TICKS_PER_SECOND;
        List<LinkStats> after = network(server).links();
        if (after.size() != Plains.PLAYERS) throw new IllegalStateException("A client was dropped");
        DoubleSummaryStatistics down = rates(before, after, LinkStats::sentBytes, played);
        DoubleSummaryStatistics up = rates(before, after, LinkStats::receivedBytes, played);
        long[] sorted = frameNanos.longStream().sorted().toArray();
        String note = String.format(
                Locale.ROOT,
                "%.0f ticks in %d frames a second, 99%% under %.1f ms; to a client %.1f KB/s (most %.1f), from it %.1f;"
                        + " it sees %.0f entities",
                (double) ticks / seconds,
                sorted.length / seconds,
                sorted[sorted.length * 99 / 100] / 1e6,
                down.getAverage(),
                down.getMax(),
                up.getAverage(),
                checkViews());
        return new Result(name, Result.BASALT, (double) Arrays.stream(sorted).sum() / ticks, Double.NaN, note);
    }

    private boolean allPlay() {
        return clients.stream().allMatch(client -> network(client).status() == Network.Status.PLAYING);
    }

    private void play(int seconds) {
        for (long end = System.nanoTime() + seconds * SECOND; System.nanoTime() - end < 0; ) {
            LockSupport.parkNanos(lastFrame + FRAME - System.nanoTime());
            long start = System.nanoTime();
            long elapsed = start - lastFrame;
            lastFrame = start;
            server.advance(elapsed);
            frameNanos.add(System.nanoTime() - start);
            for (App client : clients) client.advance(elapsed);
        }
    }

    /** Returns kilobytes a second, over the clients. */
    private static DoubleSummaryStatistics rates(
            List<LinkStats> before, List<LinkStats> after, ToLongFunction<LinkStats> bytes, double seconds) {
        return IntStream.range(0, after.size())
                .mapToDouble(i -> (bytes.applyAsLong(after.get(i)) - bytes.applyAsLong(before.get(i))) / seconds / 1000)
                .summaryStatistics();
    }

    /** Fails unless every client has each animal that is well within its sight, and returns how many one sees. */
    private double checkViews() {
        Map<Integer, Vector3fc> truth = animals(server.world());
        double seen = 0;
        for (App client : clients) {
            World world = client.world();
            Vector3f eye = new Vector3f();
            for (NetworkedView mark : world.query(NetworkedView.class)) {
                if (mark.owner() == network(client).seat()) {
                    eye.set(world.get(mark.entity(), Transform.class).position());
                }
            }
            Map<Integer, Vector3fc> shown = animals(world);
            truth.forEach((number, place) -> {
                Vector3fc copy = shown.get(number);
                if (place.distance(eye) < Plains.SIGHT - 2 * MOST_BEHIND
                        && (copy == null || copy.distance(place) > MOST_BEHIND)) {
                    throw new IllegalStateException("A client shows an animal at " + copy + ", not " + place);
                }
            });
            seen += world.query(NetworkedView.class).count();
        }
        return seen / clients.size();
    }

    private static Map<Integer, Vector3fc> animals(World world) {
        Map<Integer, Vector3fc> places = new HashMap<>();
        for (AnimalView animal : world.query(AnimalView.class)) {
            places.put(
                    animal.number(), world.get(animal.entity(), Transform.class).position());
        }
        return places;
    }

    @Override
    public void close() {
        server.close();
        clients.forEach(App::close);
    }
}
