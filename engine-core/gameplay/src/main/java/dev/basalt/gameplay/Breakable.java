package dev.basalt.gameplay;

import dev.basalt.asset.Asset;
import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Mixin;
import dev.basalt.transform.Transform;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Makes a prop fall into {@link Pieces} when its health runs out, or it is hit hard. That happens in {@code
 * LATE_UPDATE}: each piece becomes a dynamic body that moves as its part of the prop did, a {@link PropBroke} is sent, and after
 * that stage the prop is despawned.
 *
 * <pre>{@code
 * Asset<Pieces> shards = Pieces.cut(assets, "crate pieces", Meshes.CUBE, 12);
 * world.spawn(Transform.at(0, 0.5f, 0), Mesh.of(Meshes.CUBE), Collider.box(1, 1, 1), Breakable.into(shards).health(30));
 * }</pre>
 *
 * @param pieces what it breaks into, placed and scaled by the prop's transform
 * @param health the damage that it takes before it breaks
 * @param breakSpeed a contact that closes faster than this, in m/s, breaks it outright; 0 for never
 * @param burst how fast its pieces fly apart, in m/s
 * @param lifetime the seconds after which they shrink away; 0 for never
 * @param debrisLayers the layers of their colliders; 0 to take these and the mask from the prop's
 * @param debrisMask the layers that those meet
 * @param push the velocity that the last blow adds to them, in m/s
 */
@Component(value = "basalt.breakable", requires = Transform.class)
public record Breakable(
        Asset<Pieces> pieces,
        @Checked(min = 0) float health,
        @Checked(min = 0) float breakSpeed,
        @Checked(min = 0, max = 100) float burst,
        @Checked(min = 0) float lifetime,
        int debrisLayers,
        int debrisMask,
        @Checked(min = -500, max = 500) Vector3fc push) {
    /** Creates one that breaks into pieces of a cube. */
    public Breakable() {
        this(Pieces.CUBE, 1, 0, 1.5f, 6, 0, 0, new Vector3f());
    }

    /** Returns one with a health of 1, whose pieces fly apart at 1.5 m/s and last for 6 seconds. */
    public static Breakable into(Asset<Pieces> pieces) {
        Breakable usual = new Breakable();
        return new Breakable(
                pieces,
                usual.health,
                usual.breakSpeed,
                usual.burst,
                usual.lifetime,
                usual.debrisLayers,
                usual.debrisMask,
                usual.push);
    }

    /** Returns a copy that takes this much damage. */
    public Breakable health(float points) {
        return new Breakable(pieces, points, breakSpeed, burst, lifetime, debrisLayers, debrisMask, push);
    }

    /** Returns a copy that a contact faster than this breaks. */
    public Breakable breakSpeed(float metresPerSecond) {
        return new Breakable(pieces, health, metresPerSecond, burst, lifetime, debrisLayers, debrisMask, push);
    }

    /** Returns a copy whose pieces fly apart this fast. */
    public Breakable burst(float metresPerSecond) {
        return new Breakable(pieces, health, breakSpeed, metresPerSecond, lifetime, debrisLayers, debrisMask, push);
    }

    /** Returns a copy whose pieces last this long, or with 0 for ever. */
    public Breakable lifetime(float seconds) {
        return new Breakable(pieces, health, breakSpeed, burst, seconds, debrisLayers, debrisMask, push);
    }

    /** Returns a copy whose pieces are in these layers and meet those, so that for example characters and sight pass through them. */
    public Breakable debris(int layers, int mask) {
        return new Breakable(pieces, health, breakSpeed, burst, lifetime, layers, mask, push);
    }

    /** Returns a copy that breaks as soon as it is spawned, and whose pieces gain this velocity. */
    public Breakable broken(float pushX, float pushY, float pushZ) {
        return new Breakable(
                pieces, 0, breakSpeed, burst, lifetime, debrisLayers, debrisMask, new Vector3f(pushX, pushY, pushZ));
    }

    /** How a {@code BreakableMut} is broken. */
    @Mixin
    public interface Blows {
        /** Returns the damage that it can still take. */
        float health();

        /** Sets the damage that it can still take. */
        void health(float value);

        /** Sets the velocity to add to its pieces. */
        void push(float x, float y, float z);

        /** Takes an amount off its health. */
        default void damage(float amount) {
            damage(amount, 0, 0, 0);
        }

        /** Takes an amount off its health. If that breaks it, its pieces gain this velocity. */
        default void damage(float amount, float pushX, float pushY, float pushZ) {
            if (!(amount >= 0)) throw new IllegalArgumentException("A Breakable cannot take a damage of " + amount);
            if (health() > 0 && amount >= health()) push(pushX, pushY, pushZ);
            health(Math.max(0, health() - amount));
        }

        /** Breaks it, whatever its health. */
        default void shatter() {
            health(0);
        }
    }
}
