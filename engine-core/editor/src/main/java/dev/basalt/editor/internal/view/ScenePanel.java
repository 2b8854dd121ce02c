package dev.basalt.editor.internal.view;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.World;
import dev.basalt.editor.Edit;
import dev.basalt.editor.EditSession;
import dev.basalt.editor.Timeline;
import dev.basalt.editor.internal.Chord;
import dev.basalt.editor.internal.Family;
import dev.basalt.editor.internal.Menus;
import dev.basalt.editor.internal.Palette;
import dev.basalt.editor.internal.Panel;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.editor.internal.gui.Gui;
import dev.basalt.input.Key;
import dev.basalt.window.Window;
import dev.basalt.window.internal.shared.Desktop;
import dev.basalt.window.internal.shared.ToolWindow;
import imgui.ImDrawList;
import imgui.ImGui;
import imgui.flag.ImGuiDragDropFlags;
import imgui.flag.ImGuiStyleVar;
import imgui.flag.ImGuiWindowFlags;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The game's picture, in which the user plays, or selects and transforms. */
public final class ScenePanel implements Panel {
    public static final String TITLE = "Scene";

    private final Workspace workspace;
    private final World world;
    private final Gui gui;
    private final Lens lens;
    private final Probe probe;
    private final Steering steering;
    private final Selecting selecting;
    private final Markers markers;
    private final Highlight highlight;
    private final Snapping snapping;
    private final Gizmo gizmo;
    private final ViewTools tools;
    private final Playing playing;
    private @Nullable Grab grab;
    private ToolWindow window;
    private boolean shown;
    private boolean begun;

    public ScenePanel(Workspace workspace, Gui gui) {
        this.workspace = workspace;
        this.gui = gui;
        world = workspace.world();
        window = gui.desktop().main();
        lens = new Lens(workspace.app());
        Sprites sprites = new Sprites(world);
        probe = new Probe(workspace.app(), lens, sprites);
        steering = new Steering(workspace, gui.input(), lens);
        selecting = new Selecting(workspace, lens, probe);
        markers = new Markers(workspace, lens);
        highlight = new Highlight(workspace, lens, sprites);
        snapping = new Snapping(workspace.options());
        gizmo = new Gizmo(workspace, gui.input(), lens, snapping);
        tools = new ViewTools(workspace, lens, gizmo, snapping);
        playing = new Playing(workspace, gui.input().game(), lens);
        gui.input().waitWhile(probe::holdsInput);
        List<Key> keys = List.of(Key.G, Key.R, Key.S);
        for (Tool tool : Tool.values()) {
            workspace
                    .operations()
                    .add("Entity", tool.label, Chord.of(keys.get(tool.ordinal())), () -> beginGrab(tool))
                    .enabledIf(() -> !workspace.selection().isEmpty());
        }
    }

    public Lens lens() {
        return lens;
    }

    @Override
    public String title() {
        return TITLE;
    }

    @Override
    public Home home() {
        return Home.CENTRE;
    }

    @Override
    public int windowFlags() {
        return ImGuiWindowFlags.NoScrollbar | ImGuiWindowFlags.NoScrollWithMouse;
    }

    @Override
    public boolean padded() {
        return false;
    }

    @Override
    public void update() {
        shown = false;
        playing.beginFrame();
        probe.update();
        if (begun || !lens.isReady()) return;
        begun = true;
        if (!lens.foundCamera()) tools.frameAll();
        selecting.begin();
    }

    /** Follows the last pass of a frame, and sets up what the game's frame is to draw. */
    public void finishFrame() {
        if (!shown) interrupt();
        playing.finishFrame(shown);
        boolean live = playing.isLive();
        tools.publish();
        highlight.publish(!live, gui.desktop().main().state().contentScale());
        Window games = world.resource(Window.class);
        if (gui.input().game().showsCursor()) window.state().cursor(games.cursor());
        for (ToolWindow each : gui.desktop().windows()) {
            boolean captures = steering.wantsCursor() || (live && games.cursorCaptured());
            each.state().cursorCaptured(each == window && captures);
        }
        games.sink().state(live && window.state().focused(), false);
        games.sink().clipboard(gui.desktop().main().state().clipboard());
    }

