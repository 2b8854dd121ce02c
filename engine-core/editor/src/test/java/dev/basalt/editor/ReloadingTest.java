package dev.basalt.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.Game;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.internal.shared.Watcher;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.Service;
import dev.basalt.transform.Transform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The session across a reload, which here sets the same classes up again. */
public class ReloadingTest extends Yard {
    /** The session has to start before the game's set-up, as the editor's does. */
    private static Path assetFolder;

    /** Stands in for the compiler. */
    @Service
    public static final class Swapping implements Watcher {
        private Game game;
        private Swapper swapper;

        @Override
        public Code open(Game opened, LaunchOptions options) {
            game = opened;
            return code();
        }

        private Code code() {
            return new Code(() -> game, new ClassLoader(getClass().getClassLoader()) {}, app -> {});
        }

        @Override
        public void start(App app) {
            app.world().setResource(this);
            EditSession.open(app, assetFolder);
        }

        @Override
        public void attach(Swapper given) {
            swapper = given;
        }

        @Override
        public List<Path> assetFolders() {
            return List.of();
        }

        @Override
        public boolean recover(Throwable failure) {
            return false;
        }
    }

    @Override
    void open() {
        assetFolder = folder;
        app = App.start(
                game(started -> {}),
                LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1).watch(true));
        world = app.world();
        session = world.resource(EditSession.class);
        timeline = session.timeline();
    }

    private Optional<Throwable> reload(boolean keepWorld) {
        Swapping watcher = world.resource(Swapping.class);
        return watcher.swapper.swap(watcher.code(), keepWorld);
    }

    private void edit() {
        session.apply(Edit.all(
                "Several",
                Edit.instantiate(LAMP, Transform.at(5, 0, 0)),
                Edit.move(v(0, 1, 0), named("post")),
                Edit.material(PAINT, Material.of(Color.BLUE))));
    }

    private void assertEdited() {
        assertThat(positionOf(named("post")).y).isEqualTo(1);
        assertThat(positionOf(named("bulb"))).isEqualTo(v(5, 2, 0));
        assertThat(world.resource(AssetManager.class).load(PAINT).baseColor()).isEqualTo(Color.BLUE);
    }

    @Test
    void theTimelineStartsAnewAndStopStillFindsTheEditedScene() throws IOException {
        edit();
        long edited = world.hash();
        for (int i = 0; i < 20; i++) timeline.step();
        long playing = world.hash();

        assertThat(reload(true)).isEmpty();
        assertThat(world.hash()).isEqualTo(playing);
        assertThat(List.of(timeline.firstTick(), timeline.lastTick())).containsOnly(20L);
        for (int i = 0; i < 20; i++) timeline.step();
        timeline.seek(20);
        assertThat(world.hash()).isEqualTo(playing);

        timeline.stop();
        assertThat(world.hash()).isEqualTo(edited);
        assertEdited();
        assertThat(session.isDirty()).isTrue();
        assertThat(Files.readString(session.save().get(0))).contains("lamp.scene", "post", "paint");
    }

    @Test
    void aChangedSetUpShowsAtOnceUnderTheEditsSavedOrNot() {
        edit();
        session.save();
        session.apply(Edit.rename(named("wheel"), "tyre"));
        first = game -> game.world().spawn(new Name("well"));

        assertThat(reload(true)).isEmpty();
        assertEdited();
        assertThat(List.of(named("well"), named("tyre"))).doesNotContain(Entities.NONE);
        assertThat(timeline.state()).isEqualTo(Timeline.State.EDITING);
        session.save();
        try (App game = startWithoutEditor()) {
            assertThat(game.world().entityCount()).isEqualTo(world.entityCount());
            assertThat(game.world().named("tyre")).isNotEqualTo(Entities.NONE);
        }
    }

    @Test
    void aRestartKeepsUnsavedEdits() {
        edit();
        for (int i = 0; i < 5; i++) timeline.step();
        assertThat(reload(false)).isEmpty();
        assertThat(timeline.tick()).isZero();
        assertEdited();
    }

    @Test
    void codeThatFailsLosesNothing() {
        edit();
        long edited = world.hash();
        first = game -> {
            first = again -> {};
            throw new IllegalStateException("broken");
        };
        assertThat(reload(true)).isPresent();
        assertThat(world.hash()).isEqualTo(edited);
        assertEdited();
    }
}
