package dev.basalt.graphics;

import dev.basalt.ecs.Resource;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The look of what is done to the picture after it is lit: a local resource that may be changed between any frames.
 * {@link GraphicsSettings} decides which of these steps run at all.
 */
@Resource(local = true)
public final class PostProcessing {
    private List<CustomPass> passes = List.of();
    private AutoExposure autoExposure = AutoExposure.OFF;
    private ColorGrading grading = ColorGrading.NONE;
    private float bloom = 0.04f;
    private float sharpness = 0.3f;
    private float occlusionRadius = 0.8f;
    private float occlusionStrength = 1;
    private int cuts;

    /** How exposure follows the scene; at first {@link AutoExposure#OFF}. */
    public AutoExposure autoExposure() {
        return autoExposure;
    }

    /** Sets how exposure follows the scene. */
    public PostProcessing autoExposure(AutoExposure autoExposure) {
        this.autoExposure = Objects.requireNonNull(autoExposure, "autoExposure");
        return this;
    }

    /** The colour grading; at first {@link ColorGrading#NONE}. */
    public ColorGrading grading() {
        return grading;
    }

    /** Sets the colour grading. */
    public PostProcessing grading(ColorGrading grading) {
        this.grading = Objects.requireNonNull(grading, "grading");
        return this;
    }

    /** The share of all light that the lens scatters; at first 0.04. Only what is much brighter than white shows it. */
    public float bloom() {
        return bloom;
    }

    /** Sets the share of light that the lens scatters, from 0 to 1. */
    public PostProcessing bloom(float share) {
        bloom = requireBetween("The bloom", share, 0, 1);
        return this;
    }

    /** How much the result of temporal anti-aliasing is sharpened; at first 0.3. */
    public float sharpness() {
        return sharpness;
    }

    /** Sets the sharpening, from 0 to 1. */
    public PostProcessing sharpness(float amount) {
        sharpness = requireBetween("The sharpness", amount, 0, 1);
        return this;
    }

    /** The metres within which one surface shades another from ambient light; at first 0.8. */
    public float occlusionRadius() {
        return occlusionRadius;
    }

    /** The power on ambient occlusion; at first 1, which is true to life. */
    public float occlusionStrength() {
        return occlusionStrength;
    }

    /** Sets the reach of ambient occlusion, and its strength, from 0 to 8. */
    public PostProcessing occlusion(float radius, float strength) {
        requireBetween("The strength of occlusion", strength, 0, 8);
        occlusionRadius = requireBetween("The radius of occlusion", radius, 0.001f, 1000);
        occlusionStrength = strength;
        return this;
    }

    /** The game's own passes, in the order in which they were added. */
    public List<CustomPass> passes() {
        return passes;
    }

    /** Adds a pass to every camera's frame, unless it is there already. */
    public PostProcessing add(CustomPass pass) {
        Objects.requireNonNull(pass, "pass");
        if (!passes.contains(pass)) {
            passes = Stream.concat(passes.stream(), Stream.of(pass)).toList();
        }
        return this;
    }

    /** Takes a pass out again. */
    public PostProcessing remove(CustomPass pass) {
        passes = passes.stream().filter(other -> !other.equals(pass)).toList();
        return this;
    }

    /**
     * Makes the next frame ignore earlier ones, as when the camera is moved to another scene. A change of camera or of
     * size is a cut by itself.
     */
    public void cut() {
        cuts++;
    }

    /** For render back ends: how often {@link #cut} has been called. */
    public int cuts() {
        return cuts;
    }

    static float requireBetween(String what, float value, float least, float most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(what + " must be from " + least + " to " + most + ", but is " + value);
        }
        return value;
    }
}
