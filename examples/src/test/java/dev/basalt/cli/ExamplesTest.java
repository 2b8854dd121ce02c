package dev.basalt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.examples.Drivers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExamplesTest {
    static Stream<String> names() {
        return Catalogue.EXAMPLES.stream().map(Catalogue.Example::name);
    }

    /** The count takes in the objects and the memory that are left at exit. */
    @ParameterizedTest
    @MethodSource("names")
    void anExampleIsCleanUnderValidation(String name, @TempDir Path folder) throws IOException {
        Drivers.assumeVulkan();
        Path report = folder.resolve("report.json");
        Game example = Catalogue.find(name).orElseThrow().game().get();
        // As a lambda it loses its name, so that all examples share one cache of shaders and no player's files.
        int status = Engine.execute(
                app -> example.setup(app),
                "--offscreen",
                "--ticks=3",
                "--size=64x36",
                "--validate",
                "--report=" + report);

        assertThat(status).isZero();
        assertThat(Files.readString(report)).containsPattern("\"validationMessages\"\\s*:\\s*0\\b");
    }
}
