package dev.basalt.editor.internal;

import dev.basalt.math.Maths;
import imgui.ImDrawList;
import imgui.ImGui;
import imgui.flag.ImDrawFlags;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiHoveredFlags;
import java.util.Arrays;
import java.util.List;

/**
 * The editor's icons, drawn as lines so that they are sharp at any scale. Each is a list of figures on a grid of 16 by
 * 16: {@code l} is a line through points, {@code p} a closed one, {@code f} a filled convex shape, {@code c} a circle and
 * {@code d} a disc (x, y, radius), and {@code a} an arc (x, y, radius, and clockwise degrees from the right).
 */
public enum Icon {
    PLAY("f 4 2.5 13.5 8 4 13.5"),
    PAUSE("f 3.5 3 6.5 3 6.5 13 3.5 13;f 9.5 3 12.5 3 12.5 13 9.5 13"),
    STEP("f 3 3 10.5 8 3 13;f 11 3 13 3 13 13 11 13"),
    STOP("f 3.5 3.5 12.5 3.5 12.5 12.5 3.5 12.5"),
    UNDO("l 6 3 3 6 6 9;l 3 6 10 6;a 10 9.5 3.5 -90 90;l 10 13 6 13"),
    REDO("l 10 3 13 6 10 9;l 13 6 6 6;a 6 9.5 3.5 90 270;l 6 13 10 13"),
    SAVE("p 2.5 2.5 11 2.5 13.5 5 13.5 13.5 2.5 13.5;l 5 13.5 5 9 11 9 11 13.5;l 5 5.5 9.5 5.5"),
    SELECT("p 4 2 13 8.5 8.6 9.6 6 13.5"),
    MOVE("l 8 2 8 14;l 2 8 14 8;l 6 4 8 2 10 4;l 6 12 8 14 10 12;l 4 6 2 8 4 10;l 12 6 14 8 12 10"),
    ROTATE("a 8 8 5.3 20 325;l 13.2 1.8 13 5.6 9.2 5.4"),
    SCALE("p 2.5 8.5 7.5 8.5 7.5 13.5 2.5 13.5;l 7.5 8.5 13.5 2.5;l 9 2.5 13.5 2.5 13.5 7"),
    GLOBE("c 8 8 6;l 2 8 14 8;a 12.7 8 7.6 128 232;a 3.3 8 7.6 -52 52"),
    MAGNET("a 8 8.5 4.5 0 180;l 3.5 8.5 3.5 5.5;l 12.5 8.5 12.5 5.5;f 2 2 5 2 5 4.8 2 4.8;f 11 2 14 2 14 4.8 11 4.8"),
    GRID("l 5.5 2 5.5 14;l 10.5 2 10.5 14;l 2 5.5 14 5.5;l 2 10.5 14 10.5"),
    LAYERS("p 8 2.5 14 6 8 9.5 2 6;l 2 9.8 8 13.3 14 9.8"),
    EYE("a 8 11 7.2 205 335;a 8 5 7.2 25 155;d 8 8 2"),
    EYE_SHUT("a 8 3.5 7.2 25 155;l 4 9.5 3 12;l 8 10.7 8 13.2;l 12 9.5 13 12"),
    LOCKED("f 3.5 7 12.5 7 12.5 14 3.5 14;a 8 5 2.6 180 360;l 5.4 5 5.4 7;l 10.6 5 10.6 7"),
    UNLOCKED("p 4 7.5 12 7.5 12 13.5 4 13.5;a 8 4.6 2.6 180 340;l 5.4 4.6 5.4 7.5"),
    CUBE("p 8 2 13.5 5 13.5 11 8 14 2.5 11 2.5 5;l 2.5 5 8 8 13.5 5;l 8 8 8 14"),
    PREFAB("f 8 1.6 13.4 4.4 8 7.2 2.6 4.4;f 2 5.5 7.4 8.3 7.4 14.4 2 11.4;f 8.6 8.3 14 5.5 14 11.4 8.6 14.4"),
    LIGHT("a 8 6.3 4.2 122 418;l 5.8 9.8 6.2 11.6 9.8 11.6 10.2 9.8;l 6.5 14 9.5 14"),
    SUN("c 8 8 2.6;l 8 1.2 8 3.4;l 8 12.6 8 14.8;l 1.2 8 3.4 8;l 12.6 8 14.8 8;l 3.2 3.2 4.6 4.6;"
            + "l 11.4 11.4 12.8 12.8;l 3.2 12.8 4.6 11.4;l 11.4 4.6 12.8 3.2"),
    CAMERA("p 1.5 4.5 10.5 4.5 10.5 11.5 1.5 11.5;p 10.5 8 14.5 5 14.5 11"),
    SOUND("p 2 6 5 6 8.5 3 8.5 13 5 10 2 10;a 8.5 8 3 -40 40;a 8.5 8 5.6 -45 45"),
    SPARKS("d 8 11.5 2;d 4 7 1.4;d 11.5 6.5 1.4;d 7.5 3 1.1"),
    IMAGE("p 2.5 2.5 13.5 2.5 13.5 13.5 2.5 13.5;l 2.5 11.5 6.5 7.5 12 13.5;d 10.3 5.8 1.3"),
    BODY("c 8 8 5.5;f 8 8 8 2.5 11.9 4.1 13.5 8;f 8 8 8 13.5 4.1 11.9 2.5 8"),
    AXES("l 6 2 6 10 14 10;l 6 10 2 14"),
    DOT("c 8 8 2.5"),
    PLUS("l 8 3 8 13;l 3 8 13 8"),
    CLOSED("l 6.3 4.5 9.8 8 6.3 11.5"),
    OPEN("l 4.5 6.3 8 9.8 11.5 6.3");

