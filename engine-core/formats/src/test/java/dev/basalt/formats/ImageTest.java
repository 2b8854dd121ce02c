package dev.basalt.formats;

import static dev.basalt.formats.Pack.texel;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.asset.TextureData;
import dev.basalt.asset.TextureFormat;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImageTest {
    @AutoClose
    final Pack pack = new Pack();

    @ParameterizedTest
    @ValueSource(
            ints = {
                BufferedImage.TYPE_INT_ARGB,
                BufferedImage.TYPE_INT_RGB,
                BufferedImage.TYPE_BYTE_INDEXED,
                BufferedImage.TYPE_BYTE_BINARY
            })
    void pngAgreesWithImageIo(int type) throws IOException {
        var random = new Random(type);
        byte[] png = Samples.image("png", type, 13, 7, (x, y) -> random.nextInt());
        BufferedImage expected = ImageIO.read(new ByteArrayInputStream(png));
        ByteBuffer texels = pack.texture(png).level(0).order(ByteOrder.BIG_ENDIAN);
        for (int i = 0; i < 13 * 7; i++) {
            assertThat(Integer.rotateRight(texels.getInt(), 8)).isEqualTo(expected.getRGB(i % 13, i / 13));
        }
    }

    @Test
    void aSixteenBitPngKeepsItsPrecision() {
        TextureData heights = pack.texture(Samples.greyPng(
                2, 1, 16, new Out().u8(0, 0x80, 0x01, 0x80, 0x02).bytes()));
        assertThat(heights.format()).isEqualTo(TextureFormat.RGBA16);
        assertThat(heights.channel(1, 0, 0)).isEqualTo(0x8002 / 65_535f);
        assertThat(heights.toRgba8().channel(1, 0, 0)).isEqualTo(128 / 255f);
    }

    @Test
    void jpegGivesBackItsPicture() {
        assertThat(texel(pack.texture(Samples.jpeg()), 16, 4))
                .containsExactly(new float[] {0.5f, 0.25f, 0.5f, 1}, within(0.03f));
    }

    @Test
    void strayBytesBetweenJpegSegmentsAndAfterItsEndAreIgnored() {
        String jpeg = new String(Samples.jpeg(), StandardCharsets.ISO_8859_1);
        byte[] untidy = new Out()
                .text(jpeg.replace("\u00ff\u00da", "junk\u00ff\u00ff\u00da") + "a video follows")
                .bytes();
        assertThat(pack.texture(untidy).level(0))
                .isEqualTo(pack.texture(Samples.jpeg()).level(0));
    }

    @Test
    void everyTruncationIsRefused() {
        Map.of(
                        "png",
                        Samples.png(0x123456),
                        "jpg",
                        Samples.jpeg(),
                        "hdr",
                        Samples.hdr("-Y 1 +X 2").u32(-1, -1).bytes(),
                        "ktx2",
                        Samples.libKtx(8, 1, 1, 1, 2, Samples::etc1s))
                .forEach((extension, whole) -> {
                    for (int length = 0; length < whole.length; length++) {
                        pack.refuses(extension, Arrays.copyOf(whole, length));
                    }
                });
    }

    @Test
    void aDamagedPngIsRefused() {
        byte[] png = Samples.png(0x123456);
        png[png.length - 22] ^= 1;
        pack.refuses("png", png, "checksum of its IDAT");
    }

    @Test
    void sizesAreCheckedBeforeAnythingIsAllocated() {
        pack.refuses(
                "png", Samples.greyPng(30_000, 30_000, 8, new byte[1]), "900000000 pixels, and the limit is 268435456");
        pack.refuses("png", Samples.greyPng(-1, 1, 8, new byte[1]), "4294967295 pixels across");
        pack.refuses("png", Samples.greyPng(1, 1, 8, new byte[10_000_000]), "more pixel data than its size allows");
        pack.refuses("hdr", Samples.hdr("-Y 999999999 +X 8").bytes(), "pixels down");
        pack.refuses("ktx2", Samples.ktx2(Samples.VK_RGBA8, 32_768, 32_768, new Out()), "pixels, and the limit");
        byte[] jpeg = Samples.jpeg();
        int frame = new String(jpeg, StandardCharsets.ISO_8859_1).indexOf("\u00ff\u00c0");
        Arrays.fill(jpeg, frame + 5, frame + 9, (byte) 0x7f);
        pack.refuses("jpg", jpeg, "pixels, and the limit");
        jpeg[frame + 1] = (byte) 0xc9;
        pack.refuses("jpg", jpeg, "arithmetic");
    }

    @Test
    void hdrScanlinesMayBeFlatOrInEitherRunLengthForm() {
        var file = Samples.hdr("-Y 3 +X 300");
        for (int x = 0; x < 300; x++) file.u8(128, 64, 32, 130);
        // 299 is 43 + 256, written as two old runs.
        file.u8(128, 64, 32, 130).u8(1, 1, 1, 43).u8(1, 1, 1, 1);
        file.u8(2, 2, 1, 44);
        for (int value : new int[] {128, 64, 32, 130}) {
            file.u8(255, value, 255, value, 2, value, value, 128 + 44, value);
        }
        TextureData image = pack.texture(file.bytes());
        for (int i = 0; i < 900; i++) assertThat(texel(image, i % 300, i / 300)).containsExactly(2, 1, 0.5f, 1);
    }

    @ParameterizedTest
    @CsvSource({
        "-Y 2 +X 3, 123456",
        "-Y 2 -X 3, 321654",
        "+Y 2 +X 3, 456123",
        "+Y 2 -X 3, 654321",
        "+X 3 -Y 2, 142536",
        "+X 3 +Y 2, 415263",
        "-X 3 -Y 2, 362514",
        "-X 3 +Y 2, 635241"
    })
    void hdrInEveryOrientationComesOutUpright(String resolution, String stored) {
        var file = Samples.hdr(resolution);
        stored.chars().forEach(digit -> file.u8(digit - '0', 0, 0, 136));
        TextureData image = pack.texture(file.bytes());
        for (int i = 0; i < 6; i++) assertThat(image.channel(i % 3, i / 3, 0)).isEqualTo(i + 1);
    }

    @Test
    void hdrValuesAreExactOverTheWholeRange() {
        for (int exponent = 1; exponent < 256; exponent++) {
            TextureData image = pack.texture(
                    Samples.hdr("-Y 1 +X 1").u8(255, 129, 3, exponent).bytes());
            float unit = Math.scalb(1f, exponent - 136);
            assertThat(texel(image, 0, 0)).containsExactly(255 * unit, 129 * unit, 3 * unit, 1);
        }
    }

    @Test
    void anHdrHeaderMayHaveWindowsLineEndings() {
        byte[] file = new Out()
                .text("#?RGBE\r\nFORMAT=32-bit_rle_rgbe \r\n\r\n-Y 1\t+X 1 \r\n")
                .u8(4, 0, 0, 136)
                .bytes();
        assertThat(pack.texture(file).channel(0, 0, 0)).isEqualTo(4);
    }

    @Test
    void anHdrRunCannotPassItsScanline() {
        pack.refuses("hdr", Samples.hdr("-Y 1 +X 8").u8(2, 2, 0, 8, 128 + 9, 0).bytes(), "passes the end");
        pack.refuses("hdr", Samples.hdr("-Y 1 +X 8").u8(9, 9, 9, 9, 1, 1, 1, 8).bytes(), "passes the end");
    }
}
