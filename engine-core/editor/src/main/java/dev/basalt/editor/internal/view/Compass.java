package dev.basalt.editor.internal.view;

import dev.basalt.editor.internal.Palette;
import imgui.ImDrawList;
import imgui.ImGui;
import imgui.flag.ImGuiMouseButton;
import java.util.Arrays;
import java.util.Comparator;
import org.joml.Vector2f;

/** The axes in the corner of the picture. A click on one looks along it. */
final class Compass {
    private Compass() {}

    static int color(int axis) {
        return axis == 0 ? Palette.AXIS_X : axis == 1 ? Palette.AXIS_Y : Palette.AXIS_Z;
    }

    /** Returns whether the mouse is over it. */
    static boolean draw(Lens lens, boolean hovered) {
        ImDrawList list = ImGui.getWindowDrawList();
        float em = ImGui.getFontSize();
        float reach = 1.9f * em;
        float knob = 0.55f * em;
        Vector2f middle = new Vector2f(lens.left + lens.width - 3.1f * em, lens.top + 3.1f * em);
        Vector2f mouse = new Vector2f(ImGui.getMousePosX(), ImGui.getMousePosY());
        boolean over = hovered && mouse.distance(middle) < reach + knob;
        list.addCircleFilled(
                middle.x, middle.y, reach + 1.4f * knob, Palette.faded(Palette.BACKDROP, over ? 0.8f : 0.6f));
        Preset[] farToNear = Preset.values();
        Arrays.sort(
                farToNear,
                Comparator.comparingDouble(
                        side -> -side.sign * lens.view.forward().get(side.axis)));
        Preset pointedAt = null;
        for (Preset side : farToNear) {
            float x = middle.x + reach * side.sign * lens.view.right().get(side.axis);
            float y = middle.y - reach * side.sign * lens.view.up().get(side.axis);
            boolean hot = over && mouse.distance(x, y) <= knob;
            if (hot) pointedAt = side;
            int color = hot ? Palette.TEXT : color(side.axis);
            if (side.sign < 0) {
                list.addCircleFilled(x, y, 0.6f * knob, Palette.faded(color, 0.45f));
                continue;
            }
            list.addLine(middle.x, middle.y, x, y, color, em / 8);
            list.addCircleFilled(x, y, knob, color);
            String letter = "XYZ".substring(side.axis, side.axis + 1);
            list.addText(x - ImGui.calcTextSizeX(letter) / 2 + 0.5f, y - em / 2 + 0.5f, Palette.BACKDROP, letter);
        }
        if (pointedAt != null && ImGui.isMouseClicked(ImGuiMouseButton.Left)) pointedAt.apply(lens);
        return over;
    }
}
