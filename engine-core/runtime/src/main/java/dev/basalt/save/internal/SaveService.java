package dev.basalt.save.internal;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.asset.TextureData;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import dev.basalt.save.SaveInfo;
import dev.basalt.save.Saves;
import dev.basalt.spi.Reload;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes saves between ticks on the game's thread, and writes them one after another on its own. */
final class SaveService implements Saves {
    private static final Logger LOG = LoggerFactory.getLogger(SaveService.class);

    private final Archive archive;
    private final App app;
    private final SlotFolder slots;
    private final IntFunction<Optional<TextureData>> thumbnails;
    private final ExecutorService writer = Archive.writerThread("basalt-save");
    private final Queue<Request> requests = new ConcurrentLinkedQueue<>();
    private final List<Consumer<SaveInfo>> hooks = new CopyOnWriteArrayList<>();
    private volatile Thread gameThread = Thread.currentThread();
    private volatile CompletableFuture<?> latestWrite = CompletableFuture.completedFuture(null);
    private CompletableFuture<?> writeBefore = latestWrite;
    private boolean serving;
    /** The world's epoch while a tick, with the scene changes at its end, has begun and not ended, and otherwise -1. */
    private volatile long tickEpoch = -1;

    /** Refuses a wait that could never end. */
    private final class Result extends CompletableFuture<SaveInfo> {
        volatile boolean begun;

        @Override
        public SaveInfo join() {
            requireBegun();
            return super.join();
        }

        @Override
        public SaveInfo get() throws InterruptedException, ExecutionException {
            requireBegun();
            return super.get();
        }

        private void requireBegun() {
            if (begun || isDone() || Thread.currentThread() != gameThread) return;
            throw new IllegalStateException("This save or load begins when the set-up, tick or frame has ended, so it"
                    + " cannot be waited for here. Ask isDone() in later frames.");
        }
    }

    private record Request(Supplier<CompletableFuture<SaveInfo>> work, Result result) {}

    SaveService(Archive archive, IntFunction<Optional<TextureData>> thumbnails) {
        this.archive = archive;
        this.thumbnails = thumbnails;
        app = archive.app;
        archive.loadHooks = info -> hooks.forEach(hook -> hook.accept(info));
        slots = new SlotFolder(app.info().dataFolder().resolve("saves"));
    }

    @Override
    public CompletableFuture<SaveInfo> save(String slot, Map<String, String> metadata) {
        Map<String, String> copy = Map.copyOf(metadata);
        return request(() -> startWriting(slots.file(slot), copy));
    }

    @Override
    public CompletableFuture<SaveInfo> load(String slot) {
        return request(() -> CompletableFuture.completedFuture(apply(readSlot(slot, true))));
    }

    @Override
    public List<String> slots() {
        finishWriting();
        return slots.names();
    }

    @Override
    public SaveInfo info(String slot) {
        return readSlot(slot, false).info();
    }

    @Override
    public boolean delete(String slot) {
        finishWriting();
        return slots.delete(slot);
    }

    @Override
    public Path folder() {
        return slots.path();
    }

    @Override
    public SaveInfo write(Path file) {
        archive.requireIdle("Write a save");
        return Archive.await(startWriting(file, Map.of()));
    }

    @Override
    public SaveInfo read(Path file) {
        archive.requireIdle("Read a save");
        finishWriting();
        if (app.phase() == App.Phase.SETUP) archive.firstResources.capture(app.world());
        return apply(SaveFile.read(archive, file, true, new LinkedHashSet<>()));
    }

    @Override
    public void onLoad(Consumer<SaveInfo> hook) {
        hooks.add(hook);
    }

    private CompletableFuture<SaveInfo> request(Supplier<CompletableFuture<SaveInfo>> work) {
        if (archive.replaying && isInTick()) {
            return CompletableFuture.failedFuture(new BasaltException("A replay neither saves nor loads."));
        }
        Request request = new Request(work, new Result());
        requests.add(request);
        if (Thread.currentThread() == gameThread && app.phase() == App.Phase.IDLE) serve();
        return request.result;
    }

    void tickBegins() {
        if (tickEpoch >= 0) abandonRequests();
        tickEpoch = app.world().epoch();
    }

    void tickEnds() {
        tickEpoch = -1;
    }

