package dev.basalt.editor.internal.shell;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetManager;
import dev.basalt.editor.EditSession;
import dev.basalt.editor.Timeline;
import dev.basalt.editor.internal.Chord;
import dev.basalt.editor.internal.Icon;
import dev.basalt.editor.internal.Kinds;
import dev.basalt.editor.internal.Operations;
import dev.basalt.editor.internal.Palette;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.editor.internal.gui.Gui;
import dev.basalt.input.Key;
import dev.basalt.window.Window;
import imgui.ImGui;
import imgui.flag.ImGuiCond;
import imgui.flag.ImGuiInputTextFlags;
import imgui.flag.ImGuiKey;
import imgui.flag.ImGuiWindowFlags;
import imgui.type.ImString;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Saving, undoing, playing and quitting: their operations, their buttons and their questions. */
public final class Document {
    private static final String UNSAVED = "Unsaved changes";
    private static final String PREFAB = "Save as prefab";

    private final Workspace workspace;
    private final Gui gui;
    private final Operations operations;
    private final EditSession session;
    private final Window window;
    private final ImString prefabPath = new ImString(512);
    private @Nullable String toAsk;
    private volatile boolean leaving;
    private volatile boolean gameQuit;

    public Document(Workspace workspace, Gui gui) {
        this.workspace = workspace;
        this.gui = gui;
        operations = workspace.operations();
        session = workspace.world().resource(EditSession.class);
        window = gui.desktop().main().state().quitsOnClose(false);
        operations.add("File", "Save", Chord.ctrl(Key.S), this::save);
        operations
                .add("File", "Save selection as prefab…", null, this::askForPrefab)
                .enabledIf(() -> workspace.selection().size() == 1);
        operations.add("File", "Quit", Chord.ctrl(Key.Q), this::quit).startGroup();
        operations
                .add("Edit", "Undo", Chord.ctrl(Key.Z), () -> travel("Undid ", session.undoLabel(), session::undo))
                .enabledIf(() -> session.undoLabel().isPresent())
                .captioned(() -> ("Undo " + session.undoLabel().orElse("")).strip());
        operations
                .add(
                        "Edit",
                        "Redo",
                        Chord.ctrl(Key.Z).withShift(),
                        () -> travel("Redid ", session.redoLabel(), session::redo))
                .enabledIf(() -> session.redoLabel().isPresent())
                .captioned(() -> ("Redo " + session.redoLabel().orElse("")).strip());
        addPlayOperations();
    }

    /** A game that quits only ends its play. Any thread may call this. */
    public boolean takesQuit() {
        gameQuit = !leaving;
        return gameQuit;
    }

    void update() {
        if (gameQuit) {
            gameQuit = false;
            session.timeline().stop();
            workspace.inform("The game quit");
        }
        window.title(name() + (session.isDirty() ? " *" : "") + " - Basalt");
        if (window.closeRequested()) quit();
    }

    /** Submits the buttons of the menu bar. */
    void drawTools() {
        float y = Math.round(ImGui.getFontSize() / 2f) - ImGui.getStyle().getFramePaddingY();
        tool(Icon.SAVE, "File/Save", y);
        tool(Icon.UNDO, "Edit/Undo", y);
        tool(Icon.REDO, "Edit/Redo", y);
        float middle = (ImGui.getWindowWidth() - 4 * (ImGui.getFrameHeight() + 4)) / 2;
        ImGui.setCursorPosX(Math.round(Math.max(ImGui.getCursorPosX() + ImGui.getFontSize(), middle)));
        tool(Icon.PLAY, "Play/Play", y);
        tool(Icon.PAUSE, "Play/Pause", y);
        tool(Icon.STEP, "Play/Step", y);
        tool(Icon.STOP, "Play/Stop", y);
        String state = session.timeline().state() != Timeline.State.EDITING
                ? "edits made now last until Stop"
                : session.isDirty() ? "unsaved changes" : "";
        String text = state.isEmpty() ? name() : name() + "  ·  " + state;
        float x = ImGui.getWindowWidth() - ImGui.calcTextSizeX(text) - ImGui.getFontSize();
        if (x < ImGui.getCursorPosX()) return;
        ImGui.getWindowDrawList()
                .addText(
                        ImGui.getWindowPosX() + x,
                        ImGui.getWindowPosY() + Math.round(ImGui.getFontSize() / 2f),
                        state.isEmpty() ? Palette.DIM : Palette.WARNING,
                        text);
    }

