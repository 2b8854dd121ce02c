package dev.basalt.editor.internal.hierarchy;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.World;
import dev.basalt.editor.internal.Chord;
import dev.basalt.editor.internal.Family;
import dev.basalt.editor.internal.Icon;
import dev.basalt.editor.internal.Menus;
import dev.basalt.editor.internal.Panel;
import dev.basalt.editor.internal.Selection;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.editor.internal.edit.Workbench;
import dev.basalt.input.Key;
import imgui.ImGui;
import imgui.flag.ImGuiFocusedFlags;
import imgui.flag.ImGuiKey;
import imgui.flag.ImGuiMouseButton;
import imgui.flag.ImGuiStyleVar;
import imgui.type.ImString;
import java.util.List;

/** All entities as a tree. Only the rows in view are submitted, and a running game is read again only now and then. */
public final class HierarchyPanel implements Panel {
    public static final String TITLE = "Hierarchy";

    /** Following a running game or a drag may take one part in this many of the time. */
    private static final int PAUSE_PER_COST = 30;

    private final Workspace workspace;
    private final World world;
    private final Selection selection;
    private final EntityTree tree;
    private final TreeRows rows;
    private final ImString search = new ImString(128);
    private List<Long> readAt = List.of();
    private long readAgainAfter = System.nanoTime();
    private int shownSelection;

    public HierarchyPanel(Workspace workspace) {
        this.workspace = workspace;
        world = workspace.world();
        selection = workspace.selection();
        tree = new EntityTree(world);
        rows = new TreeRows(workspace, tree);
        workspace
                .operations()
                .add("Entity", "Rename", Chord.of(Key.F2), () -> {
                    workspace.show(TITLE);
                    search.clear();
                    tree.search("");
                    rows.rename(selection.active());
                    shownSelection = -1;
                })
                .enabledIf(() -> !selection.isEmpty());
    }

    @Override
    public String title() {
        return TITLE;
    }

    @Override
    public Home home() {
        return Home.LEFT;
    }

    @Override
    public void draw() {
        drawHeader();
        follow();
        ImGui.beginChild("tree");
        if (ImGui.isWindowFocused(ImGuiFocusedFlags.RootAndChildWindows)
                && !ImGui.getIO().getWantTextInput()) walk();
        float height = rowHeight();
        if (shownSelection != selection.version() && !rows.choseSelection()) scrollTo(selection.active(), height);
        shownSelection = selection.version();
        int first = Math.max(0, (int) (ImGui.getScrollY() / height));
        int count = (int) (ImGui.getWindowHeight() / height) + 2;
        ImGui.pushStyleVar(ImGuiStyleVar.ItemSpacing, 0, 0);
        for (int row = first; row < Math.min(tree.size(), first + count); row++) {
            ImGui.setCursorPosY(row * height);
            if (world.isAlive(tree.entity(row))) rows.draw(row, height);
        }
        ImGui.setCursorPosY(tree.size() * height);
        ImGui.invisibleButton(
                "below",
                Math.max(1, ImGui.getContentRegionAvailX()),
                Math.max(height, ImGui.getWindowHeight() - tree.size() * height));
        ImGui.popStyleVar();
        if (ImGui.isItemClicked()) selection.set();
        rows.acceptDrop(Entities.NONE);
        if (ImGui.isWindowHovered() && ImGui.isMouseReleased(ImGuiMouseButton.Right)) ImGui.openPopup("entities");
        if (ImGui.beginPopup("entities")) {
            Menus.forSelection(workspace.operations());
            ImGui.endPopup();
        }
        ImGui.endChild();
    }

    private static float rowHeight() {
        return Math.round(1.4f * ImGui.getFontSize());
    }

    private void drawHeader() {
        if (Icon.PLUS.button("Add an entity", false)) ImGui.openPopup("add");
        if (ImGui.beginPopup("add")) {
            Menus.items(workspace.operations(), "Add");
            ImGui.endPopup();
        }
        ImGui.sameLine(0, 2);
        ImGui.setNextItemWidth(-1);
        if (ImGui.inputTextWithHint("##search", "Name or component", search)) tree.search(search.get());
    }

    private void follow() {
        long revision = world.resource(Workbench.class).revision();
        List<Long> now = List.of(revision, world.epoch(), world.tick(), (long) world.entityCount());
        if (now.equals(readAt)) return;
        // What the user has just made must be listed at once, to be scrolled to.
        boolean urgent = shownSelection != selection.version()
                || (!readAt.isEmpty() && readAt.get(0) != revision && !ImGui.isAnyMouseDown());
        long start = System.nanoTime();
        if (!urgent && start - readAgainAfter < 0) return;
        tree.read();
        readAt = now;
        readAgainAfter = start + PAUSE_PER_COST * (System.nanoTime() - start);
    }

    private void scrollTo(long entity, float height) {
        if (entity == Entities.NONE) return;
        tree.reveal(entity);
        float top = tree.rowOf(entity) * height;
        float shown = ImGui.getWindowHeight();
        if (top < 0 || (top >= ImGui.getScrollY() && top + height <= ImGui.getScrollY() + shown)) return;
        boolean near = Math.abs(top + height / 2 - ImGui.getScrollY() - shown / 2) < shown / 2 + height;
        ImGui.setScrollY(!near ? top - shown / 2 : top < ImGui.getScrollY() ? top : top + height - shown);
    }

    /** The arrow keys. */
    private void walk() {
        int step = ImGui.isKeyPressed(ImGuiKey.DownArrow) ? 1 : ImGui.isKeyPressed(ImGuiKey.UpArrow) ? -1 : 0;
        long active = selection.active();
        if (step != 0 && tree.size() > 0) {
            long next = tree.entity(Math.max(0, Math.min(tree.size() - 1, tree.rowOf(active) + step)));
            if (ImGui.getIO().getKeyShift()) selection.add(next);
            else selection.set(next);
        }
        if (!world.isAlive(active)) return;
        if (ImGui.isKeyPressed(ImGuiKey.RightArrow)) tree.expand(active, true);
        if (!ImGui.isKeyPressed(ImGuiKey.LeftArrow)) return;
        long parent = Family.parentOf(world, active);
        if (!tree.isExpanded(active) && world.isAlive(parent)) selection.set(parent);
        else tree.expand(active, false);
    }
}
