package dev.basalt.graphics.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.graphics.Sky;
import dev.basalt.math.Maths;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class DaylightTest {
    private final Vector3f sun = new Vector3f();
    private final Vector3f direction = new Vector3f();
    private final Vector3f light = new Vector3f();

    private void at(Sky.Atmosphere sky) {
        Daylight.light(sky, Daylight.sunAt(sky, sun), direction, light);
    }

    @Test
    void theSunRisesInTheEastCulminatesInTheSouthAndTurnsWithTheSky() {
        at(Sky.at(6));
        assertThat(sun.distance(1, 0, 0)).isLessThan(1e-5f);
        at(Sky.at(36));
        assertThat(sun.distance(new Vector3f(0, 1, 0).rotateX(Maths.radians(35))))
                .isLessThan(1e-5f);
        at(Sky.at(6).rotation(0.5f));
        assertThat(sun.distance(new Vector3f(1, 0, 0).rotateY(0.5f))).isLessThan(1e-5f);
    }

    @Test
    void itsLightReddensAndFadesWithNoJumpIntoMoonlightFromAbove() {
        at(Sky.at(12));
        Vector3f last = new Vector3f(light);
        float redness = 0;
        for (float hour = 12; hour < 24; hour += 0.01f) {
            at(Sky.at(hour));
            assertThat(light.distance(last)).isLessThan(0.1f);
            assertThat(direction.y).isNotNegative();
            if (hour < 17.9f) assertThat(light.x / light.z).isGreaterThan(0.999f * redness);
            redness = light.x / light.z;
            last.set(light);
        }
        assertThat(light.z).isBetween(light.x, 0.3f);
    }
}
