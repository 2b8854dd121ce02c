package dev.basalt.ui;

import dev.basalt.asset.Color;
import dev.basalt.text.TextStyle;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** How a widget or one of its parts looks. Each method returns a changed copy. */
public final class Style {
    static final Style BARE = new Style();

    Edges padding = Edges.NONE;
    float minWidth;
    float minHeight;
    float gap;
    UnaryOperator<TextStyle> text = UnaryOperator.identity();
    private final Map<WidgetState, Paint> paints = new EnumMap<>(WidgetState.class);
    private final Map<WidgetState, Color> inks = new EnumMap<>(WidgetState.class);

    private Style() {}

    /** Gives it one background in every state. */
    public Style background(Paint paint) {
        return with(style -> style.paints.clear()).background(WidgetState.NORMAL, paint);
    }

    /** Gives it a background in one state. */
    public Style background(WidgetState state, Paint paint) {
        return with(style -> style.paints.put(state, paint));
    }

    /** Changes the text style that it inherits, and hands on to its children. */
    public Style text(UnaryOperator<TextStyle> change) {
        return with(style -> style.text = inherited -> change.apply(text.apply(inherited)));
    }

    /** Gives all the text in it a colour in one state. */
    public Style textColor(WidgetState state, Color color) {
        return with(style -> style.inks.put(state, color));
    }

    /** Sets the room inside its edges. */
    public Style padding(float all) {
        return padding(all, all, all, all);
    }

    /** Sets the room inside each edge. */
    public Style padding(float top, float end, float bottom, float start) {
        Edges.length("padding", Math.min(Math.min(top, end), Math.min(bottom, start)));
        return with(style -> style.padding = new Edges(top, end, bottom, start));
    }

    /** Sets the least size of a widget, or the size of a part. */
    public Style size(float width, float height) {
        Style sized = with(style -> style.minWidth = Edges.length("width", width));
        sized.minHeight = Edges.length("height", height);
        return sized;
    }

    /** Sets the room between its children. */
    public Style gap(float room) {
        return with(style -> style.gap = Edges.length("gap", room));
    }

    Paint paintIn(WidgetState state) {
        return Objects.requireNonNullElse(find(paints, state), Paint.NONE);
    }

    @Nullable
    Color inkIn(WidgetState state) {
        return find(inks, state);
    }

    private static <T> @Nullable T find(Map<WidgetState, T> byState, WidgetState state) {
        T found = byState.get(state);
        if (found == null && (state == WidgetState.FOCUSED || state == WidgetState.PRESSED)) {
            found = byState.get(WidgetState.HOVERED);
        }
        return found != null ? found : byState.get(WidgetState.NORMAL);
    }

    private Style with(Consumer<Style> change) {
        Style copy = new Style();
        copy.padding = padding;
        copy.minWidth = minWidth;
        copy.minHeight = minHeight;
        copy.gap = gap;
        copy.text = text;
        copy.paints.putAll(paints);
        copy.inks.putAll(inks);
        change.accept(copy);
        return copy;
    }
}
