package dev.basalt.sprite;

import static dev.basalt.sprite.Ase.BLUE;
import static dev.basalt.sprite.Ase.GREEN;
import static dev.basalt.sprite.Ase.RED;
import static dev.basalt.sprite.Ase.VISIBLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.formats.AssetSymbols;
import dev.basalt.sprite.SpriteTag.Direction;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AsepriteTest {
    private final Pack pack = new Pack();

    @AfterEach
    void close() {
        pack.close();
    }

    @Test
    void celsAreClippedToTheCanvas() {
        assertThat(pack.pixels(Ase.of(2, 2).cel(0, -1, 1, 2, RED, GREEN, BLUE, BLUE), 0))
                .containsExactly(0, 0, GREEN, 0);
    }

    @Test
    void greyHasAlpha() {
        Ase file = new Ase(1, 1, 16).frame(1).layer("a").cel(0, 0, 0, 0, 1, 1, new byte[] {0x40, 0x7f});
        assertThat(pack.pixels(file, 0)).containsExactly(0x4040407f);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theTransparentIndexShowsOnlyOnTheBackground(boolean background) {
        Ase file = new Ase(2, 1, 8)
                .frame(1)
                .chunk(0x2019, Ase.fields("ddd8w*w*s", 2, 0, 1, 0, Ase.rgba(RED), 1, Ase.rgba(BLUE), "named"))
                .layer("a", background ? 9 : 1, 0, 0, 0, 255)
                .cel(0, 0, 0, 0, 2, 1, new byte[] {0, 1});
        assertThat(pack.pixels(file, 0)).containsExactly(background ? RED : 0, BLUE);
    }

    @Test
    void hiddenGroupsAndReferenceLayersAreLeftOut() {
        Ase file = Ase.of(3, 1)
                .layer("group", 0, 1, 0, 0, 0)
                .layer("inside", VISIBLE, 0, 1, 0, 255)
                .layer("sketch", VISIBLE | 64, 0, 0, 0, 255)
                .cel(0, 0, 0, 1, RED)
                .cel(2, 1, 0, 1, GREEN)
                .cel(3, 2, 0, 1, BLUE);
        assertThat(pack.pixels(file, 0)).containsExactly(RED, 0, 0);
    }

    @Test
    void aComposedGroupFadesAsOnePicture() {
        Ase file = Ase.of(1, 1)
                .layer("group", VISIBLE, 1, 0, 0, 128)
                .layer("a", VISIBLE, 0, 1, 0, 255)
                .layer("b", VISIBLE, 0, 1, 0, 255)
                .cel(2, 0, 0, 1, RED)
                .cel(3, 0, 0, 1, GREEN);
        assertThat(pack.pixels(file, 0)).containsExactly(GREEN);
        assertThat(pack.pixels(file.composingGroups(), 0)).containsExactly(0x00ff0080);
    }

    @Test
    void aZIndexLiftsACelOverTheLayerThatItReaches() {
        Ase file =
                Ase.of(1, 1).layer("top").cel(0, 0, 0, 1, 1, 1, Ase.rgba(RED)).cel(1, 0, 0, 1, GREEN);
        assertThat(pack.pixels(file, 0)).containsExactly(RED);
    }

    /** Grey 100 under grey 200, by the formulae of the W3C's compositing specification. */
    @ParameterizedTest
    @CsvSource({
        "1,78", "2,222", "3,157", "4,100", "5,200", "6,255", "7,57", "8,188", "9,134", "10,100", "11,144", "14,100",
        "15,200", "16,255", "17,0", "18,128"
    })
    void blendModes(int mode, int expected) {
        Ase file = Ase.of(1, 1)
                .layer("top", VISIBLE, 0, 0, mode, 255)
                .cel(0, 0, 0, 1, 0x646464ff)
                .cel(1, 0, 0, 1, 0xc8c8c8ff);
        assertThat(pack.pixels(file, 0)[0] >>> 24).isCloseTo(expected, within(1));
    }

    @Test
    void tilesFlipAndTranspose() {
        int white = -1;
        Ase file = new Ase(8, 2, 32)
                .frame(1)
                .tileset(2, 0, 0, 0, 0, RED, GREEN, BLUE, white)
                .layer("map", VISIBLE, 2, 0, 0, 255)
                .tilemap(0, 1, 1 | 1 << 31, 1 | 1 << 30, 1 | 1 << 29);
        assertThat(pack.pixels(file, 0))
                .containsExactly(
                        RED, GREEN, GREEN, RED, BLUE, white, RED, BLUE, BLUE, white, white, BLUE, RED, GREEN, GREEN,
                        white);
    }

    @Test
    void linkedFramesShareTheirPlaceInTheAtlas() {
        SpriteSheet sheet = pack.sheet(
                Ase.of(9, 9).cel(0, 0, 0, 2, RED, GREEN).text("step").frame(250).link(0, 0));
        assertThat(sheet.frames()).extracting(SpriteSheet.Frame::millis).containsExactly(100, 250);
        assertThat(Pack.pixels(pack.assets.load(sheet.frames().get(1).atlas()))).containsExactly(RED, GREEN);
        assertThat(pack.assets.load(sheet.frames().get(1).cues().get(0)).name()).isEqualTo("step");
    }

    @Test
    void everyFrameComesBackOutOfTheAtlas() {
        var random = new Random(8);
        Ase file = Ase.of(40, 40);
        List<int[]> expected = new ArrayList<>();
        for (int frame = 0; frame < 60; frame++) {
            int width = 1 + random.nextInt(30);
            int[] cel = random.ints(width * (1L + random.nextInt(30)))
                    .map(colour -> colour | 0xff)
                    .toArray();
            int[] canvas = new int[1600];
            for (int i = 0; i < cel.length; i++) canvas[(7 + i / width) * 40 + 3 + i % width] = cel[i];
            expected.add(canvas);
            file.cel(0, 3, 7, width, cel).frame(1);
        }
        expected.add(new int[1600]);
        SpriteSheet sheet = pack.sheet(file);
        for (int i = 0; i < expected.size(); i++) {
            assertThat(Pack.pixels(sheet.flatten(i, pack.assets))).isEqualTo(expected.get(i));
        }
    }

    @Test
    void normalAndGlowLayersBecomeASecondAtlas() {
        SpriteSheet sheet = pack.sheet(Ase.of(2, 1)
                .layer("Glow")
                .layer("Normals", 0, 0, 0, 0, 255)
                .cel(0, 0, 0, 2, RED, RED)
                .cel(1, 1, 0, 1, GREEN)
                .cel(2, 1, 0, 1, 0xff8080ff));
        assertThat(Pack.pixels(sheet.flatten(0, pack.assets))).containsExactly(RED, GREEN);
        ByteBuffer surface = pack.assets
                .load(Objects.requireNonNull(sheet.frames().get(0).normals()))
                .level(0);
        assertThat(surface).isEqualTo(ByteBuffer.wrap(Ase.rgba(0x8080ff00, 0xff8080ff)));
    }

    @ParameterizedTest
    @CsvSource({
        "FORWARD,2,123123",
        "REVERSE,1,321",
        "PING_PONG,1,123",
        "PING_PONG,2,12321",
        "PING_PONG_REVERSE,3,3212321"
    })
    void tagsHaveDirectionsAndRepeats(Direction direction, int repeat, String frames) {
        SpriteTag tag = pack.sheet(Ase.of(1, 1)
                        .tag("go", 1, 3, direction, repeat)
                        .text("note")
                        .frame(1)
                        .frame(1)
                        .frame(1))
                .tags()
                .get(0);
        assertThat(tag.text()).isEqualTo("note");
        assertThat(IntStream.range(0, (int) tag.steps())
                        .mapToObj(step -> "" + tag.frameAt(step))
                        .collect(Collectors.joining()))
                .isEqualTo(frames);
    }

    @Test
    void slicesHaveKeysCentresAndPivots() {
        SpriteSheet sheet = pack.sheet(Ase.of(9, 8)
                .slice("box", 3, 1, 2, 3, 5, 5, 1, 1, 3, 3, 4, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
                .frame(1)
                .frame(1));
        SpriteSlice box = sheet.slice("box");
        assertThat(box.at(0)).isNull();
        assertThat(box.at(1))
                .isEqualTo(new SpriteSlice.Key(
                        1, new PixelRect(2, 3, 5, 5), new PixelRect(1, 1, 3, 3), new SpriteSlice.Pivot(4, 2)));
        assertThat(box.at(2)).isNull();
        assertThat(sheet.frames())
                .extracting(frame -> frame.pivotX() + "," + frame.pivotY())
                .containsExactly("4,8", "6,5", "4,8");
    }

    @Test
    void tagsSlicesAndCuesGetSymbolsUnlessTheirNamesClash(@TempDir Path folder) throws IOException {
        Path assets = Files.createDirectory(folder.resolve("assets"));
        Ase file = Ase.of(1, 1)
                .cel(0, 0, 0, 1, RED)
                .text("foot \"step\"")
                .tag("run fast", 0, 0, Direction.FORWARD, 0)
                .tag("run fast", 0, 0, Direction.REVERSE, 0);
        for (String name : List.of("body", "a", "A", "!")) file.slice(name, 0, 0, 0, 0, 1, 1);
        Files.write(assets.resolve("hero.aseprite"), file.bytes());
        AssetSymbols.generate(assets, folder, "game", Map.of());
        assertThat(Files.readString(folder.resolve("game/Assets.java")))
                .contains(
                        "class Hero {",
                        "class Tags {",
                        "SpriteTag> RUN_FAST =",
                        "SpriteTag> RUN_FAST_2 =",
                        "SpriteSlice> BODY =",
                        "\"hero.aseprite#cue/foot \\\"step\\\"\"")
                .doesNotContain("> A =", "UNNAMED");
    }

    @Test
    void everyTruncationIsRefused() {
        byte[] whole =
                Ase.of(2, 1).cel(0, 0, 0, 2, RED, GREEN).frame(1).link(0, 0).bytes();
        for (int length = 1; length < whole.length; length += 3) {
            pack.refuses("aseprite", Arrays.copyOf(whole, length), "truncated");
        }
    }

    @Test
    void badFilesSayWhatIsWrong() {
        pack.refuses("ase", new byte[200], "not an Aseprite file");
        pack.refuses("ase", Ase.of(60_000, 1).bytes(), "the limit is 8192");
        pack.refuses("ase", Ase.of(1, 1).link(0, 0).bytes(), "linked to frame 1");
        pack.refuses("ase", Ase.of(1, 1).cel(4, 0, 0, 1, RED).bytes(), "layer 4");
        pack.refuses(
                "ase", Ase.of(1, 1).cel(0, 0, 0, 0, 16_000, 16_000, new byte[4]).bytes(), "fewer pixels");
        pack.refuses("ase", Ase.of(1, 1).tag("far", 3, 4, Direction.FORWARD, 0).bytes(), "'far'", "4 to 5 of 1");
        pack.refuses("ase", Ase.of(1, 1).layer("odd", VISIBLE, 0, 0, 99, 255).bytes(), "'odd'", "blend mode 99");
    }
}
