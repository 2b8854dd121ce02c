package dev.basalt.render.vulkan.internal.view;

import static org.lwjgl.vulkan.VK10.VK_SAMPLE_COUNT_1_BIT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLE_COUNT_4_BIT;

import dev.basalt.graphics.AntiAliasing;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.Quality;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;

/**
 * The sizes and settings that a view's frame graph is built for.
 *
 * @param width of the picture
 * @param renderWidth of everything before upscaling
 * @param samples for each pixel of the opaque pass
 * @param temporal whether frames are jittered and accumulated
 * @param quality never {@link Quality#AUTO}
 * @param features a bit for each {@link Feature} that is on, by ordinal
 * @param capture whether the picture is linear light for a reflection probe, which no post-processing touches
 */
public record ViewShape(
        int width,
        int height,
        int renderWidth,
        int renderHeight,
        int samples,
        boolean temporal,
        Quality quality,
        long features,
        boolean capture) {

    /** The shape that the settings ask for at a quality and a render scale. */
    public static ViewShape of(GraphicsSettings settings, Quality quality, int width, int height, float scale) {
        long features = 0;
        for (Feature feature : Feature.ALL) {
            if (settings.isOn(feature, quality)) features |= bit(feature);
        }
        AntiAliasing smoothing = settings.antiAliasingAt(quality);
        return new ViewShape(
                width,
                height,
                Math.max(1, Math.round(width * scale)),
                Math.max(1, Math.round(height * scale)),
                // Every device can take four samples of colour and depth.
                smoothing == AntiAliasing.MSAA ? VK_SAMPLE_COUNT_4_BIT : VK_SAMPLE_COUNT_1_BIT,
                smoothing == AntiAliasing.TAA,
                quality,
                features,
                false);
    }

    /** This shape for a picture of another size, at the same render scale. */
    public ViewShape resized(int newWidth, int newHeight) {
        return new ViewShape(
                newWidth,
                newHeight,
                Math.max(1, Math.round((float) newWidth * renderWidth / width)),
                Math.max(1, Math.round((float) newHeight * renderHeight / height)),
                samples,
                temporal,
                quality,
                features,
                capture);
    }

    public static long bit(Feature feature) {
        return 1L << feature.ordinal();
    }

    public boolean has(Feature feature) {
        return (features & bit(feature)) != 0;
    }

    public boolean scaled() {
        return renderWidth != width || renderHeight != height;
    }

    /** Chooses by quality; {@link Quality#MINIMAL} counts as low. */
    public int pick(int low, int medium, int high) {
        return quality == Quality.HIGH ? high : quality == Quality.MEDIUM ? medium : low;
    }

    /** An image of the render size. */
    public ImageSpec rendered(int format) {
        return ImageSpec.of(renderWidth, renderHeight, format);
    }

    /** An image of the picture's size. */
    public ImageSpec output(int format) {
        return ImageSpec.of(width, height, format);
    }
}
