package dev.basalt.editor.internal.view;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.World;
import dev.basalt.editor.internal.Family;
import dev.basalt.editor.internal.Palette;
import dev.basalt.editor.internal.Selection;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.graphics.Mesh;
import dev.basalt.scene.Locked;
import dev.basalt.scene.Prefab;
import dev.basalt.transform.WorldTransformView;
import imgui.ImGui;
import imgui.flag.ImGuiMouseButton;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Turns clicks and dragged boxes in the picture into a selection. Shift adds, and Ctrl toggles. */
final class Selecting {
    private enum Mode {
        REPLACE,
        ADD,
        TOGGLE
    }

    private static final float LEAST_BOX = 5;

    private final World world;
    private final Selection selection;
    private final Lens lens;
    private final Probe probe;
    private @Nullable Vector2f pressedAt;

    Selecting(Workspace workspace, Lens lens, Probe probe) {
        world = workspace.world();
        selection = workspace.selection();
        this.lens = lens;
        this.probe = probe;
    }

    void stop() {
        pressedAt = null;
    }

    /** @param marker the entity whose marker is under the mouse */
    void update(boolean mayBegin, long marker) {
        Vector2f mouse = new Vector2f(ImGui.getMousePosX(), ImGui.getMousePosY());
        if (mayBegin && ImGui.isMouseClicked(ImGuiMouseButton.Left)) pressedAt = mouse;
        if (pressedAt == null) return;
        boolean box = pressedAt.distance(mouse) > LEAST_BOX;
        Vector2f min = new Vector2f(pressedAt).min(mouse);
        Vector2f max = new Vector2f(pressedAt).max(mouse);
        if (ImGui.isMouseDown(ImGuiMouseButton.Left)) {
            if (!box) return;
            ImGui.getWindowDrawList().addRectFilled(min.x, min.y, max.x, max.y, Palette.faded(Palette.ACCENT, 0.15f));
            ImGui.getWindowDrawList().addRect(min.x, min.y, max.x, max.y, Palette.ACCENT);
            return;
        }
        pressedAt = null;
        Mode mode = ImGui.getIO().getKeyCtrl() || ImGui.getIO().getKeySuper()
                ? Mode.TOGGLE
                : ImGui.getIO().getKeyShift() ? Mode.ADD : Mode.REPLACE;
        if (box) {
            choose(mode, within(min, max));
        } else if (marker != Entities.NONE) {
            choose(mode, meant(marker, mode));
        } else {
            probe.ask(lens.pointer(), true, answer -> choose(mode, meant(answer.entity(), mode)));
        }
    }

    /** Selects the mesh that the game's camera looks at, unless it cannot be edited or the user is quicker. */
    void begin() {
        int version = selection.version();
        probe.ask(new Vector2f(lens.view.width(), lens.view.height()).mul(0.5f), false, answer -> {
            long hit = answer.entity();
            if (selection.version() != version || Entities.isLocal(hit) || !world.has(hit, Mesh.class)) return;
            choose(Mode.REPLACE, meant(hit, Mode.REPLACE));
        });
    }

    /** A click means the outermost prefab around what it hits; when that is selected already, the next one in. */
    private long meant(long hit, Mode mode) {
        if (!world.isAlive(hit)) return Entities.NONE;
        long meant = Family.wholeOf(world, hit);
        if (world.has(meant, Locked.class)) return Entities.NONE;
        for (long above = Family.parentOf(world, meant); world.isAlive(above); above = Family.parentOf(world, above)) {
            if (mode == Mode.REPLACE && selection.contains(above)) break;
            if (!world.has(above, Prefab.class)) continue;
            if (world.has(above, Locked.class)) return Entities.NONE;
            meant = above;
        }
        return meant;
    }

    private long[] within(Vector2f min, Vector2f max) {
        LongLinkedOpenHashSet found = new LongLinkedOpenHashSet();
        Vector3f point = new Vector3f();
        Vector3f at = new Vector3f();
        for (WorldTransformView place : world.query(WorldTransformView.class).without(Local.class)) {
            if (!lens.project(place.getPosition(point), at)) continue;
            if (at.x >= min.x && at.x <= max.x && at.y >= min.y && at.y <= max.y) {
                found.add(meant(place.entity(), Mode.ADD));
            }
        }
        return found.toLongArray();
    }

    private void choose(Mode mode, long... entities) {
        if (mode == Mode.REPLACE) selection.set();
        for (long entity : entities) {
            if (mode == Mode.TOGGLE) selection.toggle(entity);
            else selection.add(entity);
        }
    }
}
