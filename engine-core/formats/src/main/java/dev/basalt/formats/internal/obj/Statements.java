package dev.basalt.formats.internal.obj;

import com.fasterxml.jackson.core.io.NumberInput;
import dev.basalt.app.BasaltException;
import java.util.Locale;

/** Reads the statements of an OBJ or MTL file word by word, whatever its line endings and spacing. */
final class Statements {
    private final String text;
    private final String prefix;
    private int at;
    private int line = 1;
    private boolean started;

    /** Errors start with the prefix, which names the file where the manager would not. */
    Statements(String text, String prefix) {
        this.text = text;
        this.prefix = prefix;
    }

    /** Moves to the next statement and returns its keyword in lower case, or an empty string at the end. */
    String next() {
        while (true) {
            if (started) {
                while (hasWord()) word();
                while (at < text.length() && !endsLine(text.charAt(at))) at++;
                if (at == text.length()) return "";
                passLineEnd();
            }
            started = true;
            if (hasWord()) return word().toLowerCase(Locale.ROOT);
        }
    }

    /** Returns whether the statement has another word before its end or a comment. */
    boolean hasWord() {
        skipSpace();
        return at < text.length() && !endsLine(text.charAt(at)) && text.charAt(at) != '#';
    }

    String word() {
        skipSpace();
        int start = at;
        while (at < text.length() && !isSpace(text.charAt(at)) && !endsLine(text.charAt(at)) && !continues()) at++;
        return text.substring(start, at);
    }

    String peek() {
        skipSpace();
        int start = at;
        String word = word();
        at = start;
        return word;
    }

    /** Returns the rest of the line, since names may hold spaces and, from 3ds Max, a {@code #}. */
    String rest() {
        skipSpace();
        int start = at;
        while (at < text.length() && !endsLine(text.charAt(at))) at++;
        int end = at;
        while (end > start && isSpace(text.charAt(end - 1))) end--;
        boolean quoted = end - start >= 2 && text.charAt(start) == '"' && text.charAt(end - 1) == '"';
        return quoted ? text.substring(start + 1, end - 1) : text.substring(start, end);
    }

    /** Returns a name without what may be a comment after it. */
    static String uncommented(String name) {
        for (int i = 1; i < name.length(); i++) {
            if (name.charAt(i) == '#' && isSpace(name.charAt(i - 1))) {
                return name.substring(0, i).strip();
            }
        }
        return name;
    }

    float number() {
        if (!hasWord()) throw error("a number is missing");
        String word = data();
        try {
            float value = NumberInput.parseFloat(word, true);
            if (Float.isFinite(value)) return value;
        } catch (NumberFormatException e) {
            if (word.indexOf(',') >= 0) throw error(quoted(word) + " is not a number; write decimals with a point");
        }
        throw error(quoted(word) + " is not a finite number");
    }

    /** Returns a word that cannot hold a {@code #}, so that a comment may follow it with no space between. */
    String data() {
        String word = word();
        int comment = word.indexOf('#');
        // "1.#QNAN" is how old Windows programs print NaN.
        if (comment <= 0 || word.charAt(comment - 1) == '.') return word;
        at -= word.length() - comment;
        return word.substring(0, comment);
    }

    static boolean isNaN(String word) {
        return word.contains(".#") || word.toLowerCase(Locale.ROOT).contains("nan");
    }

    boolean atEnd() {
        return at == text.length();
    }

    int line() {
        return line;
    }

    BasaltException error(String problem) {
        return new BasaltException(prefix + "line " + line + ": " + problem);
    }

    static String quoted(String word) {
        return "'" + (word.length() > 40 ? word.substring(0, 40) + "..." : word) + "'";
    }

    private void skipSpace() {
        while (at < text.length()) {
            if (isSpace(text.charAt(at))) {
                at++;
            } else if (continues()) {
                while (at < text.length() && !endsLine(text.charAt(at))) at++;
                if (at < text.length()) passLineEnd();
            } else {
                return;
            }
        }
    }

    /** A backslash at the end of a line joins the next one to it. */
    private boolean continues() {
        if (text.charAt(at) != '\\') return false;
        int next = at + 1;
        while (next < text.length() && isSpace(text.charAt(next))) next++;
        return next == text.length() || endsLine(text.charAt(next));
    }

    private void passLineEnd() {
        at += text.startsWith("\r\n", at) ? 2 : 1;
        line++;
    }

    private static boolean endsLine(char c) {
        return c == '\n' || c == '\r';
    }

    /** Also counts a no-break space, the mark of a file that was appended, and DOS's end-of-file character. */
    private static boolean isSpace(char c) {
        return c <= ' ' ? !endsLine(c) : c == '\u00a0' || c == '\ufeff';
    }
}
