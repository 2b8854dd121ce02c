package dev.basalt.build;

import dev.basalt.build.internal.Distribution;
import dev.basalt.build.internal.Recipe;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Packages a game for players. Maven builds use the goal {@code basalt:dist}; other builds run this program. */
@Command(name = "Packager", description = "Writes a folder that starts a game on a machine with no Java.")
@SuppressWarnings("NullAway.Init") // picocli sets the required options.
public final class Packager {
    @Option(names = "--name", required = true, description = "The launcher's name.")
    private String name;

    @Option(names = "--game-version", required = true, description = "The game's version, for the record.")
    private String version;

    @Option(names = "--main-class", required = true, description = "The class that starts the game.")
    private String mainClass;

    @Option(
            names = "--class-path",
            required = true,
            description = "The game's class folders, and the jars that they need.")
    private String classPath;

    @Option(names = "--project", defaultValue = ".", description = "The project's folder, for its commit and licence.")
    private Path project;

    @Option(names = "--assets", defaultValue = "assets", description = "The asset folder.")
    private Path assets;

    @Option(names = "--out", required = true, description = "The folder to write or replace.")
    private Path out;

    @Option(names = "--jvm-flag", description = "One more flag for the player's JVM.")
    private List<String> jvmFlags = new ArrayList<>();

    @Option(names = "--module", description = "One more JDK module, for code that is reached only by reflection.")
    private List<String> modules = new ArrayList<>();

    @Option(
            names = "--rehearsal",
            defaultValue = Recipe.REHEARSAL,
            description = "The flags of the runs that compile shaders, or: none.")
    private String rehearsal;

    private Packager() {}

    /** Takes the options that it lists when given none. It exits with 1 after a failure, and 2 for bad options. */
    public static void main(String[] args) {
        Packager options = new Packager();
        CommandLine parser = new CommandLine(options);
        try {
            parser.parseArgs(args);
            new Distribution(options.recipe(), System.err::println).write();
        } catch (CommandLine.ParameterException e) {
            System.err.println(e.getMessage());
            parser.usage(System.err);
            System.exit(2);
        } catch (IOException e) {
            System.err.println("error: " + e.getMessage());
            System.exit(1);
        }
    }

    private Recipe recipe() {
        List<Path> entries = Pattern.compile(File.pathSeparator)
                .splitAsStream(classPath)
                .map(Path::of)
                .toList();
        return new Recipe(
                name,
                version,
                mainClass,
                entries,
                project,
                assets,
                out,
                jvmFlags,
                modules,
                Recipe.rehearsalFlags(rehearsal));
    }
}
