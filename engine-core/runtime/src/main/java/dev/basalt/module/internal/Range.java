package dev.basalt.module.internal;

import dev.basalt.save.internal.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The releases that a module works with: {@code 1.2}, comparisons such as {@code >=1.2 <3}, or {@code *}. */
record Range(String text, List<Predicate<Version>> tests) {
    private static final Pattern TERM = Pattern.compile("\\G\\s*(>=|<=|>|<|=|)\\s*([^\\s<>=]+)\\s*");

    static Range of(Tree tree) {
        String text = tree.text().strip();
        List<Predicate<Version>> tests = new ArrayList<>();
        if (text.equals("*")) return new Range(text, tests);
        Matcher term = TERM.matcher(text);
        int end = 0;
        while (term.find()) {
            Version bound = Version.parse(term.group(2));
            if (bound == null) break;
            tests.add(test(term.group(1), bound));
            end = term.end();
        }
        if (tests.isEmpty() || end < text.length()) {
            throw tree.expected("a range of versions, such as \"1.2\", \">=1.2 <3\" or \"*\"");
        }
        return new Range(text, tests);
    }

    boolean holds(String release) {
        Version version = Version.parse(release);
        return tests.stream().allMatch(test -> version != null && test.test(version));
    }

    private static Predicate<Version> test(String comparison, Version bound) {
        return switch (comparison) {
            case ">=" -> version -> version.compareTo(bound) >= 0;
            case "<=" -> version -> version.compareTo(bound) <= 0;
            case ">" -> version -> version.compareTo(bound) > 0;
            case "<" -> version -> version.compareTo(bound) < 0;
            case "=" -> bound::equals;
            default -> version -> version.canStandFor(bound);
        };
    }
}
