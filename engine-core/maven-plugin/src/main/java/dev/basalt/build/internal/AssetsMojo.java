package dev.basalt.build.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.maven.model.Resource;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Checks every asset, writes the class {@code Assets} beside the main class, and puts the assets on the class path. */
@Mojo(
        name = "assets",
        defaultPhase = LifecyclePhase.GENERATE_SOURCES,
        requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME,
        threadSafe = true)
public final class AssetsMojo extends GameMojo {
    static final String PROGRAM = "dev.basalt.formats.AssetSymbols";

    /** The type of each extension whose loader is part of the game, and so is not compiled yet. */
    @Parameter
    Map<String, String> assetTypes = Map.of();

    @Override
    void perform() throws IOException {
        Path sources = target("generated-sources").resolve("assets");
        Files.createDirectories(assets.toPath());
        if (!mainClass.contains(".")) throw new IOException("The main class " + mainClass + " must be in a package");
        List<String> arguments = new ArrayList<>(List.of(
                "-XX:TieredStopAtLevel=1",
                "-cp",
                Jvm.join(libraries()),
                PROGRAM,
                assets.toString(),
                sources.toString(),
                mainClass.substring(0, mainClass.lastIndexOf('.'))));
        assetTypes.forEach((extension, type) -> arguments.add(extension + "=" + type));
        List<String> command = Jvm.command(Jvm.home());
        command.add("@" + Jvm.argumentFile(target("basalt").resolve("assets.args"), arguments));
        Jvm.Outcome check = Jvm.run(new ProcessBuilder(command));
        check.require("An asset cannot be used");
        check.output().lines().forEach(getLog()::warn);
        project.addCompileSourceRoot(sources.toString());

        // Maven would leave behind the copy of a file that has gone, and the game would go on finding it.
        for (Map.Entry<String, Path> copy : Folders.files(
                        Path.of(project.getBuild().getOutputDirectory(), "assets"))
                .entrySet()) {
            if (!Files.exists(assets.toPath().resolve(copy.getKey()))) Files.delete(copy.getValue());
        }
        var resource = new Resource();
        resource.setDirectory(assets.toString());
        resource.setTargetPath("assets");
        resource.setExcludes(
                List.of("**/.*", "**/.*/**", "**/*.blend", "**/*.blend?", "**/*.psd", "**/*.xcf", "**/*.kra"));
        project.addResource(resource);
    }
}
