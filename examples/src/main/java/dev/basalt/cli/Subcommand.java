package dev.basalt.cli;

import java.io.PrintWriter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What most commands share: a help option, and somewhere to print results. */
abstract class Subcommand {
    @Spec
    CommandSpec spec;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }
}
