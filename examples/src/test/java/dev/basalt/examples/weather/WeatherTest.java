package dev.basalt.examples.weather;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.ecs.Query;
import dev.basalt.effects.DecalView;
import dev.basalt.input.Devices;
import dev.basalt.input.Key;
import org.junit.jupiter.api.Test;

class WeatherTest {
    private static void run(App app, int ticks) {
        for (int i = 0; i < ticks; i++) {
            app.tick();
            app.frame();
        }
    }

    @Test
    void rainLeavesSpotsThatDryOnceItSnows() {
        try (App app = App.start(new Weather(), LaunchOptions.of(LaunchOptions.Mode.HEADLESS))) {
            Query<DecalView> decals = app.world().query(DecalView.class);
            int lasting = decals.count();
            run(app, 100);
            assertThat(decals.count()).isEqualTo(lasting + 100);

            app.world().resource(Devices.class).sink().key(Key.SPACE, true);
            run(app, 310);
            assertThat(app.world().resource(Weather.Forecast.class)).isEqualTo(Weather.Forecast.SNOW);
            assertThat(decals.count()).isEqualTo(lasting);
        }
    }
}
