package dev.basalt.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.TextureData;
import dev.basalt.asset.TextureFormat;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.util.ktx.KTX;
import org.lwjgl.util.ktx.ktxTexture2;

class Ktx2Test {
    @AutoClose
    final Pack pack = new Pack();

    private static ToIntFunction<ktxTexture2> encoder(String name) {
        return switch (name) {
            case "zstd" -> texture -> KTX.ktxTexture2_DeflateZstd(texture, 3);
            case "zlib" -> texture -> KTX.ktxTexture2_DeflateZLIB(texture, 3);
            case "etc1s" -> Samples::etc1s;
            case "uastc" -> Samples::uastc;
            case "astc" -> texture -> KTX.ktxTexture2_CompressAstc(texture, 0);
            default -> texture -> 0;
        };
    }

    @ParameterizedTest
    @CsvSource({"plain, 0", "zstd, 0", "zlib, 0", "uastc, 8", "astc, 8", "etc1s, 16"})
    void mipsArraysCubeMapsAndVolumesKeepEveryImageInPlace(String encoding, int tolerance) {
        for (var shape : List.of(
                TextureData.Shape.of(10, 10),
                new TextureData.Shape(8, 8, 1, 3, 1),
                new TextureData.Shape(8, 8, 1, 2, 6),
                new TextureData.Shape(8, 8, 4, 1, 1))) {
            TextureData texture = pack.texture(
                    Samples.libKtx(shape.width(), shape.depth(), shape.layers(), shape.faces(), 4, encoder(encoding)));
            assertThat(texture.shape()).isEqualTo(shape);
            assertThat(texture.levelCount()).isEqualTo(4);
            assertShowsGradient(texture, tolerance);
        }
    }

    private static void assertShowsGradient(TextureData texture, int tolerance) {
        assertThat(texture.format()).isEqualTo(TextureFormat.RGBA8);
        int worst = 0;
        for (int level = 0; level < texture.levelCount(); level++) {
            ByteBuffer texels = texture.level(level);
            int side = texture.shape().level(level).width();
            for (int i = 0; i < texels.limit(); i++) {
                int expected = Samples.gradient(level, i / 4 / side / side, i / 4 % side, i / 4 / side % side, i % 4);
                worst = Math.max(worst, Math.abs((texels.get(i) & 0xff) - expected));
            }
        }
        assertThat(worst).isLessThanOrEqualTo(tolerance);
    }

