package dev.basalt.editor.internal.view;

import dev.basalt.ecs.Local;
import dev.basalt.ecs.World;
import dev.basalt.editor.internal.Chord;
import dev.basalt.editor.internal.Family;
import dev.basalt.editor.internal.Icon;
import dev.basalt.editor.internal.Menus;
import dev.basalt.editor.internal.Operation;
import dev.basalt.editor.internal.Operations;
import dev.basalt.editor.internal.Options;
import dev.basalt.editor.internal.Palette;
import dev.basalt.editor.internal.Selection;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.ViewMode;
import dev.basalt.graphics.ViewStyle;
import dev.basalt.input.Key;
import dev.basalt.transform.WorldTransformView;
import imgui.ImGui;
import imgui.flag.ImGuiComboFlags;
import imgui.flag.ImGuiStyleVar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The View menu, and the strip of its commonest parts above the picture. */
final class ViewTools {
    private static final List<String> SHADINGS = List.of("Rendered", "Material preview", "Solid", "Wireframe");
    private static final List<ViewMode> MODES =
            List.of(ViewMode.RENDERED, ViewMode.MATERIAL_PREVIEW, ViewMode.SOLID, ViewMode.WIREFRAME);

    final Options.Option markers;

    private final Workspace workspace;
    private final Operations operations;
    private final Lens lens;
    private final Snapping snapping;
    private final Options.Option shading;
    private final Options.Option grid;
    /** The game's own style, while the editor's is in its place. */
    private @Nullable ViewStyle gamesStyle;

    ViewTools(Workspace workspace, Lens lens, Gizmo gizmo, Snapping snapping) {
        this.workspace = workspace;
        this.lens = lens;
        this.snapping = snapping;
        operations = workspace.operations();
        shading = workspace.options().number("shading", 0, 0, MODES.size() - 1);
        grid = workspace.options().flag("grid", false);
        markers = workspace.options().flag("markers", true);
        addCameraOperations();
        addStyleOperations();
        addGizmoOperations(gizmo);
    }

    /** Gives the renderer the editor's style, or the game its own back. */
    void publish() {
        GraphicsSettings settings = workspace.world().resource(GraphicsSettings.class);
        if (!lens.isThroughGame()) {
            if (gamesStyle == null) gamesStyle = settings.style();
            settings.style(new ViewStyle(MODES.get((int) shading.get()), grid.isOn()));
        } else if (gamesStyle != null) {
            settings.style(gamesStyle);
            gamesStyle = null;
        }
    }

    void frame(long[] entities) {
        World world = workspace.world();
        Family.boundsOf(world, Family.withDescendants(world, entities).toLongArray())
                .ifPresent(box -> lens.steer().frame(box, lens.view.aspect()));
    }

    void frameAll() {
        World world = workspace.world();
        Family.boundsOf(
                        world,
                        world.query(WorldTransformView.class)
                                .without(Local.class)
                                .entities())
                .ifPresent(box -> lens.steer().frame(box, lens.view.aspect()));
    }

    void draw() {
        float em = ImGui.getFontSize();
        ImGui.pushStyleVar(ImGuiStyleVar.ItemSpacing, 2, 4);
        tool(Icon.SELECT, "View/Gizmo/None");
        tool(Icon.MOVE, "View/Gizmo/Move");
        tool(Icon.ROTATE, "View/Gizmo/Rotate");
        tool(Icon.SCALE, "View/Gizmo/Scale");
        ImGui.sameLine(0, em);
        tool(Icon.AXES, "View/Gizmo/Local axes");
        tool(Icon.MAGNET, "View/Gizmo/Snap");
        if (Icon.OPEN.button("Snapping steps", false)) ImGui.openPopup("steps");
        ImGui.sameLine();
        float shadingWidth = 9 * em;
        float right = ImGui.getWindowWidth() - shadingWidth - 3 * (ImGui.getFrameHeight() + 4) - em;
        ImGui.setCursorPosX(Math.round(Math.max(ImGui.getCursorPosX(), right)));
        tool(Icon.GRID, "View/Overlays/Grid");
        if (Icon.LAYERS.button("Overlays", false)) ImGui.openPopup("overlays");
        ImGui.sameLine();
        tool(Icon.CAMERA, "Play/Game's camera");
        ImGui.popStyleVar();
        ImGui.sameLine(0, em / 2);
        ImGui.pushStyleVar(ImGuiStyleVar.WindowPadding, em / 2, em / 2);
        ImGui.setNextItemWidth(shadingWidth);
        String shown = lens.isThroughGame() ? "Game" : SHADINGS.get((int) shading.get());
        if (ImGui.beginCombo("##shading", shown, ImGuiComboFlags.NoArrowButton)) {
            Menus.items(operations, "View/Shading");
            ImGui.endCombo();
        }
        drawPopups();
        ImGui.popStyleVar();
        Icon.OPEN.draw(
                ImGui.getItemRectMaxX() - 0.8f * em, ImGui.getItemRectMinY() + ImGui.getFrameHeight() / 2, Palette.DIM);
    }

