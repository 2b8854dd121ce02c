package dev.basalt.replay.internal;

import dev.basalt.app.Time;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import dev.basalt.input.TickInput;
import dev.basalt.save.internal.Archive;
import dev.basalt.save.internal.FileHeader;
import dev.basalt.save.internal.FileKind;
import dev.basalt.save.internal.SafeFile;
import dev.basalt.save.internal.SectionWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The last seconds of a game, as two stretches that take turns, each a snapshot and the inputs since. It makes no
 * garbage and takes no hashes, so that every game can afford it.
 */
final class RecentTicks {
    private static final Logger LOG = LoggerFactory.getLogger(RecentTicks.class);

    /** Less than an entity with a transform takes, by which a large world is known before it has been copied. */
    private static final int LEAST_ENTITY_BYTES = 128;

    private static final class Stretch {
        final Snapshot start = new Snapshot();
        final InputLog inputs = new InputLog();
    }

    private final Archive archive;
    private final int seconds;
    private final long maxBytes;
    private Stretch older = new Stretch();
    private Stretch newer = new Stretch();
    private long epoch = -1;
    private int ticksPerSecond;
    private boolean usable = true;

    RecentTicks(Archive archive, int seconds, long maxBytes) {
        this.archive = archive;
        this.seconds = seconds;
        this.maxBytes = maxBytes;
    }

    void beforeTick(World world) {
        if (!usable) return;
        boolean jumped = epoch != world.epoch();
        ticksPerSecond = world.resource(Time.class).ticksPerSecond();
        if (!jumped && newer.inputs.size() < (long) seconds * ticksPerSecond) return;
        if (world.entityCount() > maxBytes / LEAST_ENTITY_BYTES) {
            giveUp("the world has too many entities");
            return;
        }
        Stretch reused = older;
        older = newer;
        newer = reused;
        try {
            begin(newer, world);
            if (newer.start.sizeInBytes() > maxBytes) {
                giveUp("the world is larger than " + (maxBytes >> 20) + " MiB");
            } else if (epoch < 0) {
                // Filling both now keeps the second one's arrays from being allocated in the middle of play.
                begin(older, world);
            } else if (jumped) {
                older.inputs.restart(0);
            }
        } catch (IllegalStateException | OutOfMemoryError e) {
            giveUp(String.valueOf(e.getMessage()));
        }
        epoch = world.epoch();
    }

    /** A restore that is part of a tick happens again when the tick is replayed. */
    void afterTick(World world) {
        if (epoch >= 0) epoch = world.epoch();
    }

    void add(TickInput input) {
        if (usable && epoch >= 0) newer.inputs.add(input);
    }

    boolean write(Path file) {
        if (!usable || newer.inputs.size() == 0) return false;
        Stretch first = older.inputs.size() > 0 ? older : newer;
        try (SectionWriter sections = new SectionWriter(file, FileKind.REPLAY, archive.disk)) {
            FileHeader.of(archive.app, first.start.tick(), ticksPerSecond, Map.of())
                    .write(sections, archive.catalog);
            ReplayFile.writeSnapshot(sections, ReplayFile.JUMP, first.start.tick(), first.start);
            sections.section(ReplayFile.INPUTS, first.inputs::write);
            if (first != newer) {
                ReplayFile.writeSnapshot(sections, ReplayFile.CHECKPOINT, newer.start.tick(), newer.start);
                sections.section(ReplayFile.INPUTS, newer.inputs::write);
            }
            sections.commit(null);
            return true;
        } catch (IOException e) {
            throw SafeFile.failure(file, e);
        }
    }

    private static void begin(Stretch stretch, World world) {
        world.snapshot(stretch.start);
        stretch.inputs.restart(world.tick());
    }

    RecentTicks emptied() {
        return new RecentTicks(archive, seconds, maxBytes);
    }

    private void giveUp(String reason) {
        LOG.debug("The last seconds are not kept: {}", reason);
        usable = false;
        older = new Stretch();
        newer = new Stretch();
    }
}
