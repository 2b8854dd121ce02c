package dev.basalt.effects;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Materials;
import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.transform.Transform;
import java.util.Objects;

/**
 * Projects a material down its entity's -Z onto the opaque surfaces inside its box, which is a cube of one metre, scaled
 * by the transform. It looks as {@link dev.basalt.asset.Meshes#QUAD} would there, but follows what it lands on, and is
 * lit with it.
 *
 * <pre>{@code
 * world.spawn(Transform.at(x, 0, z).lookingAt(x, -1, z).scaled(2, 2, 0.5f), Decal.of(scorch).despawnAfter(20, 3));
 * }</pre>
 *
 * @param material gives colour, opacity, normals, roughness, metalness and glow
 * @param tint multiplies the material's colour and opacity
 * @param paint how far the colour replaces the surface's, from 0 to 1; less suits a puddle or a dent
 * @param layer higher layers cover lower ones; within one, newer decals cover older
 * @param lifetime the age in seconds at which the entity is despawned; at first infinite
 * @param fade the seconds over which it fades before that
 * @param age its age in seconds, which the engine counts
 */
@Component(value = "basalt.decal", requires = Transform.class)
public record Decal(
        Asset<Material> material,
        @Checked(min = 0) Color tint,
        @Checked(min = 0, max = 1) float paint,
        int layer,
        @Checked(min = 0, max = Float.POSITIVE_INFINITY) float lifetime,
        @Checked(min = 0) float fade,
        double age) {
    /** Checks the values. */
    public Decal {
        Objects.requireNonNull(material, "A Decal needs a material");
        Checks.atLeastZero("A decal's age", age);
    }

    /** A white square. */
    public Decal() {
        this(Materials.DEFAULT, Color.WHITE, 1, 0, Float.POSITIVE_INFINITY, 0, 0);
    }

    /** Returns a decal that stays for ever. */
    public static Decal of(Asset<Material> material) {
        return new Decal(material, Color.WHITE, 1, 0, Float.POSITIVE_INFINITY, 0, 0);
    }

    /** Returns this decal with another tint. */
    public Decal tint(Color other) {
        return new Decal(material, other, paint, layer, lifetime, fade, age);
    }

    /** Returns this decal with another share of paint. */
    public Decal paint(float share) {
        return new Decal(material, tint, share, layer, lifetime, fade, age);
    }

    /** Returns this decal in another layer. */
    public Decal layer(int other) {
        return new Decal(material, tint, paint, other, lifetime, fade, age);
    }

    /** Returns this decal with a lifetime, over whose last {@code fadeSeconds} it fades. */
    public Decal despawnAfter(float seconds, float fadeSeconds) {
        return new Decal(material, tint, paint, layer, seconds, fadeSeconds, age);
    }
}
