package dev.basalt.cli;

import java.io.PrintWriter;

/** One line of the doctor's report. The remedy is empty when all is well. */
record Finding(String topic, Verdict verdict, String detail, String remedy) {
    enum Verdict {
        OK("ok"),
        /** Games run, but with something left out. */
        LIMITED("limited"),
        /** Games cannot be drawn. */
        MISSING("missing");

        private final String word;

        Verdict(String word) {
            this.word = word;
        }
    }

    static Finding ok(String topic, String detail) {
        return new Finding(topic, Verdict.OK, detail, "");
    }

    static Finding limited(String topic, String detail, String remedy) {
        return new Finding(topic, Verdict.LIMITED, detail, remedy);
    }

    static Finding missing(String topic, String detail, String remedy) {
        return new Finding(topic, Verdict.MISSING, detail, remedy);
    }

    void print(PrintWriter out) {
        out.printf("%-11s %-8s %s%n", topic, verdict.word, detail);
        if (!remedy.isEmpty()) out.printf("%20s %s%n", "", remedy);
    }
}
