package dev.basalt.ui;

import static dev.basalt.ui.Widgets.column;
import static dev.basalt.ui.Widgets.image;
import static dev.basalt.ui.Widgets.label;
import static dev.basalt.ui.Widgets.list;
import static dev.basalt.ui.Widgets.progressBar;
import static dev.basalt.ui.Widgets.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.TextureData;
import dev.basalt.graphics.internal.shared.Overlay;
import dev.basalt.window.Window;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected rectangles are worked out from the flexbox specification. */
class LayoutTest extends Fixture {
    private static Panel box(float width, float height) {
        return column().size(width, height);
    }

    /** Returns the x and y ranges of the vertices of a colour, as left, top, right and bottom. */
    private static List<Float> extent(Overlay overlay, Color color) {
        float[] box = {Float.MAX_VALUE, Float.MAX_VALUE, -Float.MAX_VALUE, -Float.MAX_VALUE};
        for (int at = 0; at < overlay.vertexCount() * Overlay.VERTEX_INTS; at += Overlay.VERTEX_INTS) {
            for (int axis = 0; axis < 2 && overlay.vertices()[at + 4] == Overlay.pack(color); axis++) {
                float value = Float.intBitsToFloat(overlay.vertices()[at + axis]);
                box[axis] = Math.min(box[axis], value);
                box[axis + 2] = Math.max(box[axis + 2], value);
            }
        }
        return List.of(box[0], box[1], box[2], box[3]);
    }

    @Test
    void spareRoomIsSharedByGrowthAfterPaddingGapsAndMargins() {
        Panel fixed = box(60, 20).margin(0, 10, 0, 0),
                one = column().grow(1),
                two = column().grow(2).basis(30);
        ui.show(row(fixed, one, two).fill().padding(5).gap(10).align(Align.STRETCH));
        assertThat(fixed.bounds()).isEqualTo(new Rect(5, 5, 60, 20));
        assertThat(one.bounds()).isEqualTo(new Rect(85, 5, 90, 290));
        assertThat(two.bounds()).isEqualTo(new Rect(185, 5, 210, 290));
    }

    @ParameterizedTest
    @CsvSource({
        "START,0,50",
        "CENTER,150,200",
        "END,300,350",
        "SPACE_BETWEEN,0,350",
        "SPACE_AROUND,75,275",
        "SPACE_EVENLY,100,250"
    })
    void childrenAreJustified(Justify justify, float first, float second) {
        Panel a = box(50, 10), b = box(50, 10);
        ui.show(row(a, b).fill().justify(justify));
        assertThat(List.of(a.bounds().x(), b.bounds().x(), a.bounds().y())).containsExactly(first, second, 145f);
    }

    @Test
    void rowsWrapAndSizesFollowPercentagesRatiosAndLimits() {
        Panel half = column().widthPercent(50).aspectRatio(4),
                capped = column().grow(1).maxWidth(70).height(10);
        Panel next = box(300, 10);
        ui.show(row(half, capped, next).wrap().fill().align(Align.START));
        assertThat(half.bounds()).isEqualTo(new Rect(0, 0, 200, 50));
        assertThat(capped.bounds()).isEqualTo(new Rect(200, 0, 70, 10));
        assertThat(next.bounds()).isEqualTo(new Rect(0, 50, 300, 10));
    }

    @Test
    void aRightToLeftLanguageMirrorsRowsMarginsAndAnchors() {
        Panel first = box(50, 10).margin(0, 0, 0, 7),
                corner = box(20, 20).anchor(Anchor.BOTTOM_END).margin(4);
        ui.show(row(first, box(10, 10), corner).fill());
        assertThat(List.of(
                        first.bounds().x(), corner.bounds().x(), corner.bounds().y()))
                .containsExactly(7f, 376f, 276f);
        speakHebrew();
        assertThat(List.of(first.bounds().x(), corner.bounds().x())).containsExactly(343f, 4f);
    }

    @Test
    void aHiddenWidgetTakesNoRoomAndALabelFollowsItsText() {
        ui.theme(Theme.BARE.text(text -> text.font(blocks("ag ")).size(8)));
        String[] words = {"aa"};
        Label label = label(() -> words[0]).visible(() -> !words[0].isEmpty());
        Panel after = box(60, 10);
        ui.show(row(label, after).width(100).anchor(Anchor.TOP_START));
        assertThat(after.bounds().x()).isEqualTo(10);
        words[0] = "aaaaa aaaaa aaaaa";
        assertThat(label.bounds()).isEqualTo(new Rect(0, 0, 40, 24));
        words[0] = "";
        assertThat(after.bounds().x()).isZero();
    }

