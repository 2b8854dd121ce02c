package dev.basalt.build.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Runs the {@code main} method of each test class whose name ends in {@code Bench}. */
@Mojo(name = "bench", requiresDependencyResolution = ResolutionScope.TEST)
@Execute(phase = LifecyclePhase.PROCESS_TEST_CLASSES)
public final class BenchMojo extends RunMojo {
    /** A part of the name of the benchmarks to run; all of them by default. */
    @Parameter(property = "bench")
    String bench = "";

    @Override
    void perform() throws IOException {
        Path tests = Path.of(project.getBuild().getTestOutputDirectory());
        List<String> names = Folders.files(tests).keySet().stream()
                .filter(path -> path.endsWith("Bench.class"))
                .map(path -> path.replaceFirst("\\.class$", "").replace('/', '.'))
                .filter(name -> name.contains(bench))
                .toList();
        if (names.isEmpty()) throw new IOException("No test class has a name like *" + bench + "*Bench");
        for (String name : names) {
            launch(Stream.concat(Stream.of(tests), classPath().stream()).toList(), name, List.of());
        }
    }
}
