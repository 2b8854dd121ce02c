package dev.basalt.ui;

import org.jspecify.annotations.Nullable;

/** What a widget asks of the layout. NaN and null leave it to the content or the theme. */
final class Flex {
    float width = Float.NaN;
    float height = Float.NaN;
    boolean widthInPercent;
    boolean heightInPercent;
    float minWidth = Float.NaN;
    float minHeight = Float.NaN;
    float maxWidth = Float.NaN;
    float maxHeight = Float.NaN;
    float aspectRatio = Float.NaN;
    float grow;
    float shrink = Float.NaN;
    float basis = Float.NaN;
    Edges margin = Edges.NONE;

    @Nullable
    Edges padding;

    @Nullable
    Align alignSelf;

    @Nullable
    Anchor anchor;

    boolean fills;

    boolean row;
    boolean wraps;
    float gap = Float.NaN;
    Justify justify = Justify.START;
    Align align = Align.STRETCH;
}
