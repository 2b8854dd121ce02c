package dev.basalt.graphics;

import dev.basalt.asset.Color;
import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.transform.Transform;

/**
 * A lamp that shines in all directions from its entity's position. There may be thousands.
 *
 * <pre>{@code
 * world.spawn(Transform.at(0, 2, 0), PointLight.of(Color.ORANGE, 12).range(8).shadows(true));
 * }</pre>
 *
 * @param color the light's colour
 * @param intensity in candela: the illuminance a metre away, in the units of {@link Sun#intensity}
 * @param range the metres at which it has faded out, whatever the entity's scale; a pixel pays for each light in range
 * @param radius the size of the bulb in metres, which softens shadows; nothing within it casts one
 * @param shadows whether it casts shadows, if it is among the nearest that ask to
 */
@Component(value = "basalt.pointLight", requires = Transform.class)
public record PointLight(
        @Checked(min = 0) Color color,
        @Checked(min = 0) float intensity,
        @Checked(min = 0) float range,
        @Checked(min = 0) float radius,
        boolean shadows) {
    /** A white bulb for a room. */
    public PointLight() {
        this(Color.WHITE, 10, 10, 0.05f, false);
    }

    /** A light that reaches 10 metres and casts no shadow. */
    public static PointLight of(Color color, float intensity) {
        return new PointLight(color, intensity, 10, 0.05f, false);
    }

    /** This light with another range. */
    public PointLight range(float metres) {
        return new PointLight(color, intensity, metres, radius, shadows);
    }

    /** This light with another size of bulb. */
    public PointLight radius(float metres) {
        return new PointLight(color, intensity, range, metres, shadows);
    }

    /** This light with or without shadows, for which the scene around it is drawn six more times. */
    public PointLight shadows(boolean on) {
        return new PointLight(color, intensity, range, radius, on);
    }
}
