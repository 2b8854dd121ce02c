package dev.basalt.cli;

import picocli.CommandLine.Command;

@Command(name = "list", description = "Lists the examples.")
final class ListCommand extends Subcommand implements Runnable {
    @Override
    public void run() {
        for (Catalogue.Example example : Catalogue.EXAMPLES) {
            String note = example.name().equals(Catalogue.DEFAULT) ? " (the default)" : "";
            out().println(example.name() + "\t" + example.description() + note);
        }
    }
}
