package dev.basalt.animation;

import dev.basalt.animation.internal.Limp;
import dev.basalt.animation.internal.RagdollBuilder;
import dev.basalt.animation.internal.RagdollRecipe;
import dev.basalt.ecs.World;
import dev.basalt.transform.Hierarchy;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A recipe that turns a model's skeleton into jointed bodies, from the pose that it is in.
 *
 * <pre>{@code
 * static final Ragdoll HUMAN = Ragdoll.from("Hips").mass(70).hinge("Shin.L", 1, 0, 0, 0, 2.4f).radius("Head", 0.12f);
 * long hips = HUMAN.spawn(world, enemy, velocity)[0];
 * }</pre>
 *
 * <p>Each bone from the top one down gets a capsule that runs to the middle of its children, and a ball joint to the nearest
 * such bone above it. Bones that are short beside the whole, such as fingers, ride along. The joints' limits are measured from
 * the model's rest pose.
 */
public final class Ragdoll {
    /** The collision layer of every ragdoll's bodies, which do not meet each other. */
    public static final int LAYER = 1 << 30;

    private final RagdollRecipe recipe;

    private Ragdoll(RagdollRecipe recipe) {
        this.recipe = recipe;
    }

    /** Returns a recipe for a node and all below it, which weighs 70 kg. */
    public static Ragdoll from(String topNode) {
        return new Ragdoll(new RagdollRecipe(topNode, 70, 0.25f, Map.of(), Map.of()));
    }

    /** Returns this recipe with another mass, which is shared by volume. */
    public Ragdoll mass(float kilograms) {
        return new Ragdoll(
                new RagdollRecipe(recipe.top(), kilograms, recipe.thickness(), recipe.radii(), recipe.limits()));
    }

    /** Returns this recipe with capsules whose radius is this part of their length; 0.25 at first. */
    public Ragdoll thickness(float part) {
        return new Ragdoll(new RagdollRecipe(recipe.top(), recipe.mass(), part, recipe.radii(), recipe.limits()));
    }

    /** Returns this recipe with a bone's radius, in metres. That gives a body to any bone, such as a head with no child. */
    public Ragdoll radius(String bone, float metres) {
        return new Ragdoll(new RagdollRecipe(
                recipe.top(), recipe.mass(), recipe.thickness(), plus(recipe.radii(), bone, metres), recipe.limits()));
    }

    /** Returns this recipe with a bone that only turns about an axis of its own, between two angles, as a knee does. */
    public Ragdoll hinge(String bone, float axisX, float axisY, float axisZ, float least, float greatest) {
        return limit(bone, new RagdollRecipe.Limit(new Vector3f(axisX, axisY, axisZ), least, greatest, 0));
    }

    /** Returns this recipe with a bone that swings and twists up to these angles; 0.9 and 0.4 radians at first. */
    public Ragdoll cone(String bone, float swing, float twist) {
        return limit(bone, new RagdollRecipe.Limit(null, -twist, twist, swing));
    }

    /**
     * Removes a model's animator, and gives its bones bodies that all start at one velocity. They are despawned with the
     * model. Remove the model's own collider first.
     *
     * @return the bodies, the top bone's first
     */
    public long[] spawn(World world, long model, Vector3fc velocity) {
        return new RagdollBuilder(world, model, recipe).build(velocity);
    }

    /** Despawns a model's ragdoll, and leaves its bones as they lie. */
    public static void remove(World world, long model) {
        for (long bone : world.resource(Hierarchy.class).descendants(model)) world.remove(bone, Limp.class);
    }

    private Ragdoll limit(String bone, RagdollRecipe.Limit limit) {
        return new Ragdoll(new RagdollRecipe(
                recipe.top(), recipe.mass(), recipe.thickness(), recipe.radii(), plus(recipe.limits(), bone, limit)));
    }

    private static <V> Map<String, V> plus(Map<String, V> map, String key, V value) {
        Map<String, V> copy = new TreeMap<>(map);
        copy.put(key, value);
        return copy;
    }
}