    void drawPrompts() {
        if (toAsk != null) {
            ImGui.openPopup(toAsk);
            gui.settle();
        }
        toAsk = null;
        if (beginPrompt(UNSAVED)) {
            ImGui.textUnformatted("Save the changes to " + name() + " before quitting?");
            ImGui.spacing();
            boolean enter = ImGui.isKeyPressed(ImGuiKey.Enter, false) && !ImGui.isWindowAppearing();
            if ((ImGui.button("Save") || enter) && workspace.attempt(this::save)) {
                leave();
            }
            ImGui.sameLine();
            if (ImGui.button("Don't save")) {
                session.discardRecovery();
                leave();
            }
            endPrompt();
        }
        if (beginPrompt(PREFAB)) {
            ImGui.textUnformatted("Its path in the asset folder:");
            if (ImGui.isWindowAppearing()) ImGui.setKeyboardFocusHere();
            ImGui.setNextItemWidth(24 * ImGui.getFontSize());
            boolean enter = ImGui.inputText("##path", prefabPath, ImGuiInputTextFlags.EnterReturnsTrue);
            String path = prefabPath.get().strip();
            boolean replaces = exists(path.endsWith(".scene") ? path : path + ".scene");
            if ((ImGui.button(replaces ? "Replace" : "Save") || (enter && !replaces))
                    && workspace.attempt(() -> savePrefab(path))) {
                ImGui.closeCurrentPopup();
            }
            endPrompt();
        }
    }

    private boolean exists(String path) {
        try {
            return workspace.world().resource(AssetManager.class).exists(path);
        } catch (BasaltException | IllegalArgumentException e) {
            return false;
        }
    }

    private static boolean beginPrompt(String title) {
        ImGui.setNextWindowPos(
                ImGui.getMainViewport().getCenterX(),
                ImGui.getMainViewport().getCenterY(),
                ImGuiCond.Always,
                0.5f,
                0.5f);
        return ImGui.beginPopupModal(title, ImGuiWindowFlags.AlwaysAutoResize | ImGuiWindowFlags.NoSavedSettings);
    }

    private static void endPrompt() {
        ImGui.sameLine();
        if (ImGui.button("Cancel") || ImGui.isKeyPressed(ImGuiKey.Escape)) ImGui.closeCurrentPopup();
        ImGui.endPopup();
    }

    private void tool(Icon icon, String operation, float y) {
        ImGui.setCursorPosY(y);
        icon.button(operations.get(operation));
    }

    private String name() {
        return workspace.world().resource(Window.class).title();
    }

    private void save() {
        List<Path> written = session.save();
        String files = written.stream().map(Path::toString).collect(Collectors.joining(", "));
        workspace.inform(written.isEmpty() ? "There was nothing new to save" : "Saved " + files);
    }

    private void askForPrefab() {
        String label = Kinds.label(workspace.world(), workspace.selection().active());
        prefabPath.set("prefabs/" + label.replaceAll("\\.\\w+$|[^\\p{L}\\p{N} _-]", "") + ".scene");
        toAsk = PREFAB;
    }

    private void savePrefab(String path) {
        try {
            workspace.inform("Saved "
                    + session.savePrefab(workspace.selection().active(), path).path());
        } catch (IllegalArgumentException e) {
            throw new BasaltException(String.valueOf(e.getMessage()), e);
        }
    }

    private void quit() {
        if (!session.isDirty()) {
            leave();
            return;
        }
        // A game that holds the cursor would leave no way to answer.
        session.timeline().pause();
        toAsk = UNSAVED;
    }

    private void leave() {
        leaving = true;
        workspace.app().quit();
    }

    private void travel(String verb, Optional<String> label, Runnable step) {
        step.run();
        workspace.inform(verb + label.orElse(""));
    }

    private void addPlayOperations() {
        operations
                .add("Play", "Play", Chord.of(Key.F5), () -> session.timeline().play())
                .checkedIf(() -> is(Timeline.State.PLAYING));
        operations
                .add("Play", "Pause", Chord.of(Key.F6), () -> {
                    if (is(Timeline.State.PAUSED)) session.timeline().play();
                    else session.timeline().pause();
                })
                .enabledIf(() -> !is(Timeline.State.EDITING))
                .checkedIf(() -> is(Timeline.State.PAUSED));
        operations.add(
                "Play", "Step", Chord.of(Key.F7), () -> session.timeline().step());
        operations
                .add(
                        "Play",
                        "Stop",
                        Chord.shift(Key.F5),
                        () -> session.timeline().stop())
                .enabledIf(() -> !is(Timeline.State.EDITING));
    }

    private boolean is(Timeline.State state) {
        return session.timeline().state() == state;
    }
}
