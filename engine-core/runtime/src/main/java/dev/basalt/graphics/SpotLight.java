package dev.basalt.graphics;

import dev.basalt.asset.Color;
import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.transform.Transform;

/**
 * A lamp that shines a cone down its entity's -Z.
 *
 * @param color the light's colour
 * @param intensity in candela: the illuminance a metre along its axis, in the units of {@link Sun#intensity}
 * @param range the metres at which it has faded out, whatever the entity's scale
 * @param innerAngle the radians from the axis at which it starts to fade
 * @param outerAngle the radians from the axis at which it has faded out, at most a right angle
 * @param radius the size of the bulb in metres, which softens shadows; nothing within it casts one
 * @param shadows whether it casts shadows, if it is among the nearest that ask to
 */
@Component(value = "basalt.spotLight", requires = Transform.class)
public record SpotLight(
        @Checked(min = 0) Color color,
        @Checked(min = 0) float intensity,
        @Checked(min = 0) float range,
        @Checked(min = 0, max = 1.5708f) float innerAngle,
        @Checked(min = 0, max = 1.5708f) float outerAngle,
        @Checked(min = 0) float radius,
        boolean shadows) {
    /** A white beam about 60 degrees across. */
    public SpotLight() {
        this(Color.WHITE, 40, 20, 0.35f, 0.52f, 0.05f, false);
    }

    /** A beam about 60 degrees across, which reaches 20 metres and casts no shadow. */
    public static SpotLight of(Color color, float intensity) {
        return new SpotLight(color, intensity, 20, 0.35f, 0.52f, 0.05f, false);
    }

    /** This light with another range. */
    public SpotLight range(float metres) {
        return new SpotLight(color, intensity, metres, innerAngle, outerAngle, radius, shadows);
    }

    /** This light fading between other angles from its axis. */
    public SpotLight cone(float inner, float outer) {
        return new SpotLight(color, intensity, range, inner, outer, radius, shadows);
    }

    /** This light with another size of bulb. */
    public SpotLight radius(float metres) {
        return new SpotLight(color, intensity, range, innerAngle, outerAngle, metres, shadows);
    }

    /** This light with or without shadows. */
    public SpotLight shadows(boolean on) {
        return new SpotLight(color, intensity, range, innerAngle, outerAngle, radius, on);
    }
}
