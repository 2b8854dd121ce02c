package dev.basalt.sprite;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetLimits;
import dev.basalt.formats.Inspection;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** A Jazzer target for each parser. Any input must load or be refused with a message of ours. A test run tries the seeds. */
class FuzzTargetsTest {
    private static final AssetLimits SMALL = new AssetLimits(1 << 20, 8 << 20, 1 << 16, 5000, 64);
    private static final String TEMPLATE =
            "<template><tileset firstgid='1' source='sets/t.tsx'/><object gid='2' width='9'/></template>";
    private static final String MAP = Maps.tmx(
            "width='4' height='1'",
            Maps.layer(Maps.SOLID, "1,2,3,4")
                    + "<group><layer><data encoding='base64' compression='zlib'>eJxjZGBgYETCAAA4AAU=</data></layer></group>"
                    + "<objectgroup><object template='o.tx'/></objectgroup><imagelayer><image source='sets/tiles.aseprite' trans='000000'/></imagelayer>");

    private static void load(String path, byte[] content, String opened) {
        try (var pack = Maps.withTiles(new Pack())) {
            pack.assets.limits(SMALL);
            Inspection.of(pack.put("a.tmx", MAP).put("o.tx", TEMPLATE).put(path, content).assets, opened);
        } catch (BasaltException refusal) {
            Throwable cause = refusal;
            while (cause.getCause() != null) cause = cause.getCause();
            if (!(cause instanceof BasaltException)) {
                throw new AssertionError("A loader failed instead of refusing the file", refusal);
            }
        }
    }

    private static Stream<byte[]> utf8(String... texts) {
        return Stream.of(texts).map(text -> text.getBytes(StandardCharsets.UTF_8));
    }

    @MethodSource
    @FuzzTest(maxDuration = "2m")
    void aseprite(byte[] file) {
        if (file != null) load("a.aseprite", file, "a.aseprite");
    }

    static Stream<byte[]> aseprite() {
        return Stream.of(Ase.of(4, 2)
                .composingGroups()
                .tileset(2, new int[8])
                .layer("glow", 1, 1, 0, 12, 99)
                .layer("map", 1, 2, 1, 3, 255)
                .cel(0, 1, 0, 2, Ase.RED, Ase.BLUE)
                .text("cue")
                .tilemap(2, 1, 1 | 1 << 29)
                .tag("t", 0, 1, SpriteTag.Direction.PING_PONG, 2)
                .slice("s", 3, 0, 0, 0, 3, 3, 1, 1, 1, 1, 2, 2)
                .frame(9)
                .link(0, 0)
                .bytes());
    }

    @MethodSource
    @FuzzTest(maxDuration = "2m")
    void map(byte[] file) {
        if (file != null) load("a.tmx", file, "a.tmx");
    }

    static Stream<byte[]> map() {
        return utf8(MAP, Maps.JSON);
    }

    @MethodSource
    @FuzzTest(maxDuration = "2m")
    void tileset(byte[] file) {
        if (file != null) load("sets/t.tsx", file, "a.tmx");
    }

    static Stream<byte[]> tileset() {
        return utf8(
                Maps.TILESET,
                "{\"tiles\":[{\"id\":0,\"image\":\"tiles.aseprite\",\"animation\":[{\"tileid\":0,\"duration\":1}]}]}");
    }

    @MethodSource
    @FuzzTest(maxDuration = "2m")
    void template(byte[] file) {
        if (file != null) load("o.tx", file, "a.tmx");
    }

    static Stream<byte[]> template() {
        return utf8(TEMPLATE, "{\"type\":\"template\",\"object\":{\"ellipse\":true,\"width\":3}}");
    }
}
