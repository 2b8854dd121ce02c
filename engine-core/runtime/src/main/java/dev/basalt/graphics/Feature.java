package dev.basalt.graphics;

import java.util.List;

/** A part of the renderer that {@link GraphicsSettings#set} switches. One that is off costs nothing. */
public enum Feature {
    /** Point and spot lights. */
    LOCAL_LIGHTS(Quality.LOW),
    /** The sun's cascaded shadows. */
    SUN_SHADOWS(Quality.LOW),
    /** Shadows from the point and spot lights that ask for them. */
    LOCAL_SHADOWS(Quality.MEDIUM),
    /** Shadows that blur with the distance from their caster. Without it, their edges are equally sharp everywhere. */
    SOFT_SHADOWS(Quality.HIGH),
    /** Reflections and ambient light from the sky's image. Without it, both come from two colours. */
    IMAGE_BASED_LIGHT(Quality.LOW),
    /** Reflection probes, which need {@link #IMAGE_BASED_LIGHT}. */
    REFLECTION_PROBES(Quality.MEDIUM),
    /** Glass that bends and blurs what is behind it. Without it, glass is blended. */
    REFRACTION(Quality.MEDIUM),
    /** Less ambient light in corners. */
    AMBIENT_OCCLUSION(Quality.MEDIUM),
    /** Reflections of what is in the picture. */
    SCREEN_SPACE_REFLECTIONS(Quality.HIGH),
    /** The glow around bright things. */
    BLOOM(Quality.MEDIUM),
    /** Particle emitters. */
    PARTICLES(Quality.LOW),
    /** Projected decals. */
    DECALS(Quality.LOW),
    /** Water surfaces. */
    WATER(Quality.LOW),
    /** Leaves out meshes that others hide. */
    OCCLUSION_CULLING(Quality.MEDIUM),
    /** Draws distant meshes with fewer triangles. */
    LEVELS_OF_DETAIL(Quality.LOW);

    /** Every feature. */
    public static final List<Feature> ALL = List.of(values());

    private final Quality from;

    Feature(Quality from) {
        this.from = from;
    }

    /** The lowest preset that has this feature on. */
    public Quality from() {
        return from;
    }
}