    @Test
    void aListGivesWayInAPanelThatIsTooShort() {
        ScrollList list = list();
        for (int i = 0; i < 50; i++) list.add(box(50, 20));
        Panel footer = box(50, 30);
        ui.theme(Theme.BARE).show(column(column(list, footer)).fill());
        assertThat(footer.bounds().y()).isEqualTo(270);
        assertThat(list.scrollTo(Float.POSITIVE_INFINITY).offset()).isEqualTo(1000 - 270);
    }

    @ParameterizedTest
    @ValueSource(floats = {1.5f, 2})
    void underDisplayScalingClicksLandWhereTheyPoint(float scale) {
        world.resource(Window.class).sink().framebuffer((int) (400 * scale), (int) (300 * scale), scale);
        sink.surface(400, 300, (int) (400 * scale), (int) (300 * scale));
        PushButton button = ui.show(named("b").size(100, 40).anchor(Anchor.BOTTOM_END));
        assertThat(button.bounds()).isEqualTo(new Rect(300 * scale, 260 * scale, 100 * scale, 40 * scale));
        for (int x : new int[] {299, 300}) {
            sink.cursor(x, 261);
            mouse(true);
            mouse(false);
        }
        assertThat(log).containsExactly("b");
    }

    @Test
    void aFittedDesignFollowsTheWindow() {
        Panel box = ui.scaling(Scaling.fit(200, 100)).show(box(200, 100));
        assertThat(box.bounds()).isEqualTo(new Rect(0, 50, 400, 200));
    }

    @Test
    void aNinePatchKeepsItsCornersAndAnImageItsShape() {
        Asset<TextureData> texture = assets.add("frame", TextureData.of(8, 4, (x, y) -> Color.WHITE));
        ui.show(box(100, 50)
                .anchor(Anchor.TOP_START)
                .style(s -> s.background(Paint.image(texture).ninePatch(1, 2, 1, 3))));
        Overlay overlay = draw();
        Set<List<Float>> columns = new HashSet<>();
        for (int i = 0; i < overlay.vertexCount(); i++) {
            int at = i * Overlay.VERTEX_INTS;
            columns.add(List.of(
                    Float.intBitsToFloat(overlay.vertices()[at]), Float.intBitsToFloat(overlay.vertices()[at + 2])));
        }
        assertThat(columns).containsOnly(List.of(0f, 0f), List.of(3f, 0.375f), List.of(98f, 0.75f), List.of(100f, 1f));
        ui.show(image(Paint.image(texture).tint(Color.RED)).size(40, 40));
        assertThat(extent(draw(), Color.RED)).containsExactly(180f, 140f, 220f, 160f);
    }

    @Test
    void aProgressBarFillsFromItsStartInItsThemesColour() {
        double[] share = {0.25};
        ui.show(progressBar(() -> share[0]).size(200, 10));
        ui.theme(Theme.BARE.with(Role.PROGRESS_FILL, s -> s.background(Paint.color(Color.GREEN))));
        assertThat(extent(draw(), Color.GREEN)).containsExactly(100f, 145f, 150f, 155f);
        speakHebrew();
        assertThat(extent(draw(), Color.GREEN)).containsExactly(250f, 145f, 300f, 155f);
        share[0] = Double.NaN;
        assertThat(draw().indexCount()).isZero();
    }

    @Test
    void aLongListDrawsOnlyWhatIsInViewAndClipsIt() {
        ScrollList list = list().size(100, 100);
        for (int i = 0; i < 2000; i++) list.add(box(50, 20).style(s -> s.background(Paint.color(Color.RED))));
        ui.theme(Theme.BARE).show(list).scrollTo(1010);
        Overlay overlay = draw();
        assertThat(extent(overlay, Color.RED)).containsExactly(150f, 90f, 200f, 210f);
        assertThat(List.of(overlay.batch(0).top, overlay.batch(0).bottom)).containsExactly(100, 200);
    }

    @Test
    void aWidgetIsInOnePlaceOnly() {
        Panel inner = column(), outer = column(inner);
        assertThatThrownBy(() -> row(inner)).hasMessageContaining("one place only");
        assertThatThrownBy(() -> ui.show(inner)).hasMessageContaining("one place only");
        assertThatThrownBy(() -> inner.add(outer)).hasMessageContaining("cannot contain itself");
        assertThatThrownBy(inner::bounds).hasMessageContaining("not shown");
    }
}
