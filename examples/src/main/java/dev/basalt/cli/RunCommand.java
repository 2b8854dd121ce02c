package dev.basalt.cli;

import dev.basalt.app.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.Unmatched;

/** It declares no options, so that every flag reaches the engine as it was typed. */
@Command(
        name = "run",
        customSynopsis = "basalt run [EXAMPLE] [FLAG...]",
        description = "Runs an example: " + Catalogue.DEFAULT + ", unless you name another.")
final class RunCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Unmatched
    List<String> arguments = new ArrayList<>();

    @Override
    public Integer call() {
        boolean named = !arguments.isEmpty() && !arguments.get(0).startsWith("-");
        String name = named ? arguments.get(0) : Catalogue.DEFAULT;
        List<String> flags = arguments.subList(named ? 1 : 0, arguments.size());
        Catalogue.Example example = Catalogue.find(name).orElseThrow(() -> unknown(name));
        if (!named && (flags.contains("--help") || flags.contains("-h"))) {
            spec.commandLine().usage(spec.commandLine().getOut());
            spec.commandLine().getOut().printf("Its flags are those of every game.%n%n");
        }
        return Engine.execute(example.game().get(), flags.toArray(String[]::new));
    }

    private ParameterException unknown(String name) {
        String names = Catalogue.EXAMPLES.stream().map(Catalogue.Example::name).collect(Collectors.joining(", "));
        return new ParameterException(
                spec.commandLine(), "There is no example called '" + name + "'. Choose from: " + names);
    }
}
