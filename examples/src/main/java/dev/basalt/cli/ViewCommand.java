package dev.basalt.cli;

import dev.basalt.app.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.Unmatched;

/** Like {@link RunCommand} it declares no options, so that the engine's flags reach it as they were typed. */
@Command(
        name = "view",
        customSynopsis = "basalt view FILE [FLAG...]",
        description = "Shows a model, an image or a scene, framed and lit, and follows changes to it. Drag to orbit.")
final class ViewCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Unmatched
    List<String> arguments = new ArrayList<>();

    @Override
    public Integer call() {
        if (arguments.contains("--help") || arguments.contains("-h")) {
            spec.commandLine().usage(spec.commandLine().getOut());
            spec.commandLine().getOut().println("Its flags are those of every game; see: basalt run --help");
            return ExitCode.OK;
        }
        if (arguments.isEmpty() || arguments.get(0).startsWith("-")) {
            throw new ParameterException(spec.commandLine(), "Name the file to show first: basalt view FILE [FLAG...]");
        }
        return Engine.execute(
                new Viewer(arguments.get(0)), arguments.stream().skip(1).toArray(String[]::new));
    }
}
