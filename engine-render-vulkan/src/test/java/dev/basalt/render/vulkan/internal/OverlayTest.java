package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.TextureData;
import dev.basalt.ecs.Stage;
import dev.basalt.graphics.ToneMapping;
import dev.basalt.graphics.internal.shared.Overlay;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class OverlayTest extends StudioTest {
    private Picture draw(Consumer<Overlay> drawing) {
        app.add(Stage.UI, "Draw", current -> drawing.accept(current.resource(Overlay.class)));
        return shoot();
    }

    private static void fill(Overlay overlay, int left, int top, int right, int bottom, Color color) {
        overlay.rectangle(left, top, right, bottom, Overlay.PLAIN, 0, Overlay.PLAIN, 0, Overlay.pack(color));
    }

    @Test
    void coloursReachTheScreenExactlyWhateverTheExposureAndCurve() {
        settings.toneMapping(ToneMapping.NEUTRAL).exposure(4);
        Color teal = Color.srgb(0x1b8a93);
        Picture picture = draw(overlay -> fill(overlay, 3, 5, 13, 25, teal));
        assertThat(picture.count(teal)).isEqualTo(10 * 20);
        picture.shows(3, 5, teal).shows(12, 24, teal);
    }

    @Test
    void eachBatchIsClippedAndLaterOnesBlendOverIt() {
        Picture picture = draw(overlay -> {
            overlay.clip(-9, 10, 20, 20);
            fill(overlay, 0, 0, SIZE, SIZE, Color.RED);
            overlay.clip(10, 0, 900, 900);
            fill(overlay, 0, 0, SIZE, SIZE, Color.BLUE.alpha(0.5f));
            overlay.clip(100, 100, 200, 200);
            fill(overlay, 0, 0, SIZE, SIZE, Color.GREEN);
        });
        assertThat(picture.count(Color.RED)).isEqualTo(100);
        picture.shows(9, 9, BACKGROUND).shows(15, 15, Color.linear(0.5f, 0, 0.5f));
    }

    @Test
    void aPixelatedTextureIsMadeOfBlocksAndSharesItsBatchWithPlainShapes() {
        Asset<TextureData> checks = add(TextureData.of(2, 2, (x, y) -> x == 1 && y == 0 ? Color.YELLOW : Color.BLUE));
        Picture picture = draw(overlay -> {
            overlay.texture(checks, true);
            overlay.rectangle(0, 0, 14, 14, 0, 0, 1, 1, Overlay.pack(Color.WHITE));
            fill(overlay, 20, 20, 22, 22, Color.RED);
        });
        assertThat(world.resource(Overlay.class).batchCount()).isEqualTo(1);
        assertThat(List.of(picture.count(Color.YELLOW), picture.count(Color.BLUE), picture.count(Color.RED)))
                .containsExactly(49, 147, 4);
        picture.shows(13, 0, Color.YELLOW);
    }

    @Test
    void nothingIsLeftInTheNextFrame() {
        boolean[] on = {true};
        draw(overlay -> fill(overlay, 0, 0, on[0] ? SIZE : 0, SIZE, Color.RED)).showsInMiddle(Color.RED);
        on[0] = false;
        shoot().showsInMiddle(BACKGROUND);
    }
}
