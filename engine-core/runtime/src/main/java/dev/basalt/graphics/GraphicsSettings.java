package dev.basalt.graphics;

import dev.basalt.ecs.Resource;
import java.util.Objects;

/** How the picture is made, as opposed to what is in it: a local resource that may be changed between any frames. */
@Resource(local = true)
public final class GraphicsSettings {
    /** The least upload allowance: enough for one row of the widest texture. */
    public static final long MIN_UPLOAD_BYTES = 256 << 10;

    private AntiAliasing antiAliasing = AntiAliasing.AUTO;
    private ToneMapping toneMapping = ToneMapping.NEUTRAL;
    private float exposure = 1;
    private long uploadBytesPerFrame = 16 << 20;

    /** How edges are smoothed; at first {@link AntiAliasing#AUTO}. */
    public AntiAliasing antiAliasing() {
        return antiAliasing;
    }

    /** Sets how edges are smoothed. */
    public GraphicsSettings antiAliasing(AntiAliasing antiAliasing) {
        this.antiAliasing = Objects.requireNonNull(antiAliasing, "antiAliasing");
        return this;
    }

    /** How light is fitted to the display; at first {@link ToneMapping#NEUTRAL}. */
    public ToneMapping toneMapping() {
        return toneMapping;
    }

    /** Sets how light is fitted to the display. */
    public GraphicsSettings toneMapping(ToneMapping toneMapping) {
        this.toneMapping = Objects.requireNonNull(toneMapping, "toneMapping");
        return this;
    }

    /** The factor on all light before tone mapping; at first 1. */
    public float exposure() {
        return exposure;
    }

    /** Sets the factor on all light before tone mapping. */
    public GraphicsSettings exposure(float exposure) {
        if (!(exposure >= 0 && Float.isFinite(exposure))) {
            throw new IllegalArgumentException("The exposure must be finite and at least 0, but is " + exposure);
        }
        this.exposure = exposure;
        return this;
    }

    /** How many bytes of meshes and textures a window's frame may send to the device; at first 16 MiB. */
    public long uploadBytesPerFrame() {
        return uploadBytesPerFrame;
    }

    /** Sets the upload allowance. Less keeps frames even while loading; more shows new assets sooner. */
    public GraphicsSettings uploadBytesPerFrame(long bytes) {
        if (bytes < MIN_UPLOAD_BYTES) {
            throw new IllegalArgumentException(
                    "A frame must be allowed to upload at least " + MIN_UPLOAD_BYTES + " bytes, not " + bytes);
        }
        this.uploadBytesPerFrame = bytes;
        return this;
    }
}
