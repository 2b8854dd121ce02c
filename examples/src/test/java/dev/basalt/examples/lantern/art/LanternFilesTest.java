package dev.basalt.examples.lantern.art;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.AssetSource;
import dev.basalt.asset.TextureData;
import dev.basalt.sprite.SpriteSheet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LanternFilesTest {
    /** Compression differs between systems, so sprites are compared by what they decode to. */
    @Test
    void theCommittedSpritesAndLevelsAreWhatTheirGeneratorMakes(@TempDir Path fresh) throws IOException {
        Path committed = Path.of(System.getProperty("basalt.root"), "assets", "lantern");
        try (var stored = new AssetManager();
                var made = new AssetManager()) {
            stored.mount(AssetSource.folder(committed));
            made.mount(AssetSource.folder(fresh));
            for (Map.Entry<String, byte[]> file : LanternFiles.pictures().entrySet()) {
                String name = file.getKey();
                Files.write(fresh.resolve(name), file.getValue());
                if (!name.endsWith(".aseprite")) {
                    assertThat(committed.resolve(name)).hasSameBinaryContentAs(fresh.resolve(name));
                    continue;
                }
                SpriteSheet sheet = made.load(SpriteSheet.asset(name));
                assertThat(stored.load(SpriteSheet.asset(name)))
                        .as("after changing the art, run LanternFiles")
                        .isEqualTo(sheet);
                Asset<TextureData> atlas = sheet.frames().get(0).atlas();
                assertThat(stored.load(atlas).level(0))
                        .as(name)
                        .isEqualTo(made.load(atlas).level(0));
            }
        }
    }
}
