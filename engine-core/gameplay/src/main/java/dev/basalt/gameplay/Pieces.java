package dev.basalt.gameplay;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Material;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.ModelData;
import dev.basalt.physics.Shape;
import dev.basalt.transform.Transform;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.floats.FloatList;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Breakable} falls into: convex pieces, in the space of the prop's own mesh or model. Make it during set-up.
 * Any number of props can share it, whatever their scales and materials.
 */
public final class Pieces {
    /** Twelve pieces of {@link Meshes#CUBE}. */
    public static final Asset<Pieces> CUBE = Asset.of(Pieces.class, "@basalt/pieces/cube");

    private static final int MOST = 256;

    /**
     * A mesh of a piece.
     *
     * @param material null for that of the prop's {@code Mesh}
     * @param place relative to the piece's centre; null if it is just there
     */
    record Part(
            Asset<MeshData> mesh,
            @Nullable Asset<Material> material,
            @Nullable Transform place) {}

    /** A piece, whose hull's points are measured from its centre. */
    record Piece(Vector3fc center, FloatList hull, List<Part> parts) {
        Shape shape(Vector3fc scale) {
            float[] points = hull.toFloatArray();
            for (int i = 0; i < points.length; i++) points[i] *= scale.get(i % 3);
            return Shape.hull(points);
        }
    }

    final List<Piece> all;

    private Pieces(List<Piece> all) {
        this.all = List.copyOf(all);
    }

    /**
     * Cuts a convex mesh into irregular pieces that fill it exactly, and registers them and their meshes under a path.
     * Its normals and texture carry over, and the cut faces get the same texture. The cuts depend only on the mesh, the
     * count and the path. The hollows of a mesh that is not convex are bridged.
     */
    public static Asset<Pieces> cut(AssetManager assets, String path, Asset<MeshData> mesh, int count) {
        if (count < 1 || count > MOST) {
            throw new IllegalArgumentException("A mesh can be cut into 1 to " + MOST + " pieces, not " + count);
        }
        MeshData whole = assets.load(mesh);
        requireVolume(mesh.path(), () -> Shape.hull(whole));
        List<Piece> pieces = new ArrayList<>();
        for (Shard shard : Shard.of(whole).shatter(count, path.hashCode())) {
            float[] points = shard.points();
            if (!hasVolume(points)) continue;
            Vector3f center = Shape.hull(points).getCenterOfMass(new Vector3f());
            Asset<MeshData> data = assets.add(path + "/" + pieces.size(), shard.toMesh(center));
            pieces.add(new Piece(center, around(center, points), List.of(new Part(data, null, null))));
        }
        if (pieces.isEmpty()) throw new IllegalArgumentException(mesh.path() + " has no triangles to cut");
        return assets.add(path, new Pieces(pieces));
    }

    /**
     * Takes pieces from a model that was broken up beforehand, and registers them under a path. Each node with a mesh
     * becomes a piece, with its own materials and its convex hull as its collider.
     */
    public static Asset<Pieces> of(AssetManager assets, String path, Asset<ModelData> model) {
        ModelData data = assets.load(model);
        List<Piece> pieces = new ArrayList<>();
        for (int root : data.scenes().get(data.defaultScene()).roots()) {
            collect(assets, model, root, new Matrix4f(), pieces);
        }
        if (pieces.isEmpty()) throw new IllegalArgumentException(model.path() + " has no mesh to make a piece of");
        return assets.add(path, new Pieces(pieces));
    }

    /** Returns how many pieces there are. */
    public int count() {
        return all.size();
    }

    private static void collect(
            AssetManager assets, Asset<ModelData> model, int index, Matrix4fc above, List<Piece> pieces) {
        ModelData data = assets.load(model);
        ModelData.Node node = data.nodes().get(index);
        Matrix4f matrix = new Matrix4f(above).mul(node.pose().toMatrix());
        if (node.mesh() != ModelData.NONE) {
            List<ModelData.Primitive> primitives =
                    data.meshes().get(node.mesh()).primitives();
            String name = model.path() + ", node '" + node.name() + "'";
            if (node.instances().isEmpty()) pieces.add(piece(assets, name, primitives, matrix));
            for (ModelData.Pose instance : node.instances()) {
                pieces.add(piece(assets, name, primitives, new Matrix4f(matrix).mul(instance.toMatrix())));
            }
        }
        for (int child : node.children()) collect(assets, model, child, matrix, pieces);
    }

    private static Piece piece(
            AssetManager assets, String name, List<ModelData.Primitive> primitives, Matrix4f matrix) {
        FloatArrayList points = new FloatArrayList();
        Vector3f point = new Vector3f();
        for (ModelData.Primitive primitive : primitives) {
            FloatBuffer positions = assets.load(primitive.geometry()).positions();
            for (int at = 0; at < positions.limit(); at += 3) {
                matrix.transformPosition(positions.get(at), positions.get(at + 1), positions.get(at + 2), point);
                points.addElements(points.size(), new float[] {point.x, point.y, point.z});
            }
        }
        Vector3f center =
                requireVolume(name, () -> Shape.hull(points.toFloatArray())).getCenterOfMass(new Vector3f());
        Vector3f scale = matrix.getScale(new Vector3f());
        if (matrix.determinant3x3() < 0) scale.x = -scale.x;
        Quaternionf rotation = new Matrix4f(matrix)
                .scale(1 / scale.x, 1 / scale.y, 1 / scale.z)
                .getNormalizedRotation(new Quaternionf())
                .normalize();
        Transform place = new Transform(matrix.getTranslation(new Vector3f()).sub(center), rotation, scale);
        return new Piece(
                center,
                around(center, points.toFloatArray()),
                primitives.stream()
                        .map(primitive -> new Part(primitive.geometry(), primitive.material(), place))
                        .toList());
    }

    private static FloatList around(Vector3fc center, float[] points) {
        FloatArrayList moved = new FloatArrayList(points.length);
        for (int i = 0; i < points.length; i++) moved.add(points[i] - center.get(i % 3));
        return moved;
    }

    private static boolean hasVolume(float[] points) {
        try {
            return Shape.hull(points).volume() > 0;
        } catch (IllegalArgumentException sliver) {
            return false;
        }
    }

    private static Shape requireVolume(String name, Supplier<Shape> hull) {
        try {
            return hull.get();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("No piece can be made of " + name + ". " + e.getMessage(), e);
        }
    }
}
