package dev.basalt.editor.internal;

import dev.basalt.input.Key;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** A key and the modifiers held with it. On macOS, Command counts as Ctrl. */
public record Chord(Key key, boolean ctrl, boolean shift, boolean alt) {
    public static Chord of(Key key) {
        return new Chord(key, false, false, false);
    }

    public static Chord ctrl(Key key) {
        return new Chord(key, true, false, false);
    }

    public static Chord shift(Key key) {
        return new Chord(key, false, true, false);
    }

    public static Chord alt(Key key) {
        return new Chord(key, false, false, true);
    }

    public Chord withShift() {
        return new Chord(key, ctrl, true, alt);
    }

    /** Reads what {@link #toString} wrote. */
    public static Optional<Chord> parse(String text) {
        String name = text.substring(text.lastIndexOf('+') + 1);
        return Arrays.stream(Key.values())
                .filter(key -> nameOf(key).equals(name))
                .map(key -> new Chord(key, text.contains("Ctrl+"), text.contains("Shift+"), text.contains("Alt+")))
                .findFirst();
    }

    @Override
    public String toString() {
        return (ctrl ? "Ctrl+" : "") + (shift ? "Shift+" : "") + (alt ? "Alt+" : "") + nameOf(key);
    }

    private static String nameOf(Key key) {
        String words = key.name().replace("DIGIT_", "").replace('_', ' ');
        return words.charAt(0) + words.substring(1).toLowerCase(Locale.ROOT);
    }
}
