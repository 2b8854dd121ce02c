package dev.basalt.examples;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.LaunchOptions;
import org.junit.jupiter.api.Assumptions;

/** Skips a test that has nothing to draw with, or fails it where everything should have been installed. */
public final class Drivers {
    private Drivers() {}

    public static void assumeVulkan() {
        try {
            App.start(app -> {}, LaunchOptions.of(LaunchOptions.Mode.OFFSCREEN).size(16, 16))
                    .close();
        } catch (BasaltException e) {
            if ("1".equals(System.getenv("BASALT_REQUIRE_ALL"))) throw e;
            Assumptions.abort(e.getMessage());
        }
    }
}
