package dev.basalt.examples.lantern.menu;

import dev.basalt.asset.Color;
import dev.basalt.asset.TextureData;
import dev.basalt.examples.Assets;
import dev.basalt.examples.Assets.Lantern.Menu.Slices;
import dev.basalt.text.Font;
import dev.basalt.text.TextStyle;
import dev.basalt.ui.Paint;
import dev.basalt.ui.Role;
import dev.basalt.ui.Theme;
import dev.basalt.ui.WidgetState;
import dev.basalt.window.Cursor;
import java.util.List;

/** The menus' theme, in canvas pixels. */
final class Look {
    static final Color NIGHT = Color.srgb(0x0b0a1a);
    static final Color AMBER = Color.srgb(0xffb347);
    static final Color CREAM = Color.srgb(0xfff1d0);
    static final Color MIST = Color.srgb(0xa9a6cf);
    static final Paint FLOURISH = Paint.slice(Slices.FLOURISH);

    static final Role LOGO = Role.LABEL.variant("logo");
    static final Role SETTING = Role.PLAIN.variant("setting");
    static final Role QUIET = Role.LABEL.variant("quiet");

    private static final int LINE = 10;
    static final int ROW = 14;

    /** The pixel font has no Arabic, which comes from a typeface of the same height. */
    private static final Font FONT = Font.bitmap(Assets.Lantern.FONT).or(Font.BOLD.scaled(0.82f));

    private Look() {}

    static Theme theme() {
        Theme theme = Theme.BARE
                .text(text -> text.font(FONT)
                        .size(LINE)
                        .lineSpacing(1.2f)
                        .color(CREAM)
                        .shadow(NIGHT))
                .with(
                        Role.PANEL,
                        s -> s.background(Paint.slice(Slices.FRAME)).padding(8).gap(2))
                .with(Role.SCRIM, s -> s.background(Paint.color(NIGHT.alpha(0.8f))))
                .with(Role.LABEL, s -> s.textColor(WidgetState.DISABLED, Color.srgb(0x55527a)))
                .with(Role.TITLE, s -> s.text(text -> text.color(AMBER).align(TextStyle.Align.CENTER)))
                .with(LOGO, s -> s.text(text -> text.size(3 * LINE).color(AMBER).shadow(Color.srgb(0x5c2340))))
                .with(QUIET, s -> s.text(text -> text.color(MIST)))
                .with(
                        Role.SWITCH_OFF,
                        s -> s.background(Paint.slice(Slices.OFF)).size(9, 9))
                .with(Role.SWITCH_ON, s -> s.background(Paint.slice(Slices.ON)))
                .with(Role.SLIDER, s -> s.size(65, 9))
                .with(
                        Role.SLIDER_TRACK,
                        s -> s.background(Paint.slice(Slices.TRACK)).size(0, 3))
                .with(Role.SLIDER_FILL, s -> s.background(Paint.slice(Slices.FILL)))
                .with(
                        Role.SLIDER_THUMB,
                        s -> s.background(Paint.slice(Slices.THUMB))
                                .background(WidgetState.HOVERED, Paint.slice(Slices.THUMB_LIT))
                                .size(5, 7))
                .with(
                        Role.SCROLL_THUMB,
                        s -> s.background(Paint.slice(Slices.BAR)).size(3, 8).padding(0, 1, 0, 1))
                .cursor(Cursor.Shape.ARROW, pointer(CREAM))
                .cursor(Cursor.Shape.HAND, pointer(AMBER));
        for (Role control : List.of(Role.BUTTON, Role.TOGGLE, SETTING)) {
            theme = theme.with(
                    control,
                    s -> s.background(WidgetState.HOVERED, Paint.slice(Slices.LIT))
                            .background(WidgetState.PRESSED, Paint.slice(Slices.PRESSED))
                            .textColor(WidgetState.HOVERED, AMBER)
                            .textColor(WidgetState.PRESSED, CREAM)
                            .padding(0, 5, 0, 5)
                            .size(0, ROW)
                            .gap(8));
        }
        return theme;
    }

    /** An arrowhead with a dark outline. */
    private static Cursor.Picture pointer(Color fill) {
        TextureData image = TextureData.of(6, 8, (x, y) -> {
            int right = Math.min(y, 2 * (7 - y) + 1);
            return x > right ? Color.TRANSPARENT : x == 0 || x >= right - (y > 4 ? 1 : 0) ? NIGHT : fill;
        });
        return new Cursor.Picture(image, 0, 0);
    }
}
