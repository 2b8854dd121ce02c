package dev.basalt.effects;

import dev.basalt.asset.Color;
import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Mixin;
import dev.basalt.graphics.internal.shared.Waves;
import dev.basalt.transform.Transform;

/**
 * A level sheet of water: a square of one metre around its entity, scaled along X and Z and turned about Y by the
 * transform. Waves belong to the world, so sheets with the same values join without a seam.
 *
 * <pre>{@code
 * world.spawn(Transform.at(0, 0, 0).scaled(400), new Water().waves(0.4f, 9));
 * }</pre>
 *
 * @param color what deep water looks like in white light
 * @param clarity the metres of water that let through half of the best-carried light; the rest fades sooner
 * @param waveHeight about the metres from trough to crest of the larger waves
 * @param waveLength the metres between the crests of the longest, which sets their speed too
 * @param direction where they travel, in radians from +X towards +Z
 * @param ripples the strength of the small waves that only bend light; 0 for a mirror
 * @param foam the depth in metres at which foam begins along a shore; 0 for none
 */
@Component(value = "basalt.water", requires = Transform.class)
public record Water(
        @Checked(min = 0) Color color,
        @Checked(min = 0.001f) float clarity,
        @Checked(min = 0) float waveHeight,
        @Checked(min = 0.01f) float waveLength,
        @Checked float direction,
        @Checked(min = 0) float ripples,
        @Checked(min = 0) float foam) {
    /** A lake in a light breeze. */
    public Water() {
        this(Color.srgb(0x0b3a44), 2.5f, 0.08f, 4, 0.6f, 1, 0.12f);
    }

    /** Returns this water with another colour and clarity. */
    public Water color(Color other, float clarityMetres) {
        return new Water(other, clarityMetres, waveHeight, waveLength, direction, ripples, foam);
    }

    /** Returns this water with other waves. */
    public Water waves(float height, float length) {
        return new Water(color, clarity, height, length, direction, ripples, foam);
    }

    /** Returns this water with its waves travelling another way. */
    public Water direction(float radians) {
        return new Water(color, clarity, waveHeight, waveLength, radians, ripples, foam);
    }

    /** Returns this water with stronger or weaker ripples. */
    public Water ripples(float strength) {
        return new Water(color, clarity, waveHeight, waveLength, direction, strength, foam);
    }

    /** Returns this water with more or less foam. */
    public Water foam(float depth) {
        return new Water(color, clarity, waveHeight, waveLength, direction, ripples, depth);
    }

    /** What a {@code WaterView} can tell. */
    @Mixin
    public interface Surface {
        /** Returns the height of the waves. */
        float waveHeight();

        /** Returns the length of the waves. */
        float waveLength();

        /** Returns the direction of the waves. */
        float direction();

        /**
         * Returns how far the drawn surface is above the entity at a place in the world, at a {@linkplain
         * dev.basalt.app.Time#seconds() simulated time}. It has the same bits on every machine, so boats may float on it.
         * In a world whose {@link dev.basalt.ecs.Origin} moves, add that to the place.
         */
        default float heightAt(double x, double z, double seconds) {
            return Waves.height(waveHeight(), waveLength(), direction(), x, z, seconds);
        }
    }
}
