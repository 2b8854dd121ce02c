package dev.basalt.ui;

import dev.basalt.asset.Color;
import java.util.List;

/** The engine's own look, worked out from three colours. */
final class FlatTheme {
    private static final float CORNER = 6;
    private static final float ROUND = 100;

    private FlatTheme() {}

    static Theme of(Color surface, Color ink, Color accent) {
        Color faint = mix(surface, ink, 0.4f), line = mix(surface, ink, 0.2f);
        Paint raised = Paint.color(mix(surface, ink, 0.1f)).radius(CORNER);
        Paint sunken = Paint.color(mix(surface, Color.BLACK, surface.g() < 0.2f ? 0.3f : 0.03f))
                .radius(CORNER)
                .border(1, line);
        Paint groove = Paint.color(line).radius(ROUND);
        Theme theme = Theme.BARE
                .text(text -> text.size(15).color(ink))
                .with(
                        Role.PANEL,
                        s -> s.background(
                                        Paint.color(surface).radius(2 * CORNER).border(1, line))
                                .padding(18, 20, 18, 20)
                                .gap(10))
                .with(Role.SCRIM, s -> s.background(Paint.color(Color.BLACK.alpha(0.75f))))
                .with(Role.LABEL, s -> s.textColor(WidgetState.DISABLED, faint))
                .with(Role.TITLE, s -> s.text(text -> text.size(text.size() * 1.4f)))
                .with(
                        Role.BUTTON,
                        s -> s.background(raised)
                                .background(WidgetState.HOVERED, raised.tint(line))
                                .background(WidgetState.PRESSED, raised.tint(accent))
                                .background(WidgetState.DISABLED, raised.tint(mix(surface, ink, 0.04f)))
                                .textColor(WidgetState.PRESSED, surface)
                                .padding(8, 16, 8, 16)
                                .gap(8))
                .with(Role.TOGGLE, s -> s.padding(3, 0, 3, 0).gap(12))
                .with(
                        Role.SWITCH_OFF,
                        s -> s.background(groove)
                                .background(WidgetState.HOVERED, groove.tint(faint))
                                .size(40, 22)
                                .padding(3))
                .with(Role.SLIDER, s -> s.size(120, 24))
                .with(Role.SLIDER_TRACK, s -> s.background(groove).size(0, 6))
                .with(
                        Role.SLIDER_THUMB,
                        s -> s.background(groove.tint(surface).border(2, accent))
                                .background(WidgetState.HOVERED, groove.tint(accent))
                                .background(WidgetState.DISABLED, groove.tint(faint))
                                .size(18, 18))
                .with(Role.SWITCH_KNOB, s -> s.background(groove.tint(Color.WHITE)))
                .with(
                        Role.TEXT_FIELD,
                        s -> s.background(sunken)
                                .background(WidgetState.HOVERED, sunken.border(1, faint))
                                .background(WidgetState.FOCUSED, sunken.border(1, accent))
                                .textColor(WidgetState.DISABLED, faint)
                                .padding(8, 10, 8, 10)
                                .size(120, 0))
                .with(Role.SELECTION, s -> s.background(Paint.color(mix(surface, accent, 0.4f))))
                .with(Role.LIST, s -> s.background(sunken).padding(6).gap(4))
                .with(
                        Role.SCROLL_THUMB,
                        s -> s.background(groove.tint(faint)).size(6, 20).padding(0, 3, 0, 3))
                .with(Role.PROGRESS, s -> s.background(groove).size(120, 10))
                .with(
                        Role.FOCUS,
                        s -> s.background(Paint.NONE.radius(CORNER + 3).border(2, accent))
                                .padding(3));
        for (Role lit : List.of(Role.SWITCH_ON, Role.SLIDER_FILL, Role.PROGRESS_FILL)) {
            theme = theme.with(
                    lit, s -> s.background(groove.tint(accent)).background(WidgetState.DISABLED, groove.tint(faint)));
        }
        return theme;
    }

    /** Mixes in sRGB, where even steps look even. */
    private static Color mix(Color from, Color to, float share) {
        int a = from.toSrgb(), b = to.toSrgb(), mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= Math.round((a >> shift & 0xff) * (1 - share) + (b >> shift & 0xff) * share) << shift;
        }
        return Color.srgb(mixed).alpha(from.a());
    }
}
