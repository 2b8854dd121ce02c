package dev.basalt.ui;

import dev.basalt.asset.Color;
import dev.basalt.text.TextStyle;
import dev.basalt.window.Cursor;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A style for each {@link Role}, a text style, and cursors. Each method returns a changed copy.
 *
 * <pre>{@code
 * ui.theme(Theme.DARK.text(t -> t.font(Font.SERIF)).with(Role.BUTTON, s -> s.background(Paint.slice(WOOD))));
 * }</pre>
 */
public final class Theme {
    /** No paints, sizes or padding: the start of a theme that is all a game's own. */
    public static final Theme BARE = new Theme(TextStyle.DEFAULT, Map.of(), Map.of());

    /** The theme at first. */
    public static final Theme DARK = of(Color.srgb(0x1d222b), Color.srgb(0xe9edf3), Color.srgb(0xf2a541));

    /** Dark text on white. */
    public static final Theme LIGHT = of(Color.srgb(0xfafaf7), Color.srgb(0x14171c), Color.srgb(0x2563c9));

    final TextStyle text;
    private final Map<Role, Style> styles;
    private final Map<Cursor.Shape, Cursor.Picture> cursors;

    private Theme(TextStyle text, Map<Role, Style> styles, Map<Cursor.Shape, Cursor.Picture> cursors) {
        this.text = text;
        this.styles = styles;
        this.cursors = cursors;
    }

    /** Returns a whole flat theme from the colours of its panels, its text and its highlights. */
    public static Theme of(Color surface, Color ink, Color accent) {
        return FlatTheme.of(surface, ink, accent);
    }

    /** Changes the style of a role, and so of its variants that have none of their own yet. */
    public Theme with(Role role, UnaryOperator<Style> change) {
        Map<Role, Style> changed = new HashMap<>(styles);
        changed.put(role, change.apply(style(role)));
        return new Theme(text, changed, cursors);
    }

    /** Changes the text style that all widgets inherit. */
    public Theme text(UnaryOperator<TextStyle> change) {
        return new Theme(change.apply(text), styles, cursors);
    }

    /** Shows a picture in place of one of the desktop's cursors. It is enlarged by the UI's scale, rounded. */
    public Theme cursor(Cursor.Shape shape, Cursor.Picture picture) {
        Map<Cursor.Shape, Cursor.Picture> changed = new HashMap<>(cursors);
        changed.put(shape, picture);
        return new Theme(text, styles, changed);
    }

    Style style(Role role) {
        Style style = styles.get(role);
        Role base = role.base();
        return style != null ? style : base != null ? style(base) : Style.BARE;
    }

    Cursor.@Nullable Picture picture(Cursor cursor) {
        return cursor instanceof Cursor.Shape shape ? cursors.get(shape) : null;
    }
}
