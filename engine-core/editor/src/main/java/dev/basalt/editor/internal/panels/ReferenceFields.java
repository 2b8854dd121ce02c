package dev.basalt.editor.internal.panels;

import dev.basalt.asset.Asset;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.World;
import dev.basalt.editor.internal.Kinds;
import dev.basalt.editor.internal.Workspace;
import imgui.ImGui;
import imgui.flag.ImGuiComboFlags;
import imgui.type.ImString;
import org.jspecify.annotations.Nullable;

/** The widgets for assets and entities, which are chosen from a list or dropped on the field. */
final class ReferenceFields {
    private static final int MOST_LISTED = 200;

    private final Workspace workspace;
    private final Catalogue catalogue;
    private final ImString typed = Widgets.buffer("");

    ReferenceFields(Workspace workspace, Catalogue catalogue) {
        this.workspace = workspace;
        this.catalogue = catalogue;
    }

    @Nullable
    Tweak asset(@Nullable Asset<?> value, Class<?> type, boolean optional) {
        Tweak tweak = null;
        if (beginList(value == null ? "None" : Catalogue.nameOf(value))) {
            if (optional && ImGui.selectable("None")) tweak = Tweak.to(null);
            for (Asset<?> asset : catalogue.all()) {
                if (!type.isAssignableFrom(asset.type()) || !Widgets.matches(asset.path(), typed)) continue;
                if (ImGui.selectable(asset.path(), asset.equals(value))) tweak = Tweak.to(Asset.of(type, asset.path()));
            }
            ImGui.endCombo();
        } else if (value != null) {
            Widgets.tip(value.path());
        }
        if (!ImGui.beginDragDropTarget()) return tweak;
        Object dragged = ImGui.getDragDropPayload(Workspace.DRAGGED_ASSET);
        if (dragged instanceof Asset<?> asset
                && type.isAssignableFrom(asset.type())
                && ImGui.acceptDragDropPayload(Workspace.DRAGGED_ASSET) != null) {
            tweak = Tweak.to(Asset.of(type, asset.path()));
        }
        ImGui.endDragDropTarget();
        return tweak;
    }

    @Nullable
    Tweak entity(long value) {
        World world = workspace.world();
        Tweak tweak = null;
        if (beginList(value == Entities.NONE ? "None" : nameOf(world, value))) {
            if (world.isAlive(value) && ImGui.selectable("Go to it")) {
                workspace.selection().set(value);
            }
            if (ImGui.selectable("None")) tweak = Tweak.to(Entities.NONE);
            ImGui.separator();
            int listed = 0;
            for (long entity : world.query(Name.class).includeDisabled().entities()) {
                if (Entities.isLocal(entity) || !Widgets.matches(nameOf(world, entity), typed)) continue;
                if (ImGui.selectable(nameOf(world, entity) + "##" + entity, entity == value)) tweak = Tweak.to(entity);
                if (++listed == MOST_LISTED) break;
            }
            ImGui.endCombo();
        }
        if (!ImGui.beginDragDropTarget()) return tweak;
        Object dropped = ImGui.acceptDragDropPayload(Workspace.DRAGGED_ENTITIES);
        if (dropped instanceof long[] entities && entities.length > 0) tweak = Tweak.to(entities[entities.length - 1]);
        ImGui.endDragDropTarget();
        return tweak;
    }

    static String nameOf(World world, long entity) {
        if (!world.isAlive(entity)) return Entities.describe(entity) + " (gone)";
        return Kinds.label(world, entity) + (world.has(entity, Name.class) ? "" : " " + Entities.describe(entity));
    }

    private boolean beginList(String shown) {
        if (!ImGui.beginCombo("##v", shown, ImGuiComboFlags.HeightLarge)) return false;
        if (ImGui.isWindowAppearing()) {
            typed.clear();
            ImGui.setKeyboardFocusHere();
        }
        Widgets.search("##search", typed, Widgets.em(18));
        return true;
    }
}
