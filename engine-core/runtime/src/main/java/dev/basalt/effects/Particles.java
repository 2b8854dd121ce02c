package dev.basalt.effects;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Mixin;
import dev.basalt.transform.Transform;
import java.util.Objects;

/**
 * Emits particles from its entity's transform. They live on the graphics device, so the simulation neither sees them nor
 * pays for them; those already born outlive the entity.
 *
 * <pre>{@code
 * world.spawn(Particles.of(ParticleEffects.RAIN));
 * commands.spawn(Transform.at(hit), Particles.of(ParticleEffects.SPARKS).despawnAfter(1));
 * }</pre>
 *
 * @param effect how the particles are born, move and look
 * @param tint multiplies their colour
 * @param intensity multiplies the effect's rate and its bursts; 0 stops the flow
 * @param lifetime the age in seconds at which the entity is despawned; at first infinite
 * @param age the seconds that it has emitted for, which the engine counts
 * @param burstTotal how many particles {@link Bursts#burst} has asked for in all; it may wrap around
 */
@Component(value = "basalt.particles", requires = Transform.class)
public record Particles(
        Asset<ParticleEffect> effect,
        @Checked(min = 0) Color tint,
        @Checked(min = 0, max = 1e6f) float intensity,
        @Checked(min = 0, max = Float.POSITIVE_INFINITY) float lifetime,
        double age,
        int burstTotal) {
    /** Checks the values. */
    public Particles {
        Objects.requireNonNull(effect, "Particles need an effect");
        Checks.atLeastZero("An emitter's age", age);
    }

    /** Smoke. */
    public Particles() {
        this(ParticleEffects.SMOKE, Color.WHITE, 1, Float.POSITIVE_INFINITY, 0, 0);
    }

    /** Returns an emitter that runs for ever. */
    public static Particles of(Asset<ParticleEffect> effect) {
        return new Particles(effect, Color.WHITE, 1, Float.POSITIVE_INFINITY, 0, 0);
    }

    /** Returns this emitter with another tint. */
    public Particles tint(Color other) {
        return new Particles(effect, other, intensity, lifetime, age, burstTotal);
    }

    /** Returns this emitter with another intensity. */
    public Particles intensity(float other) {
        return new Particles(effect, tint, other, lifetime, age, burstTotal);
    }

    /** Returns this emitter with a lifetime, at whose end its entity is despawned. */
    public Particles despawnAfter(float seconds) {
        return new Particles(effect, tint, intensity, seconds, age, burstTotal);
    }

    /** What a {@code ParticlesMut} can do. */
    @Mixin
    public interface Bursts {
        /** Returns the running total. */
        int burstTotal();

        /** Sets the running total. */
        void burstTotal(int total);

        /** Emits this many particles at once, whatever the intensity. */
        default void burst(int count) {
            Checks.between("A burst's count", count, 0, ParticleEffect.MAX_PARTICLES);
            burstTotal(burstTotal() + count);
        }
    }
}
