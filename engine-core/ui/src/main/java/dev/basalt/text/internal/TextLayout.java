package dev.basalt.text.internal;

import dev.basalt.text.TextStyle;
import java.util.List;

/** Lines of text, one below another. They are aligned when they are drawn, in a box of any width. */
public final class TextLayout {
    /** A shadow falls by about one stroke's width: one unit for this much of the text's size. */
    private static final float SIZE_PER_SHADOW = 12;

    private final List<Line> lines;
    private final TextStyle style;
    private final float[] baselines;
    private final float width;
    private final float height;

    TextLayout(List<Line> lines, TextStyle style) {
        this.lines = lines;
        this.style = style;
        baselines = new float[lines.size()];
        float widest = 0, top = 0, bottom = 0;
        for (int i = 0; i < baselines.length; i++) {
            Line line = lines.get(i);
            baselines[i] = top + line.ascent;
            bottom = baselines[i] + line.descent;
            top += Math.round((line.ascent + line.descent) * style.lineSpacing());
            widest = Math.max(widest, line.width);
        }
        width = widest;
        height = bottom;
    }

    public float width() {
        return width;
    }

    public float height() {
        return height;
    }

    public List<Line> lines() {
        return lines;
    }

    /** Returns how far right and down the shadow falls, or 0 if there is none. */
    public float shadowOffset() {
        return style.shadow().a() > 0 ? Math.max(1, Math.round(style.size() / SIZE_PER_SHADOW)) : 0;
    }

    /** Returns where a line's left end lies in a box. One that is too wide keeps its beginning in view. */
    public float indent(Line line, float boxWidth) {
        float room = boxWidth - line.width;
        return switch (room < 0 ? TextStyle.Align.START : style.align()) {
            case LEFT -> 0;
            case RIGHT -> room;
            case CENTER -> (float) Math.floor(room / 2);
            case START, JUSTIFY -> line.rightToLeft ? room : 0;
            case END -> line.rightToLeft ? 0 : room;
        };
    }

    /**
     * Draws the characters before an index, in a box whose top left corner is given in pixels.
     *
     * @param scale the pixels to a unit
     */
    public void draw(float left, float top, float boxWidth, float scale, int before, GlyphSink sink) {
        for (int i = 0; i < baselines.length; i++) {
            Line line = lines.get(i);
            float x = left + indent(line, boxWidth) * scale, y = top + baselines[i] * scale;
            for (int g = 0; g < line.glyphs.size(); g++) {
                Line.Placed glyph = line.glyphs.get(g);
                if (glyph.index() >= before) continue;
                glyph.face()
                        .draw(glyph.glyph(), glyph.size(), scale, x + glyph.x() * scale, y + glyph.y() * scale, sink);
            }
        }
    }
}
