package dev.basalt.cli;

import java.nio.file.Path;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** The launcher has installed the engine by the time that this runs. */
@Command(name = "new", description = "Creates a Maven project with a small game, a test and a benchmark.")
final class NewCommand extends Subcommand implements Runnable {
    @Parameters(
            paramLabel = "DIR",
            description = "A folder that is empty or does not exist. Its name becomes the game's.")
    Path folder = Path.of("");

    @Option(
            names = "--package",
            paramLabel = "NAME",
            description = "The Java package; by default com.example and the game's name.")
    @Nullable
    String packageName;

    @Override
    public void run() {
        if (packageName != null && !SourceVersion.isName(packageName)) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--package " + packageName + " is not a Java package name, such as com.example.gems");
        }
        new ProjectTemplate(folder, packageName).write();
        out().println("Created " + folder + ". To play it:");
        out().println("  cd " + (folder.toString().matches("[\\w./\\\\:-]+") ? folder : "\"" + folder + '"'));
        out().println("  ./mvnw -q basalt:run");
    }
}
