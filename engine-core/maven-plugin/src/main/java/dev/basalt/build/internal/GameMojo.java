package dev.basalt.build.internal;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/** What the goals share. */
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
abstract class GameMojo extends AbstractMojo {
    @Parameter(defaultValue = "${project}", readonly = true)
    MavenProject project;

    /** The class that starts the game. */
    @Parameter(property = "basalt.mainClass", required = true)
    String mainClass;

    /** The game's asset folder. */
    @Parameter(defaultValue = "${project.basedir}/assets")
    File assets;

    /** More flags for the game's JVM, such as {@code -Xmx2g}. */
    @Parameter(property = "basalt.jvmFlags")
    String jvmFlags = "";

    abstract void perform() throws IOException;

    @Override
    public final void execute() throws MojoFailureException {
        try {
            perform();
        } catch (IOException e) {
            // A file system's own message is often just a path.
            throw new MojoFailureException(e.getClass() == IOException.class ? e.getMessage() : e.toString());
        }
    }

    /** Returns the dependencies in the scopes that the goal asks for. */
    final List<Path> libraries() {
        return project.getArtifacts().stream()
                .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath())
                .map(Artifact::getFile)
                .map(File::toPath)
                .toList();
    }

    final List<Path> classPath() {
        return Stream.concat(Stream.of(Path.of(project.getBuild().getOutputDirectory())), libraries().stream())
                .toList();
    }

    final Path target(String name) {
        return Path.of(project.getBuild().getDirectory(), name);
    }
}
