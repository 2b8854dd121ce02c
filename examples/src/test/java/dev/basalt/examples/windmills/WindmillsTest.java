package dev.basalt.examples.windmills;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.transform.Transform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class WindmillsTest {
    @Test
    void theCommittedModelIsWhatItsGeneratorMakes() throws IOException {
        Path root = Path.of(System.getProperty("basalt.root"));
        Path fresh = Files.write(root.resolve("examples/target/windmill.glb"), WindmillFile.generate());
        assertThat(Files.mismatch(fresh, root.resolve("assets/windmill.glb")))
                .as("after changing the generator, copy %s to assets/", fresh)
                .isEqualTo(-1);
    }

    @Test
    void theSailsOfTheFirstMillTurnAtTheirSpeed() {
        try (App app = App.start(new Windmills(), LaunchOptions.of(LaunchOptions.Mode.HEADLESS))) {
            for (int i = 0; i < 60; i++) app.tick();
            Transform sails = app.world().get(app.world().named("Sails"), Transform.class);
            assertThat(sails.rotation().angle()).isCloseTo(0.6f, within(1e-3f));
        }
    }
}
