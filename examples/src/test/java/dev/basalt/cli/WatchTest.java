package dev.basalt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.console.Console;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import java.lang.ref.WeakReference;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Real games use far more of the engine than a test's own, and each part of it must let go of their code. */
class WatchTest {
    static Stream<String> examples() {
        return Boolean.getBoolean("basalt.allExamples")
                ? Catalogue.EXAMPLES.stream().map(Catalogue.Example::name)
                : Stream.of(
                        System.getProperty("basalt.examples", "lantern,terrain").split(","));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void aReloadChangesNoResultAndLeavesNothingBehind(String name) throws InterruptedException {
        LaunchOptions.Mode mode = LaunchOptions.Mode.valueOf(System.getProperty("basalt.mode", "HEADLESS"));
        LaunchOptions options = LaunchOptions.of(mode).size(160, 90);
        try (App app = App.start(Catalogue.find(name).orElseThrow().game().get(), options.watch(true))) {
            World world = app.world();
            play(app);
            long expected = hashAfterPlay(app);
            String systems = app.schedule().describe();
            WeakReference<ClassLoader> old = new WeakReference<>(app.classLoader());

            world.resource(Console.class).run("reload");
            app.frame();
            app.frame();
            assertThat(world.resource(Console.class).lines())
                    .extracting(Console.Line::text)
                    .anyMatch(line -> line.startsWith("Reloaded the code"));
            play(app);
            assertThat(world.hash()).isEqualTo(expected);
            assertThat(app.schedule().describe()).isEqualTo(systems);
            for (int i = 0; i < 10 && !old.refersTo(null); i++) {
                System.gc();
                Thread.sleep(50);
            }
            assertThat(old.refersTo(null)).as(() -> Leaks.path(app, old.get())).isTrue();
        }
    }

    private static long hashAfterPlay(App app) {
        Snapshot start = app.world().snapshot();
        play(app);
        long hash = app.world().hash();
        app.world().restore(start);
        return hash;
    }

    private static void play(App app) {
        for (int i = 0; i < 20; i++) app.tick();
        app.frame();
    }
}
