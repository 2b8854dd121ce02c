package dev.basalt.cli;

import dev.basalt.app.BasaltException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Unmatched;

/** A command that the launcher script carries out itself, because it needs another build. It is here for its help. */
abstract class LauncherCommand extends Subcommand implements Runnable {
    @Unmatched
    List<String> arguments = new ArrayList<>();

    @Override
    public void run() {
        throw new BasaltException("Only the launcher can do that. In Basalt's checkout, run: ./basalt " + spec.name());
    }

    @Command(
            name = "test",
            customSynopsis = "basalt test [MAVEN_ARGUMENT...]",
            description = {
                "Installs what the tests need, then runs every check.",
                "The checks are the formatter, Checkstyle, Error Prone and the tests. Arguments go to Maven, for example: -pl engine-ecs/store -am"
            })
    static final class Test extends LauncherCommand {}

    @Command(
            name = "install",
            description = "Puts the engine, with its sources and Javadoc, in the local Maven repository.")
    static final class Install extends LauncherCommand {}

    @Command(name = "bench", description = "Runs JMH benchmarks and prints ratios to their peers.")
    static final class Bench extends LauncherCommand {}
}
