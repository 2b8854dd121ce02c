package dev.basalt.text.internal;

import com.ibm.icu.text.Bidi;
import com.ibm.icu.text.BreakIterator;
import dev.basalt.text.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A text in a style, which can be broken into lines at any width. */
public final class ShapedText {
    private static final Pattern LINE_END = Pattern.compile("\\R");
    private static final String ELLIPSIS = "…";
    private static final char SOFT_HYPHEN = 0xad;

    /** So that a text still fits the width that it was measured to have, after that has been rounded. */
    private static final float SLACK = 0.02f;

    final String text;
    final TextStyle style;
    final int revision;

    private final Typesetter setter;
    private final List<Paragraph> paragraphs = new ArrayList<>();
    private final TextLayout unbroken;
    private TextLayout last;
    private float lastWidth = Float.POSITIVE_INFINITY;

    ShapedText(Typesetter setter, String text, TextStyle style) {
        this.setter = setter;
        this.text = text;
        this.style = style;
        revision = setter.revision();
        byte direction = setter.rightToLeft() ? Bidi.LEVEL_DEFAULT_RTL : Bidi.LEVEL_DEFAULT_LTR;
        int start = 0;
        for (Matcher end = LINE_END.matcher(text); end.find(); start = end.end()) {
            paragraphs.add(new Paragraph(setter, style, text.substring(start, end.start()), start, direction));
        }
        paragraphs.add(new Paragraph(setter, style, text.substring(start), start, direction));
        unbroken = last = breakAt(Float.POSITIVE_INFINITY);
    }

    /** Returns the lines for a box of some width, which may be infinite. */
    public TextLayout layout(float width) {
        if (unbroken.width() <= width + SLACK) return unbroken;
        if (width != lastWidth) last = breakAt(width + SLACK);
        lastWidth = width;
        return last;
    }

    private TextLayout breakAt(float width) {
        List<Line> lines = new ArrayList<>();
        int most = style.maxLines() == 0 ? Integer.MAX_VALUE : style.maxLines();
        for (int i = 0; i < paragraphs.size() && lines.size() < most; i++) {
            Paragraph paragraph = paragraphs.get(i);
            int length = paragraph.text.length(), start = 0;
            boolean wraps = style.wrap() && paragraph.width(0, length) > width;
            BreakIterator breaks = wraps ? setter.lineBreaks(paragraph.text) : null;
            do {
                int end = breaks == null ? length : nextBreak(paragraph, breaks, start, width);
                Line line = wraps ? wrapped(paragraph, start, end, width) : paragraph.line(start, end, 0);
                // Shaped by itself a line can come out wider, as when an Arabic letter takes its final form.
                while (breaks != null && line.width > width && paragraph.nextGrapheme(start) < end) {
                    float narrower = paragraph.width(start, paragraph.trimmed(start, end)) - SLACK;
                    int earlier = nextBreak(paragraph, breaks, start, narrower);
                    if (earlier >= end) break;
                    end = earlier;
                    line = wrapped(paragraph, start, end, width);
                }
                boolean cutOff = lines.size() + 1 == most && (end < length || i + 1 < paragraphs.size());
                if (style.ellipsis() && (cutOff || (!wraps && paragraph.width(start, end) > width))) {
                    line = shortened(paragraph, start, width);
                }
                lines.add(line);
                start = end;
            } while (start < length && lines.size() < most);
        }
        return new TextLayout(lines, style);
    }

    /** Takes as many of Unicode's break opportunities as fit, and splits a word only if it is wider than a line. */
    private int nextBreak(Paragraph paragraph, BreakIterator breaks, int start, float width) {
        int best = start, length = paragraph.text.length();
        int fitting = paragraph.fit(start, length, width);
        for (int end = breaks.following(start); end != BreakIterator.DONE; end = breaks.next()) {
            if (paragraph.trimmed(start, end) > fitting) break;
            boolean hyphen = end < length && paragraph.text.charAt(end - 1) == SOFT_HYPHEN;
            if (!hyphen || paragraph.width(start, end) + widthOf("-") <= width) best = end;
        }
        return best > start ? best : Math.max(fitting, paragraph.nextGrapheme(start));
    }

    private Line wrapped(Paragraph paragraph, int start, int end, float width) {
        boolean more = end < paragraph.text.length();
        if (more && paragraph.text.charAt(end - 1) == SOFT_HYPHEN) return paragraph.marked(start, end - 1, "-");
        int trimmed = paragraph.trimmed(start, end);
        Line line = paragraph.line(start, trimmed, 0);
        if (!more || style.align() != TextStyle.Align.JUSTIFY) return line;
        long spaces = paragraph
                .text
                .substring(start, trimmed)
                .chars()
                .filter(c -> c == ' ')
                .count();
        return spaces == 0 ? line : paragraph.line(start, trimmed, (width - SLACK - line.width) / spaces);
    }

    private Line shortened(Paragraph paragraph, int start, float width) {
        int end = paragraph.fit(start, paragraph.text.length(), width - widthOf(ELLIPSIS));
        Line line = paragraph.marked(start, paragraph.trimmed(start, end), ELLIPSIS);
        // A letter that now ends its word may have taken a wider form.
        while (line.width > width && end > start) {
            end = paragraph.fit(start, end, paragraph.width(start, end) - SLACK - (line.width - width));
            line = paragraph.marked(start, paragraph.trimmed(start, end), ELLIPSIS);
        }
        return line;
    }

    private float widthOf(String mark) {
        return new Paragraph(setter, style, mark, 0, (byte) 0).width(0, mark.length());
    }
}