    private static final float GRID_SIZE = 16;
    private static final float STROKE = 1.15f;

    private record Figure(char kind, float[] numbers) {}

    @SuppressWarnings("ImmutableEnumChecker") // Nothing writes to the figures.
    private final List<Figure> figures;

    Icon(String drawing) {
        figures = Arrays.stream(drawing.split(";", -1)).map(Icon::parse).toList();
    }

    /** Draws it in the current window, as large as a line of text and centred on a point. */
    public void draw(float centreX, float centreY, int color) {
        ImDrawList list = ImGui.getWindowDrawList();
        float size = ImGui.getFontSize() + 1;
        float unit = size / GRID_SIZE;
        float left = (float) Math.floor(centreX - size / 2);
        float top = (float) Math.floor(centreY - size / 2);
        for (Figure figure : figures) {
            float[] n = figure.numbers;
            float x = left + n[0] * unit;
            float y = top + n[1] * unit;
            switch (figure.kind) {
                case 'c', 'd' -> list.pathArcTo(x, y, n[2] * unit, 0, Maths.radians(345), 23);
                case 'a' -> list.pathArcTo(x, y, n[2] * unit, Maths.radians(n[3]), Maths.radians(n[4]), 16);
                default -> {
                    for (int i = 0; i < n.length; i += 2) list.pathLineTo(left + n[i] * unit, top + n[i + 1] * unit);
                }
            }
            switch (figure.kind) {
                case 'f', 'd' -> list.pathFillConvex(color);
                case 'p', 'c' -> list.pathStroke(color, ImDrawFlags.Closed, STROKE * unit);
                default -> list.pathStroke(color, ImDrawFlags.None, STROKE * unit);
            }
        }
    }

    /** Submits a square button, which is flat until it is pointed at or on, and returns whether it was pressed. */
    public boolean button(String tip, boolean on) {
        float side = ImGui.getFrameHeight();
        float x = ImGui.getCursorScreenPosX();
        float y = ImGui.getCursorScreenPosY();
        ImGui.pushStyleColor(ImGuiCol.Button, on ? Palette.CHOSEN : 0);
        boolean pressed = ImGui.button("##" + name(), side + 2, side);
        ImGui.popStyleColor();
        draw(x + side / 2 + 1, y + side / 2, ImGui.getColorU32(ImGuiCol.Text));
        if (ImGui.isItemHovered(ImGuiHoveredFlags.AllowWhenDisabled)) {
            ImGui.beginTooltip();
            ImGui.textUnformatted(tip);
            ImGui.endTooltip();
        }
        return pressed;
    }

    /** Submits a button that runs an operation. */
    public void button(Operation operation) {
        ImGui.beginDisabled(!operation.isEnabled());
        String hotkey = operation.chord() == null ? "" : "  (" + operation.chord() + ")";
        boolean pressed = button(operation.caption() + hotkey, operation.isChecked());
        ImGui.endDisabled();
        if (pressed) operation.run();
    }

    private static Figure parse(String text) {
        String[] words = text.split(" ", -1);
        float[] numbers = new float[words.length - 1];
        for (int i = 0; i < numbers.length; i++) numbers[i] = Float.parseFloat(words[i + 1]);
        return new Figure(words[0].charAt(0), numbers);
    }
}
