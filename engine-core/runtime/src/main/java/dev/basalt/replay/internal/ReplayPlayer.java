package dev.basalt.replay.internal;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.Engine;
import dev.basalt.app.GameInfo;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import dev.basalt.ecs.internal.shared.SnapshotData;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.input.InputFeed;
import dev.basalt.input.InputSource;
import dev.basalt.input.TickInput;
import dev.basalt.replay.Divergence;
import dev.basalt.replay.Playback;
import dev.basalt.save.internal.Archive;
import dev.basalt.save.internal.FileHeader;
import dev.basalt.save.internal.SectionReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Feeds a replay's inputs to the game, and checks what comes of them. */
final class ReplayPlayer implements Playback, InputSource {
    private static final Logger LOG = LoggerFactory.getLogger(ReplayPlayer.class);
    private static final long NOWHERE = Long.MIN_VALUE;

    private final Archive archive;
    private final World world;
    private final ReplayFile file;
    private final InputFeed feed;
    private final boolean sameVersion;
    private @Nullable InputSource displaced;
    private @Nullable Divergence divergence;
    private long tick;
    private long goodUntil;
    /** Where a frame has asked to go. */
    private long wanted = NOWHERE;
    /** Whether the world is in the state of {@link #tick}, rather than one from before or after the replay. */
    private boolean onTrack;

    private long epoch;
    private boolean fed;
    private int warningsLogged;
    private boolean closed;

    ReplayPlayer(Archive archive, InputFeed feed, Path path) {
        this.archive = archive;
        world = archive.app.world();
        this.feed = feed;
        file = ReplayFile.open(path, archive);
        tick = firstTick();
        List<String> changes = changesSince(file.header);
        sameVersion = changes.isEmpty();
        if (!sameVersion) {
            file.warnings.add("it was recorded by " + file.header.writer() + ", and may play differently, since "
                    + String.join(", and ", changes));
        }
    }

    private List<String> changesSince(FileHeader header) {
        List<String> changes = new ArrayList<>();
        GameInfo game = archive.app.info();
        if (!header.gameVersion().equals(game.version())) changes.add("this is " + game.name() + " " + game.version());
        if (!header.engineVersion().equals(Engine.VERSION)) changes.add("this is Basalt " + Engine.VERSION);
        header.versions().forEach((name, version) -> {
            Schema<?> schema = archive.catalog.find(name);
            if (schema != null && schema.version() != version) {
                changes.add(name + " went from version " + version + " to " + schema.version());
            }
        });
        return changes;
    }

    @Override
    public long firstTick() {
        return file.header.tick();
    }

    @Override
    public long lastTick() {
        return file.lastTick;
    }

    @Override
    public long tick() {
        return tick;
    }

    @Override
    public boolean isSameVersion() {
        return sameVersion;
    }

    @Override
    public List<String> warnings() {
        return List.copyOf(file.warnings);
    }

    @Override
    public Optional<Divergence> divergence() {
        return Optional.ofNullable(divergence);
    }

    @Override
    public void seek(long target) {
        if (closed) throw new IllegalStateException("The replay is closed");
        if (target < firstTick() || target > lastTick()) {
            throw new BasaltException(
                    file.path + ": has no tick " + target + "; it runs from " + firstTick() + " to " + lastTick());
        }
        wanted = target;
        if (archive.app.phase() == App.Phase.IDLE) catchUp();
    }

    /** Goes where it was asked to. */
    void catchUp() {
        if (wanted == NOWHERE) return;
        long target = wanted;
        wanted = NOWHERE;
        Map.Entry<Long, SectionReader.Span> from = Objects.requireNonNull(file.jumps.floorEntry(target));
        Map.Entry<Long, SectionReader.Span> checkpoint = file.checkpoints.floorEntry(target);
        if (checkpoint != null && checkpoint.getKey() > from.getKey()) from = checkpoint;
        if (!onTrack || epoch != world.epoch() || tick > target || tick < from.getKey()) {
            restore(file.snapshot(from.getValue()), from.getKey());
        }
        drive(!isFinished());
        while (tick < target && !closed) archive.app.tick();
    }

    /** A load in the middle of a replay ends it, since its inputs belong to another world. */
    void beforeTick() {
        if (displaced != null && epoch != world.epoch()) close();
        if (displaced == null) onTrack = false;
    }

    @Override
    public void fill(World ignored, TickInput input) {
        file.inputsAt(tick).input(tick, input);
        fed = true;
    }

    @Override
    public boolean takesCommands() {
        return false;
    }

    void afterTick() {
        if (!fed) return;
        fed = false;
        epoch = world.epoch();
        long recorded = file.inputsAt(tick).hashAfter(tick);
        tick++;
        if (recorded != InputLog.NO_HASH && divergence == null) check(recorded == world.hash());
        SectionReader.Span checkpoint = file.checkpoints.get(tick);
        if (checkpoint != null && (divergence != null || recorded == InputLog.NO_HASH)) compare(checkpoint);
        SectionReader.Span jump = file.jumps.get(tick);
        if (jump != null) restore(file.snapshot(jump), tick);
        if (isFinished()) drive(false);
    }

    private void check(boolean agrees) {
        if (agrees) {
            goodUntil = tick;
            return;
        }
        divergence = new Divergence(goodUntil, tick - 1, -1, List.of());
        LOG.warn("{}: {}", file.path, divergence);
    }

    private void compare(SectionReader.Span checkpoint) {
        boolean traced = divergence != null && divergence.comparedAt() >= 0;
        if (traced && sameVersion) return;
        Snapshot recorded = file.snapshot(checkpoint);
        if (!traced) {
            List<Divergence.Difference> differences =
                    WorldDiff.between(SnapshotData.of(recorded), SnapshotData.of(world.snapshot()));
            if (divergence == null) check(differences.isEmpty());
            if (divergence != null) {
                divergence = new Divergence(divergence.goodUntil(), divergence.tick(), tick, differences);
            }
        }
        // Another version's replay stays watchable. Its end is left as it came out, so that no hash is made to agree.
        if (divergence != null && !sameVersion && !isFinished()) restore(recorded, tick);
    }

    private void restore(Snapshot snapshot, long at) {
        world.restore(snapshot);
        tick = at;
        goodUntil = at;
        epoch = world.epoch();
        onTrack = true;
        file.warnings.stream().skip(warningsLogged).forEach(warning -> LOG.warn("{}: {}", file.path, warning));
        warningsLogged = file.warnings.size();
    }

    private void drive(boolean on) {
        archive.replaying = on;
        if (on && displaced == null) {
            displaced = feed.source();
            feed.source(this);
        } else if (!on && displaced != null) {
            feed.source(displaced);
            displaced = null;
        }
    }

    boolean isClosed() {
        return closed;
    }

    @Override
    public void close() {
        if (closed) return;
        closed = true;
        wanted = NOWHERE;
        if (displaced != null) drive(false);
        file.close();
    }
}
