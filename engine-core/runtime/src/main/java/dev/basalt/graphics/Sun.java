package dev.basalt.graphics;

import dev.basalt.asset.Color;
import dev.basalt.ecs.Component;

/**
 * A light from infinitely far away that shines down its entity's -Z. Of several, the brightest is used; with none,
 * {@link Environment#defaultSun()} applies.
 *
 * @param color the light's colour
 * @param intensity the illuminance on a surface that faces it; at about 3 (pi), a white matt one is fully white
 */
@Component("basalt.sun")
public record Sun(Color color, float intensity) {
    /** Warm daylight. */
    public Sun() {
        this(Color.srgb(0xfff3e0), 2.6f);
    }

    /** This sun in another colour. */
    public Sun color(Color other) {
        return new Sun(other, intensity);
    }

    /** This sun with another intensity. */
    public Sun intensity(float other) {
        return new Sun(color, other);
    }
}
