package dev.basalt.editor.internal.shell;

import dev.basalt.app.FrameTime;
import dev.basalt.editor.internal.Chord;
import dev.basalt.editor.internal.Operation;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.editor.internal.gui.Gui;
import dev.basalt.window.Window;
import imgui.ImGui;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Moves the {@link Layout} between its file and the running editor. The file lies beside the game's settings. */
final class Memory {
    private static final double SECONDS_BETWEEN_SAVES = 3;

    private final Workspace workspace;
    private final Gui gui;
    private final Docking docking;
    private final @Nullable LayoutFile file;
    private double nextSave = SECONDS_BETWEEN_SAVES;

    Memory(Workspace workspace, Gui gui, Docking docking) {
        this.workspace = workspace;
        this.gui = gui;
        this.docking = docking;
        file = workspace
                .app()
                .options()
                .settings()
                .map(settings -> new LayoutFile(settings.resolveSibling(LayoutFile.NAME), workspace::complain))
                .orElse(null);
    }

    void load() {
        if (file != null) file.read().ifPresent(this::apply);
    }

    void saveNowAndThen() {
        double now = workspace.world().resource(FrameTime.class).seconds();
        if (now < nextSave || ImGui.isAnyMouseDown()) return;
        nextSave = now + SECONDS_BETWEEN_SAVES;
        save();
    }

    void save() {
        if (file == null || !docking.isArranged()) return;
        Window window = gui.desktop().main().state();
        Map<String, String> hotkeys = new TreeMap<>();
        for (Operation operation : workspace.operations().all()) {
            if (!Objects.equals(operation.chord(), operation.defaultChord())) {
                hotkeys.put(operation.id(), Objects.toString(operation.chord(), ""));
            }
        }
        List<String> lines = ImGui.saveIniSettingsToMemory().lines().toList();
        file.write(new Layout(
                Layout.VERSION,
                List.of(window.x(), window.y(), window.windowedWidth(), window.windowedHeight()),
                gui.zoom(),
                List.copyOf(docking.closed),
                List.copyOf(docking.detached),
                hotkeys,
                workspace.options().values(),
                lines,
                Layout.checksum(lines)));
    }

    private void apply(Layout layout) {
        if (layout.window().size() == 4) place(gui.desktop().main().state(), layout.window());
        if (layout.zoom() > 0) gui.zoom(layout.zoom());
        workspace.options().load(layout.options());
        for (Operation operation : workspace.operations().all()) {
            String text = layout.hotkeys().get(operation.id());
            if (text == null) continue;
            Optional<Chord> chord = Chord.parse(text);
            if (chord.isPresent() || text.isEmpty()) {
                workspace.operations().rebind(operation, chord.orElse(null));
            } else {
                workspace.complain(
                        LayoutFile.NAME + ": '" + text + "' is no hotkey, so " + operation.id() + " keeps its own");
            }
        }
        if (layout.dockingChecksum() != Layout.checksum(layout.docking())) {
            workspace.complain(LayoutFile.NAME + ": its docking does not match its checksum, so the panels are reset");
        } else if (!layout.docking().isEmpty()) {
            docking.restore(String.join("\n", layout.docking()) + "\n", layout.closed(), layout.detached());
        }
    }

    private void place(Window window, List<Integer> area) {
        if (area.get(0) != 0 || area.get(1) != 0) window.position(area.get(0), area.get(1));
        boolean possible = area.subList(2, 4).stream().allMatch(side -> side >= 1 && side <= Window.MAX_SIZE);
        if (possible && !workspace.app().options().isSizeGiven()) window.size(area.get(2), area.get(3));
    }
}
