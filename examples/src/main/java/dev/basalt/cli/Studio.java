package dev.basalt.cli;

import dev.basalt.asset.Color;
import dev.basalt.asset.TextureData;
import dev.basalt.asset.TextureFormat;
import dev.basalt.math.Maths;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** The room in which {@code view} shows a model: a grey backdrop, and three soft lamps for it to reflect. */
final class Studio {
    private static final int WIDTH = 512;
    private static final int HEIGHT = 256;

    private static final Color ABOVE = Color.linear(0.20f, 0.23f, 0.28f);
    private static final Color BELOW = Color.linear(0.11f, 0.12f, 0.135f);

    /** A glowing rectangle of longitude and latitude, in degrees from -Z and from the horizon. */
    private record Panel(float longitude, float latitude, float width, float height, float brightness) {
        float at(float x, float y) {
            float across = Math.abs(Maths.degrees(Maths.wrapAngle(Maths.radians(x - longitude))));
            return brightness
                    * (1 - Maths.smoothstep(width / 2 - 2, width / 2 + 2, across))
                    * (1 - Maths.smoothstep(height / 2 - 2, height / 2 + 2, Math.abs(y - latitude)));
        }
    }

    private static final List<Panel> PANELS = List.of(
            new Panel(125, 38, 50, 30, 3.2f), new Panel(-130, 18, 28, 44, 2.2f), new Panel(-20, 62, 90, 22, 2.4f));

    private Studio() {}

    static TextureData panorama() {
        ByteBuffer texels =
                ByteBuffer.allocate(WIDTH * HEIGHT * 4 * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int y = 0; y < HEIGHT; y++) {
            float latitude = 90 - 180 * (y + 0.5f) / HEIGHT;
            Color wall = BELOW.lerp(ABOVE, Maths.smoothstep(-45, 20, latitude));
            for (int x = 0; x < WIDTH; x++) {
                float glow = 0;
                for (Panel panel : PANELS) glow += panel.at(360 * (x + 0.5f) / WIDTH - 180, latitude);
                texels.putFloat(wall.r() + glow)
                        .putFloat(wall.g() + glow)
                        .putFloat(wall.b() + glow)
                        .putFloat(1);
            }
        }
        return TextureData.of(TextureFormat.RGBA32F, TextureData.Shape.of(WIDTH, HEIGHT), List.of(texels.flip()));
    }
}
