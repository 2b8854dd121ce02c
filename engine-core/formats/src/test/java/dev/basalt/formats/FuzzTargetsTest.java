package dev.basalt.formats;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetLimits;
import dev.basalt.asset.TextureFormat;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A Jazzer target for each parser. Any input must load or be refused with a message of ours. An ordinary test run tries
 * the seeds; docs/assets.md says how to fuzz.
 */
class FuzzTargetsTest {
    private static final AssetLimits SMALL = new AssetLimits(1 << 20, 8 << 20, 1 << 16, 5000, 64);
    private static final String OBJ =
            "mtllib m.mtl\no a\nv 0 0 0 1 1 1\nv 2 0 0\nv 1 .5 0\nv 1 2e0 0\nvt 0 1\nvn 0 0 1\ns 1\n"
                    + "usemtl m\nf 1/1/1 2//1 -2/1 \\\n 4\ng b\nl 1 2\np 3\n";
    private static final String MTL =
            "newmtl m\nKd 1 0 0\nd -halo .5\nNs 9\nnorm -bm 2 -s 1 2 -clamp on t.png\nmap_Kd C:\\a\\t.png\n";

    private static void load(String path, byte[] content) {
        try (var pack = new Pack()) {
            pack.assets.limits(SMALL);
            pack.assets.textureFormats(content.length % 2 == 0 ? Set.of() : Set.of(TextureFormat.BC7));
            pack.put("a.obj", OBJ).put("m.mtl", MTL).put(path, content);
            Inspection.of(pack.assets, path.endsWith(".mtl") ? "a.obj" : path);
        } catch (BasaltException refusal) {
            Throwable cause = refusal;
            while (cause.getCause() != null) cause = cause.getCause();
            if (!(cause instanceof BasaltException) && cause.getClass() != IllegalArgumentException.class) {
                throw new AssertionError("A loader failed instead of refusing the file", refusal);
            }
        }
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    @MethodSource
    @FuzzTest(maxDuration = "2m")
    void gltf(byte[] file) {
        if (file != null) load("a.gltf", file);
    }

    static Stream<byte[]> gltf() {
        return Stream.of(Samples.everything().glb(), utf8(Samples.everything().embedded()));
    }

    @MethodSource
    @FuzzTest(maxDuration = "2m")
    void draco(byte[] stream) {
        if (stream != null) {
            load("a.glb", Samples.dracoModel(new Out().raw(stream), 4).glb());
        }
    }

    static Stream<byte[]> draco() {
        return Stream.of(Samples.dracoSquare(4).bytes());
    }

    /** The first four bytes are the count, the stride, the mode and the filter. */
    @MethodSource
    @FuzzTest(maxDuration = "2m")
    void meshopt(byte[] input) {
        if (input == null || input.length < 4) return;
        String[] modes = {"ATTRIBUTES", "TRIANGLES", "INDICES"};
        String[] filters = {"NONE", "OCTAHEDRAL", "QUATERNION", "EXPONENTIAL", "COLOR"};
        var gltf = new Gltf().primitive("'mode':0,'attributes':{'POSITION':0}");
        var data = new Out().raw(Arrays.copyOfRange(input, 4, input.length));
        Samples.meshoptView(
                gltf,
                data,
                input[0] & 0xff,
                input[1] & 0xff,
                modes[(input[2] & 0xff) % 3],
                filters[(input[3] & 0xff) % 5]);
        gltf.accessor("VEC3", Gltf.UBYTE, 1, ",'bufferView':0");
        load("a.glb", gltf.glb());
    }

    static Stream<byte[]> meshopt() {
        return Stream.of(new Out()
                .u8(3, 8, 0, 2)
                .raw(Samples.meshoptVertices(new Out().f32(1, 2, 3, 4, 5, 6), 8).bytes())
                .bytes());
    }

    @MethodSource
    @FuzzTest(maxDuration = "2m")
    void obj(byte[] file) {
        if (file != null) load("a.obj", file);
    }

    static Stream<byte[]> obj() {
        return Stream.of(utf8(OBJ));
    }

    @MethodSource
    @FuzzTest(maxDuration = "2m")
    void mtl(byte[] file) {
        if (file != null) load("m.mtl", file);
    }

    static Stream<byte[]> mtl() {
        return Stream.of(utf8(MTL));
    }

    /** Mends the chunks' checksums, or hardly any mutation would get past them. */
    @MethodSource
    @FuzzTest(maxDuration = "2m")
    void png(byte[] file) {
        if (file == null) return;
        byte[] mended = file.clone();
        ByteBuffer bytes = ByteBuffer.wrap(mended);
        for (int at = 8; at + 12 <= mended.length; at += bytes.getInt(at) + 12) {
            int length = bytes.getInt(at);
            if (length < 0 || length > mended.length - at - 12) break;
            var crc = new CRC32();
            crc.update(mended, at + 4, length + 4);
            bytes.putInt(at + 8 + length, (int) crc.getValue());
        }
        load("a.png", mended);
    }

    static Stream<byte[]> png() {
        return Stream.of(
                Samples.png(0x123456),
                Samples.greyPng(2, 2, 16, new byte[10]),
                Samples.image("png", BufferedImage.TYPE_BYTE_BINARY, 9, 9, (x, y) -> -x));
    }

    @MethodSource
    @FuzzTest(maxDuration = "2m")
    void jpeg(byte[] file) {
        if (file != null) load("a.jpg", file);
    }

    static Stream<byte[]> jpeg() {
        return Stream.of(Samples.jpeg());
    }

    @MethodSource
    @FuzzTest(maxDuration = "2m")
    void hdr(byte[] file) {
        if (file != null) load("a.hdr", file);
    }

    static Stream<byte[]> hdr() {
        return Stream.of(Samples.hdr("-Y 2 +X 8")
                .u8(2, 2, 0, 8, 136, 1, 136, 2, 136, 3, 1, 9, 135, 130)
                .u8(9, 9, 9, 130, 1, 1, 1, 7)
                .bytes());
    }

    @MethodSource
    @FuzzTest(maxDuration = "2m")
    void ktx2(byte[] file) {
        if (file != null) load("a.ktx2", file);
    }

    static Stream<byte[]> ktx2() {
        var block = new Out().u32(0x40, 1, 2, 3);
        return Stream.concat(
                Stream.of(Samples.libKtx(8, 1, 2, 1, 2, Samples::etc1s), Samples.libKtx(8, 2, 1, 1, 2, Samples::uastc)),
                Stream.of(109, 137, 142, 144, 145, 151, 156, 157)
                        .map(format ->
                                Samples.ktx2(format, 1, 1, block, "KTXswizzle\0bg1a\0", "KTXorientation\0lu\0")));
    }

    @MethodSource
    @FuzzTest(maxDuration = "2m")
    void path(String path) {
        if (path == null) return;
        Asset<?> asset;
        try {
            asset = Asset.model(path);
        } catch (BasaltException refusal) {
            return;
        }
        assertThat(asset.file().split("/", -1)).doesNotContain("", ".", "..");
        assertThat(asset.file()).doesNotContain("\\").doesNotContainPattern("^[A-Za-z]+:");
        assertThat(Asset.model(asset.path())).isEqualTo(asset);
    }

    static Stream<String> path() {
        return Stream.of("a/./b/../c%20d.glb#mesh/0", "C:\\a", "./file:a");
    }
}
