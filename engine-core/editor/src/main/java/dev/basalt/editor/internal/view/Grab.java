package dev.basalt.editor.internal.view;

import dev.basalt.editor.internal.Chord;
import dev.basalt.editor.internal.Palette;
import dev.basalt.editor.internal.gui.GuiInput;
import dev.basalt.input.Key;
import dev.basalt.math.Maths;
import dev.basalt.math.Ray;
import dev.basalt.math.Rotations;
import imgui.ImDrawList;
import imgui.ImGui;
import imgui.flag.ImGuiMouseButton;
import java.util.Locale;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A transform that a hotkey begins and the mouse then steers, with no button held. X, Y or Z keeps it to a world axis,
 * again to the entity's own, and with Shift to the plane across that axis. A typed number replaces the mouse.
 */
final class Grab {
    private static final int FREE = -1;

    private final Tool tool;
    private final Drag drag;
    private final Lens lens;
    private final Snapping snapping;
    private final StringBuilder typed = new StringBuilder();
    private @Nullable Vector2f start;
    private final Vector2f pointer = new Vector2f();
    private int axis = FREE;
    private boolean plane;
    private boolean local;
    private boolean negative;
    /** How far the pointer has gone around the pivot, in radians anticlockwise. */
    private float turned;

    private String amount = "";

    Grab(Tool tool, Drag drag, Lens lens, Snapping snapping) {
        this.tool = tool;
        this.drag = drag;
        this.lens = lens;
        this.snapping = snapping;
    }

    void cancel() {
        drag.cancel();
    }

    /** Follows this pass's input, and returns whether it goes on. */
    boolean update(GuiInput input) {
        Chord chord = input.pressed();
        input.takePressed();
        Key key = chord == null ? null : chord.key();
        if (key == Key.ESCAPE || ImGui.isMouseClicked(ImGuiMouseButton.Right)) {
            drag.cancel();
            return false;
        }
        if (chord != null) press(chord);
        followPointer();
        switch (tool) {
            case MOVE -> move();
            case ROTATE -> rotate();
            case SCALE -> scale();
        }
        if (key == Key.ENTER || key == Key.KEYPAD_ENTER || ImGui.isMouseClicked(ImGuiMouseButton.Left)) {
            drag.confirm();
            return false;
        }
        drawGuides();
        return true;
    }

    /** Returns what it is doing, in words. */
    String describe() {
        String name = axis == FREE ? "" : (local ? "its own " : "") + "XYZ".charAt(axis);
        String limit = axis == FREE ? "" : (tool == Tool.ROTATE ? " about " : plane ? " across " : " along ") + name;
        return tool.label + limit + ": " + amount;
    }

    private void press(Chord chord) {
        Key key = chord.key();
        String name = key.name();
        if (key == Key.X || key == Key.Y || key == Key.Z) {
            int wanted = key.ordinal() - Key.X.ordinal();
            boolean across = chord.shift() && tool != Tool.ROTATE;
            boolean again = wanted == axis && across == plane;
            axis = again && local ? FREE : wanted;
            local = again && !local;
            plane = across && axis != FREE;
        } else if (name.matches("(DIGIT|KEYPAD)_\\d")) {
            if (typed.length() < 9) typed.append(name.charAt(name.length() - 1));
        } else if (key == Key.PERIOD || key == Key.COMMA || key == Key.KEYPAD_DECIMAL) {
            if (typed.indexOf(".") < 0) typed.append(typed.isEmpty() ? "0." : ".");
        } else if (key == Key.MINUS || key == Key.KEYPAD_SUBTRACT) {
            negative = !negative;
        } else if (key == Key.BACKSPACE && !typed.isEmpty()) {
            typed.setLength(typed.length() - 1);
        }
    }

    private float number() {
        return (negative ? -1 : 1) * Float.parseFloat(typed.toString());
    }

    private void followPointer() {
        if (!ImGui.isMousePosValid()) return;
        Vector2f now = lens.pointer();
        if (start == null) {
            start = new Vector2f(now);
            pointer.set(now);
        }
        Vector2f middle = middle();
        turned -= new Vector2f(pointer).sub(middle).angle(new Vector2f(now).sub(middle));
        pointer.set(now);
    }

