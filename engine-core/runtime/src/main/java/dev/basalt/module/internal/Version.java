package dev.basalt.module.internal;

import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A release's three numbers. A label after them, as in {@code 1.2.0-beta}, takes no part in comparisons. */
record Version(int major, int minor, int patch) implements Comparable<Version> {
    private static final Pattern TEXT =
            Pattern.compile("(\\d{1,9})(?:\\.(\\d{1,9}))?(?:\\.(\\d{1,9}))?(?:[-+][0-9A-Za-z.+-]+)?");
    private static final Comparator<Version> ORDER = Comparator.comparingInt(Version::major)
            .thenComparingInt(Version::minor)
            .thenComparingInt(Version::patch);

    static @Nullable Version parse(String text) {
        Matcher parts = TEXT.matcher(text);
        return parts.matches() ? new Version(number(parts, 1), number(parts, 2), number(parts, 3)) : null;
    }

    /** Before 1.0 any minor release may break things, and afterwards only a major one. */
    boolean canStandFor(Version wanted) {
        return compareTo(wanted) >= 0 && major == wanted.major && (major > 0 || minor == wanted.minor);
    }

    @Override
    public int compareTo(Version other) {
        return ORDER.compare(this, other);
    }

    private static int number(Matcher parts, int group) {
        return parts.group(group) == null ? 0 : Integer.parseInt(parts.group(group));
    }
}
