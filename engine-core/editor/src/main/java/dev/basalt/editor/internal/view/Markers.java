package dev.basalt.editor.internal.view;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.ecs.internal.shared.RawAccess;
import dev.basalt.editor.internal.Kinds;
import dev.basalt.editor.internal.Palette;
import dev.basalt.editor.internal.Selection;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.transform.WorldTransformView;
import imgui.ImDrawList;
import imgui.ImGui;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Icons in the picture for lights, cameras, sounds and whatever else has no shape to click on. */
final class Markers {
    private static final int MOST = 80;

    private record Marker(long entity, Kinds.Kind kind, float x, float y, float depth) {}

    private final World world;
    private final Selection selection;
    private final Lens lens;
    private final List<Marker> shown = new ArrayList<>();

    Markers(Workspace workspace, Lens lens) {
        world = workspace.world();
        selection = workspace.selection();
        this.lens = lens;
    }

    /** Draws the nearest, and returns the entity of the one under the mouse. */
    long draw() {
        gather();
        ImDrawList list = ImGui.getWindowDrawList();
        float radius = 0.8f * ImGui.getFontSize();
        long pointedAt = Entities.NONE;
        for (int i = Math.min(MOST, shown.size()) - 1; i >= 0; i--) {
            Marker marker = shown.get(i);
            list.addCircleFilled(marker.x, marker.y, radius, Palette.faded(Palette.BACKDROP, 0.85f));
            if (selection.contains(marker.entity)) list.addCircle(marker.x, marker.y, radius, Palette.OUTLINE, 0, 2f);
            marker.kind.icon().draw(marker.x, marker.y, marker.kind.color());
            if (Vector2f.distance(marker.x, marker.y, ImGui.getMousePosX(), ImGui.getMousePosY()) <= radius) {
                pointedAt = marker.entity;
            }
        }
        return pointedAt;
    }

    private void gather() {
        shown.clear();
        Query<WorldTransformView> places = world.query(WorldTransformView.class);
        Vector3f point = new Vector3f();
        Vector3f at = new Vector3f();
        for (RawAccess.Rows table : world.resource(RawAccess.class).tables()) {
            if (table.size() == 0 || !places.contains(table.entity(0))) continue;
            Kinds.Kind kind = Kinds.of(table);
            for (int row = 0; kind.marked() && row < table.size(); row++) {
                long entity = table.entity(row);
                // The editor's camera begins in the place of the game's.
                if (lens.project(places.get(entity).getPosition(point), at)
                        && point.distance(lens.view.position()) > 0.3f) {
                    shown.add(new Marker(entity, kind, Math.round(at.x), Math.round(at.y), at.z));
                }
            }
        }
        shown.sort(Comparator.comparingDouble(Marker::depth));
    }
}
