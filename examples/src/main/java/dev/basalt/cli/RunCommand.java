package dev.basalt.cli;

import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.module.Modules;
import java.io.File;
import java.nio.file.Path;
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
        customSynopsis = "basalt run [EXAMPLE | JAR | FOLDER] [FLAG...]",
        description = "Runs an example: " + Catalogue.DEFAULT + ", unless you name another, or a game's modules.")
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
        Game game = Catalogue.find(name).map(example -> example.game().get()).orElseGet(() -> modules(name));
        if (!named && (flags.contains("--help") || flags.contains("-h"))) {
            spec.commandLine().usage(spec.commandLine().getOut());
            spec.commandLine().getOut().printf("Its flags are those of every game.%n%n");
        }
        return Engine.execute(game, flags.toArray(String[]::new));
    }

    private Game modules(String name) {
        if (!name.endsWith(".jar") && !new File(name).isDirectory()) throw unknown(name);
        return Modules.game(Path.of(name));
    }

    private ParameterException unknown(String name) {
        String names = Catalogue.EXAMPLES.stream().map(Catalogue.Example::name).collect(Collectors.joining(", "));
        return new ParameterException(
                spec.commandLine(), "There is no example called '" + name + "'. Choose from: " + names);
    }
}
