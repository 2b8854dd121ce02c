package dev.basalt.save.internal;

import dev.basalt.app.App;
import dev.basalt.ecs.Snapshot;
import dev.basalt.save.SaveInfo;
import dev.basalt.save.internal.tree.ByteReader;
import dev.basalt.save.internal.tree.ByteWriter;
import dev.basalt.save.internal.tree.SchemaCatalog;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** What saves and replays share: the schemas of one app, and the way from stored bytes to a snapshot of its world. */
public final class Archive {
    private static final int MAX_WARNINGS = 100;

    public final App app;
    public final SchemaCatalog catalog;
    public final SafeFile.Disk disk;
    final FirstResources firstResources = new FirstResources();
    /** Whether a replay supplies the ticks, whose saves and loads must then leave the player's slots alone. */
    public volatile boolean replaying;

    Consumer<SaveInfo> loadHooks = info -> {};

    public Archive(App app, SchemaCatalog catalog, SafeFile.Disk disk) {
        this.app = app;
        this.catalog = catalog;
        this.disk = disk;
    }

    /** Reads a world, without changing the running one. */
    public Snapshot read(ByteReader in, FileHeader header, Set<String> warnings) {
        Consumer<String> warn = warning -> {
            if (warnings.size() < MAX_WARNINGS) warnings.add(warning);
        };
        return new WorldReader(in, catalog, firstResources, header.writer(), warn)
                .world()
                .toSnapshot(app.world());
    }

    /** Returns a world as bytes that name no class, for a reload. */
    public static byte[] pack(Snapshot world) {
        return ByteWriter.collect(out -> WorldWriter.write(world, out));
    }

    public Snapshot unpack(byte[] world, Set<String> warnings) {
        return read(ByteReader.of(world), FileHeader.of(app, Map.of()), warnings);
    }

    /** Lets the game rebuild what a save leaves out, as after a load. */
    public void afterUnpack(Set<String> warnings) {
        loadHooks.accept(SaveFile.info(Path.of(""), FileHeader.of(app, Map.of()), null, List.copyOf(warnings)));
    }

    /** Call this when a set-up has ended. */
    public void noteFirstResources() {
        firstResources.capture(app.world());
    }

    public void requireIdle(String action) {
        if (app.phase() == App.Phase.TICK || app.phase() == App.Phase.FRAME) {
            throw new IllegalStateException(action + " between ticks and frames, not during one");
        }
    }

    /** Returns a thread for writing files. It ends when it is idle, and until then keeps the JVM alive. */
    public static ExecutorService writerThread(String name) {
        return new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), job -> {
            Thread thread = new Thread(job, name);
            thread.setDaemon(false);
            return thread;
        });
    }

    /** Waits for a job, and throws what it threw. */
    public static <T> T await(CompletableFuture<T> job) {
        try {
            return job.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) throw error;
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }
}
