package dev.basalt.build.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Compiles the game and runs it, with its provided dependencies, such as the editor. */
@Mojo(name = "run", requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME)
@Execute(phase = LifecyclePhase.PROCESS_CLASSES)
public class RunMojo extends GameMojo {
    /** The game's flags, such as {@code --edit --watch}. */
    @Parameter(property = "args")
    String args = "";

    @Override
    void perform() throws IOException {
        launch(classPath(), mainClass, Jvm.gameFlags());
    }

    final void launch(List<Path> classPath, String main, List<String> flags) throws IOException {
        List<String> command = Jvm.command(Jvm.home());
        command.addAll(flags);
        command.addAll(Jvm.words(jvmFlags));
        command.add("@" + Jvm.argumentFile(target("basalt").resolve("run.args"), List.of("-cp", Jvm.join(classPath))));
        command.add(main);
        command.addAll(Jvm.words(args));
        ProcessBuilder program =
                new ProcessBuilder(command).directory(project.getBasedir()).inheritIO();
        // With no desktop session, Mesa's layer for choosing a device prints a harmless "error".
        if (System.getenv("XDG_RUNTIME_DIR") == null) program.environment().put("NODEVICE_SELECT", "1");
        int status = program.start().onExit().join().exitValue();
        if (status != 0) throw new IOException(main + " ended with status " + status + "; see above");
    }
}
