package dev.basalt.editor.internal.gui;

import static dev.basalt.editor.internal.Palette.ACCENT;
import static dev.basalt.editor.internal.Palette.BACKDROP;
import static dev.basalt.editor.internal.Palette.CHOSEN;
import static dev.basalt.editor.internal.Palette.FIELD;
import static dev.basalt.editor.internal.Palette.HOVERED;
import static dev.basalt.editor.internal.Palette.PANEL;
import static dev.basalt.editor.internal.Palette.RAISED;
import static dev.basalt.editor.internal.Palette.faded;
import static dev.basalt.editor.internal.Palette.rgb;

import dev.basalt.editor.internal.Palette;
import imgui.ImGui;
import imgui.ImGuiStyle;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiDir;

/** The editor's look: dark slate, one blue accent, and soft corners. */
final class Theme {
    private Theme() {}

    static void apply(float scale) {
        ImGuiStyle style = ImGui.getStyle();
        measure(style, scale);
        paint(style, Palette.TEXT, ImGuiCol.Text);
        paint(style, Palette.DIM, ImGuiCol.TextDisabled);
        paint(style, PANEL, ImGuiCol.WindowBg, ImGuiCol.TabActive, ImGuiCol.TabUnfocusedActive);
        paint(style, rgb(0x272b33), ImGuiCol.PopupBg, ImGuiCol.TableHeaderBg, ImGuiCol.TableBorderLight);
        paint(style, 0, ImGuiCol.ChildBg, ImGuiCol.ScrollbarBg, ImGuiCol.BorderShadow, ImGuiCol.ResizeGrip);
        paint(style, BACKDROP, ImGuiCol.TitleBg, ImGuiCol.TitleBgActive, ImGuiCol.TitleBgCollapsed);
        paint(style, BACKDROP, ImGuiCol.MenuBarBg, ImGuiCol.DockingEmptyBg, ImGuiCol.Tab, ImGuiCol.TabUnfocused);
        paint(style, FIELD, ImGuiCol.FrameBg);
        paint(style, RAISED, ImGuiCol.Button, ImGuiCol.Header, ImGuiCol.FrameBgHovered, ImGuiCol.TabHovered);
        paint(style, RAISED, ImGuiCol.Border, ImGuiCol.Separator, ImGuiCol.TableBorderStrong);
        paint(style, HOVERED, ImGuiCol.ButtonHovered, ImGuiCol.HeaderHovered, ImGuiCol.ScrollbarGrab);
        paint(style, rgb(0x566070), ImGuiCol.ScrollbarGrabHovered, ImGuiCol.ScrollbarGrabActive);
        paint(style, CHOSEN, ImGuiCol.ButtonActive, ImGuiCol.HeaderActive, ImGuiCol.FrameBgActive);
        paint(style, ACCENT, ImGuiCol.CheckMark, ImGuiCol.SliderGrab, ImGuiCol.NavHighlight);
        paint(style, ACCENT, ImGuiCol.SeparatorHovered, ImGuiCol.SeparatorActive, ImGuiCol.ResizeGripHovered);
        paint(style, ACCENT, ImGuiCol.ResizeGripActive, ImGuiCol.PlotLines, ImGuiCol.PlotHistogram);
        paint(style, rgb(0x7db3f5), ImGuiCol.SliderGrabActive, ImGuiCol.PlotLinesHovered);
        paint(style, Palette.OUTLINE, ImGuiCol.DragDropTarget, ImGuiCol.PlotHistogramHovered);
        paint(style, faded(ACCENT, 0.35f), ImGuiCol.TextSelectedBg, ImGuiCol.DockingPreview);
        paint(style, rgb(0x23262d), ImGuiCol.TableRowBgAlt);
        paint(style, faded(rgb(0), 0.7f), ImGuiCol.ModalWindowDimBg);
    }

    private static void measure(ImGuiStyle style, float scale) {
        style.setWindowPadding(of(8, scale), of(7, scale));
        style.setFramePadding(of(6, scale), of(4, scale));
        style.setCellPadding(of(4, scale), of(2, scale));
        style.setItemSpacing(of(7, scale), of(4, scale));
        style.setItemInnerSpacing(of(4, scale), of(4, scale));
        style.setWindowMinSize(of(48, scale), of(32, scale));
        style.setIndentSpacing(of(14, scale));
        style.setScrollbarSize(of(11, scale));
        style.setGrabMinSize(of(10, scale));
        style.setWindowRounding(0);
        style.setChildRounding(of(4, scale));
        style.setPopupRounding(of(4, scale));
        style.setFrameRounding(of(4, scale));
        style.setGrabRounding(of(3, scale));
        style.setTabRounding(of(4, scale));
        style.setScrollbarRounding(of(6, scale));
        style.setDisabledAlpha(0.3f);
        style.setWindowMenuButtonPosition(ImGuiDir.None);
        // Lines from the font's texture would be thinned with its glyphs.
        style.setAntiAliasedLinesUseTex(false);
    }

    private static float of(int size, float scale) {
        return (float) Math.rint(size * scale);
    }

    private static void paint(ImGuiStyle style, int color, int... parts) {
        for (int part : parts) style.setColor(part, color);
    }
}
