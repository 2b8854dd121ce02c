package dev.basalt.formats.internal.gltf;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetLimits;
import dev.basalt.asset.Bounds;
import dev.basalt.asset.Color;
import dev.basalt.asset.LoadContext;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.ModelData;
import dev.basalt.asset.ModelData.Light;
import dev.basalt.asset.ModelData.Pose;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Reads skins, nodes and scenes, and works out what the rest pose looks like. */
final class SceneReader {
    final List<ModelData.Skin> skins = new ArrayList<>();
    final List<ModelData.Node> nodes = new ArrayList<>();
    final List<ModelData.Scene> scenes = new ArrayList<>();

    private final LoadContext context;
    private final Json root;
    private final Accessors accessors;
    private final MeshReader meshes;
    private final Hierarchy hierarchy;
    private final @Nullable Bounds[] bounds;
    private long entities;

    SceneReader(LoadContext context, Json root, Accessors accessors, MeshReader meshes) {
        this.context = context;
        this.root = root;
        this.accessors = accessors;
        this.meshes = meshes;
        hierarchy = new Hierarchy(root.get("nodes"), context.limits());
        bounds = new Bounds[hierarchy.parents.length];
        for (Json skin : root.get("skins").items()) skins.add(skin(skin));
        for (Json node : root.get("nodes").items()) nodes.add(node(node, nodes.size()));
        for (int i = hierarchy.order.size() - 1; i >= 0; i--) {
            int node = hierarchy.order.getInt(i);
            int parent = hierarchy.parents[node];
            if (parent != ModelData.NONE) bounds[parent] = union(bounds[parent], bounds[node]);
        }
        for (Json scene : root.get("scenes").items()) scenes.add(scene(scene.name(), roots(scene)));
        if (scenes.isEmpty()) scenes.add(scene("", hierarchy.roots()));
    }

    private List<Integer> roots(Json scene) {
        var roots = new ArrayList<Integer>();
        var seen = new HashSet<Integer>();
        for (Json reference : scene.get("nodes").items()) {
            int node = reference.indexInto(root.get("nodes"));
            if (hierarchy.parents[node] != ModelData.NONE) {
                throw reference.error("is node " + node + ", which is not a root");
            }
            if (seen.add(node)) roots.add(node);
        }
        return roots;
    }

    private ModelData.Scene scene(String name, List<Integer> roots) {
        Bounds all = null;
        for (int node : roots) all = union(all, bounds[node]);
        return new ModelData.Scene(name, roots, all == null ? Bounds.ZERO : all);
    }

    private static @Nullable Bounds union(@Nullable Bounds a, @Nullable Bounds b) {
        return a == null ? b : b == null ? a : a.union(b);
    }

    private ModelData.Skin skin(Json skin) {
        List<Integer> joints = skin.get("joints").items().stream()
                .map(joint -> joint.indexInto(root.get("nodes")))
                .toList();
        context.reserve(joints.size() * 96L);
        Json reference = skin.get("inverseBindMatrices");
        float[] values = reference.present() ? accessors.floats(reference, "MAT4") : null;
        if (values != null && values.length / 16 < joints.size()) {
            throw reference.error("has " + values.length / 16 + " matrices for " + joints.size() + " joints");
        }
        var matrices = new ArrayList<Matrix4fc>();
        for (int i = 0; i < joints.size(); i++) {
            matrices.add(values == null ? new Matrix4f() : new Matrix4f().set(values, i * 16));
        }
        return new ModelData.Skin(skin.name(), joints, matrices);
    }

    private ModelData.Node node(Json node, int index) {
        int mesh = node.get("mesh").optionalIndexInto(root.get("meshes"));
        int skin = node.get("skin").optionalIndexInto(root.get("skins"));
        List<Float> weights = List.of();
        List<Pose> instances = List.of();
        List<Asset<MeshData>> restPose = List.of();
        if (mesh != ModelData.NONE) {
            List<ModelData.Primitive> primitives = meshes.meshes.get(mesh).primitives();
            instances = instances(node.extension("EXT_mesh_gpu_instancing").get("attributes"));
            entities += (long) Math.max(1, primitives.size()) * Math.max(1, instances.size());
            AssetLimits.check(entities, context.limits().objects(), "or more things to draw");
            List<MeshData> shapes = primitives.stream().map(meshes::geometry).toList();
            weights = weights(node, root.get("meshes").at(mesh));
            if (skin != ModelData.NONE || weights.stream().anyMatch(weight -> weight != 0)) {
                var deformer =
                        new RestPose(context, weights, skin == ModelData.NONE ? List.of() : jointMatrices(index, skin));
                shapes = shapes.stream()
                        .map(shape -> node.locating(() -> deformer.apply(shape)))
                        .toList();
                restPose = new ArrayList<>();
                for (MeshData shape : shapes) {
                    restPose.add(context.part(MeshData.class, "rest/" + index + "/" + restPose.size(), shape));
                }
            }
            measure(node, index, shapes, instances);
        }
        return new ModelData.Node(
                node.name().isEmpty() ? "node" + index : node.name(),
                hierarchy.poses.get(index),
                hierarchy.children.get(index),
                mesh,
                skin,
                weights,
                instances,
                restPose,
                camera(node.get("camera")),
                light(node.extension("KHR_lights_punctual").get("light")));
    }

