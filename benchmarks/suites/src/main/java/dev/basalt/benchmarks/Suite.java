package dev.basalt.benchmarks;

/** A group of cases that {@code ./basalt bench} runs by name. */
public interface Suite {
    String name();

    void run(Bench bench);
}
