package dev.basalt.physics.internal.geometry;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.ModelData;
import dev.basalt.physics.Shape;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** Gathers the triangles of meshes and models in one frame. */
public final class ModelTriangles {
    private final FloatArrayList positions = new FloatArrayList();
    private final IntArrayList indices = new IntArrayList();

    public ModelTriangles add(MeshData mesh) {
        return add(mesh, new Matrix4f());
    }

    public float[] positions() {
        return positions.toFloatArray();
    }

    public Shape toMesh() {
        return TriangleMesh.of(positions(), indices.toIntArray());
    }

    public static Shape mesh(Asset<ModelData> model, AssetManager assets) {
        return named(model, () -> whole(model, assets).toMesh());
    }

    public static Shape hull(Asset<ModelData> model, AssetManager assets) {
        return named(model, () -> HullBuilder.build(whole(model, assets).positions()));
    }

    public static Shape hulls(Asset<ModelData> model, AssetManager assets) {
        List<Shape> hulls = new ArrayList<>();
        visit(model, assets, (node, meshes, matrix) -> {
            ModelTriangles part = new ModelTriangles();
            meshes.forEach(mesh -> part.add(mesh, matrix));
            hulls.add(named(model.path() + ", node '" + node + "'", () -> HullBuilder.build(part.positions())));
        });
        return named(model, () -> Compound.of(hulls.toArray(Shape[]::new)));
    }

    private ModelTriangles add(MeshData mesh, Matrix4fc matrix) {
        int first = positions.size() / 3;
        FloatBuffer source = mesh.positions();
        Vector3f point = new Vector3f();
        for (int i = 0; i < mesh.vertexCount(); i++) {
            matrix.transformPosition(source.get(3 * i), source.get(3 * i + 1), source.get(3 * i + 2), point);
            positions.add(point.x);
            positions.add(point.y);
            positions.add(point.z);
        }
        IntBuffer corners = mesh.indices();
        for (int i = 0; i < 3 * mesh.triangleCount(); i++) indices.add(first + corners.get(i));
        return this;
    }

    private static ModelTriangles whole(Asset<ModelData> model, AssetManager assets) {
        ModelTriangles all = new ModelTriangles();
        visit(model, assets, (node, meshes, matrix) -> meshes.forEach(mesh -> all.add(mesh, matrix)));
        return all;
    }

    private interface Visitor {
        void visit(String node, List<MeshData> meshes, Matrix4fc matrix);
    }

    private record Pending(int node, Matrix4fc parent) {}

    private static void visit(Asset<ModelData> asset, AssetManager assets, Visitor visitor) {
        ModelData model = assets.load(asset);
        List<Pending> pending = new ArrayList<>();
        for (int root : model.scenes().get(model.defaultScene()).roots()) {
            pending.add(new Pending(root, new Matrix4f()));
        }
        for (int i = 0; i < pending.size(); i++) {
            ModelData.Node node = model.nodes().get(pending.get(i).node());
            Matrix4f matrix =
                    new Matrix4f(pending.get(i).parent()).mul(node.pose().toMatrix());
            for (int child : node.children()) pending.add(new Pending(child, matrix));
            if (node.mesh() == ModelData.NONE) continue;
            List<Asset<MeshData>> drawn = node.restPose().isEmpty()
                    ? model.meshes().get(node.mesh()).primitives().stream()
                            .map(ModelData.Primitive::geometry)
                            .toList()
                    : node.restPose();
            List<MeshData> meshes = drawn.stream().map(assets::load).toList();
            if (node.instances().isEmpty()) visitor.visit(node.name(), meshes, matrix);
            for (ModelData.Pose instance : node.instances()) {
                visitor.visit(node.name(), meshes, new Matrix4f(matrix).mul(instance.toMatrix()));
            }
        }
    }

    private static Shape named(Asset<ModelData> model, Supplier<Shape> maker) {
        return named(model.path(), maker);
    }

    private static Shape named(String source, Supplier<Shape> maker) {
        try {
            return maker.get();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("No collider can be made from " + source + ". " + e.getMessage(), e);
        }
    }
}
