package dev.basalt.build.internal;

import java.io.IOException;
import java.util.List;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Writes {@code target/dist}, a folder that starts the game on a machine with no Java. */
@Mojo(
        name = "dist",
        defaultPhase = LifecyclePhase.PACKAGE,
        requiresDependencyResolution = ResolutionScope.RUNTIME,
        threadSafe = true)
public final class DistMojo extends GameMojo {
    /** The name of the file that players start. */
    @Parameter(defaultValue = "${project.artifactId}")
    String launcher = "";

    /** More JDK modules, for code that is reached only by reflection. */
    @Parameter
    List<String> modules = List.of();

    /** The flags of the runs that compile the game's shaders, or {@code none}. */
    @Parameter(property = "basalt.rehearsal", defaultValue = Recipe.REHEARSAL)
    String rehearsal = "";

    @Override
    void perform() throws IOException {
        var recipe = new Recipe(
                launcher,
                project.getVersion(),
                mainClass,
                classPath(),
                project.getBasedir().toPath(),
                assets.toPath(),
                target("dist"),
                Jvm.words(jvmFlags),
                modules,
                Recipe.rehearsalFlags(rehearsal));
        new Distribution(recipe, getLog()::info).write();
    }
}
