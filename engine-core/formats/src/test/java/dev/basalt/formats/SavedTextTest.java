package dev.basalt.formats;

import static dev.basalt.formats.Pack.array;
import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.asset.Color;
import dev.basalt.asset.Material.Slot;
import dev.basalt.asset.ModelData;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedTextTest {
    @AutoClose
    final Pack pack = new Pack();

    private static final String MTL = "newmtl Crème\nKd 0.25 0.5 1\nmap_Kd crème brûlée.png\n";
    private static final String OBJ =
            "mtllib m.mtl\n# from C:\\art\\\nv 0 0 0\nv 1.5 0 0\nv 0 2 0\no Pièce\nusemtl Crème\nf 1 2 3\n";

    static Stream<Arguments> waysOfSaving() {
        return Stream.of(
                way("clean", text -> utf8(text)),
                way("byte-order mark", text -> utf8("\ufeff" + text)),
                way("CRLF", text -> utf8(text.replace("\n", "\r\n"))),
                way("CR", text -> utf8(text.replace("\n", "\r"))),
                way("tabs", text -> utf8(text.replaceAll("(?m) (?=[\\d{\\[])|^", "\t"))),
                way("trailing spaces", text -> utf8(text.replace("\n", " \t \n"))),
                way(
                        "blank lines and no last newline",
                        text -> utf8("\n\n" + text.strip().replace("\n", "\n\n"))),
                way("UTF-16", text -> ("\ufeff" + text).getBytes(StandardCharsets.UTF_16LE)),
                way("Windows-1252", text -> text.getBytes(StandardCharsets.ISO_8859_1)));
    }

    private static Arguments way(String name, Function<String, byte[]> save) {
        return Arguments.argumentSet(name, save);
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    @ParameterizedTest
    @MethodSource("waysOfSaving")
    void objAndMtlReadTheSame(Function<String, byte[]> save) {
        ModelData model =
                pack.put("A.OBJ", save.apply(OBJ)).put("m.mtl", save.apply(MTL)).model("A.OBJ");
        assertThat(model.nodes().get(0).name()).isEqualTo("Pièce");
        assertThat(array(pack.mesh(model).positions())).containsExactly(0, 0, 0, 1.5f, 0, 0, 0, 2, 0);
        assertThat(pack.material(model).baseColor()).isEqualTo(Color.linear(0.25f, 0.5f, 1));
        assertThat(pack.material(model).texture(Slot.BASE_COLOR).image().path()).isEqualTo("crème brûlée.png");
    }

    @ParameterizedTest
    @MethodSource("waysOfSaving")
    void gltfReadsTheSame(Function<String, byte[]> save) {
        Gltf gltf = Gltf.triangle("").set("nodes", "[{'name':'Pièce','mesh':0}]");
        ModelData model = pack.put("A.GLTF", save.apply(gltf.embedded())).model("A.GLTF");
        assertThat(model.nodes().get(0).name()).isEqualTo("Pièce");
        assertThat(pack.mesh(model).area()).isEqualTo(0.5);
    }

    @ParameterizedTest
    @CsvSource({
        "d/é a+b.bin, d/é a+b.bin",
        "d/%C3%A9%20a+b.bin, d/é a+b.bin",
        "d\\\\e\u0301.bin, d/é.bin",
        "100%.bin, 100%.bin",
        "a%20b.bin, a%20b.bin",
        "a%2520b.bin, a%20b.bin",
        "take%231.bin, take#1.bin"
    })
    void namesMayHoldSpacesAccentsAndEscapes(String uri, String file) {
        Gltf gltf = Gltf.triangle("");
        assertThat(pack.mesh(pack.put(file, gltf.buffer())
                                .put("a.gltf", gltf.external(uri))
                                .model("a.gltf"))
                        .area())
                .isEqualTo(0.5);
    }

    @Test
    void aBackslashContinuesALine() {
        assertThat(pack.mesh(pack.put("a.obj", "v 0 0 \\\r\n 0\nv 1 0 0#x\nv 0 1 0\nf 1 2\\ \n3")
                                .model("a.obj"))
                        .area())
                .isEqualTo(0.5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "de-DE"})
    void theLocaleChangesNothing(String tag) {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(tag));
        try {
            pack.put("m.mtl", MTL)
                    .put("crème brûlée.png", Samples.png(0))
                    .put("I.OBJ", OBJ.replace("mtllib", "MTLLIB"));
            assertThat(Inspection.of(pack.assets, "I.OBJ").factsText()).isEqualTo("triangles=1 area=1.5");
            assertThat(pack.material(pack.model("I.OBJ")).name()).isEqualTo("Crème");
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void theKindComesFromTheContent() {
        pack.put("a.png", Samples.jpeg())
                .put("b.obj", Gltf.triangle("").glb())
                .put("c.txt", OBJ)
                .put("d.json", Gltf.triangle("").embedded());
        assertThat(Stream.of("a.png", "b.obj", "c.txt", "d.json")
                        .map(path -> Inspection.of(pack.assets, path).kind()))
                .containsExactly("jpeg", "gltf", "obj", "gltf");
        pack.refuses("json", utf8("{\"layers\":[]}"), "gltf, hdr, jpeg, ktx2, obj, png");
    }
}
