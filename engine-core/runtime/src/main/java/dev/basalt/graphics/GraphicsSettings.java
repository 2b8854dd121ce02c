package dev.basalt.graphics;

import dev.basalt.ecs.Resource;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How the picture is made, as opposed to what is in it: a local resource that may be changed between any frames. */
@Resource(local = true)
public final class GraphicsSettings {
    /** The least upload allowance: enough for one row of the widest texture. */
    public static final long MIN_UPLOAD_BYTES = 256 << 10;

    /** The least render scale. */
    public static final float MIN_RENDER_SCALE = 0.25f;

    private final Map<Feature, Boolean> switches = new EnumMap<>(Feature.class);
    private Quality quality = Quality.AUTO;
    private float renderScale = 1;
    private float shadowDistance = 100;
    private AntiAliasing antiAliasing = AntiAliasing.AUTO;
    private @Nullable ToneMapping toneMapping;
    private float exposure = 1;
    private float detailTolerance = 1;
    private ViewStyle style = new ViewStyle();
    private long uploadBytesPerFrame = 16 << 20;

    /** The preset; at first {@link Quality#AUTO}. */
    public Quality quality() {
        return quality;
    }

    /** Sets the preset. Features that were {@link #set} stay as they were set. */
    public GraphicsSettings quality(Quality quality) {
        this.quality = Objects.requireNonNull(quality, "quality");
        return this;
    }

    /** Switches a feature on or off, whatever the preset. */
    public GraphicsSettings set(Feature feature, boolean on) {
        switches.put(feature, on);
        return this;
    }

    /** The features that were {@link #set}, and to what. */
    public Map<Feature, Boolean> switches() {
        return Collections.unmodifiableMap(switches);
    }

    /** Leaves a feature to the preset again. */
    public GraphicsSettings reset(Feature feature) {
        switches.remove(feature);
        return this;
    }

    /** Whether a feature is on under a preset, of which {@link Quality#AUTO} counts as high. */
    public boolean isOn(Feature feature, Quality preset) {
        return switches.getOrDefault(feature, preset.reaches(feature.from()));
    }

    /** The size at which the scene is drawn, as a share of the picture's width and height; at first 1. */
    public float renderScale() {
        return renderScale;
    }

    /** Sets the render scale, from {@link #MIN_RENDER_SCALE} to 1. {@link AntiAliasing#TAA} upscales best. */
    public GraphicsSettings renderScale(float scale) {
        if (!(scale >= MIN_RENDER_SCALE && scale <= 1)) {
            throw new IllegalArgumentException(
                    "The render scale must be from " + MIN_RENDER_SCALE + " to 1, but is " + scale);
        }
        this.renderScale = scale;
        return this;
    }

    /** How many metres from the camera the sun's shadows reach; at first 100. */
    public float shadowDistance() {
        return shadowDistance;
    }

    /** Sets how far the sun's shadows reach. The shorter, the sharper they are. */
    public GraphicsSettings shadowDistance(float metres) {
        if (!(metres > 0 && Float.isFinite(metres))) {
            throw new IllegalArgumentException("The shadow distance must be finite and above 0, but is " + metres);
        }
        this.shadowDistance = metres;
        return this;
    }

    /** How edges are smoothed under a preset; never {@link AntiAliasing#AUTO}. */
    public AntiAliasing antiAliasingAt(Quality preset) {
        if (antiAliasing != AntiAliasing.AUTO) return antiAliasing;
        return preset.reaches(Quality.MEDIUM) ? AntiAliasing.TAA : AntiAliasing.OFF;
    }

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
        return toneMappingOr(ToneMapping.NEUTRAL);
    }

    /** The tone mapping that was set, or the given one if none has been. */
    public ToneMapping toneMappingOr(ToneMapping unset) {
        return toneMapping == null ? unset : toneMapping;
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

    /** How views are shown, unless their camera has a style of its own; at first rendered, with no grid. */
    public ViewStyle style() {
        return style;
    }

    /** Sets how views are shown. */
    public GraphicsSettings style(ViewStyle style) {
        this.style = Objects.requireNonNull(style, "style");
        return this;
    }

    /** By how many pixels a {@linkplain Feature#LEVELS_OF_DETAIL level of detail} may stray from its mesh; at first 1. */
    public float detailTolerance() {
        return detailTolerance;
    }

    /** Sets the tolerance. A mesh whose radius looks under 1.5 times it casts no shadow, and under 0.3 is not drawn. */
    public GraphicsSettings detailTolerance(float pixels) {
        if (!(pixels > 0 && Float.isFinite(pixels))) {
            throw new IllegalArgumentException(
                    "The detail tolerance is in pixels, above 0 and finite, but is " + pixels);
        }
        detailTolerance = pixels;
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
