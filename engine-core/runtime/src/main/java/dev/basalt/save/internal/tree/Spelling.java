package dev.basalt.save.internal.tree;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;

/** Finds the name that was probably meant. */
public final class Spelling {
    private static final int MAX_COMPARED = 100;

    private Spelling() {}

    /** Returns the end of a message that gives the nearest of the valid names, or nothing if there are none. */
    public static String suggest(String typed, Collection<String> valid) {
        return valid.stream()
                .min(Comparator.<String>comparingInt(name -> score(typed, name))
                        .thenComparing(Comparator.naturalOrder()))
                .map(name -> "; did you mean \"" + name + "\"?")
                .orElse("");
    }

    /** A name that only lacks its prefix, as "transform" does, counts as one slip. */
    private static int score(String typed, String name) {
        return Math.min(distance(typed, name), 1 + distance(typed, name.substring(name.indexOf('.') + 1)));
    }

    /** The Levenshtein distance, ignoring case. */
    private static int distance(String first, String second) {
        String a = folded(first);
        String b = folded(second);
        int[] row = new int[b.length() + 1];
        Arrays.setAll(row, j -> j);
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int replaced = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, 1 + Math.min(row[j], row[j - 1]));
            }
        }
        return row[b.length()];
    }

    private static String folded(String name) {
        return name.substring(0, Math.min(MAX_COMPARED, name.length())).toLowerCase(Locale.ROOT);
    }
}
