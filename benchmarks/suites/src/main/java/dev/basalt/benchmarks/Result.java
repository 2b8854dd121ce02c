package dev.basalt.benchmarks;

/**
 * One subject's time in one case.
 *
 * @param subject {@code basalt}, or what it is compared with
 * @param errorNanos half the width of the 99.9% confidence interval, or NaN
 * @param note what else a reader needs, such as how much was drawn
 */
public record Result(String caseName, String subject, double nanosPerOp, double errorNanos, String note) {
    public static final String BASALT = "basalt";
}
