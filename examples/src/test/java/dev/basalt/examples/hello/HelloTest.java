package dev.basalt.examples.hello;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.input.Devices;
import dev.basalt.input.Key;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class HelloTest {
    private static String withoutIndentation(String text) {
        return text.replaceAll("(?m)^ +", "").strip();
    }

    @Test
    void holdingAKeyRollsTheBallOverOnePrize() {
        try (App app = App.start(new Hello(), LaunchOptions.of(LaunchOptions.Mode.HEADLESS))) {
            app.world().resource(Devices.class).sink().key(Key.D, true);
            for (int i = 0; i < 90; i++) {
                app.tick();
                app.frame();
            }
            assertThat(app.world().query(PrizeView.class).count()).isEqualTo(11);
        }
    }

    @Test
    void theReadmeShowsThisCode() throws IOException {
        Path root = Path.of(System.getProperty("basalt.root"));
        String source = Files.readString(root.resolve("examples/src/main/java/dev/basalt/examples/hello/Hello.java"));
        assertThat(withoutIndentation(Files.readString(root.resolve("README.md"))))
                .contains(withoutIndentation(source.substring(source.indexOf("/**"))));
    }
}
