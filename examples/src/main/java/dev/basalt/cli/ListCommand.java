package dev.basalt.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "list", description = "Lists the examples.")
final class ListCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    @Override
    public void run() {
        for (Catalogue.Example example : Catalogue.EXAMPLES) {
            String note = example.name().equals(Catalogue.DEFAULT) ? " (the default)" : "";
            spec.commandLine().getOut().println(example.name() + "\t" + example.description() + note);
        }
    }
}
