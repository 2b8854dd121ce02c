package dev.basalt.animation.internal;

import dev.basalt.animation.Animator;
import dev.basalt.animation.Bones;
import dev.basalt.animation.Ragdoll;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.ModelData;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.World;
import dev.basalt.math.Maths;
import dev.basalt.model.Model;
import dev.basalt.model.ModelNode;
import dev.basalt.physics.Body;
import dev.basalt.physics.Collider;
import dev.basalt.physics.Joint;
import dev.basalt.physics.Shape;
import dev.basalt.transform.Hierarchy;
import dev.basalt.transform.Transform;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Makes one ragdoll. A joint's zero is the pose of its bodies when it is spawned, so all is built in the model's rest pose
 * and then moved to the present one.
 */
public final class RagdollBuilder {
    /** A bone shorter than this part of the longest has no body. */
    private static final float SHORT = 0.2f;

    private final World world;
    private final long model;
    private final RagdollRecipe recipe;
    private final Bones bones;
    private final ModelData data;
    private final List<Part> parts = new ArrayList<>();

    /** A bone at rest, in the world. Its reach is the way to its far end, along its own axes but in metres. */
    private record Part(
            long bone,
            String name,
            Transform rest,
            Vector3f reach,
            int depth,
            @Nullable Part above) {}

    public RagdollBuilder(World world, long model, RagdollRecipe recipe) {
        this.world = world;
        this.model = model;
        this.recipe = recipe;
        bones = world.resource(Bones.class);
        data = world.resource(AssetManager.class)
                .require(world.get(model, Model.class).data());
    }

    public long[] build(Vector3fc velocity) {
        for (String name : recipe.radii().keySet()) Model.node(world, model, name);
        for (String name : recipe.limits().keySet()) Model.node(world, model, name);
        long top = Model.node(world, model, recipe.top());
        Transform now = world.get(top, Transform.class);
        Vector3f scale = new Vector3f(1);
        for (long above = bones.parent(top); above != Entities.NONE; above = bones.parent(above)) {
            scale.mul(world.get(above, Transform.class).scale());
        }
        visit(top, presentPlace(top), scale.mul(now.scale()).x, null);
        float longest = (float)
                parts.stream().mapToDouble(part -> part.reach.length()).max().orElseThrow();
        if (longest == 0) throw new IllegalArgumentException("A ragdoll needs bones below " + recipe.top());
        parts.removeIf(part -> part.above != null
                && part.reach.length() < SHORT * longest
                && !recipe.radii().containsKey(part.name));
        Ragdoll.remove(world, model);
        world.remove(model, Animator.class);
        return spawn(longest, velocity);
    }

    private void visit(long bone, Transform rest, float scale, @Nullable Part above) {
        ModelData.Node node = node(bone);
        Vector3f reach = new Vector3f();
        for (int child : node.children()) {
            reach.fma(
                    scale / node.children().size(),
                    data.nodes().get(child).pose().position());
        }
        Part part = new Part(bone, node.name(), rest, reach, above == null ? 0 : above.depth + 1, above);
        parts.add(part);
        for (long child : world.resource(Hierarchy.class).children(bone)) {
            if (!world.has(child, ModelNode.class)
                    || world.get(child, ModelNode.class).model() != model) continue;
            ModelData.Pose pose = node(child).pose();
            Vector3f position = rest.rotation()
                    .transform(pose.position().mul(scale, new Vector3f()))
                    .add(rest.position());
            Transform place =
                    new Transform(position, rest.rotation().mul(pose.rotation(), new Quaternionf()), rest.scale());
            visit(child, place, scale * pose.scale().x(), part);
        }
    }

    private long[] spawn(float longest, Vector3fc velocity) {
        double volume =
                parts.stream().mapToDouble(part -> volume(part, longest)).sum();
        long[] bodies = new long[parts.size()];
        for (int i = 0; i < bodies.length; i++) {
            Part part = parts.get(i);
            bodies[i] = world.spawn(
                    part.rest,
                    Collider.of(shape(part, radius(part, longest)))
                            .layers(Ragdoll.LAYER)
                            .mask(~Ragdoll.LAYER),
                    Body.dynamic()
                            .mass((float) (recipe.mass() * volume(part, longest) / volume))
                            .damping(0.05f, 2)
                            .velocity(velocity.x(), velocity.y(), velocity.z()));
            Part above = part.above;
            while (above != null && !parts.contains(above)) above = above.above;
            if (above != null) world.spawn(joint(part, bodies[parts.indexOf(above)], bodies[i]));
        }
        for (int i = 0; i < bodies.length; i++) world.insert(bodies[i], presentPlace(parts.get(i).bone));
        for (int i = 0; i < bodies.length; i++) {
            world.insert(parts.get(i).bone, new Limp(bodies[i], parts.get(i).depth, i == 0));
        }
        return bodies;
    }

    private Joint joint(Part part, long upper, long lower) {
        RagdollRecipe.Limit limit = recipe.limits().getOrDefault(part.name, RagdollRecipe.Limit.USUAL);
        Vector3f axis =
                part.rest.rotation().transform(limit.axis() != null ? new Vector3f(limit.axis()) : direction(part));
        Joint joint = limit.axis() != null
                ? Joint.hinge(upper, lower, part.rest.position(), axis)
                : Joint.ball(upper, lower, part.rest.position(), axis).cone(limit.swing());
        return joint.limits(limit.least(), limit.greatest());
    }

    private static Shape shape(Part part, float radius) {
        Vector3f direction = direction(part);
        float length = part.reach.length();
        Vector3f middle = direction.mul(length > 0 ? length / 2 : radius, new Vector3f());
        Quaternionf turn = Arcs.between(new Vector3f(0, 1, 0), direction, Maths.PI, 1, new Quaternionf());
        Shape shape = length + radius > 2.1f * radius
                ? Shape.capsule(radius, length + radius).rotated(turn)
                : Shape.sphere(radius);
        return shape.at(middle.x, middle.y, middle.z);
    }

    /** A bone with no child runs along its own Y, as most rigs have it. */
    private static Vector3f direction(Part part) {
        return part.reach.lengthSquared() > 0 ? part.reach.normalize(new Vector3f()) : new Vector3f(0, 1, 0);
    }

    private float radius(Part part, float longest) {
        float usual = recipe.thickness() * (part.above == null ? longest : Math.max(part.reach.length(), longest / 2));
        return recipe.radii().getOrDefault(part.name, usual);
    }

    private double volume(Part part, float longest) {
        double radius = radius(part, longest);
        return radius * radius * (part.reach.length() + radius);
    }

    private Transform presentPlace(long bone) {
        return new Transform(
                bones.getPosition(bone, new Vector3f()),
                bones.getRotation(bone, new Quaternionf()).normalize(),
                new Vector3f(1));
    }

    private ModelData.Node node(long bone) {
        return data.nodes().get(world.get(bone, ModelNode.class).index());
    }
}
