package dev.basalt.effects;

import dev.basalt.asset.Asset;

/** Effects that every game has. To vary one, start from {@code assets.load(handle).toBuilder()}. */
public final class ParticleEffects {
    /** Steady rain around the camera, wherever its entity is. */
    public static final Asset<ParticleEffect> RAIN = builtIn("rain");

    /** Drifting snow around the camera, wherever its entity is. */
    public static final Asset<ParticleEffect> SNOW = builtIn("snow");

    /** The flames of a camp fire, about a metre high. */
    public static final Asset<ParticleEffect> FIRE = builtIn("fire");

    /** A rising plume. */
    public static final Asset<ParticleEffect> SMOKE = builtIn("smoke");

    /** One burst of sparks, as from a hit. */
    public static final Asset<ParticleEffect> SPARKS = builtIn("sparks");

    private ParticleEffects() {}

    private static Asset<ParticleEffect> builtIn(String name) {
        return Asset.of(ParticleEffect.class, "@basalt/particles/" + name);
    }
}
