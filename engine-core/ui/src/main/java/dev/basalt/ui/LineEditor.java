package dev.basalt.ui;

import com.ibm.icu.text.BreakIterator;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;

/** A line of text with a caret, a selection and a history. Edits never split a user-perceived character. */
final class LineEditor {
    private static final int MAX_HISTORY = 100;

    private record Version(String text, int caret) {}

    String text = "";
    int caret;
    /** The selection's other end, which is the caret if there is none. */
    int anchor;

    int maxLength = 1000;

    private final BreakIterator graphemes = BreakIterator.getCharacterInstance(Locale.ROOT);
    private final Deque<Version> past = new ArrayDeque<>();
    private final Deque<Version> future = new ArrayDeque<>();

    void reset(String value) {
        text = value;
        caret = anchor = value.length();
        past.clear();
        future.clear();
    }

    String selection() {
        return text.substring(Math.min(caret, anchor), Math.max(caret, anchor));
    }

    void moveTo(int index, boolean selecting) {
        caret = index;
        if (!selecting) anchor = index;
    }

    /** Returns the index one character or one word from the caret. */
    int neighbour(boolean forward, boolean word) {
        graphemes.setText(text);
        int at = caret, limit = forward ? text.length() : 0;
        boolean inWord = false;
        while (at != limit) {
            int next = forward ? graphemes.following(at) : graphemes.preceding(at);
            if (!word) return next;
            boolean letter = Character.isLetterOrDigit(text.codePointAt(Math.min(at, next)));
            if (inWord && !letter) break;
            inWord = letter;
            at = next;
        }
        return at;
    }

    /** Deletes the selection, or with none, the next character or word. */
    void delete(boolean forward, boolean word) {
        if (caret == anchor) anchor = neighbour(forward, word);
        replace("");
    }

    /** Puts as much of some text as fits in place of the selection, with its line ends as spaces. */
    void replace(String typed) {
        String before = text.substring(0, Math.min(caret, anchor)), after = text.substring(Math.max(caret, anchor));
        String clean = typed.replaceAll("\\R|\\t", " ").replaceAll("\\p{Cc}", "");
        int room = maxLength - before.codePointCount(0, before.length()) - after.codePointCount(0, after.length());
        if (clean.codePointCount(0, clean.length()) > room) {
            graphemes.setText(clean);
            int end = clean.offsetByCodePoints(0, Math.max(0, room));
            clean = clean.substring(0, graphemes.isBoundary(end) ? end : graphemes.preceding(end));
        }
        String next = before + clean + after;
        if (!next.equals(text)) {
            past.push(new Version(text, caret));
            if (past.size() > MAX_HISTORY) past.removeLast();
            future.clear();
        }
        text = next;
        caret = anchor = before.length() + clean.length();
    }

    void undo(boolean redo) {
        Version version = (redo ? future : past).poll();
        if (version == null) return;
        (redo ? past : future).push(new Version(text, caret));
        text = version.text;
        caret = anchor = version.caret;
    }
}
