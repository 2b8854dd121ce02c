package dev.basalt.editor.internal.edit;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.Pace;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Material;
import dev.basalt.ecs.Service;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import dev.basalt.editor.Timeline;
import dev.basalt.replay.internal.shared.TickWatcher;
import dev.basalt.scene.SceneData;
import dev.basalt.scene.internal.shared.Documents;
import dev.basalt.spi.Reload;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An open scene: its files, the history of its edits, and the game that is played from it. */
@Service
public final class Workbench implements Player.Owner, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Workbench.class);
    private static final long[] NOTHING = {};
    /** Working out the unsaved texts may take this share of the time, at most. */
    private static final int PAUSE_PER_COST = 10;

    private static final long LEAST_PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final App app;
    private final World world;
    private final Pace pace;
    private final AssetFolder folder;
    private Documents documents;
    private final Player player;
    private final Recovery recovery;
    private final Map<Asset<SceneData>, String> savedTexts;
    private History edited;
    /** The edits of a running game at its present tick. */
    private @Nullable History played;

    private History.@Nullable Step saved;
    /** The step that the recovery file is right for. */
    private History.@Nullable Step secured;

    private long secureAfter = System.nanoTime();
    private long revision;
    private boolean resumeAfterPreview;
    private @Nullable Crossing crossing;
    /** The documents of the latest set-up during a reload. */
    private @Nullable Documents fresh;

    /** The edited scene on its way across a reload of code, both as snapshots and as the texts that are not saved. */
    private record Crossing(
            Supplier<Snapshot> original,
            Supplier<Snapshot> scene,
            Map<Asset<Material>, Material> materials,
            Map<Asset<SceneData>, String> texts) {}

    public Workbench(App app, Documents documents, AssetFolder folder) {
        this.app = app;
        this.folder = folder;
        world = app.world();
        pace = world.resource(Pace.class);
        this.documents = documents;
        savedTexts = documents.texts();
        edited = new History(app, documents, true);
        saved = edited.current();
        secured = saved;
        player = new Player(app, this);
        recovery = new Recovery(
                app.info(), file().map(Path::toString).orElse(documents.main().path()));
    }

    public Timeline timeline() {
        return player;
    }

    public void measureTicks(@Nullable TickWatcher meter) {
        player.meter = meter;
    }

    public Documents documents() {
        return documents;
    }

    /** Returns a number that changes whenever the editor changes the world, other than by a tick. */
    public long revision() {
        return revision;
    }

    // ---- Edits ----

    public long[] apply(Change change) {
        settle();
        return changing(history -> history.apply(change), true);
    }

    public Optional<String> dryRun(Change change) {
        settle();
        try {
            changing(
                    history -> {
                        history.dryRun(change);
                        return NOTHING;
                    },
                    false);
            return Optional.empty();
        } catch (BasaltException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    public void preview(Change change) {
        changing(
                history -> {
                    history.preview(change);
                    return NOTHING;
                },
                false);
        resumeAfterPreview |= !pace.paused();
        pace.paused(true);
    }

    public long[] commit() {
        if (!isPreviewing()) return NOTHING;
        endPreview();
        History history = played != null ? played : edited;
        // A drag that ends where it began is no edit, and must not cut the recording.
        return changing(History::commit, history.differs());
    }

    public void cancel() {
        if (!isPreviewing()) return;
        endPreview();
        changing(
                history -> {
                    history.cancel();
                    return NOTHING;
                },
                false);
    }

    public boolean travel(int direction) {
        settle();
        return label(direction).isPresent() && changing(history -> history.travel(direction), true);
    }

    public Optional<String> label(int direction) {
        History history = isEditing() ? edited : played;
        return history == null ? Optional.empty() : history.label(direction);
    }

    /** Sets how many bytes of snapshots undo may hold. */
    public void limitHistory(long bytes) {
        edited.limitBytes(bytes);
    }

    public long historyBytes() {
        return edited.bytes();
    }

    private <T> T changing(Function<History, T> action, boolean lasts) {
        requireIdle(app);
        player.noticeRestores();
        if (!isEditing() && played == null) played = new History(app, documents, false);
        try {
            T result = action.apply(played != null ? played : edited);
            if (lasts) player.edited();
            if (lasts) secureIfDue();
            return result;
        } finally {
            player.ownEpoch();
            revision++;
        }
    }

    private boolean isEditing() {
        return player.state() == Timeline.State.EDITING;
    }

    private boolean isPreviewing() {
        return (played != null ? played : edited).isPreviewing();
    }

    private void endPreview() {
        if (resumeAfterPreview && !isEditing()) pace.paused(false);
        resumeAfterPreview = false;
    }

    static void requireIdle(App app) {
        if (app.phase() != App.Phase.IDLE) {
            throw new IllegalStateException("Edit and rewind between ticks and frames, not during one");
        }
    }

    // ---- Playing ----

    @Override
    public void settle() {
        commit();
    }

    @Override
    public void leaving() {
        edited.takeInOutsideChanges();
        // A game that is under construction is at its likeliest to crash now.
        secure();
        recovery.flush();
    }

    @Override
    public void moved() {
        played = null;
    }

    @Override
    public void returning() {
        played = null;
        edited.reset();
        revision++;
    }

    /** If a tick was under way as something was thrown, pauses before that tick and returns true. */
    public boolean recoverFromTick(Throwable failure) {
        return player.recover(failure);
    }

    /** Returns whether the game is paused because its next tick has thrown. */
    public boolean hasFailed() {
        return player.failed;
    }

    public void beforeFrame() {
        player.noticeRestores();
        // A game's own menu may resume it.
        if (isEditing()) pace.paused(true);
        secureIfDue();
    }

    // ---- Files ----

    public boolean isDirty() {
        return !edited.current().equals(saved);
    }

    public Optional<Path> file() {
        return folder.fileOf(documents.main());
    }

    public List<Path> save() {
        requireIdle(app);
        settle();
        AssetManager assets = world.resource(AssetManager.class);
        List<Path> written = new ArrayList<>();
        unsavedTexts().forEach((asset, text) -> {
            written.add(folder.write(asset, text));
            savedTexts.put(asset, text);
            // A recovered scene stands in for its file until now.
            assets.remove(asset);
        });
        assets.reloadChanged();
        saved = edited.current();
        secured = saved;
        recovery.keep(Map.of());
        return written;
    }

    public Asset<SceneData> savePrefab(long entity, String path) {
        requireIdle(app);
        settle();
        new Editing(app, documents, true).requireOwn(entity);
        Asset<SceneData> prefab = Asset.scene(path.endsWith(".scene") ? path : path + ".scene");
        if (savedTexts.containsKey(prefab)) {
            throw new BasaltException(prefab + " is the open scene. Choose another name.");
        }
        folder.write(prefab, documents.prefabText(entity, prefab));
        world.resource(AssetManager.class).reloadChanged();
        return prefab;
    }

    /** Returns the edited scene's texts, of the files that they would change. */
    private Map<Asset<SceneData>, String> unsavedTexts() {
        Map<Asset<SceneData>, String> texts = isEditing() && !isPreviewing() ? documents.texts() : textsOfEditedScene();
        texts.entrySet().removeIf(text -> text.getValue().equals(savedTexts.get(text.getKey())));
        return texts;
    }

    private Map<Asset<SceneData>, String> textsOfEditedScene() {
        player.noticeRestores();
        History present = new History(app, documents, false);
        try {
            edited.reset();
            return documents.texts();
        } finally {
            present.reset();
            player.ownEpoch();
        }
    }

    // ---- Recovery ----

    private void secureIfDue() {
        if (isEditing() && !isPreviewing() && System.nanoTime() - secureAfter >= 0) secure();
    }

    private void secure() {
        if (edited.current().equals(secured)) return;
        secured = edited.current();
        long start = System.nanoTime();
        try {
            recovery.keep(isDirty() ? unsavedTexts() : Map.of());
        } catch (BasaltException | IllegalArgumentException e) {
            LOG.warn("The scene cannot be saved as it is: {}", e.getMessage());
        }
        long end = System.nanoTime();
        secureAfter = end + Math.max(LEAST_PAUSE_NANOS, PAUSE_PER_COST * (end - start));
    }

    public Optional<Instant> recoveryTime() {
        return recovery.offer().map(Recovery.Offer::time);
    }

    public void recover() {
        Recovery.Offer offer =
                recovery.offer().orElseThrow(() -> new BasaltException("There is no unsaved work to recover."));
        player.stop();
        try {
            documents.load(offer.texts());
        } catch (RuntimeException e) {
            edited.reset();
            throw e;
        } finally {
            player.ownEpoch();
            revision++;
        }
        edited = new History(app, documents, true);
        secure();
        recovery.dropOffer();
    }

    public void discardRecovery() {
        if (recovery.offer().isPresent()) {
            recovery.dropOffer();
            return;
        }
        secured = edited.current();
        recovery.keep(Map.of());
    }

    // ---- Reloading code ----

    public void beforeReload(Reload reload) {
        settle();
        if (isEditing()) edited.takeInOutsideChanges();
        secure();
        History.Step scene = edited.current();
        crossing = new Crossing(
                reload.carry(documents.original()),
                reload.carry(Objects.requireNonNull(scene.snapshot)),
                scene.materials,
                unsavedTexts());
    }

    public void setUpAgain(Documents opened) {
        if (fresh != null) fresh.close();
        fresh = opened;
    }

    /** Undo and the timeline start anew, since their snapshots hold the old classes. */
    public void afterReload() {
        Crossing carried = Objects.requireNonNull(crossing);
        crossing = null;
        if (fresh == null) return;
        boolean dirty = isDirty();
        // A game that was restarted is at its first tick, and starts from the edited scene.
        Snapshot running = !isEditing() && world.tick() > 0 ? world.snapshot() : null;
        Documents opened = fresh;
        fresh = null;
        if (sameSetUp(carried, opened) || !takeUp(opened, carried.texts)) {
            documents.reloaded(carried.original.get());
            world.restore(carried.scene.get());
            carried.materials
                    .keySet()
                    .forEach(asset -> documents
                            .originalMaterials()
                            .computeIfAbsent(asset, world.resource(AssetManager.class)::load));
            History.useMaterials(world, documents, carried.materials);
            opened.close();
        }
        edited = new History(app, documents, true);
        played = null;
        saved = dirty ? null : edited.current();
        secured = edited.current();
        if (running != null) world.restore(running);
        player.startAnew();
        revision++;
    }

    private boolean sameSetUp(Crossing carried, Documents opened) {
        world.restore(carried.original.get());
        long before = world.hash();
        world.restore(opened.original());
        return before == world.hash();
    }

    /** Makes the unsaved changes to what the new code builds, as if they had been saved and the game started again. */
    private boolean takeUp(Documents opened, Map<Asset<SceneData>, String> texts) {
        try {
            opened.load(Map.of());
            Map<Asset<SceneData>, String> onDisk = opened.texts();
            if (!texts.isEmpty()) opened.load(texts);
            savedTexts.clear();
            savedTexts.putAll(onDisk);
        } catch (BasaltException e) {
            LOG.warn(
                    "The unsaved changes do not fit the new set-up, so the scene stays as the old one built it. {}",
                    e.getMessage());
            return false;
        }
        documents.close();
        documents = opened;
        return true;
    }

    @Override
    public void close() {
        try (recovery) {
            secure();
        } finally {
            documents.close();
        }
    }
}
