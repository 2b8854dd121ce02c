package dev.basalt.editor.internal.shell;

import dev.basalt.app.FrameTime;
import dev.basalt.ecs.World;
import dev.basalt.editor.internal.Chord;
import dev.basalt.editor.internal.Menus;
import dev.basalt.editor.internal.Operation;
import dev.basalt.editor.internal.Operations;
import dev.basalt.editor.internal.Palette;
import dev.basalt.editor.internal.Panel;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.editor.internal.gui.Gui;
import dev.basalt.input.Key;
import dev.basalt.window.Window;
import dev.basalt.window.WindowMode;
import imgui.ImGuiViewport;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiPopupFlags;
import imgui.flag.ImGuiStyleVar;
import imgui.flag.ImGuiWindowFlags;
import imgui.internal.ImGui;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lays out the main window, from the menu bar to the status bar, and sends hotkeys to their operations. */
public final class Shell {
    private static final List<String> MENUS = List.of("File", "Edit", "Add", "Entity", "View", "Play", "Window");
    private static final int HOST = ImGuiWindowFlags.NoDecoration
            | ImGuiWindowFlags.NoMove
            | ImGuiWindowFlags.NoDocking
            | ImGuiWindowFlags.NoSavedSettings
            | ImGuiWindowFlags.NoScrollWithMouse
            | ImGuiWindowFlags.NoBringToFrontOnFocus
            | ImGuiWindowFlags.NoNavFocus
            | ImGuiWindowFlags.MenuBar;

    private final Workspace workspace;
    private final Gui gui;
    private final Operations operations;
    private final Docking docking;
    private final Memory memory;
    private final Document document;
    private final StatusBar status;
    /** Runs a pass later, when the field that was being typed in has handed over its value. */
    private @Nullable Operation afterTyping;

    /** Follows the adding of all panels. */
    public Shell(Workspace workspace, Gui gui, Document document) {
        this.workspace = workspace;
        this.gui = gui;
        this.document = document;
        operations = workspace.operations();
        docking = new Docking(workspace, gui);
        memory = new Memory(workspace, gui, docking);
        status = new StatusBar(workspace);
        addWindowOperations();
        gui.input()
                .game()
                .reserve(key -> operations
                        .boundTo(Chord.of(key))
                        .filter(Shell::worksInPlay)
                        .isPresent());
        memory.load();
    }

    public void frame() {
        gui.activate();
        World world = workspace.world();
        document.update();
        for (Panel panel : workspace.panels()) workspace.attempt(panel::update);
        gui.frame(world.resource(FrameTime.class).dt(), this::pass);
        memory.saveNowAndThen();
    }

    public void close() {
        gui.activate();
        memory.save();
        workspace.panels().forEach(Panel::close);
    }

    private void pass() {
        boolean popup = ImGui.isPopupOpen("", ImGuiPopupFlags.AnyPopup);
        dropTheDead();
        drawHost();
        dropTheDead();
        docking.drawPanels();
        document.drawPrompts();
        if (afterTyping != null) afterTyping.run();
        afterTyping = null;
        Chord chord = gui.input().pressed();
        if (chord == null || popup) return;
        if (ImGui.getIO().getWantTextInput()) {
            Operation operation = operations.boundTo(chord).orElse(null);
            if (operation == null || !worksWhileTyping(operation, chord)) return;
            ImGui.clearActiveID();
            afterTyping = operation;
        } else if (operations.isListening()) {
            operations.press(chord);
        } else if (gui.input().game().isLive()) {
            operations.boundTo(chord).filter(Shell::worksInPlay).ifPresent(Operation::run);
        } else if (!ImGui.isAnyMouseDown()) {
            operations.press(chord);
        }
        // What it did shows in this frame.
        gui.settle();
    }

    private void dropTheDead() {
        World world = workspace.world();
        workspace.selection().removeIf(entity -> !world.isAlive(entity));
    }

    private static boolean worksWhileTyping(Operation operation, Chord chord) {
        boolean typesNothing = chord.ctrl() || chord.key().name().matches("F\\d+");
        return typesNothing && (worksInPlay(operation) || operation.menu().equals("File"));
    }

    private static boolean worksInPlay(Operation operation) {
        return operation.menu().equals("Play");
    }

    private void drawHost() {
        ImGuiViewport main = ImGui.getMainViewport();
        float em = ImGui.getFontSize();
        ImGui.setNextWindowPos(main.getPosX(), main.getPosY());
        ImGui.setNextWindowSize(main.getSizeX(), main.getSizeY());
        ImGui.setNextWindowViewport(main.getID());
        ImGui.pushStyleColor(ImGuiCol.WindowBg, Palette.BACKDROP);
        ImGui.pushStyleVar(ImGuiStyleVar.WindowBorderSize, 0);
        ImGui.pushStyleVar(ImGuiStyleVar.WindowPadding, 0, 0);
        ImGui.pushStyleVar(ImGuiStyleVar.FramePadding, 0, Math.round(em / 2));
        ImGui.begin("workspace", HOST);
        ImGui.popStyleVar(3);
        ImGui.popStyleColor();
        drawBar();
        float height = ImGui.getContentRegionAvailY() - ImGui.getFrameHeightWithSpacing();
        docking.space(main.getSizeX(), Math.max(em, height));
        status.draw();
        ImGui.end();
    }

    private void drawBar() {
        float em = ImGui.getFontSize();
        ImGui.pushStyleVar(ImGuiStyleVar.ItemSpacing, Math.round(0.8f * em), Math.round(0.45f * em));
        ImGui.pushStyleVar(ImGuiStyleVar.FramePadding, 0, Math.round(em / 2));
        boolean shows = ImGui.beginMenuBar();
        ImGui.popStyleVar();
        if (shows) {
            ImGui.setCursorPosX(Math.round(0.7f * em));
            for (String menu : MENUS) Menus.submenu(operations, menu);
        }
        ImGui.popStyleVar();
        if (!shows) return;
        ImGui.pushStyleVar(ImGuiStyleVar.ItemSpacing, 2, 0);
        ImGui.dummy(em, 0);
        document.drawTools();
        ImGui.popStyleVar();
        ImGui.endMenuBar();
    }

    private void addWindowOperations() {
        for (Panel panel : workspace.panels()) {
            operations
                    .add("Window", panel.title(), null, () -> docking.toggle(panel))
                    .checkedIf(() -> !docking.closed.contains(panel.title()));
        }
        operations.add("Window", "Reset layout", null, docking::reset).startGroup();
        for (Panel panel : workspace.panels()) {
            operations
                    .add("Window/Detach", panel.title(), null, () -> docking.undock(panel, true))
                    .enabledIf(gui::canDetach);
        }
        operations
                .add("Window", "Larger text", Chord.ctrl(Key.EQUAL), () -> gui.zoom(gui.zoom() + 0.1f))
                .startGroup();
        operations.add("Window", "Smaller text", Chord.ctrl(Key.MINUS), () -> gui.zoom(gui.zoom() - 0.1f));
        operations.add("Window", "Normal text", Chord.ctrl(Key.DIGIT_0), () -> gui.zoom(1));
        Window window = gui.desktop().main().state();
        operations
                .add(
                        "Window",
                        "Full screen",
                        Chord.of(Key.F11),
                        () -> window.mode(
                                window.mode() == WindowMode.WINDOWED ? WindowMode.BORDERLESS : WindowMode.WINDOWED))
                .checkedIf(() -> window.mode() != WindowMode.WINDOWED);
    }
}
