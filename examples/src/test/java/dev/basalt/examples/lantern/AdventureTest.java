package dev.basalt.examples.lantern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import dev.basalt.input.Devices;
import dev.basalt.input.InputFeed;
import dev.basalt.input.Key;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import org.junit.jupiter.api.Test;

class AdventureTest {
    private static App start(boolean autoplay, int threads) {
        return App.start(
                Adventure::setup,
                LaunchOptions.of(LaunchOptions.Mode.HEADLESS).autoplay(autoplay).threads(threads));
    }

    private static void run(App app, int ticks) {
        for (int i = 0; i < ticks; i++) app.tick();
    }

    private static void order(App app, Order.Kind kind, int choice) {
        app.world().resource(InputFeed.class).send(new Order(kind, choice));
        run(app, 3);
    }

    private static void goTo(World world, Thing.Kind kind) {
        for (ThingView thing : world.query(ThingView.class)) {
            if (thing.kind() != kind) continue;
            world.query(TransformMut.class).get(world.named("hero")).teleport(thing.homeX(), thing.homeY() + 0.05f, 0);
            return;
        }
    }

    @Test
    void theScriptedPlayerLightsTheBeaconAndARestoreChangesNothing() {
        try (App app = start(true, 2)) {
            World world = app.world();
            run(app, 1500);
            Snapshot onTheWay = world.snapshot();
            int ticks = 0;
            for (; ticks < 7000 && world.resource(Phase.class) != Phase.ENDED; ticks++) app.tick();
            assertThat(world.resource(Phase.class)).isEqualTo(Phase.ENDED);
            assertThat(world.resource(Progress.class))
                    .extracting(progress -> progress.level, progress -> progress.maxHearts)
                    .containsExactly(2, 4);
            long hash = world.hash();
            world.restore(onTheWay);
            run(app, ticks);
            assertThat(world.hash()).isEqualTo(hash);
        }
    }

    @Test
    void thornsCostAHeartAndTheLastSendsTheHeroBackToTheBrazier() {
        try (App app = start(false, 1)) {
            World world = app.world();
            order(app, Order.Kind.NEW_GAME, 0);
            goTo(world, Thing.Kind.BRAZIER);
            run(app, 5);
            float safe =
                    world.get(world.named("hero"), Transform.class).position().x();
            for (int left : new int[] {2, 1, 3}) {
                goTo(world, Thing.Kind.THORNS);
                run(app, 100);
                assertThat(world.resource(Progress.class).hearts).isEqualTo(left);
            }
            assertThat(world.resource(Progress.class).deaths).isEqualTo(1);
            assertThat(world.get(world.named("hero"), Transform.class)
                            .position()
                            .x())
                    .isCloseTo(safe, within(0.1f));
        }
    }

    @Test
    void theKeepersOtherGiftIsABrighterLantern() {
        try (App app = start(false, 1)) {
            World world = app.world();
            order(app, Order.Kind.NEW_GAME, 0);
            goTo(world, Thing.Kind.KEEPER);
            run(app, 3);
            world.resource(Devices.class).sink().key(Key.E, true);
            run(app, 3);
            assertThat(world.resource(Phase.class)).isEqualTo(Phase.TALKING);
            order(app, Order.Kind.ANSWER, 1);
            order(app, Order.Kind.ANSWER, 1);
            assertThat(world.resource(Phase.class)).isEqualTo(Phase.PLAYING);
            assertThat(world.resource(Progress.class))
                    .extracting(progress -> progress.bright, progress -> progress.maxHearts)
                    .containsExactly(true, 3);
        }
    }
}
