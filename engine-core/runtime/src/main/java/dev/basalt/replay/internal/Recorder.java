package dev.basalt.replay.internal;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.Time;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import dev.basalt.input.TickInput;
import dev.basalt.replay.Recording;
import dev.basalt.save.internal.Archive;
import dev.basalt.save.internal.FileHeader;
import dev.basalt.save.internal.FileKind;
import dev.basalt.save.internal.SafeFile;
import dev.basalt.save.internal.SectionWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes a replay as the game runs. Compression and the disk are left to another thread. */
final class Recorder implements Recording {
    private static final Logger LOG = LoggerFactory.getLogger(Recorder.class);
    /** As many ticks as a killed game can lose. */
    private static final int TICKS_PER_SECTION = 60;

    private final Archive archive;
    private final World world;
    private final Path file;
    private final int ticksPerHash;
    private final int ticksPerSnapshot;
    private final SectionWriter sections;
    private final ExecutorService writer = Archive.writerThread("basalt-replay");
    private final Snapshot snapshot = new Snapshot();
    private CompletableFuture<?> writes = CompletableFuture.completedFuture(null);
    private InputLog inputs = new InputLog();
    private long firstTick;
    private long snapshotAt;
    private long epoch;
    private boolean begun;
    /** Stays set after a tick that failed, whose half-done world must not be recorded. */
    private boolean inTick;

    /** Whether the last tick came from {@link #confirm}, so that the world may be ahead of the recording. */
    private boolean confirming;

    private boolean closing;
    private boolean closed;

    private interface Write {
        void run() throws IOException;
    }

    Recorder(Archive archive, Path file, int ticksPerHash, int ticksPerSnapshot) {
        this.archive = archive;
        this.file = file;
        this.ticksPerHash = ticksPerHash;
        this.ticksPerSnapshot = ticksPerSnapshot;
        world = archive.app.world();
        try {
            sections = new SectionWriter(file, FileKind.REPLAY, archive.disk);
        } catch (IOException e) {
            throw SafeFile.failure(file, e);
        }
    }

    boolean isClosed() {
        return closed;
    }

    /** Records the first state, or one that the game has been put into since the last tick. */
    void catchUp() {
        if (!begun) writeHeader(world.tick());
        if (!begun || epoch != world.epoch()) writeSnapshot(ReplayFile.JUMP);
        begun = true;
        epoch = world.epoch();
    }

    private void writeHeader(long tick) {
        FileHeader header =
                FileHeader.of(archive.app, tick, world.resource(Time.class).ticksPerSecond(), Map.of());
        firstTick = tick;
        inputs.restart(firstTick);
        write(() -> header.write(sections, archive.catalog));
    }

    /** Records a tick that ran some time ago. */
    void confirm(Snapshot before, TickInput input, long hash) {
        if (closed) return;
        if (!begun) writeHeader(before.tick());
        begun = true;
        if (!confirming || (inputs.endTick() - firstTick) % ticksPerSnapshot == 0) {
            writeInputs();
            char tag = confirming ? ReplayFile.CHECKPOINT : ReplayFile.JUMP;
            long tick = inputs.endTick();
            write(() -> ReplayFile.writeSnapshot(sections, tag, tick, before));
            // The snapshot's owner fills it again.
            awaitWrites();
        }
        confirming = true;
        inputs.add(input);
        inputs.hashLatest(hash);
        if (inputs.size() == TICKS_PER_SECTION) writeInputs();
    }

    /** The world is back at the last confirmed tick. */
    void resume() {
        if (confirming) epoch = world.epoch();
        confirming = false;
    }

    void add(TickInput input) {
        if (!begun) return;
        inputs.add(input);
        inTick = true;
    }

    void afterTick() {
        if (!inTick) return;
        inTick = false;
        epoch = world.epoch();
        long ticks = inputs.endTick() - firstTick;
        if (ticks % ticksPerHash == 0 || ticks % ticksPerSnapshot == 0) inputs.hashLatest(world.hash());
        if (ticks % ticksPerSnapshot == 0) writeSnapshot(ReplayFile.CHECKPOINT);
        if (inputs.size() == TICKS_PER_SECTION) writeInputs();
    }

    void afterFrame() {
        try {
            if (closing) close();
        } catch (BasaltException e) {
            LOG.error("{}", e.getMessage());
        }
    }

    @Override
    public void close() {
        closing = true;
        if (closed || archive.app.phase() == App.Phase.FRAME) return;
        closed = true;
        try (sections) {
            try {
                if (!inTick && !confirming) finishWithSnapshot();
                writeInputs();
                write(() -> sections.commit(null));
            } finally {
                awaitWrites();
                writer.shutdown();
            }
            Archive.await(writes);
        } catch (IOException e) {
            throw SafeFile.failure(file, e);
        }
    }

    /** The last snapshot lets even a divergence in a short replay be traced to its field. */
    private void finishWithSnapshot() {
        catchUp();
        if (snapshotAt == inputs.endTick()) return;
        if (inputs.size() > 0) inputs.hashLatest(world.hash());
        writeSnapshot(ReplayFile.CHECKPOINT);
    }

    private void writeInputs() {
        if (inputs.size() == 0) return;
        InputLog full = inputs;
        inputs = new InputLog();
        inputs.restart(full.endTick());
        write(() -> sections.section(ReplayFile.INPUTS, full::write));
    }

    private void writeSnapshot(char tag) {
        // The one snapshot is reused, so the last write of it must be over. A failure is thrown by close().
        if (!awaitWrites()) return;
        writeInputs();
        long tick = inputs.endTick();
        snapshotAt = tick;
        world.snapshot(snapshot);
        write(() -> ReplayFile.writeSnapshot(sections, tag, tick, snapshot));
    }

    /** Returns whether all that has been handed to the writer so far was written. */
    private boolean awaitWrites() {
        return writes.handle((done, failure) -> failure == null).join();
    }

    private void write(Write job) {
        writes = writes.thenRunAsync(
                () -> {
                    try {
                        job.run();
                    } catch (IOException e) {
                        throw stopped(SafeFile.failure(file, e));
                    } catch (IllegalArgumentException e) {
                        throw stopped(new BasaltException("Cannot write " + file + ": " + e.getMessage(), e));
                    }
                },
                writer);
    }

    private BasaltException stopped(BasaltException failure) {
        LOG.warn("The recording has stopped. {}", failure.getMessage());
        return failure;
    }
}
