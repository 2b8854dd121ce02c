package dev.basalt.mixer.internal.decode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.AssetSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Checks other people's files against their known facts. The corpus lies beside the checkout, if it is there at all. */
class CorpusTest {
    private static final Path CORPUS = Path.of(System.getProperty("basalt.root", "."), "..", "shared", "corpus");

    @TestFactory
    Stream<DynamicTest> everyAudioRow() throws IOException {
        if (!Files.isDirectory(CORPUS)) {
            System.err.println("There is no corpus at " + CORPUS + ", so only generated files are tested.");
            return Stream.empty();
        }
        return Files.readAllLines(CORPUS.resolve("expected.tsv")).stream()
                .map(line -> line.split("\t"))
                .filter(row -> Set.of("wav", "ogg", "opus").contains(row[1]))
                .map(row -> DynamicTest.dynamicTest(row[0], () -> check(row[0], row[1], row[2])));
    }

    private static void check(String path, String kind, String expected) {
        try (var assets = new AssetManager()) {
            assets.mount(AssetSource.folder(CORPUS));
            SoundLoader loader = (SoundLoader) assets.loaderFor(path);
            Map<String, Object> facts = loader.facts(Asset.sound(path), assets);
            assertThat(loader.kind()).isEqualTo(kind);
            for (String fact : expected.split(" ", -1)) {
                String[] parts = fact.split("[=~]", -1);
                double value = Double.parseDouble(parts[1]);
                assertThat(((Number) Objects.requireNonNull(facts.get(parts[0]))).doubleValue())
                        .as(fact)
                        .isCloseTo(value, within(fact.contains("~") ? value / 100 : 0));
            }
        }
    }
}
