package dev.basalt.sprite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.AssetSource;
import dev.basalt.formats.Inspection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Checks other people's files against their known facts and exports. The corpus lies beside the checkout, if at all. */
class CorpusTest {
    private static final Path CORPUS = Path.of(System.getProperty("basalt.root", "."), "..", "shared", "corpus");

    @TestFactory
    Stream<DynamicTest> everyAsepriteAndTiledRow() throws IOException {
        if (!Files.isDirectory(CORPUS)) return Stream.empty();
        return Files.readAllLines(CORPUS.resolve("expected.tsv")).stream()
                .map(line -> line.split("\t"))
                .filter(row -> row[1].equals("aseprite") || row[1].equals("tiled"))
                .map(row -> DynamicTest.dynamicTest(row[0], () -> check(row[0], row[1], row[2])));
    }

    private static void check(String path, String kind, String facts) {
        try (var assets = new AssetManager()) {
            assets.mount(AssetSource.folder(CORPUS));
            Inspection found = Inspection.of(assets, path);
            assertThat(found.kind()).isEqualTo(kind);
            assertThat(found.factsText()).isEqualTo(facts);
            if (!kind.equals("aseprite")) return;
            SpriteSheet sheet = assets.load(SpriteSheet.asset(path));
            for (int frame = 0; frame < sheet.frames().size(); frame++) {
                String number = sheet.frames().size() == 1 ? "" : "_0" + (frame + 1);
                String export = path.replace(".aseprite", number + ".png");
                if (!Files.exists(CORPUS.resolve(export))) continue;
                int[] expected = Pack.pixels(assets.load(Asset.texture(export)));
                int[] ours = Pack.pixels(sheet.flatten(frame, assets));
                assertThat(IntStream.range(0, expected.length)
                                .filter(i -> ours[i] != expected[i])
                                .count())
                        .as("pixels that differ from " + export)
                        .isZero();
            }
        }
    }
}
