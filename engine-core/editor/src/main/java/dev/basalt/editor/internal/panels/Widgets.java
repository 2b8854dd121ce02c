package dev.basalt.editor.internal.panels;

import dev.basalt.editor.internal.Palette;
import dev.basalt.math.Maths;
import imgui.ImGui;
import imgui.ImGuiListClipper;
import imgui.callback.ImListClipperCallback;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiHoveredFlags;
import imgui.flag.ImGuiTableColumnFlags;
import imgui.flag.ImGuiTableFlags;
import imgui.type.ImString;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;

/** Small things that several panels draw. Text goes through here, since ImGui's own calls take it for a format. */
final class Widgets {
    static final int LIST = ImGuiTableFlags.ScrollY | ImGuiTableFlags.RowBg | ImGuiTableFlags.PadOuterX;

    private Widgets() {}

    static float em(float count) {
        return count * ImGui.getFontSize();
    }

    static void text(int color, String text) {
        ImGui.pushStyleColor(ImGuiCol.Text, color);
        ImGui.textUnformatted(text);
        ImGui.popStyleColor();
    }

    static void dim(String text) {
        text(Palette.DIM, text);
    }

    static void wrapped(int color, String text) {
        ImGui.pushTextWrapPos(0);
        text(color, text);
        ImGui.popTextWrapPos();
    }

    static void rightAligned(String text) {
        ImGui.setCursorPosX(ImGui.getCursorPosX() + ImGui.getContentRegionAvailX() - ImGui.calcTextSizeX(text));
        ImGui.textUnformatted(text);
    }

    /** Gives the last item a tooltip. */
    static void tip(String text) {
        if (text.isEmpty() || !ImGui.isItemHovered(ImGuiHoveredFlags.AllowWhenDisabled)) return;
        ImGui.beginTooltip();
        ImGui.pushTextWrapPos(em(30));
        ImGui.textUnformatted(text);
        ImGui.popTextWrapPos();
        ImGui.endTooltip();
    }

    /** Submits a rounded label, on this line if it fits and else on the next, and returns whether it was pressed. */
    static boolean chip(String label, int color, boolean first) {
        if (!first) {
            ImGui.sameLine(0, 3);
            if (ImGui.getContentRegionAvailX() < ImGui.calcTextSizeX(label, true) + em(1)) ImGui.newLine();
        }
        ImGui.pushStyleColor(ImGuiCol.Button, color);
        boolean pressed = ImGui.smallButton(label);
        ImGui.popStyleColor();
        return pressed;
    }

    /** Fills a share of a table's cell. */
    static void bar(float share, int color) {
        float x = ImGui.getCursorScreenPosX(), y = ImGui.getCursorScreenPosY();
        float width = Math.max(1, ImGui.getContentRegionAvailX() * Maths.clamp(share, 0, 1));
        ImGui.getWindowDrawList().addRectFilled(x, y + em(0.2f), x + width, y + em(0.85f), color, 2f);
        ImGui.dummy(1, em(1));
    }

    static void column(String title, float ems) {
        ImGui.tableSetupColumn(title, ImGuiTableColumnFlags.WidthFixed, em(ems));
    }

    static void stretching(String title, float weight) {
        ImGui.tableSetupColumn(title, ImGuiTableColumnFlags.WidthStretch, weight);
    }

    static void headers() {
        ImGui.tableSetupScrollFreeze(0, 1);
        ImGui.tableHeadersRow();
    }

    /** Submits only the rows that show, of many that are equally high. */
    static void clipped(int count, IntConsumer row) {
        ImGuiListClipper.forEach(count, new ImListClipperCallback() {
            @Override
            public void accept(int index) {
                row.accept(index);
            }
        });
    }

    /** Returns a buffer that grows with what is typed. */
    static ImString buffer(String text) {
        ImString buffer = new ImString(text, text.length() * 3 + 256);
        buffer.inputData.isResizable = true;
        return buffer;
    }

    static void search(String id, ImString typed, float width) {
        ImGui.setNextItemWidth(width);
        ImGui.inputTextWithHint(id, "Search", typed);
    }

    /** Returns whether text holds each word that was typed, in any case. */
    static boolean matches(String text, ImString typed) {
        String lower = text.toLowerCase(Locale.ROOT);
        return Pattern.compile(" +")
                .splitAsStream(typed.get().toLowerCase(Locale.ROOT))
                .allMatch(lower::contains);
    }

    /** Turns {@code linearDamping} or {@code BASE_COLOR} into words. */
    static String words(String name) {
        String spaced =
                name.replace('_', ' ').replaceAll("(?<=[a-z0-9])(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
        return spaced.isEmpty() ? "" : spaced.substring(0, 1).toUpperCase(Locale.ROOT) + spaced.substring(1);
    }

    static String bytes(double count) {
        if (count < 1024) return Math.round(count) + " B";
        if (count < 1 << 20) return String.format(Locale.ROOT, "%.1f KiB", count / 1024);
        return String.format(Locale.ROOT, "%.1f MiB", count / (1 << 20));
    }

    static String millis(double nanos) {
        return String.format(Locale.ROOT, "%.3f", nanos / 1e6);
    }
}
