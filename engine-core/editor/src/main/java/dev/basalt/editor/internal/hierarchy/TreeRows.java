package dev.basalt.editor.internal.hierarchy;

import dev.basalt.asset.Asset;
import dev.basalt.ecs.Disabled;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.World;
import dev.basalt.editor.Edit;
import dev.basalt.editor.EditSession;
import dev.basalt.editor.internal.Family;
import dev.basalt.editor.internal.Icon;
import dev.basalt.editor.internal.Kinds;
import dev.basalt.editor.internal.Palette;
import dev.basalt.editor.internal.Selection;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.scene.Locked;
import dev.basalt.transform.WorldTransform;
import imgui.ImDrawList;
import imgui.ImGui;
import imgui.flag.ImGuiInputTextFlags;
import imgui.flag.ImGuiMouseButton;
import imgui.type.ImString;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Draws the rows of the tree, and acts on what is done to them. A row is one button, with zones along it. */
final class TreeRows {
    private enum Zone {
        ARROW,
        LABEL,
        LOCK,
        EYE
    }

    private final Workspace workspace;
    private final World world;
    private final Selection selection;
    private final EntityTree tree;
    private final ImString name = new ImString(256);
    /** ImGui's binding holds a payload only weakly. */
    private long[] dragged = {};

    private long renaming;
    private boolean renameBegins;
    private boolean wasDragged;
    private long anchor;
    private int ownSelection = -1;

    TreeRows(Workspace workspace, EntityTree tree) {
        this.workspace = workspace;
        this.tree = tree;
        world = workspace.world();
        selection = workspace.selection();
    }

    /** Returns whether the selection was last changed by a click here, and so needs no scrolling to. */
    boolean choseSelection() {
        return ownSelection == selection.version() && !renameBegins;
    }

    void rename(long entity) {
        renaming = entity;
        renameBegins = true;
        name.set(Kinds.label(world, entity));
    }

    void draw(int row, float height) {
        long entity = tree.entity(row);
        float left = ImGui.getCursorScreenPosX();
        float top = ImGui.getCursorScreenPosY();
        float right = left + Math.max(1, ImGui.getContentRegionAvailX());
        float cell = Math.round(1.2f * ImGui.getFontSize());
        float indent = left + Math.min(tree.depth(row) * 0.8f * cell, Math.max(0, right - left - 7 * cell));
        if (entity == renaming) {
            drawRename(indent + cell, top, right);
            return;
        }
        boolean released = ImGui.invisibleButton(Long.toHexString(entity), right - left, height);
        boolean hovered = ImGui.isItemHovered();
        float x = ImGui.getMousePosX();
        Zone zone = x >= right - cell ? Zone.EYE : x >= right - 2 * cell ? Zone.LOCK : Zone.LABEL;
        if (tree.hasChildren(row) && x >= indent && x < indent + cell) zone = Zone.ARROW;
        paint(row, indent, cell, hovered ? zone : null);
        if (ImGui.isItemClicked()) wasDragged = false;
        if (ImGui.isItemClicked(ImGuiMouseButton.Right) && !selection.contains(entity)) choose(entity);
        if (hovered
                && zone == Zone.LABEL
                && ImGui.isMouseDoubleClicked(ImGuiMouseButton.Left)
                && selection.contains(entity)) {
            workspace.operations().get("View/Frame selection").run();
        }
        offerDrag(entity);
        acceptDrop(entity);
        if (released && !wasDragged) click(entity, zone);
    }

    /** Takes what is dropped on the last item: entities become its children, and an asset goes onto it. */
    void acceptDrop(long onto) {
        if (!ImGui.beginDragDropTarget()) return;
        long[] entities = ImGui.acceptDragDropPayload(Workspace.DRAGGED_ENTITIES);
        Asset<?> asset = ImGui.acceptDragDropPayload(Workspace.DRAGGED_ASSET);
        ImGui.endDragDropTarget();
        if (entities != null && apply(Edit.reparent(onto, entities))) tree.expand(onto, true);
        if (asset == null) return;
        boolean placed = world.isAlive(onto) && world.has(onto, WorldTransform.class);
        apply(Edit.addAsset(
                asset, placed ? Family.placeOf(world, onto).getTranslation(new Vector3f()) : new Vector3f(), onto));
    }

