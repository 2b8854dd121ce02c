package dev.basalt.benchmarks;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Lays results out as text. */
final class Tables {
    private static final String ROW = "%-20s %-16s %16s %7s %9s  %s";

    private Tables() {}

    /** Returns a table in which each case starts with Basalt, and each other subject has its time over Basalt's. */
    static String ratios(List<Result> results) {
        List<String> lines = new ArrayList<>(
                List.of(String.format(Locale.ROOT, ROW, "case", "subject", "ns/op", "error", "/ basalt", "")));
        Map<String, List<Result>> cases = results.stream()
                .collect(Collectors.groupingBy(Result::caseName, LinkedHashMap::new, Collectors.toList()));
        for (List<Result> subjects : cases.values()) {
            subjects.sort(Comparator.comparing(result -> !result.subject().equals(Result.BASALT)));
            Result first = subjects.get(0);
            for (Result result : subjects) {
                boolean compared = result != first && first.subject().equals(Result.BASALT);
                lines.add(String.format(
                        Locale.ROOT,
                        ROW,
                        result.caseName(),
                        result.subject(),
                        String.format(Locale.ROOT, result.nanosPerOp() < 1000 ? "%.3f" : "%,.0f", result.nanosPerOp()),
                        Double.isNaN(result.errorNanos())
                                ? ""
                                : String.format(Locale.ROOT, "%.0f%%", 100 * result.errorNanos() / result.nanosPerOp()),
                        compared ? String.format(Locale.ROOT, "%.2f", result.nanosPerOp() / first.nanosPerOp()) : "",
                        result.note()));
            }
        }
        return lines.stream().map(line -> line.stripTrailing() + "\n").collect(Collectors.joining());
    }

    static String tsv(List<Result> results) {
        return results.stream()
                .map(result -> String.format(
                        Locale.ROOT, "%s\t%s\t%.4f\n", result.caseName(), result.subject(), result.nanosPerOp()))
                .collect(Collectors.joining("", "case\tsubject\tns_per_op\n", ""));
    }
}