    private void tool(Icon icon, String operation) {
        icon.button(operations.get(operation));
        ImGui.sameLine();
    }

    private void drawPopups() {
        if (ImGui.beginPopup("overlays")) {
            Menus.items(operations, "View/Overlays");
            ImGui.endPopup();
        }
        if (ImGui.beginPopup("steps")) {
            step("Move", snapping.metres, 0.01f, "%.3f m");
            step("Rotate", snapping.degrees, 0.5f, "%.1f°");
            step("Scale", snapping.factor, 0.005f, "%.3f");
            ImGui.endPopup();
        }
    }

    private static void step(String label, Options.Option option, float speed, String format) {
        float[] value = {option.get()};
        ImGui.setNextItemWidth(7 * ImGui.getFontSize());
        if (ImGui.dragFloat(label, value, speed, 0, 0, format)) option.set(value[0]);
    }

    private void addCameraOperations() {
        Selection selection = workspace.selection();
        operations
                .add("View", "Frame selection", Chord.of(Key.F), () -> frame(selection.toArray()))
                .enabledIf(() -> !selection.isEmpty());
        operations.add("View", "Frame all", Chord.of(Key.HOME), this::frameAll);
        operations
                .add(
                        "View",
                        "Orthographic",
                        Chord.of(Key.KEYPAD_5),
                        () -> lens.steer().toggleProjection())
                .checkedIf(lens.camera::isOrthographic)
                .startGroup();
        for (Preset preset : Preset.values()) {
            operations.add("View/Look from", preset.label, preset.chord, () -> preset.apply(lens));
        }
        operations
                .add("Play", "Game's camera", Chord.of(Key.F8), () -> lens.throughGame(!lens.isThroughGame()))
                .checkedIf(lens::isThroughGame)
                .startGroup();
    }

    private void addStyleOperations() {
        for (int i = 0; i < MODES.size(); i++) {
            int index = i;
            operations
                    .add("View/Shading", SHADINGS.get(i), null, () -> shade(index))
                    .checkedIf(() -> shading.get() == index);
        }
        operations
                .add("View/Shading", "Next", Chord.of(Key.Z), () -> shade(((int) shading.get() + 1) % MODES.size()))
                .startGroup();
        flag("View/Overlays", "Grid", Chord.shift(Key.G), grid);
        flag("View/Overlays", "Markers", null, markers);
        DebugOverlays.add(workspace);
    }

    private void shade(int index) {
        lens.steer();
        shading.set(index);
    }

    private void addGizmoOperations(Gizmo gizmo) {
        List<Key> keys = List.of(Key.DIGIT_1, Key.DIGIT_2, Key.DIGIT_3);
        operations
                .add("View/Gizmo", "None", Chord.of(Key.Q), () -> gizmo.tool = null)
                .checkedIf(() -> gizmo.tool == null)
                .captioned(() -> "Select only");
        for (Tool tool : Tool.values()) {
            operations
                    .add("View/Gizmo", tool.label, Chord.of(keys.get(tool.ordinal())), () -> gizmo.tool = tool)
                    .checkedIf(() -> gizmo.tool == tool);
        }
        flag("View/Gizmo", "Local axes", Chord.of(Key.X), gizmo.local).startGroup();
        flag("View/Gizmo", "Snap", Chord.shift(Key.S), snapping.on);
    }

    private Operation flag(String menu, String label, @Nullable Chord chord, Options.Option option) {
        return operations.add(menu, label, chord, option::toggle).checkedIf(option::isOn);
    }
}
