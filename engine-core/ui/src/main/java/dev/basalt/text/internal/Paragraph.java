package dev.basalt.text.internal;

import com.ibm.icu.lang.UScript;
import com.ibm.icu.text.Bidi;
import com.ibm.icu.text.BreakIterator;
import dev.basalt.text.TextStyle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Text with no line ends: each character's font, script and direction, from which any part can be set as a line. */
final class Paragraph {
    private static final int TAB_SPACES = 4;
    private static final char ZERO_WIDTH_SPACE = 0x200b;

    final String text;
    /** Where it begins in the whole text. */
    final int offset;

    final boolean rightToLeft;

    private final Typesetter setter;
    private final TextStyle style;
    /** The text with its control characters made blank. */
    private final char[] shown;

    private final Faces.Choice[] faces;
    private final int[] scripts;
    private final byte[] levels;
    private final BitSet graphemeStarts = new BitSet();
    /** The width of the text before each index, if it were all one line. */
    private final double[] widthBefore;

    private final Line whole;

    /** The direction is {@link Bidi}'s paragraph level, or one of its defaults. */
    Paragraph(Typesetter setter, TextStyle style, String text, int offset, byte direction) {
        this.setter = setter;
        this.style = style;
        this.text = text;
        this.offset = offset;
        shown = text.toCharArray();
        for (int i = 0; i < shown.length; i++) {
            if (Character.isISOControl(shown[i])) shown[i] = shown[i] == '\t' ? ' ' : ZERO_WIDTH_SPACE;
        }
        Bidi bidi = new Bidi();
        bidi.setPara(shown, direction, null);
        rightToLeft = (bidi.getParaLevel() & 1) != 0;
        levels = shown.length == 0 ? new byte[0] : bidi.getLevels();
        faces = new Faces.Choice[shown.length];
        scripts = new int[shown.length];
        itemise();
        whole = set(0, shown.length, 0);
        widthBefore = new double[shown.length + 1];
        for (Line.Cell cell : whole.cells()) widthBefore[cell.end() - offset] += cell.right() - cell.left();
        for (int i = 1; i < widthBefore.length; i++) widthBefore[i] += widthBefore[i - 1];
    }

    private void itemise() {
        String blanked = new String(shown);
        BreakIterator graphemes = setter.graphemes(blanked);
        int script = UScript.COMMON;
        for (int start = 0, end; start < shown.length; start = end) {
            end = graphemes.next();
            graphemeStarts.set(start);
            // Punctuation and spaces stay with the script before them, so that they kern and join with it.
            int own = UScript.getScript(blanked.codePointAt(start));
            if (own != UScript.COMMON && own != UScript.INHERITED) script = own;
            Arrays.fill(scripts, start, end, script);
            Arrays.fill(faces, start, end, setter.faces.choose(style.font(), blanked.substring(start, end)));
        }
        graphemeStarts.set(shown.length);
    }

    float width(int start, int end) {
        return (float) (widthBefore[end] - widthBefore[start]);
    }

    int nextGrapheme(int index) {
        return graphemeStarts.nextSetBit(index + 1);
    }

    /** Returns the end of as many whole characters from {@code start} as fit a width, which may be none. */
    int fit(int start, int limit, float width) {
        int end = start;
        while (end < limit && width(start, nextGrapheme(end)) <= width) end = nextGrapheme(end);
        return end;
    }

    /** Returns {@code end} less the spaces before it, which take no room at the end of a wrapped line. */
    int trimmed(int start, int end) {
        int trimmed = end;
        while (trimmed > start && Character.isWhitespace(shown[trimmed - 1]) && graphemeStarts.get(trimmed - 1)) {
            trimmed--;
        }
        return trimmed;
    }

    /** Sets a part as a line with a mark after it, such as a hyphen. */
    Line marked(int start, int end, String mark) {
        String content = text.substring(start, end) + mark;
        return new Paragraph(setter, style, content, offset + start, (byte) (rightToLeft ? 1 : 0)).whole;
    }

    /** Sets a part as a line, with each space wider by {@code stretch}. */
    Line line(int start, int end, float stretch) {
        return start == 0 && end == shown.length && stretch == 0 ? whole : set(start, end, stretch);
    }

    /** Shapes the part afresh, since letters do not kern or join across a break. */
    private Line set(int start, int end, float stretch) {
        List<Face.Span> spans = new ArrayList<>();
        for (int from = start, to; from < end; from = to) {
            to = nextGrapheme(from);
            while (to < end && alike(from, to)) to = nextGrapheme(to);
            spans.add(new Face.Span(shown, start, end, from, Math.min(to, end), (levels[from] & 1) != 0));
        }
        byte[] spanLevels = new byte[spans.size()];
        for (int i = 0; i < spanLevels.length; i++) {
            spanLevels[i] = levels[spans.get(i).start()];
        }
        Faces.Choice primary = setter.faces.primary(style.font());
        Line line = new Line(offset + start, offset + end, rightToLeft);
        line.makeRoom(primary.face(), style.size() * primary.scale());
        if (spans.isEmpty()) return line;
        for (int index : Bidi.reorderVisual(spanLevels)) place(spans.get(index), line, stretch);
        return line;
    }

    private boolean alike(int a, int b) {
        return levels[a] == levels[b] && scripts[a] == scripts[b] && faces[a].equals(faces[b]);
    }

    private void place(Face.Span span, Line line, float stretch) {
        Face face = faces[span.start()].face();
        float size = style.size() * faces[span.start()].scale();
        float tracking = joins(scripts[span.start()]) ? 0 : style.letterSpacing();
        List<Face.Shaped> glyphs = face.shape(span, size, setter.language(), tracking == 0);
        line.makeRoom(face, size);
        int previous = span.end();
        for (int i = 0; i < glyphs.size(); ) {
            int cluster = glyphs.get(i).cluster();
            float left = line.width, advance = 0;
            for (; i < glyphs.size() && glyphs.get(i).cluster() == cluster; i++) {
                Face.Shaped glyph = glyphs.get(i);
                float x = left + advance + glyph.x();
                line.glyphs.add(new Line.Placed(face, size, glyph.glyph(), x, glyph.y(), offset + cluster));
                advance += glyph.advance();
            }
            if (text.charAt(cluster) == '\t') advance *= TAB_SPACES;
            if (advance > 0) advance += tracking;
            if (shown[cluster] == ' ') advance += style.wordSpacing() + stretch;
            line.width += advance;
            int following = i < glyphs.size() ? glyphs.get(i).cluster() : span.end();
            addCells(line, cluster, span.rightToLeft() ? previous : following, left, span.rightToLeft());
            previous = cluster;
        }
    }

    /** Shares a cluster's width among its characters, so that a caret can stand inside a ligature. */
    private void addCells(Line line, int start, int end, float left, boolean backwards) {
        int count = 0;
        for (int at = start; at < end; at = nextGrapheme(at)) count++;
        float each = (line.width - left) / Math.max(1, count);
        for (int at = start, i = 0; at < end; at = nextGrapheme(at), i++) {
            float x = left + each * (backwards ? count - 1 - i : i);
            line.cells().add(new Line.Cell(offset + at, offset + nextGrapheme(at), x, x + each, backwards));
        }
    }

    private static boolean joins(int script) {
        return script == UScript.ARABIC
                || script == UScript.SYRIAC
                || script == UScript.NKO
                || script == UScript.MONGOLIAN
                || script == UScript.DEVANAGARI
                || script == UScript.BENGALI;
    }
}