    /** A tick that failed never ends, until a restore has made the world whole again. */
    private boolean isInTick() {
        return tickEpoch == app.world().epoch();
    }

    /** Does what has been asked for. It is called on the game's thread, when the world is at rest. */
    void serve() {
        gameThread = Thread.currentThread();
        if (serving || isInTick()) return;
        serving = true;
        try {
            for (Request request = requests.poll(); request != null; request = requests.poll()) serve(request);
        } finally {
            serving = false;
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The outcome goes to the request's own future.
    private void serve(Request request) {
        try {
            request.result.begun = true;
            CompletableFuture<SaveInfo> work = request.work.get();
            if (work.isDone()) {
                request.result.complete(Archive.await(work));
                return;
            }
            // Not on the writer's thread, where a listener that lists the slots would wait for itself.
            work.whenCompleteAsync((info, failure) -> {
                if (failure == null) {
                    request.result.complete(info);
                } else {
                    request.result.completeExceptionally(failure.getCause() == null ? failure : failure.getCause());
                }
            });
            work.exceptionally(failure -> {
                log(failure.getCause() == null ? failure : failure.getCause());
                return null;
            });
        } catch (RuntimeException e) {
            log(e);
            request.result.completeExceptionally(e);
        }
    }

    private static void log(Throwable failure) {
        LOG.error("{}", failure.getMessage());
        LOG.debug("Where it was thrown", failure);
    }

    /** Refuses what a failed tick asked for, since that tick left the world half done. */
    void abandonRequests() {
        for (Request request = requests.poll(); request != null; request = requests.poll()) {
            request.result.completeExceptionally(new BasaltException("The game stopped before this could be done."));
        }
    }

    void finishWriting() {
        latestWrite.exceptionally(reportedElsewhere -> null).join();
    }

    void forget(Reload reload) {
        finishWriting();
        hooks.removeIf(reload::isOld);
    }

    void close() {
        finishWriting();
        writer.shutdown();
    }

    private CompletableFuture<SaveInfo> startWriting(Path file, Map<String, String> metadata) {
        // A game that saves faster than the disk waits here, so that copies of its world do not pile up.
        writeBefore.exceptionally(reportedElsewhere -> null).join();
        FileHeader header = FileHeader.of(app, metadata);
        Snapshot world;
        try {
            world = app.world().snapshot();
        } catch (IllegalStateException e) {
            throw new BasaltException("Cannot write " + file + ": " + e.getMessage(), e);
        }
        TextureData thumbnail = thumbnail();
        CompletableFuture<SaveInfo> write =
                CompletableFuture.supplyAsync(() -> SaveFile.write(archive, file, header, thumbnail, world), writer);
        writeBefore = latestWrite;
        latestWrite = write;
        return write;
    }

    private @Nullable TextureData thumbnail() {
        try {
            return thumbnails.apply(SaveFile.THUMBNAIL_SIDE).orElse(null);
        } catch (RuntimeException e) {
            LOG.warn("The save has no thumbnail: {}", e.getMessage());
            return null;
        }
    }

    private SaveFile.Loaded readSlot(String slot, boolean withWorld) {
        finishWriting();
        Path file = slots.file(slot);
        Path previous = SaveFile.previous(file);
        try {
            return SaveFile.read(archive, file, withWorld, new LinkedHashSet<>());
        } catch (BasaltException e) {
            if (!(e instanceof DamagedFile || Files.notExists(file)) || !Files.exists(previous)) throw e;
            try {
                String warning = e.getMessage() + " (the previous save is used)";
                return SaveFile.read(archive, previous, withWorld, new LinkedHashSet<>(List.of(warning)));
            } catch (BasaltException again) {
                throw new BasaltException(e.getMessage() + "; and " + again.getMessage(), again);
            }
        }
    }

    private SaveInfo apply(SaveFile.Loaded save) {
        World world = app.world();
        Snapshot before = hooks.isEmpty() ? null : world.snapshot();
        world.restore(Objects.requireNonNull(save.world()));
        try {
            hooks.forEach(hook -> hook.accept(save.info()));
        } catch (RuntimeException e) {
            world.restore(Objects.requireNonNull(before));
            throw new BasaltException(save.info().file() + ": the game could not take it up: " + e.getMessage(), e);
        }
        save.info().warnings().forEach(warning -> LOG.warn("{}: {}", save.info().file(), warning));
        return save.info();
    }
}
