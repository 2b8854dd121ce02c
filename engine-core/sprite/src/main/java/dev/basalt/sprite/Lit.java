package dev.basalt.sprite;

import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Mixin;

/**
 * Makes a sprite or a tile map take light, shadows and fog like a matt mesh, and cast a shadow of its outline. A layer
 * called {@code normals} in the Aseprite file is its normal map, and one called {@code glow} shows in the dark.
 *
 * @param brightness multiplies the light that it takes
 * @param glow the share of its colour that it shows with no light
 * @param translucency the share of the light from behind that comes through
 * @param shadowDarkness the share of the light that its shadow takes away; 0 casts none
 * @param shadowSoftness how far its shadow's edge is blurred, in its own pixels
 */
@Component("basalt.lit")
public record Lit(
        @Checked(min = 0) float brightness,
        @Checked(min = 0) float glow,
        @Checked(min = 0, max = 1) float translucency,
        @Checked(min = 0, max = 1) float shadowDarkness,
        @Checked(min = 0, max = 15) float shadowSoftness,
        boolean receivesShadows) {
    /** Makes one that is opaque to light, with a full shadow. */
    public Lit() {
        this(1, 0, 0, 1, 0, true);
    }

    /** Returns this with another brightness. */
    public Lit brightness(float other) {
        return new Lit(other, glow, translucency, shadowDarkness, shadowSoftness, receivesShadows);
    }

    /** Returns this with another glow. */
    public Lit glow(float other) {
        return new Lit(brightness, other, translucency, shadowDarkness, shadowSoftness, receivesShadows);
    }

    /** Returns this with another translucency. */
    public Lit translucency(float other) {
        return new Lit(brightness, glow, other, shadowDarkness, shadowSoftness, receivesShadows);
    }

    /** Returns this with another shadow: its darkness from 0 to 1, and its softness in pixels up to 15. */
    public Lit shadow(float darkness, float softness) {
        return new Lit(brightness, glow, translucency, darkness, softness, receivesShadows);
    }

    /** Returns this with shadows falling on it, or not. */
    public Lit receivesShadows(boolean receives) {
        return new Lit(brightness, glow, translucency, shadowDarkness, shadowSoftness, receives);
    }

    /** What a {@code LitView} can do. */
    @Mixin
    public interface Lighting {
        /** Returns the brightness. */
        float brightness();

        /** Returns the glow. */
        float glow();

        /** Returns the translucency. */
        float translucency();

        /** Returns the shadow's darkness. */
        float shadowDarkness();

        /** Returns the shadow's softness. */
        float shadowSoftness();

        /** Returns whether shadows fall on it. */
        boolean receivesShadows();
    }
}
