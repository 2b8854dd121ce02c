package dev.basalt.model.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Color;
import dev.basalt.asset.ModelData;
import dev.basalt.camera.Camera;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.MorphWeights;
import dev.basalt.graphics.PointLight;
import dev.basalt.graphics.SpotLight;
import dev.basalt.graphics.Sun;
import dev.basalt.graphics.internal.MorphedByParent;
import dev.basalt.math.Maths;
import dev.basalt.model.Model;
import dev.basalt.model.ModelNode;
import dev.basalt.model.Skin;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/**
 * Spawns the entities of one model, level by level and in the file's order, so that their ids are the same in every
 * run.
 */
record Expansion(World world, long root, Model model, ModelData data) {
    private record Pending(int node, long parent) {}

    /** Refuses what could not be spawned, before the world changes. */
    static void check(Model model, ModelData data) {
        checkIndex(model, "scene", model.scene(), data.scenes().size());
        checkIndex(model, "variant", model.variant(), data.variants().size());
        for (ModelData.Node node : data.nodes()) {
            try {
                if (model.cameras() && node.camera() != null) camera(node.camera());
            } catch (IllegalArgumentException e) {
                throw new BasaltException(
                        model.data() + ": the camera of " + node.name() + " is unusable. " + e.getMessage(), e);
            }
        }
    }

    private static void checkIndex(Model model, String what, int index, int count) {
        if (index < ModelData.NONE || index >= count) {
            throw new BasaltException(
                    model.data() + ": has no " + what + " " + index + "; it has " + count + ", numbered from 0");
        }
    }

    void spawn() {
        var pending = new ArrayDeque<Pending>();
        int scene = model.scene() == ModelData.NONE ? data.defaultScene() : model.scene();
        for (int node : data.scenes().get(scene).roots()) pending.add(new Pending(node, root));
        while (!pending.isEmpty()) {
            Pending next = pending.remove();
            long entity = spawnNode(next.node, next.parent);
            for (int child : data.nodes().get(next.node).children()) pending.add(new Pending(child, entity));
        }
    }

    private long spawnNode(int index, long parent) {
        ModelData.Node node = data.nodes().get(index);
        List<Mesh> meshes = meshes(node);
        boolean drawsItself = meshes.size() == 1 && node.instances().isEmpty();
        var components = new ArrayList<>(
                List.of(transform(node.pose()), new Name(node.name()), (Object) new ModelNode(root, index)));
        if (drawsItself) components.add(meshes.get(0));
        boolean skinned = isSkinned(node);
        if (skinned && drawsItself) components.add(new Skin(root, node.skin()));
        if (!node.morphWeights().isEmpty()) components.add(morphWeights(node));
        if (model.cameras() && node.camera() != null) components.add(camera(node.camera()));
        ModelData.Light light = node.light();
        if (model.lights() && light != null) components.add(light(light));
        long entity = spawnChild(parent, components);
        if (drawsItself) return entity;
        List<Transform> places = node.instances().isEmpty()
                ? List.of(new Transform())
                : node.instances().stream().map(Expansion::transform).toList();
        for (Transform place : places) {
            for (Mesh mesh : meshes) {
                var parts = new ArrayList<>(List.<Object>of(place, mesh));
                if (skinned) parts.add(new Skin(root, node.skin()));
                if (!node.morphWeights().isEmpty() && !isBaked(node)) parts.add(new MorphedByParent());
                spawnChild(entity, parts);
            }
        }
        return entity;
    }

    private long spawnChild(long parent, List<Object> components) {
        var all = new ArrayList<>(components);
        all.add(new Parent(parent));
        if (Entities.isLocal(root)) all.add(new Local());
        return world.spawn(all.toArray());
    }

    private List<Mesh> meshes(ModelData.Node node) {
        if (node.mesh() == ModelData.NONE) return List.of();
        var meshes = new ArrayList<Mesh>();
        for (ModelData.Primitive primitive : data.meshes().get(node.mesh()).primitives()) {
            meshes.add(new Mesh(
                    isBaked(node) ? node.restPose().get(meshes.size()) : primitive.geometry(),
                    primitive.variantMaterials().getOrDefault(model.variant(), primitive.material()),
                    model.tint()));
        }
        return meshes;
    }

    private static boolean isSkinned(ModelData.Node node) {
        return node.skin() != ModelData.NONE && node.mesh() != ModelData.NONE && !isBaked(node);
    }

    /** A node's instances share one mesh in its rest pose, since one set of joints could place only one of them. */
    private static boolean isBaked(ModelData.Node node) {
        boolean posable = node.skin() != ModelData.NONE || !node.morphWeights().isEmpty();
        return !node.restPose().isEmpty() && !(posable && node.instances().isEmpty());
    }

    private static MorphWeights morphWeights(ModelData.Node node) {
        var weights = new MorphWeights();
        for (int target = node.morphWeights().size() - 1; target >= 0; target--) {
            weights.set(target, node.morphWeights().get(target));
        }
        return weights;
    }

    private static Transform transform(ModelData.Pose pose) {
        return new Transform(pose.position(), pose.rotation(), pose.scale());
    }

    private static Record light(ModelData.Light light) {
        Color color = Color.linear(
                within(light.color().r(), 1),
                within(light.color().g(), 1),
                within(light.color().b(), 1));
        float intensity = within(light.intensity(), 1e9f);
        // A light with no range ends where it adds less than a step of an 8-bit picture.
        float range = Float.isFinite(light.range()) ? within(light.range(), 1e9f) : 32 * (float) Math.sqrt(intensity);
        return switch (light.kind()) {
            case DIRECTIONAL -> new Sun(color, intensity);
            case POINT -> PointLight.of(color, intensity).range(range);
            case SPOT ->
                SpotLight.of(color, intensity)
                        .range(range)
                        .cone(within(light.innerAngle(), Maths.PI / 2), within(light.outerAngle(), Maths.PI / 2));
        };
    }

    private static float within(float value, float most) {
        return value > 0 ? Math.min(value, most) : 0;
    }

    private static Camera camera(ModelData.Camera lens) {
        Camera camera = lens.orthographic() ? Camera.orthographic(lens.extent()) : Camera.perspective(lens.extent());
        return camera.range(lens.near(), lens.far());
    }
}
