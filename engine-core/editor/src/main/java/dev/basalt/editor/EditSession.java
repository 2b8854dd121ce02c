package dev.basalt.editor;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.Pace;
import dev.basalt.app.Plugin;
import dev.basalt.asset.Asset;
import dev.basalt.ecs.Service;
import dev.basalt.editor.internal.edit.AssetFolder;
import dev.basalt.editor.internal.edit.Workbench;
import dev.basalt.scene.SceneData;
import dev.basalt.scene.internal.shared.Documents;
import dev.basalt.spi.Reload;
import dev.basalt.spi.Reloadable;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Applies {@link Edit}s to an app's world, undoes them, and saves them. The editor has one as a service; a tool or a
 * test opens its own. Use it between ticks and frames.
 *
 * <pre>{@code
 * try (App app = App.start(new Coins(), LaunchOptions.of(LaunchOptions.Mode.HEADLESS))) {
 *     EditSession session = EditSession.open(app, Path.of("assets"));
 *     session.apply(Edit.move(new Vector3f(0, 1, 0), app.world().named("hero")));
 *     session.save();
 * }
 * }</pre>
 *
 * <p>Whatever is refused throws a {@link BasaltException} that says why, and leaves the world as it was.
 */
@Service
public final class EditSession {
    private @Nullable Workbench bench;

    private EditSession() {}

    /**
     * Begins to edit an app's world, and pauses the game. The session saves into the asset folder of the game's project,
     * and ends with the app.
     *
     * @throws BasaltException if a tick has run, or the app has a session already
     */
    public static EditSession open(App app) {
        return start(app, null);
    }

    /** Does the same, but reads assets from a folder first and saves into it. */
    public static EditSession open(App app, Path assetFolder) {
        return start(app, assetFolder);
    }

    private static EditSession start(App app, @Nullable Path assetFolder) {
        if (app.world().tick() > 0) throw new BasaltException("Editing must begin before the game's first tick.");
        if (app.world().hasResource(EditSession.class)) {
            throw new BasaltException("This app is being edited already. Use its EditSession, which is a service.");
        }
        EditSession session = new EditSession();
        app.add(session.new Lifecycle(new AssetFolder(app, assetFolder)));
        return session;
    }

    /** Makes an edit, and returns the top entities that it created. */
    public long[] apply(Edit edit) {
        return bench().apply(edit.change);
    }

    /** Tries an edit and takes it back. Returns why it would be refused, if it would. */
    public Optional<String> dryRun(Edit edit) {
        return bench().dryRun(edit.change);
    }

    /**
     * Shows an edit in place of the last one shown, as during a drag. The game waits until {@link #commit} or {@link
     * #cancel}, and anything else that changes the world commits first.
     */
    public void preview(Edit edit) {
        bench().preview(edit.change);
    }

    /** Applies the edit that is shown, if there is one, and returns the top entities that it created. */
    public long[] commit() {
        return bench().commit();
    }

    /** Takes back the edit that is shown, if there is one. */
    public void cancel() {
        bench().cancel();
    }

    /** Takes back the latest edit, to the bit, and returns whether there was one. In play, only the present tick's. */
    public boolean undo() {
        return bench().travel(-1);
    }

    /** Makes the edit that was last undone again, and returns whether there was one. */
    public boolean redo() {
        return bench().travel(1);
    }

    /** Returns the label of the edit that {@link #undo} would take back. */
    public Optional<String> undoLabel() {
        return bench().label(-1);
    }

    /** Returns the label of the edit that {@link #redo} would make. */
    public Optional<String> redoLabel() {
        return bench().label(1);
    }

    /** Returns the controls that play and rewind the game. */
    public Timeline timeline() {
        return bench().timeline();
    }

    /** Returns whether the edited scene has changes that are not saved. */
    public boolean isDirty() {
        return bench().isDirty();
    }

    /** Returns the file that new entities are saved in, unless the game's asset folder is unknown. */
    public Optional<Path> file() {
        return bench().file();
    }

    /**
     * Saves the edited scene, also during play, and returns the files that changed. Each is replaced whole or not at
     * all. A scene file's entities go back to that file, and all else to the game's edits file.
     */
    public List<Path> save() {
        return bench().save();
    }

    /** Writes an entity and all below it as a prefab, at a path in the asset folder such as {@code props/lamp.scene}. */
    public Asset<SceneData> savePrefab(long entity, String path) {
        return bench().savePrefab(entity, path);
    }

    /** Returns whether an earlier run left work that it had not saved. */
    public boolean hasRecovery() {
        return bench().recoveryTime().isPresent();
    }

    /** Takes up that work in place of the edited scene, as unsaved changes. */
    public void recover() {
        bench().recover();
    }

    /** Forgets that work; or if there is none, the copy of this run's unsaved changes, as on quitting without saving. */
    public void discardRecovery() {
        bench().discardRecovery();
    }

    private Workbench bench() {
        if (bench == null) throw new IllegalStateException("Use the session once the game has been set up");
        return bench;
    }

    private final class Lifecycle implements Plugin, Reloadable {
        private final AssetFolder folder;

        Lifecycle(AssetFolder folder) {
            this.folder = folder;
        }

        @Override
        public void start(App app) {
            app.world().resource(Pace.class).paused(true);
            app.world().setResource(EditSession.this);
            app.world().resource(Documents.Opener.class).open(documents -> {
                if (bench != null) {
                    bench.setUpAgain(documents);
                    return;
                }
                bench = new Workbench(app, documents, folder);
                app.world().setResource(bench);
            });
        }

        @Override
        public void beforeFrame(App app) {
            bench().beforeFrame();
        }

        @Override
        public void beforeReload(Reload reload) {
            bench().beforeReload(reload);
        }

        @Override
        public void afterReload(Reload reload) {
            bench().afterReload();
        }

        @Override
        public void stop(App app) {
            if (bench != null) bench.close();
        }
    }
}
