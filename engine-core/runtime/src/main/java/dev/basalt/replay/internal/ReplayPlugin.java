package dev.basalt.replay.internal;

import dev.basalt.app.App;
import dev.basalt.app.Plugin;
import dev.basalt.app.internal.shared.ConfirmedTicks;
import dev.basalt.ecs.Snapshot;
import dev.basalt.input.InputFeed;
import dev.basalt.input.TickInput;
import dev.basalt.replay.Playback;
import dev.basalt.replay.Recording;
import dev.basalt.replay.Replays;
import dev.basalt.replay.internal.shared.TickWatcher;
import dev.basalt.save.internal.Archive;
import dev.basalt.spi.Reload;
import dev.basalt.spi.Reloadable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Gives the world its {@link Replays}. It starts ahead of the plugins that change the world before or after a tick, so
 * that it sees the state between ticks.
 */
public final class ReplayPlugin implements Plugin, Replays, TickWatcher.Host, Reloadable {
    private static final Logger LOG = LoggerFactory.getLogger(ReplayPlugin.class);
    private static final int CRASH_SECONDS = 5;
    /** Copying a larger world would drop a frame, which only the game may decide to accept. */
    private static final long CRASH_BYTES = 64L << 20;

    /** With more entities, hashing would take longer than the ticks themselves. */
    private static final int LARGE_WORLD = 200_000;

    private final Archive archive;
    private final List<Recorder> recorders = new ArrayList<>();
    private @Nullable InputFeed feed;
    private @Nullable ReplayPlayer player;
    private @Nullable RecentTicks recent;
    private boolean recentChosen;
    private boolean provisional;
    private @Nullable TickWatcher watcher;

    public ReplayPlugin(Archive archive) {
        this.archive = archive;
    }

    /** Keeps the last seconds for a crash report, unless the game has chosen for itself. */
    public void keepRecentForCrashes() {
        if (!recentChosen) recent = new RecentTicks(archive, CRASH_SECONDS, CRASH_BYTES);
    }

    @Override
    public void watch(TickWatcher timeline) {
        watcher = timeline;
    }

    @Override
    public void repeating(boolean again) {
        archive.replaying = again;
    }

    @Override
    public Recording record(Path file) {
        return record(file, archive.app.world().entityCount() > LARGE_WORLD ? 60 : 1, 600);
    }

    @Override
    public Recording record(Path file, int ticksPerHash, int ticksPerSnapshot) {
        if (ticksPerHash < 1 || ticksPerSnapshot < 1) {
            throw new IllegalArgumentException("There must be at least one tick for each hash and each snapshot");
        }
        Recorder recorder = new Recorder(archive, file, ticksPerHash, ticksPerSnapshot);
        recorders.add(recorder);
        return recorder;
    }

    @Override
    public Playback play(Path file) {
        ReplayPlayer opened = new ReplayPlayer(archive, feed(), file);
        if (player != null) player.close();
        player = opened;
        try {
            opened.seek(opened.firstTick());
        } catch (RuntimeException e) {
            opened.close();
            throw e;
        }
        return opened;
    }

    @Override
    public Optional<Playback> playback() {
        return player == null || player.isClosed() ? Optional.empty() : Optional.of(player);
    }

    @Override
    public void keepRecent(int seconds) {
        if (seconds < 0) throw new IllegalArgumentException("Cannot keep " + seconds + " seconds");
        recent = seconds == 0 ? null : new RecentTicks(archive, seconds, Long.MAX_VALUE);
        recentChosen = true;
    }

    @Override
    public boolean writeRecent(Path file) {
        return recent != null && recent.write(file);
    }

    @Override
    public void start(App app) {
        app.world().setResource(this);
        app.world().setResource(new Confirmations());
    }

    @Override
    public void afterSetup(App app) {
        feed().onTick(this::note);
        afterFrame(app);
    }

    /** It is kept, since a system that plays a replay may not ask the world for it. */
    private InputFeed feed() {
        if (feed == null) feed = archive.app.world().resource(InputFeed.class);
        return feed;
    }

    @Override
    public void beforeTick(App app) {
        if (player != null) player.beforeTick();
        if (watcher != null) watcher.beforeTick();
        recorders.removeIf(Recorder::isClosed);
        for (int i = 0; i < recorders.size() && !provisional; i++) {
            recorders.get(i).catchUp();
        }
        if (recent != null) recent.beforeTick(app.world());
    }

    private void note(TickInput input) {
        for (int i = 0; i < recorders.size() && !provisional; i++) {
            recorders.get(i).add(input);
        }
        if (recent != null) recent.add(input);
    }

    @Override
    public void afterTick(App app) {
        for (int i = 0; i < recorders.size(); i++) recorders.get(i).afterTick();
        if (recent != null) recent.afterTick(app.world());
        if (watcher != null) watcher.afterTick();
        if (player != null) player.afterTick();
    }

    @Override
    public void afterFrame(App app) {
        for (int i = 0; i < recorders.size(); i++) recorders.get(i).afterFrame();
        if (player != null) player.catchUp();
    }

    /** No one version of the code could play a replay that spans a reload. */
    @Override
    public void forget(Reload reload) {
        if (playback().isPresent() || recorders.stream().anyMatch(recorder -> !recorder.isClosed())) {
            LOG.warn("The replay ends here, since the code has changed.");
        }
        stop(archive.app);
        player = null;
        recorders.clear();
        if (recent != null) recent = recent.emptied();
    }

    @Override
    public void stop(App app) {
        if (player != null) player.close();
        closeFrom(0);
    }

    /** The recent ticks are kept as they ran, since a crash may come from a wrong guess. */
    private final class Confirmations implements ConfirmedTicks {
        @Override
        public void provisional(boolean on) {
            provisional = on;
            if (!on) recorders.forEach(Recorder::resume);
        }

        @Override
        public void confirm(Snapshot before, TickInput input, long hash) {
            for (int i = 0; i < recorders.size(); i++) recorders.get(i).confirm(before, input, hash);
        }
    }

    /** Closes every recorder, even if one fails. */
    private void closeFrom(int index) {
        if (index == recorders.size()) return;
        try {
            recorders.get(index).close();
        } finally {
            closeFrom(index + 1);
        }
    }
}