    private Vector2f middle() {
        Vector3f at = new Vector3f();
        lens.view.worldToScreen(drag.pivot, at);
        return new Vector2f(at.x, at.y);
    }

    private Quaternionf frame() {
        return local ? new Quaternionf(drag.axes) : new Quaternionf();
    }

    private Vector3f direction(int along) {
        return frame().transform(new Vector3f().setComponent(along, 1));
    }

    /** Returns whether the constraint leaves an axis free to change. */
    private boolean changes(int along) {
        return axis == FREE || (along == axis) != plane;
    }

    private void move() {
        Vector3f offset = new Vector3f();
        if (!typed.isEmpty()) {
            for (int i = 0; i < 3; i++) offset.setComponent(i, (axis == FREE ? i == 0 : changes(i)) ? number() : 0);
        } else if (start != null) {
            Vector3f normal = new Vector3f(lens.view.forward());
            if (plane) normal.set(direction(axis));
            // For an axis, the plane through it that faces the camera best.
            if (axis != FREE && !plane) {
                normal.fma(-normal.dot(direction(axis)), direction(axis)).normalize();
            }
            frame().transformInverse(meet(pointer, normal).sub(meet(start, normal)), offset);
            if (!offset.isFinite()) return;
            for (int i = 0; i < 3; i++) offset.setComponent(i, changes(i) ? snapping.round(tool, offset.get(i)) : 0);
        }
        amount = axis == FREE || plane
                ? String.format(Locale.ROOT, "%.3f, %.3f, %.3f m", offset.x, offset.y, offset.z)
                : String.format(Locale.ROOT, "%.3f m", offset.get(axis));
        drag.move(frame().transform(offset));
    }

    /** Returns where a pixel's ray meets a plane through the pivot, which is not finite if it does not. */
    private Vector3f meet(Vector2fc pixel, Vector3fc normal) {
        Ray ray = lens.ray(pixel);
        float distance = drag.pivot.sub(ray.origin(), new Vector3f()).dot(normal)
                / ray.direction().dot(normal);
        return ray.at(distance >= 0 && distance < 1e5f ? distance : Float.NaN, new Vector3f());
    }

    private void rotate() {
        Vector3f about = axis == FREE ? lens.view.forward().negate(new Vector3f()) : direction(axis);
        float seen = (float) Math.toDegrees(about.dot(lens.view.forward()) > 0 ? -turned : turned);
        float degrees = typed.isEmpty() ? snapping.round(tool, seen) : number();
        amount = String.format(Locale.ROOT, "%.1f°", degrees);
        drag.rotate(Rotations.axisAngle(about.x, about.y, about.z, Maths.radians(degrees), new Quaternionf()));
    }

    private void scale() {
        // A pointer that begins on the pivot has no distance to compare with.
        float least = 3 * ImGui.getFontSize();
        float before = start == null ? 0 : start.distance(middle());
        float seen = start == null ? 1 : 1 + (pointer.distance(middle()) - before) / Math.max(least, before);
        float factor = typed.isEmpty() ? snapping.round(tool, seen) : number();
        if (!Float.isFinite(factor)) return;
        amount = String.format(Locale.ROOT, "× %.3f", factor);
        drag.scale(new Vector3f(changes(0) ? factor : 1, changes(1) ? factor : 1, changes(2) ? factor : 1), frame());
    }

    private void drawGuides() {
        ImDrawList list = ImGui.getWindowDrawList();
        Vector3f middle = new Vector3f();
        if (!lens.project(drag.pivot, middle)) return;
        if (tool != Tool.MOVE && ImGui.isMousePosValid()) {
            list.addLine(
                    middle.x, middle.y, ImGui.getMousePosX(), ImGui.getMousePosY(), Palette.faded(Palette.TEXT, 0.6f));
        }
        for (int i = 0; i < 3 && axis != FREE; i++) {
            if (!changes(i)) continue;
            Vector3f along = new Vector3f();
            lens.project(direction(i).mul(0.05f * Math.abs(middle.z)).add(drag.pivot), along);
            along.sub(middle).setComponent(2, 0).normalize(lens.width + lens.height);
            if (!along.isFinite()) continue;
            list.addLine(
                    middle.x - along.x,
                    middle.y - along.y,
                    middle.x + along.x,
                    middle.y + along.y,
                    Compass.color(i),
                    2);
        }
    }
}
