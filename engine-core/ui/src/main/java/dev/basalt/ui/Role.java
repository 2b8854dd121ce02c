package dev.basalt.ui;

import org.jspecify.annotations.Nullable;

/**
 * What a {@link Theme} gives a style to: a kind of widget, or a part of one. A game makes its own with {@link #variant}.
 *
 * @param base whose style it has in a theme that does not know it
 */
public record Role(String name, @Nullable Role base) {
    /** Rows, columns and images. */
    public static final Role PLAIN = of("plain");

    public static final Role PANEL = of("panel");

    /** What dims the screen behind a dialog. */
    public static final Role SCRIM = of("scrim");

    public static final Role LABEL = of("label");
    public static final Role TITLE = LABEL.variant("title");
    public static final Role BUTTON = of("button");

    /** A toggle's whole row. */
    public static final Role TOGGLE = of("toggle");

    /** A toggle's switch when it is off; this style sizes it in both positions. */
    public static final Role SWITCH_OFF = of("switch.off");

    public static final Role SWITCH_ON = of("switch.on");

    /** The square that slides in a switch, inside the switch's padding. */
    public static final Role SWITCH_KNOB = of("switch.knob");

    public static final Role SLIDER = of("slider");
    public static final Role SLIDER_TRACK = of("slider.track");
    public static final Role SLIDER_FILL = of("slider.fill");
    public static final Role SLIDER_THUMB = of("slider.thumb");
    public static final Role TEXT_FIELD = of("field");
    public static final Role SELECTION = of("field.selection");
    public static final Role LIST = of("list");
    public static final Role SCROLL_THUMB = of("list.thumb");
    public static final Role PROGRESS = of("progress");
    public static final Role PROGRESS_FILL = of("progress.fill");

    /** Drawn over the focused widget while the keyboard or a gamepad is in use, and outside it by its padding. */
    public static final Role FOCUS = of("focus");

    /** Returns a new role that looks like this one until a theme says otherwise. */
    public Role variant(String variantName) {
        return new Role(variantName, this);
    }

    private static Role of(String name) {
        return new Role(name, null);
    }
}
