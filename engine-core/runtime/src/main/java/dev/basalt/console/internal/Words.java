package dev.basalt.console.internal;

import java.util.ArrayList;
import java.util.List;

/** Cuts a line into commands, and those into words. */
final class Words {
    /** The words of each command, of which the last may be empty. */
    final List<List<String>> commands = new ArrayList<>(List.of(new ArrayList<>()));
    /** Where the word that the line ends in begins, or the line's length if it ends between words. */
    int lastWordAt;

    boolean endsInWord;
    boolean endsInComment;
    boolean quoteIsOpen;

    private final StringBuilder word = new StringBuilder();

    Words(String line) {
        for (int i = 0; i < line.length() && !endsInComment; i++) {
            char c = line.charAt(i);
            if (quoteIsOpen) {
                // Any other backslash stands for itself, as in a Windows path.
                boolean escapes = c == '\\' && i + 1 < line.length() && "\"\\".indexOf(line.charAt(i + 1)) >= 0;
                quoteIsOpen = c != '"';
                if (quoteIsOpen) word.append(escapes ? line.charAt(++i) : c);
            } else if (isSpace(c) || c == ';') {
                endWord();
                if (c == ';' || c == '\n' || c == '\r') commands.add(new ArrayList<>());
            } else if (c == '#' && !endsInWord) {
                endsInComment = true;
            } else {
                if (!endsInWord) lastWordAt = i;
                endsInWord = true;
                quoteIsOpen = c == '"';
                if (!quoteIsOpen) word.append(c);
            }
        }
        if (endsInWord) {
            last().add(word.toString());
        } else {
            lastWordAt = line.length();
        }
    }

    List<String> last() {
        return commands.get(commands.size() - 1);
    }

    /** Returns a word as it must be typed to be read back. */
    static String quoted(String word) {
        boolean plain = !word.isEmpty()
                && word.charAt(0) != '#'
                && word.chars().noneMatch(c -> isSpace((char) c) || c == ';' || c == '"');
        return plain ? word : '"' + word.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    /** Text that was pasted may hold spaces that do not break, or begin with a byte-order mark. */
    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\uFEFF';
    }

    private void endWord() {
        if (endsInWord) last().add(word.toString());
        word.setLength(0);
        endsInWord = false;
    }
}