    @Override
    public void draw() {
        shown = true;
        window = gui.currentWindow();
        float margin = Math.round(ImGui.getFontSize() / 4f);
        ImGui.setCursorPos(margin, ImGui.getCursorPosY() + margin);
        tools.draw();
        float left = ImGui.getCursorScreenPosX();
        float top = ImGui.getCursorScreenPosY();
        float width = Math.max(1, (float) Math.floor(ImGui.getContentRegionAvailX()));
        float height = Math.max(1, (float) Math.floor(ImGui.getContentRegionAvailY()));
        lens.place(left, top, width, height, gui.density(), window.state().contentScale());
        ImDrawList list = ImGui.getWindowDrawList();
        list.addImage(workspace.textureId(Desktop.GAME), left, top, left + width, top + height);
        ImGui.dummy(width, height);
        boolean hovered = ImGui.isWindowHovered() && ImGui.isMouseHoveringRect(left, top, left + width, top + height);
        gui.input().game().place(left, top, width, height, gui.density(), hovered);
        playing.focused(ImGui.isWindowFocused());
        acceptAsset();
        ImGui.pushClipRect(left, top, left + width, top + height, true);
        if (playing.isLive()) interrupt();
        if (!playing.isLive() && lens.isReady()) edit(hovered);
        drawState(list);
        ImGui.popClipRect();
        drawMenu();
    }

    private void edit(boolean hovered) {
        boolean busy = grab != null || gizmo.isDragging();
        steering.update(hovered && !busy);
        lens.refresh();
        highlight.drawSprites();
        long marker = tools.markers.isOn() && !lens.isThroughGame() ? markers.draw() : Entities.NONE;
        boolean free = hovered && !busy && !steering.isActive();
        free &= !Compass.draw(lens, free);
        if (grab == null) {
            free &= !gizmo.update(free);
        } else if (!grab.update(gui.input())) {
            grab = null;
        }
        selecting.update(free, marker);
        if (steering.rightClicked()) ImGui.openPopup("entities");
    }

    private void interrupt() {
        if (grab != null) grab.cancel();
        grab = null;
        if (gizmo.isDragging()) gizmo.cancel();
        steering.stop();
        selecting.stop();
    }

    private void beginGrab(Tool tool) {
        long[] entities = Family.movable(world, workspace.selection());
        if (entities.length == 0) {
            throw new BasaltException(
                    "Nothing that is selected can be moved: it is locked, local or a part of a model, or has no transform.");
        }
        interrupt();
        workspace.show(TITLE);
        grab = new Grab(tool, new Drag(workspace, entities), lens, snapping);
    }

    private void acceptAsset() {
        if (!ImGui.beginDragDropTarget()) return;
        Asset<?> asset =
                ImGui.acceptDragDropPayload(Workspace.DRAGGED_ASSET, ImGuiDragDropFlags.AcceptNoDrawDefaultRect);
        ImGui.endDragDropTarget();
        ImGui.getWindowDrawList()
                .addRect(
                        lens.left + 1,
                        lens.top + 1,
                        lens.left + lens.width - 1,
                        lens.top + lens.height - 1,
                        Palette.OUTLINE,
                        0f,
                        0,
                        2f);
        if (asset == null) return;
        probe.ask(lens.pointer(), true, answer -> {
            long[] made =
                    world.resource(EditSession.class).apply(Edit.addAsset(asset, answer.point(), answer.entity()));
            if (made.length > 0) workspace.selection().set(made);
        });
    }

    private void drawState(ImDrawList list) {
        Timeline.State state = playing.state();
        if (state != Timeline.State.EDITING) {
            int color = state == Timeline.State.PLAYING ? Palette.GOOD : Palette.WARNING;
            list.addRect(
                    lens.left + 1,
                    lens.top + 1,
                    lens.left + lens.width - 1,
                    lens.top + lens.height - 1,
                    color,
                    0f,
                    0,
                    2f);
        }
        if (grab == null) return;
        float em = ImGui.getFontSize();
        float top = lens.top + lens.height - 3.2f * em;
        list.addRectFilled(
                lens.left, top, lens.left + lens.width, lens.top + lens.height, Palette.faded(Palette.BACKDROP, 0.94f));
        list.addText(lens.left + 0.7f * em, top + 0.5f * em, Palette.TEXT, grab.describe());
        String hint = "X Y Z: axis   Ctrl: snap   or type a number   Enter: confirm   Escape: cancel";
        list.addText(lens.left + 0.7f * em, top + 1.7f * em, Palette.DIM, hint);
    }

    private void drawMenu() {
        ImGui.pushStyleVar(ImGuiStyleVar.WindowPadding, ImGui.getFontSize() / 2f, ImGui.getFontSize() / 2f);
        if (ImGui.beginPopup("entities")) {
            Menus.forSelection(workspace.operations());
            ImGui.endPopup();
        }
        ImGui.popStyleVar();
    }
}
