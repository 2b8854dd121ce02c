package dev.basalt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.AssetSource;
import dev.basalt.ecs.World;
import dev.basalt.editor.Edit;
import dev.basalt.editor.EditSession;
import dev.basalt.editor.Timeline;
import dev.basalt.examples.Assets;
import dev.basalt.tilemap.MapPartView;
import dev.basalt.tilemap.TileMap;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The editor with the modules that its own tests do not have. */
class EditingTest {
    private static final LaunchOptions HEADLESS =
            LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"lantern", "character"})
    void aWholeGameRewindsAndStops(String name) {
        try (App app = App.start(Catalogue.find(name).orElseThrow().game().get(), HEADLESS)) {
            World world = app.world();
            Timeline timeline = EditSession.open(app, folder).timeline();
            long[] hashes = new long[21];
            for (int tick = 0; tick < hashes.length; tick++) {
                hashes[tick] = world.hash();
                timeline.step();
            }
            timeline.seek(13);
            assertThat(world.hash()).isEqualTo(hashes[13]).isNotEqualTo(hashes[0]);
            timeline.stop();
            assertThat(world.hash()).isEqualTo(hashes[0]);
        }
    }

    @Test
    void aTileMapsPartsAreNeitherSavedNorCopied() {
        int ofOne;
        try (App app = App.start(game -> {}, HEADLESS)) {
            EditSession session = EditSession.open(app, folder);
            long map = session.apply(Edit.create("map", TileMap.side(Assets.Lantern.STEPS)))[0];
            long[] parts = partsIn(app);
            ofOne = parts.length;
            assertThat(session.dryRun(Edit.delete(parts[0]))).get().asString().contains("tile map's file");
            session.apply(Edit.duplicate(map));
            assertThat(partsIn(app)).hasSize(2 * ofOne);
            session.save();
        }
        try (App app = App.start(
                game -> game.world().resource(AssetManager.class).mount(AssetSource.folder(folder)), HEADLESS)) {
            assertThat(partsIn(app)).hasSize(2 * ofOne);
        }
    }

    private static long[] partsIn(App app) {
        return app.world().query(MapPartView.class).entities();
    }
}