    @ParameterizedTest
    @CsvSource({
        "uastc, BC7 ASTC_4X4 BC3, ASTC_4X4",
        "uastc, BC7 BC3, BC7",
        "etc1s, BC7 ETC2_RGBA, ETC2_RGBA",
        "etc1s, BC1_RGB BC3, BC3",
        "etc1s, BC1_RGB BC5, RGBA8"
    })
    void basisBecomesTheBestFormatThatTheDeviceHas(String encoding, String supported, TextureFormat expected) {
        pack.assets.textureFormats(
                Arrays.stream(supported.split(" ")).map(TextureFormat::valueOf).collect(Collectors.toSet()));
        assertThat(pack.texture(Samples.libKtx(8, 1, 1, 1, 4, encoder(encoding)))
                        .format())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"BC7, 8", "BC3, 12", "ETC2_RGBA, 16", "ASTC_4X4, 8"})
    void compressedDataStaysSoForADeviceThatHasItAndIsOtherwiseDecoded(TextureFormat format, int tolerance) {
        pack.assets.textureFormats(Set.of(format));
        ByteBuffer blocks =
                pack.texture(Samples.libKtx(30, 1, 1, 1, 1, Samples::uastc)).level(0);
        byte[] file = Samples.ktx2(format.vkFormat(true), 30, 30, new Out().raw(blocks));
        assertThat(pack.texture(file).level(0)).isEqualTo(blocks);
        pack.assets.textureFormats(Set.of());
        assertShowsGradient(pack.texture(file), tolerance);
    }

    @ParameterizedTest
    @CsvSource({
        // A VkFormat, one texel or block in hexadecimal, and its first texel worked out from the specification.
        "9, 33, 0.2 0 0 1",
        "22, 33ff, 0.2 1 0 1",
        "29, 3366ff, 0.2 0.4 1 1",
        "44, 3366ff00, 1 0.4 0.2 0",
        "4, 1ff8, 1 0 1 1",
        "64, ff0300c0, 1 0 0 1",
        "77, 3333ffff, 0.2 1 0 1",
        "90, 003c00c00038, 1 -2 0.5 1",
        "100, 00002041, 10 0 0 1",
        "122, c0032070, 1 2 0.5 1",
        "123, 00010181, 1 0.5 0.25 1",
        "131, 00f81f0002000000, 0.667 0 0.333 1",
        "133, 1f0000f803000000, 0 0 0 0",
        "135, 0300000000000000e007000000000000, 0 1 0 0.2",
        "139, ff00020000000000, 0.857 0 0 1",
        "142, 7f810100000000000010070000000000, -1 1 0 1",
        "143, e3ffffff070000000000000000000000, 65504 65504 65504 1"
    })
    void otherFormatsBecomeRgba(int vkFormat, String hex, String rgba) {
        TextureData texture = pack.texture(
                Samples.ktx2(vkFormat, 1, 1, new Out().raw(HexFormat.of().parseHex(hex))));
        String[] expected = rgba.split(" ");
        for (int i = 0; i < 4; i++) {
            assertThat(texture.channel(0, 0, i)).isCloseTo(Float.parseFloat(expected[i]), within(0.003f));
        }
    }

    /** Each checksum is of what Mesa 22.3's llvmpipe decodes from the same 4,096 blocks, which are random bytes. */
    @ParameterizedTest
    @CsvSource({
        "143, 16, da7b4951",
        "144, 16, 1d10b2ed",
        "145, 16, c8ae16de",
        "147, 8, bdf4db4e",
        "149, 8, fe9839a5",
        "151, 16, 4f058c1f"
    })
    void bc6hBc7AndEtc2AgreeWithMesaBitForBit(int vkFormat, int blockBytes, String checksum) throws Exception {
        var blocks = new Out();
        var sha = MessageDigest.getInstance("SHA-256");
        for (int i = 0; blocks.size() < 4096 * blockBytes; i++) {
            blocks.raw(sha.digest(("" + i).getBytes(StandardCharsets.UTF_8)));
        }
        var crc = new CRC32();
        crc.update(pack.texture(Samples.ktx2(vkFormat, 256, 256, blocks)).level(0));
        assertThat(crc.getValue()).isEqualTo(Long.parseLong(checksum, 16));
    }

    @Test
    void orientationAndSwizzleAreApplied() {
        TextureData texture = pack.texture(Samples.ktx2(
                16, 2, 2, new Out().u8(1, 2, 3, 4, 5, 6, 7, 8), "KTXorientation\0ru\0", "KTXswizzle\0r01g\0"));
        assertThat(new Out().raw(texture.level(0)).bytes())
                .containsExactly(5, 0, -1, 6, 7, 0, -1, 8, 1, 0, -1, 2, 3, 0, -1, 4);
    }

    @Test
    void inconsistentFilesAreRefused() {
        pack.refuses(
                "ktx2",
                Samples.ktx2(Samples.VK_RGBA8, 2, 2, new Out().u32(0)),
                "level 0 has 4 bytes, but its size needs 16");
        pack.refuses("ktx2", Samples.ktx2(126, 1, 1, new Out().u32(0)), "VkFormat 126");
        pack.refuses("ktx2", patched("zstd", 20, 4), "zstd");
        pack.refuses("ktx2", patched("uastc", 24, 64), "its size needs");
        pack.refuses("ktx2", patched("plain", 40, 30), "30 mip levels");
        pack.refuses("ktx2", patched("plain", 36, 7), "7 faces");
        pack.refuses("ktx2", patched("plain", 44, 9), "supercompression scheme 9");
        pack.refuses("ktx2", patched("etc1s", 32, 1000), "Basis");
        pack.refuses("ktx2", patched("etc1s", 84, -1), "level 0 needs");
    }

    /** The fuzzer found that a Huffman table which the transcoder rejects crashed the process. */
    @Test
    void noDamagedByteOfABasisFileCrashesTheTranscoder() {
        byte[] whole = Samples.libKtx(8, 1, 2, 1, 2, Samples::etc1s);
        int refusedBooks = 0;
        for (int at = ByteBuffer.wrap(whole).order(ByteOrder.LITTLE_ENDIAN).getInt(64); at < whole.length; at++) {
            for (int flip : new int[] {1, 0x10, 0xff}) {
                byte[] damaged = whole.clone();
                damaged[at] ^= (byte) flip;
                try {
                    assertThat(pack.texture(damaged).width()).isEqualTo(8);
                } catch (BasaltException refusal) {
                    assertThat(refusal).hasMessageNotContaining("its loader failed");
                    if (refusal.getMessage().contains("damaged Basis code book")) refusedBooks++;
                }
            }
        }
        assertThat(refusedBooks).isGreaterThan(100);
    }

    private static byte[] patched(String encoding, int offset, int value) {
        byte[] file = Samples.libKtx(8, 1, 1, 1, 1, encoder(encoding));
        ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).putInt(offset, value);
        return file;
    }
}
