package dev.basalt.editor.internal;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.internal.shared.EditorBackend;
import dev.basalt.editor.EditSession;
import dev.basalt.editor.internal.edit.Workbench;
import dev.basalt.editor.internal.gui.Gui;
import dev.basalt.editor.internal.hierarchy.HierarchyPanel;
import dev.basalt.editor.internal.panels.Panels;
import dev.basalt.editor.internal.shell.Document;
import dev.basalt.editor.internal.shell.EntityOperations;
import dev.basalt.editor.internal.shell.Shell;
import dev.basalt.editor.internal.view.ScenePanel;
import dev.basalt.window.Window;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Hosts a game that was started with {@code --edit}. The editor runs before each frame, outside the schedule. */
public final class EditorPlugin implements EditorBackend {
    private static final int FIRST_WIDTH = 1600;
    private static final int FIRST_HEIGHT = 900;

    private record Running(Gui gui, Shell shell, ScenePanel scene, Document document) {}

    private volatile @Nullable Running running;

    @Override
    public void start(App app) {
        EditSession.open(app);
        LaunchOptions options = app.options();
        boolean roomy = options.mode() == LaunchOptions.Mode.WINDOW && !options.isSizeGiven();
        Window window = new Window(
                app.info().name(), roomy ? FIRST_WIDTH : options.width(), roomy ? FIRST_HEIGHT : options.height());
        Workspace workspace = new Workspace(app);
        Gui gui = new Gui(workspace, window);
        try {
            app.world().setResource(workspace);
            app.world().setResource(gui.desktop());
            // Menus list operations in the order in which these add them.
            Document document = new Document(workspace, gui);
            ScenePanel scene = new ScenePanel(workspace, gui);
            new EntityOperations(workspace, scene.lens()::focus).register();
            workspace.add(scene);
            workspace.add(new HierarchyPanel(workspace));
            Panels.addTo(workspace);
            running = new Running(gui, new Shell(workspace, gui, document), scene, document);
        } catch (RuntimeException e) {
            gui.close();
            throw e;
        }
    }

    @Override
    public void beforeFrame(App app) {
        Running editor = Objects.requireNonNull(running);
        editor.shell.frame();
        editor.scene.finishFrame();
    }

    @Override
    public boolean takesQuit() {
        Running editor = running;
        return editor != null && editor.document.takesQuit();
    }

    @Override
    public boolean recover(App app, Throwable failure) {
        return app.world().resource(Workbench.class).recoverFromTick(failure);
    }

    @Override
    public void stop(App app) {
        Running editor = running;
        running = null;
        if (editor == null) return;
        try (Gui gui = editor.gui) {
            editor.shell.close();
        }
    }
}
