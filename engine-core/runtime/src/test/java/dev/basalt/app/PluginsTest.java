package dev.basalt.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Name;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PluginsTest {
    private static final LaunchOptions HEADLESS = LaunchOptions.of(LaunchOptions.Mode.HEADLESS);

    private final List<String> calls = new ArrayList<>();

    private class Logged implements Plugin {
        List<Class<? extends Plugin>> needs = List.of();
        String failsAt = "";

        @Override
        public List<Class<? extends Plugin>> dependencies() {
            return needs;
        }

        @Override
        public void start(App app) {
            note("start");
        }

        @Override
        public void stop(App app) {
            note("stop");
        }

        private void note(String step) {
            calls.add(step + " " + getClass().getSimpleName());
            if (failsAt.equals(step)) throw new IllegalStateException("cannot " + step);
        }
    }

    private final class Sound extends Logged {}

    private final class Music extends Logged {}

    private final class Jukebox extends Logged {}

    /** A plugin that the engine can create by itself. */
    public static final class Automatic implements Plugin {
        @Override
        public void start(App app) {
            app.world().spawn(new Name("automatic"));
        }
    }

    private final Sound sound = new Sound();
    private final Music music = new Music();
    private final Jukebox jukebox = new Jukebox();

    @Test
    void theyStartAfterTheirDependenciesAndStopInReverse() {
        jukebox.needs = List.of(Music.class, Automatic.class);
        music.needs = List.of(Sound.class);
        try (App app = App.start(game -> game.add(jukebox, music, sound), HEADLESS)) {
            assertThat(app.world().named("automatic")).isNotEqualTo(Entities.NONE);
        }
        assertThat(calls)
                .containsExactly(
                        "start Sound", "start Music", "start Jukebox", "stop Jukebox", "stop Music", "stop Sound");
    }

    @Test
    void aFailedStartStopsThoseBeforeItEvenIfOneOfThemFailsToo() {
        jukebox.failsAt = "start";
        music.failsAt = "stop";
        assertThatThrownBy(() -> App.start(game -> game.add(sound, music, jukebox), HEADLESS))
                .hasMessage("cannot start")
                .hasSuppressedException(new IllegalStateException("cannot stop"));
        assertThat(calls).containsExactly("start Sound", "start Music", "start Jukebox", "stop Music", "stop Sound");
    }

    @Test
    void cyclesMissingPluginsAndDuplicatesAreNamed() {
        music.needs = List.of(Sound.class);
        assertThatThrownBy(() -> App.start(game -> game.add(music), HEADLESS))
                .hasMessageContaining("Music needs the plugin Sound");
        assertThatThrownBy(() -> App.start(game -> game.add(sound, new Sound()), HEADLESS))
                .hasMessageContaining("added twice");
        sound.needs = List.of(Music.class);
        assertThatThrownBy(() -> App.start(game -> game.add(music, sound), HEADLESS))
                .hasMessageEndingWith("Music needs Sound needs Music");
        assertThat(calls).isEmpty();
    }

    @Test
    void anErrorInOneStopDoesNotSpareTheOthers() {
        Plugin unlinked = new Plugin() {
            @Override
            public void start(App app) {}

            @Override
            public void stop(App app) {
                throw new UnsatisfiedLinkError("no library");
            }
        };
        App app = App.start(game -> game.add(sound, unlinked), HEADLESS);
        assertThatThrownBy(app::close).hasMessage("no library");
        assertThat(calls).containsExactly("start Sound", "stop Sound");
    }

    /** A plugin whose constructor fails. */
    public static final class Broken implements Plugin {
        public Broken() {
            throw new BasaltException("The device is missing");
        }

        @Override
        public void start(App app) {}
    }

    @Test
    void aDependencyWhoseConstructorFailsReportsThatFailure() {
        music.needs = List.of(Broken.class);
        assertThatThrownBy(() -> App.start(game -> game.add(music), HEADLESS)).hasMessage("The device is missing");
    }
}
