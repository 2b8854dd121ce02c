package dev.basalt.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.asset.AssetLoader;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.AssetSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Checks other people's files against their known facts. The corpus lies beside the checkout, if it is there at all. */
class CorpusTest {
    private static final Path CORPUS = Path.of(System.getProperty("basalt.root", "."), "..", "shared", "corpus");

    @TestFactory
    Stream<DynamicTest> everyRowOfAKindThatWeLoad() throws IOException {
        if (!Files.isDirectory(CORPUS)) {
            System.err.println("There is no corpus at " + CORPUS + ", so only generated files are tested.");
            return Stream.empty();
        }
        try (var assets = new AssetManager()) {
            List<String> kinds =
                    assets.loaders().stream().map(AssetLoader::kind).toList();
            return Files.readAllLines(CORPUS.resolve("expected.tsv")).stream()
                    .map(line -> line.split("\t"))
                    .filter(row -> kinds.contains(row[1]))
                    .map(row -> DynamicTest.dynamicTest(row[0], () -> check(row[0], row[1], row[2])));
        }
    }

    private static void check(String path, String kind, String facts) {
        try (var assets = new AssetManager()) {
            assets.mount(AssetSource.folder(CORPUS));
            Inspection found = Inspection.of(assets, path);
            assertThat(found.kind()).isEqualTo(kind);
            for (String fact : facts.split(" ")) {
                String[] approximate = fact.split("~");
                if (approximate.length == 1) {
                    assertThat(found.factsText().split(" ")).contains(fact);
                } else {
                    double expected = Double.parseDouble(approximate[1]);
                    assertThat((Double) found.facts().get(approximate[0]))
                            .as(fact)
                            .isCloseTo(expected, within(expected / 100));
                }
            }
        }
    }
}
