package dev.basalt.examples.character;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.input.Devices;
import dev.basalt.input.Key;
import dev.basalt.transform.Transform;
import org.junit.jupiter.api.Test;

class PlaygroundTest {
    @Test
    void theScriptedPlayerClimbsTheStairsAndShelvesToItsSixCoins() {
        try (App app = App.start(
                new Playground(), LaunchOptions.of(LaunchOptions.Mode.HEADLESS).autoplay(true))) {
            for (int i = 0; i < 1500; i++) app.tick();
            assertThat(app.world()
                            .get(app.world().named("hero"), Playground.Hero.class)
                            .coins())
                    .isEqualTo(6);
        }
    }

    @Test
    void theKeysWalkAwayFromTheCamera() {
        try (App app = App.start(new Playground(), LaunchOptions.of(LaunchOptions.Mode.HEADLESS))) {
            app.world().resource(Devices.class).sink().key(Key.W, true);
            for (int i = 0; i < 60; i++) app.tick();
            assertThat(app.world()
                            .get(app.world().named("hero"), Transform.class)
                            .position()
                            .z())
                    .isCloseTo(2.8f, within(0.2f));
        }
    }
}
