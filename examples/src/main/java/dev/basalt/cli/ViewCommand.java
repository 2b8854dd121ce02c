package dev.basalt.cli;

import dev.basalt.app.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.Unmatched;

/** Like {@link RunCommand} it declares no options, so that the engine's flags reach it as they were typed. */
@Command(
        name = "view",
        customSynopsis = "basalt view FILE [--animation NAME_OR_INDEX] [FLAG...]",
        description = "Shows a model, an image, a sprite, a map or a scene, and follows changes to it.")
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
        String animation = takeAnimation();
        return Engine.execute(
                new Viewer(arguments.get(0), animation),
                arguments.stream().skip(1).toArray(String[]::new));
    }

    /** Removes the one flag that is not the engine's, and returns its value. */
    private @Nullable String takeAnimation() {
        for (int i = 1; i < arguments.size(); i++) {
            if (arguments.get(i).startsWith("--animation=")) {
                return arguments.remove(i).substring("--animation=".length());
            }
            if (!arguments.get(i).equals("--animation")) continue;
            arguments.remove(i);
            if (i == arguments.size()) {
                throw new ParameterException(spec.commandLine(), "--animation needs a name or an index");
            }
            return arguments.remove(i);
        }
        return null;
    }
}