    private void paint(int row, float indent, float cell, @Nullable Zone hovered) {
        long entity = tree.entity(row);
        ImDrawList list = ImGui.getWindowDrawList();
        float top = ImGui.getItemRectMinY();
        float bottom = ImGui.getItemRectMaxY();
        float right = ImGui.getItemRectMaxX();
        float middle = (top + bottom) / 2;
        boolean selected = selection.contains(entity);
        if (selected || hovered != null) {
            list.addRectFilled(
                    ImGui.getItemRectMinX(), top, right, bottom, selected ? Palette.CHOSEN : Palette.RAISED, 3f);
        }
        boolean hidden = world.has(entity, Disabled.class);
        boolean locked = world.has(entity, Locked.class);
        boolean own = !Entities.isLocal(entity) && Family.wholeOf(world, entity) == entity;
        if (tree.hasChildren(row)) {
            (tree.isExpanded(entity) ? Icon.OPEN : Icon.CLOSED)
                    .draw(indent + cell / 2, middle, lit(hovered == Zone.ARROW));
        }
        Kinds.Kind kind = Kinds.of(world, entity);
        kind.icon().draw(indent + 1.4f * cell, middle, Palette.faded(kind.color(), hidden ? 0.25f : 1));
        boolean switches = own && (hovered != null || hidden || locked);
        String label = Kinds.label(world, entity).lines().findFirst().orElse("");
        float labelAt = Math.round(indent + 2.1f * cell);
        float textTop = Math.round(middle - ImGui.getFontSize() / 2f);
        list.pushClipRect(indent, top, right - (switches ? 2 * cell : 0), bottom, true);
        list.addText(labelAt, textTop, own && !hidden ? Palette.TEXT : Palette.DIM, label);
        if (Entities.isLocal(entity)) {
            list.addText(
                    labelAt + ImGui.calcTextSizeX(label) + cell / 2,
                    textTop,
                    Palette.faded(Palette.DIM, 0.5f),
                    "local");
        }
        list.popClipRect();
        if (own && (hovered != null || locked)) {
            (locked ? Icon.LOCKED : Icon.UNLOCKED).draw(right - 1.5f * cell, middle, lit(hovered == Zone.LOCK));
        }
        if (own && (hovered != null || hidden)) {
            (hidden ? Icon.EYE_SHUT : Icon.EYE).draw(right - 0.5f * cell, middle, lit(hovered == Zone.EYE));
        }
    }

    private static int lit(boolean hovered) {
        return hovered ? Palette.TEXT : Palette.DIM;
    }

    private void drawRename(float left, float top, float right) {
        ImGui.setCursorScreenPos(left, top);
        ImGui.setNextItemWidth(Math.max(1, right - left));
        if (renameBegins) ImGui.setKeyboardFocusHere();
        ImGui.inputText("##name", name, ImGuiInputTextFlags.AutoSelectAll);
        if (ImGui.isItemActive()) renameBegins = false;
        if (renameBegins || ImGui.isItemActive()) return;
        long entity = renaming;
        renaming = Entities.NONE;
        // Escape has put the old text back.
        if (!name.get().equals(Kinds.label(world, entity))) {
            apply(Edit.rename(entity, name.get().strip()));
        }
    }

    private void offerDrag(long entity) {
        if (!ImGui.beginDragDropSource()) return;
        if (!wasDragged) dragged = selection.contains(entity) ? selection.toArray() : new long[] {entity};
        wasDragged = true;
        ImGui.setDragDropPayload(Workspace.DRAGGED_ENTITIES, dragged);
        ImGui.textUnformatted(dragged.length == 1 ? Kinds.label(world, entity) : dragged.length + " entities");
        ImGui.endDragDropSource();
    }

    private void click(long entity, Zone zone) {
        long[] meant = selection.contains(entity) ? selection.toArray() : new long[] {entity};
        switch (zone) {
            case ARROW -> tree.expand(entity, !tree.isExpanded(entity));
            case EYE -> apply(Edit.hide(!world.has(entity, Disabled.class), meant));
            case LOCK -> apply(Edit.lock(!world.has(entity, Locked.class), meant));
            case LABEL -> choose(entity);
        }
    }

    private void choose(long entity) {
        boolean toggles = ImGui.getIO().getKeyCtrl() || ImGui.getIO().getKeySuper();
        if (ownSelection != selection.version()) anchor = selection.active();
        int from = ImGui.getIO().getKeyShift() ? tree.rowOf(anchor) : -1;
        if (!toggles) selection.set();
        if (from < 0) {
            selection.toggle(entity);
            anchor = entity;
        } else {
            int to = tree.rowOf(entity);
            for (int row = from; row != to; row += Integer.signum(to - from)) selection.add(tree.entity(row));
            selection.add(entity);
        }
        ownSelection = selection.version();
    }

    private boolean apply(Edit edit) {
        return workspace.attempt(() -> {
            long[] made = world.resource(EditSession.class).apply(edit);
            if (made.length > 0) selection.set(made);
        });
    }
}