    private void measure(Json node, int index, List<MeshData> shapes, List<Pose> instances) {
        var world = new Matrix4f(hierarchy.world[index]);
        for (MeshData shape : shapes) {
            if (shape.indexCount() == 0) continue;
            if (instances.isEmpty()) {
                bounds[index] = union(bounds[index], shape.bounds().transformed(world));
            }
            for (Pose instance : instances) {
                Matrix4f placed = world.mul(instance.toMatrix(), new Matrix4f());
                bounds[index] = union(bounds[index], shape.bounds().transformed(placed));
            }
        }
        Bounds box = bounds[index];
        if (box != null && !Float.isFinite(box.radius())) {
            throw node.error("is scaled or moved beyond the range of floats");
        }
    }

    /** Joints alone place a skinned mesh, so the node's own transform is undone here and applied again when drawn. */
    private List<Matrix4f> jointMatrices(int node, int skinIndex) {
        ModelData.Skin skin = skins.get(skinIndex);
        context.reserve(skin.joints().size() * 96L);
        Matrix4d toNode = hierarchy.world[node].invert(new Matrix4d());
        if (!toNode.isFinite()) toNode.identity();
        var matrices = new ArrayList<Matrix4f>();
        for (int i = 0; i < skin.joints().size(); i++) {
            Matrix4d joint = toNode.mul(hierarchy.world[skin.joints().get(i)], new Matrix4d());
            matrices.add(new Matrix4f(
                    joint.mul(new Matrix4d(skin.inverseBindMatrices().get(i)))));
        }
        return matrices;
    }

    private List<Float> weights(Json node, Json mesh) {
        int targets = 0;
        for (Json primitive : mesh.get("primitives").items()) {
            targets = Math.max(targets, primitive.get("targets").size());
        }
        context.reserve(targets * 24L);
        Json given = node.get("weights").present() ? node.get("weights") : mesh.get("weights");
        if (given.size() == 0 || targets == 0) return Collections.nCopies(targets, 0f);
        if (given.size() != targets) {
            throw given.error("has " + given.size() + " weights for " + targets + " morph targets");
        }
        return given.items().stream().map(Json::number).toList();
    }

    private List<Pose> instances(Json attributes) {
        int count = -1;
        for (String name : attributes.keys()) {
            int own = attributes
                    .get(name)
                    .itemOf(root.get("accessors"))
                    .get("count")
                    .integer();
            if (count >= 0 && own != count) throw attributes.error("have accessors of different counts");
            count = own;
        }
        if (count < 0) return List.of();
        AssetLimits.check(count, context.limits().objects(), "instances");
        float[] positions = optional(attributes.get("TRANSLATION"), "VEC3");
        float[] rotations = optional(attributes.get("ROTATION"), "VEC4");
        float[] scales = optional(attributes.get("SCALE"), "VEC3");
        var instances = new ArrayList<Pose>(count);
        for (int i = 0; i < count; i++) {
            instances.add(new Pose(
                    vector(positions, i, 0),
                    rotations.length == 0 ? new Quaternionf() : Hierarchy.rotation(rotations, i * 4),
                    vector(scales, i, 1)));
        }
        return instances;
    }

    private float[] optional(Json index, String type) {
        return index.present() ? accessors.floats(index, type) : new float[0];
    }

    private static Vector3f vector(float[] values, int i, float otherwise) {
        return values.length == 0
                ? new Vector3f(otherwise)
                : new Vector3f(values[i * 3], values[i * 3 + 1], values[i * 3 + 2]);
    }

    private ModelData.@Nullable Camera camera(Json index) {
        if (!index.present()) return null;
        Json camera = index.itemOf(root.get("cameras"));
        String type = camera.get("type").text();
        boolean orthographic = type.equals("orthographic");
        if (!orthographic && !type.equals("perspective")) {
            throw camera.get("type").unknown();
        }
        Json lens = camera.get(type);
        float extent = orthographic
                ? 2 * Math.abs(lens.get("ymag").number())
                : lens.get("yfov").number();
        float aspect = orthographic && extent > 0
                ? 2 * Math.abs(lens.get("xmag").number()) / extent
                : lens.get("aspectRatio").number(0);
        return new ModelData.Camera(
                camera.name(),
                orthographic,
                extent,
                aspect,
                lens.get("znear").number(),
                lens.get("zfar").distance());
    }

    private @Nullable Light light(Json index) {
        if (!index.present()) return null;
        Json light = index.itemOf(root.extension("KHR_lights_punctual").get("lights"));
        return new Light(
                light.name(),
                switch (light.get("type").text()) {
                    case "directional" -> Light.Kind.DIRECTIONAL;
                    case "point" -> Light.Kind.POINT;
                    case "spot" -> Light.Kind.SPOT;
                    default -> throw light.get("type").unknown();
                },
                light.get("color").rgb(Color.WHITE),
                light.get("intensity").number(1),
                light.get("range").distance(),
                light.get("spot").get("innerConeAngle").number(0),
                light.get("spot").get("outerConeAngle").number((float) (Math.PI / 4)));
    }
}
