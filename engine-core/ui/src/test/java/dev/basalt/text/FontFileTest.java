package dev.basalt.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetSource;
import dev.basalt.formats.Inspection;
import dev.basalt.ui.Fixture;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;

class FontFileTest extends Fixture {
    private static final Path CORPUS = Path.of(System.getProperty("basalt.root", "."), "..", "shared", "corpus");

    @Test
    void theCorpusHasItsKnownFacts() throws IOException {
        Assumptions.assumeTrue(Files.isDirectory(CORPUS), "the corpus lies beside the checkout, if at all");
        assets.mount(AssetSource.folder(CORPUS));
        List<String[]> rows = Files.readAllLines(CORPUS.resolve("expected.tsv")).stream()
                .map(line -> line.split("\t"))
                .filter(row -> row[1].equals("font"))
                .toList();
        assertThat(rows).isNotEmpty().allSatisfy(row -> {
            Inspection found = Inspection.of(assets, row[0]);
            assertThat(found.kind() + " " + found.factsText()).isEqualTo("font " + row[2]);
        });
    }

    private void refuses(byte[] file, String words) {
        String path = "bad" + log.size() + ".ttf";
        log.add(path);
        put(path, file);
        assertThatThrownBy(() -> Inspection.of(assets, path))
                .isInstanceOf(BasaltException.class)
                .hasMessageContainingAll(path, words);
    }

    @Test
    void badFilesAreRefusedByCause() {
        byte[] good = dejaVu("DejaVuSansMono");
        refuses(new byte[0], "not a TrueType");
        refuses("true and false are not fonts".getBytes(StandardCharsets.UTF_8), "not a TrueType");
        refuses("wOF2 and so on and so forth".getBytes(StandardCharsets.UTF_8), "web font");
        refuses(Arrays.copyOf(good, 100), "cut short");
        refuses(Arrays.copyOf(good, good.length / 2), "cut short");
        String latin = new String(good, StandardCharsets.ISO_8859_1);
        refuses(latin.replaceFirst("maxp", "none").getBytes(StandardCharsets.ISO_8859_1), "maxp is missing");
        int glyphs = ByteBuffer.wrap(good).getInt(latin.indexOf("glyf") + 8);
        Arrays.fill(good, glyphs, glyphs + 2000, (byte) 0x7f);
        refuses(good, "outline of glyph");
    }
}
