package dev.basalt.cli;

import dev.basalt.app.BasaltException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line. Results go to standard output; bad input exits with 1 and bad usage with 2. */
@Command(
        name = "basalt",
        description = "An ECS game engine for Java. Start with: basalt run",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        subcommands = {
            RunCommand.class,
            ListCommand.class,
            ViewCommand.class,
            EditCommand.class,
            InspectCommand.class,
            NewCommand.class,
            LauncherCommand.Install.class,
            DoctorCommand.class,
            LauncherCommand.Test.class,
            LauncherCommand.Bench.class,
            CommandLine.HelpCommand.class,
        })
public final class Main implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    public static void main(String[] args) {
        if (Arrays.stream(args).anyMatch(arg -> arg.equals("--watch") || arg.startsWith("--scripts"))) watchCheckout();
        System.exit(commandLine().execute(args));
    }

    /** The launcher runs copies of the jars, from which neither the sources nor the assets could be found. */
    private static void watchCheckout() {
        String root = System.getProperty("basalt.root");
        if (root == null) return;
        System.getProperties()
                .putIfAbsent(
                        "basalt.sources",
                        Path.of(root, "examples/src/main/java").toString());
        System.getProperties()
                .putIfAbsent("basalt.assets", Path.of(root, "assets").toString());
    }

    static CommandLine commandLine() {
        CommandLine line = new CommandLine(new Main());
        // A file may well be called @2x.png.
        line.setExpandAtFiles(false);
        line.setParameterExceptionHandler((e, args) -> badUsage(e));
        line.setExecutionExceptionHandler((e, command, parsed) -> {
            if (!(e instanceof BasaltException)) throw e;
            command.getErr().println(e.getMessage());
            return ExitCode.SOFTWARE;
        });
        return line;
    }

    @Override
    public Integer call() {
        spec.commandLine().usage(spec.commandLine().getErr());
        return ExitCode.USAGE;
    }

    private static int badUsage(ParameterException e) {
        CommandLine command = e.getCommandLine();
        command.getErr().println(e.getMessage());
        UnmatchedArgumentException.printSuggestions(e, command.getErr());
        command.getErr().println("See: " + command.getCommandSpec().qualifiedName() + " --help");
        return ExitCode.USAGE;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"Basalt " + (version == null ? "(not built as a jar)" : version)};
        }
    }
}
