package dev.basalt.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.basalt.asset.Asset;
import dev.basalt.asset.TextureData;
import dev.basalt.text.internal.Glyph;
import dev.basalt.text.internal.Line;
import dev.basalt.text.internal.ShapedText;
import dev.basalt.text.internal.TextLayout;
import dev.basalt.text.internal.Typesetter;
import dev.basalt.ui.Fixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapingTest extends Fixture {
    private static final Path NOTO_CJK = Path.of("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc");
    private static final float WIDE = Float.POSITIVE_INFINITY;

    private Typesetter setter;
    private TextStyle pixels;

    private record Drawn(Glyph glyph, float left, float top, float right) {}

    @BeforeEach
    void open() {
        setter = new Typesetter(assets);
        pixels = TextStyle.DEFAULT.font(blocks("abcdefg -()…éאבג123日本語文章、。「」")).size(8);
    }

    @AfterEach
    void close() {
        setter.close();
    }

    private TextLayout set(String text, TextStyle style, float width) {
        return setter.shape(text, style, null).layout(width);
    }

    private List<Drawn> drawn(String text, TextStyle style, float width) {
        List<Drawn> all = new ArrayList<>();
        TextLayout layout = set(text, style, width);
        layout.draw(
                0,
                0,
                width == WIDE ? layout.width() : width,
                1,
                Integer.MAX_VALUE,
                (glyph, left, top, right, bottom) -> all.add(new Drawn(glyph, left, top, right)));
        return all;
    }

    /** Reads the bitmap font's glyphs back from left to right, with a bar between lines. */
    private String seen(String text, TextStyle style, float width) {
        StringBuilder out = new StringBuilder();
        float top = 0;
        for (Drawn each : drawn(text, style, width)) {
            if (each.top != top) out.append('|');
            top = each.top;
            out.append("abcdefg -()…éאבג123日本語文章、。「」".charAt(each.glyph.x() / 4));
        }
        return out.toString();
    }

    @Test
    void harfBuzzKernsLigatesAndJoins() {
        TextStyle style = TextStyle.DEFAULT.size(2048);
        // DejaVu Sans has 2,048 units to the em, in which A and V each advance by 1,401.
        assertThat(set("A", style, WIDE).width()).isEqualTo(1401);
        assertThat(set("AV", style, WIDE).width()).isLessThan(2 * 1401 - 50);
        assertThat(drawn("fi", TextStyle.DEFAULT, WIDE)).hasSize(1);
        assertThat(drawn("fi", TextStyle.DEFAULT.letterSpacing(1), WIDE)).hasSize(2);
        // Three behs must become Unicode's initial, medial and final presentation forms; lam and alef, one glyph.
        TextStyle large = TextStyle.DEFAULT.size(40).letterSpacing(5);
        assertThat(drawn("ببب", large, WIDE)).isEqualTo(drawn("\ufe91\ufe92\ufe90", large, WIDE));
        assertThat(drawn("لا", large, WIDE)).hasSize(1);
    }

    @Test
    void rightToLeftRunsAreReorderedAndTheirBracketsMirrored() {
        assertThat(seen("ab אבג 12 cd", pixels, WIDE)).isEqualTo("ab12גבאcd");
        assertThat(seen("אב (ג) abc", pixels, WIDE)).isEqualTo("abc(ג)בא");
        assertThat(seen("אא בב גג", pixels, 26)).isEqualTo("בבאא|גג");
        assertThat(drawn("א", pixels, 100).get(0).left).isEqualTo(95);
    }

    @Test
    void linesBreakAtSpacesHyphensAndLineEndsAndLastOfAllInAWord() {
        assertThat(seen("aa bb   cc-dd", pixels, 25)).isEqualTo("aabb|cc-dd");
        assertThat(seen("aaa-bbb", pixels, 25)).isEqualTo("aaa-|bbb");
        assertThat(seen("a bb\u00a0cc", pixels, 25)).doesNotContain("bb|");
        assertThat(seen("aaa\u00adbbb a\u00adb", pixels, 30)).isEqualTo("aaabbb|ab");
        assertThat(seen("aaa\u00adbbb", pixels, 25)).isEqualTo("aaa-|bbb");
        assertThat(seen("abcdefg", pixels, 15)).isEqualTo("abc|def|g");
        assertThat(seen("ae\u0301b", pixels, 0)).isEqualTo("a|é|b");
        assertThat(set("a\r\n\nb\n", pixels, WIDE).height()).isEqualTo(32);
    }

    @Test
    void japaneseBreaksBetweenCharactersButNeverBeforeClosingOrAfterOpeningMarks() {
        assertThat(seen("日本語文章", pixels, 15)).isEqualTo("日本語|文章");
        assertThat(seen("日本語。文章", pixels, 15)).isEqualTo("日本|語。文|章");
        assertThat(seen("日本「語」", pixels, 15)).isEqualTo("日本|「語」");
    }

    @ParameterizedTest
    @CsvSource({"START,0,0", "CENTER,5,12", "END,10,25", "RIGHT,10,25", "JUSTIFY,0,0"})
    void linesAreAligned(TextStyle.Align align, float first, float second) {
        List<Drawn> glyphs = drawn("aa bb cc", pixels.align(align), 35);
        assertThat(List.of(glyphs.get(0).left, glyphs.get(4).left)).containsExactly(first, second);
        assertThat(glyphs.get(3).left).isEqualTo(align == TextStyle.Align.JUSTIFY ? 30 : first + 20);
    }

    @Test
    void spacingsAddUpAndABitmapFontGrowsByWholeMultiples() {
        TextLayout spaced = set("a b\nc", pixels.letterSpacing(2).wordSpacing(3).lineSpacing(1.5f), WIDE);
        assertThat(List.of(spaced.width(), spaced.height())).containsExactly(24f, 20f);
        assertThat(set("ab", pixels.size(19), WIDE).width()).isEqualTo(20);
        assertThat(drawn("ag", pixels, WIDE)).extracting(Drawn::top).containsExactly(0f, 0f);
    }

    @Test
    void whatDoesNotFitEndsInAnEllipsis() {
        assertThat(seen("abcdefg", pixels.wrap(false).ellipsis(true), 22)).isEqualTo("abc…");
        assertThat(seen("aa bb cc dd ee", pixels.maxLines(2).ellipsis(true), 25))
                .isEqualTo("aabb|ccd…");
        assertThat(seen("אבגאבג", pixels.wrap(false).ellipsis(true), 15)).isEqualTo("…בא");
        assertThat(seen("a\nb", pixels.maxLines(1), WIDE)).isEqualTo("a");
    }

    @Test
    void eachCharacterComesFromTheFirstFontThatHasIt() {
        put("mono.ttf", dejaVu("DejaVuSansMono"));
        Font missing = Font.of(Asset.of(Typeface.class, "missing.ttf"));
        TextStyle style = pixels.font(missing.or(pixels.font())
                .or(Font.of(Asset.of(Typeface.class, "mono.ttf")).scaled(64)));
        assertThat(set("aW", style, WIDE).width()).isEqualTo(5 + 1233 / 4f);
        assertThat(drawn("aש", pixels, WIDE))
                .extracting(each -> each.glyph.sheet().pixelated())
                .containsExactly(true, false);
    }

    @Test
    void aReloadedFontVoidsWhatWasShaped() {
        put("f.ttf", dejaVu("DejaVuSansMono"));
        TextStyle style = TextStyle.DEFAULT
                .font(Font.of(Asset.of(Typeface.class, "f.ttf")))
                .size(2048);
        ShapedText before = setter.shape("A", style, null);
        setter.refresh(Locale.ENGLISH, false);
        assertThat(setter.shape("A", style, before)).isSameAs(before);
        put("f.ttf", dejaVu("DejaVuSans"));
        assets.reloadChanged();
        setter.refresh(Locale.ENGLISH, false);
        assertThat(setter.shape("A", style, before).layout(WIDE).width()).isEqualTo(1401);
    }

    @Test
    void aCollectionOfCffOutlinesServesAsAFallback() throws IOException {
        Assumptions.assumeTrue(Files.exists(NOTO_CJK), "needs Debian's fonts-noto-cjk");
        put("cjk.ttc", Files.readAllBytes(NOTO_CJK));
        TextStyle style = TextStyle.DEFAULT.size(20).font(Font.SANS.or(Font.of(Asset.of(Typeface.class, "cjk.ttc"))));
        assertThat(set("日本語", style, WIDE).width()).isEqualTo(60);
        assertThat(drawn("日本語", style, 45))
                .extracting(Drawn::glyph)
                .doesNotHaveDuplicates()
                .hasSize(3);
    }

    @Test
    void aGlyphsInkHasTheAreaOfItsOutline() {
        // The I of DejaVu Sans is a rectangle of 202 by 1,493 units.
        Glyph glyph = drawn("I", TextStyle.DEFAULT.size(200), WIDE).get(0).glyph;
        setter.publish();
        TextureData page = assets.load(glyph.sheet().texture());
        double ink = 0;
        for (int i = 0; i < page.width() * page.height(); i++) {
            ink += page.channel(i % page.width(), i / page.width(), 3);
        }
        assertThat(ink).isCloseTo(202 * 1493 * Math.pow(200 / 2048.0, 2), withinPercentage(1.5));
    }

    @Test
    void textThatKeepsChangingSizeReusesTheAtlas() {
        Set<String> pages = new HashSet<>();
        for (int i = 0; i < 300; i++) {
            setter.publish();
            pages.add(drawn("W", TextStyle.DEFAULT.size(181 + i / 4f), WIDE)
                    .get(0)
                    .glyph
                    .sheet()
                    .texture()
                    .path());
        }
        assertThat(pages).hasSize(33);
    }

    @Test
    void anyTextWrapsWithinItsBoxAndKeepsEveryCharacter() {
        String[] pieces = {
            "a", "fi", "To", " ", " ", "-", "שלום", "سلام", "1", "(", "e\u0301", "👍", "\u202e", "\u2066", "\t", "\0",
            "\ud800"
        };
        Random random = new Random(3);
        for (int round = 0; round < 300; round++) {
            String text = random.ints(random.nextInt(30), 0, pieces.length)
                    .mapToObj(i -> pieces[i])
                    .collect(Collectors.joining());
            float width = 40 + random.nextInt(100);
            BitSet covered = new BitSet();
            for (Line line : set(text, TextStyle.DEFAULT, width).lines()) {
                for (Line.Cell cell : line.cells()) {
                    assertThat(cell.right()).as(text).isLessThan(width + 0.1f);
                    covered.set(cell.start(), cell.end());
                }
            }
            for (int i = 0; i < text.length(); i++) {
                assertThat(covered.get(i) || text.charAt(i) <= ' ')
                        .as("%d of %s", i, text)
                        .isTrue();
            }
        }
    }
}
