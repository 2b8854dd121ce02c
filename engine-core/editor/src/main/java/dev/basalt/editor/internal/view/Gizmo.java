package dev.basalt.editor.internal.view;

import dev.basalt.camera.ActiveCamera;
import dev.basalt.camera.Camera;
import dev.basalt.camera.Projection;
import dev.basalt.ecs.World;
import dev.basalt.editor.internal.Chord;
import dev.basalt.editor.internal.Family;
import dev.basalt.editor.internal.Options;
import dev.basalt.editor.internal.Workspace;
import dev.basalt.editor.internal.edit.Workbench;
import dev.basalt.editor.internal.gui.GuiInput;
import dev.basalt.input.Key;
import imgui.ImGui;
import imgui.extension.imguizmo.ImGuizmo;
import imgui.extension.imguizmo.flag.Mode;
import imgui.extension.imguizmo.flag.Operation;
import imgui.flag.ImGuiMouseButton;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** ImGuizmo's handles on the selection. They work about an origin at the pivot, where floats are finest. */
final class Gizmo {
    /** The length of an arrow, in lines of text. */
    private static final float LENGTH = 6;

    final Options.Option local;

    @Nullable
    Tool tool = Tool.MOVE;

    private final Workspace workspace;
    private final GuiInput input;
    private final Lens lens;
    private final Snapping snapping;
    private final float[] view = new float[16];
    private final float[] projection = new float[16];
    private final float[] matrix = new float[16];
    private final Vector3f pivot = new Vector3f();
    private final Vector2f takenAt = new Vector2f();
    private final Quaternionf frame = new Quaternionf();
    private long[] entities = {};
    private List<Long> listedFor = List.of();
    private @Nullable Drag drag;

    Gizmo(Workspace workspace, GuiInput input, Lens lens, Snapping snapping) {
        this.workspace = workspace;
        this.input = input;
        this.lens = lens;
        this.snapping = snapping;
        local = workspace.options().flag("local axes", false);
    }

    boolean isDragging() {
        return drag != null;
    }

    void cancel() {
        if (drag != null) drag.cancel();
        drag = null;
        ImGuizmo.enable(false);
    }

    /** Draws the handles and follows a drag. Returns whether the mouse is on them. */
    boolean update(boolean mayBegin) {
        Tool current = tool;
        if (current == null || (drag == null && !locate(current))) return false;
        Chord key = input.pressed();
        if (drag != null
                && (ImGui.isMouseClicked(ImGuiMouseButton.Right) || (key != null && key.key() == Key.ESCAPE))) {
            input.takePressed();
            cancel();
            return true;
        }
        aim();
        // Disabled handles turn grey, so that is kept to the moment of a click which is not theirs.
        ImGuizmo.enable(mayBegin || drag != null || !ImGui.isMouseClicked(ImGuiMouseButton.Left));
        float step = snapping.step(current);
        int operation = switch (current) {
            case MOVE -> Operation.TRANSLATE;
            case ROTATE -> Operation.ROTATE;
            case SCALE -> Operation.SCALE;
        };
        float[] snap = {step, step, step};
        ImGuizmo.manipulate(
                view, projection, operation, isLocal(current) ? Mode.LOCAL : Mode.WORLD, matrix, new float[16], snap);
        if (drag == null && ImGuizmo.isUsing()) {
            drag = new Drag(workspace, entities);
            takenAt.set(ImGui.getMousePosX(), ImGui.getMousePosY());
        }
        if (drag == null) return ImGuizmo.isOver(operation);
        // ImGuizmo's rounding would make an edit of a mere click.
        if (takenAt.equals(ImGui.getMousePosX(), ImGui.getMousePosY())) drag.move(new Vector3f());
        else follow(current, drag);
        if (!ImGuizmo.isUsing()) {
            drag.confirm();
            drag = null;
        }
        return true;
    }

    private boolean isLocal(Tool current) {
        return local.isOn() || current == Tool.SCALE;
    }

    private boolean locate(Tool current) {
        World world = workspace.world();
        long revision = world.resource(Workbench.class).revision();
        List<Long> state = List.of((long) workspace.selection().version(), revision, world.tick(), world.epoch());
        if (!state.equals(listedFor)) {
            listedFor = state;
            entities = Family.movable(world, workspace.selection());
            pivot.set(Family.middleOf(world, entities));
        }
        if (entities.length == 0 || !pivot.isFinite()) return false;
        frame.set(isLocal(current) ? Drag.axesOf(world, entities) : new Quaternionf());
        new Matrix4f().rotation(frame).get(matrix);
        return true;
    }

    /** ImGuizmo wants OpenGL's clip space, and a range of depths close about the handles. */
    private void aim() {
        ActiveCamera shown = lens.view;
        Camera camera = shown.camera();
        boolean flat = camera.projection() == Projection.ORTHOGRAPHIC;
        Matrix4f toEye = new Matrix4f(shown.view()).translate(pivot);
        float depth = Math.max(0.05f, Math.abs(toEye.m32()));
        if (flat) {
            float height = camera.height();
            toEye.m32(-10 * height);
            new Matrix4f()
                    .orthoSymmetric(height * shown.aspect(), height, -20 * height, 20 * height)
                    .get(projection);
        } else {
            new Matrix4f()
                    .perspective(camera.fieldOfView(), shown.aspect(), depth / 20, 20 * depth)
                    .get(projection);
        }
        toEye.get(view);
        float left = lens.guiX(shown.left());
        float top = lens.guiY(shown.top());
        float width = lens.guiX(shown.left() + shown.width()) - left;
        ImGuizmo.setDrawList();
        ImGuizmo.setOrthographic(flat);
        ImGuizmo.allowAxisFlip(false);
        ImGuizmo.setRect(left, top, width, lens.guiY(shown.top() + shown.height()) - top);
        ImGuizmo.setGizmoSizeClipSpace(2 * LENGTH * ImGui.getFontSize() / width);
    }

    private void follow(Tool current, Drag under) {
        Matrix4f now = new Matrix4f().set(matrix);
        if (!now.isFinite()) return;
        switch (current) {
            case MOVE -> under.move(now.getTranslation(new Vector3f()));
            case ROTATE ->
                under.rotate(now.getUnnormalizedRotation(new Quaternionf()).mul(frame.conjugate(new Quaternionf())));
            case SCALE -> under.scale(now.getScale(new Vector3f()), frame);
        }
    }
}
