package dev.basalt.graphics.internal;

import dev.basalt.asset.Color;
import dev.basalt.graphics.Sky;
import dev.basalt.math.Maths;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Where the sun is at an hour, and what the air leaves of its light. The air is that of atmosphere.glsl. */
final class Daylight {
    private static final float LATITUDE = Maths.radians(35);
    /** Above the air. */
    private static final float SUN_ILLUMINANCE = 4.3f;
    /** Far brighter than life, since a game's night must be playable. */
    private static final Color MOONLIGHT = Color.linear(0.10f, 0.14f, 0.22f);

    /** Optical depths straight up: of the gases and ozone by colour, and of one unit of haze. */
    private static final Color GAS_DEPTH = Color.linear(0.056f, 0.136f, 0.266f);

    private static final float HAZE_DEPTH = 0.03f;

    private Daylight() {}

    /** Writes the direction of the sun at an equinox. */
    static Vector3f sunAt(Sky.Atmosphere sky, Vector3f dest) {
        float angle = (sky.hour() % 24 - 12) * Maths.TAU / 24;
        float noonward = Maths.cos(angle);
        float x = -Maths.sin(angle);
        float z = noonward * Maths.sin(LATITUDE);
        float cos = Maths.cos(sky.rotation());
        float sin = Maths.sin(sky.rotation());
        return dest.set(cos * x + sin * z, noonward * Maths.cos(LATITUDE), cos * z - sin * x);
    }

    /** Writes the direction and the light of the sun, or of the full moon opposite once the sun has set. */
    static void light(Sky.Atmosphere sky, Vector3fc sun, Vector3f direction, Vector3f light) {
        float height = Math.abs(sun.y());
        // Rozenberg's air mass: how many times more air a ray crosses than one from straight up.
        float airMass = 1 / (height + 0.025f * Maths.exp(-11 * height));
        float haze = HAZE_DEPTH * sky.haze();
        // Both fade to nothing at the horizon, so that the change from one to the other does not show.
        float share = Math.min(1, height / 0.03f) * (1 - 0.9f * sky.clouds() * sky.clouds() * sky.clouds());
        if (sun.y() >= 0) {
            direction.set(sun);
            light.set(
                            Maths.exp(-airMass * (GAS_DEPTH.r() + haze)),
                            Maths.exp(-airMass * (GAS_DEPTH.g() + haze)),
                            Maths.exp(-airMass * (GAS_DEPTH.b() + haze)))
                    .mul(SUN_ILLUMINANCE * share);
        } else {
            sun.negate(direction);
            light.set(MOONLIGHT.r(), MOONLIGHT.g(), MOONLIGHT.b()).mul(share * Math.min(1, height / 0.2f));
        }
    }
}
