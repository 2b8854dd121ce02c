package dev.basalt.formats.internal.gltf;

import dev.basalt.asset.AssetLimits;
import dev.basalt.asset.ModelData;
import dev.basalt.asset.ModelData.Pose;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The tree of a file's nodes and their rest transforms, checked to be a forest. Nothing here recurses. */
final class Hierarchy {
    final int[] parents;
    final List<List<Integer>> children = new ArrayList<>();
    final List<Pose> poses = new ArrayList<>();
    final Matrix4d[] world;

    /** Every node, each after its parent. */
    final IntArrayList order = new IntArrayList();

    Hierarchy(Json nodes, AssetLimits limits) {
        parents = new int[nodes.size()];
        world = new Matrix4d[nodes.size()];
        Arrays.fill(parents, ModelData.NONE);
        for (Json node : nodes.items()) {
            var own = new ArrayList<Integer>();
            for (Json reference : node.get("children").items()) {
                int child = reference.indexInto(nodes);
                if (parents[child] != ModelData.NONE) {
                    throw reference.error("is node " + child + ", which is already a child of node " + parents[child]
                            + "; nodes must form trees, with no cycle and no second parent");
                }
                parents[child] = children.size();
                own.add(child);
            }
            children.add(own);
            poses.add(pose(node));
        }
        order.addAll(roots());
        int[] depths = new int[parents.length];
        for (int i = 0; i < order.size(); i++) {
            int node = order.getInt(i);
            world[node] = new Matrix4d(poses.get(node).toMatrix());
            if (parents[node] != ModelData.NONE) {
                world[parents[node]].mul(world[node], world[node]);
                depths[node] = depths[parents[node]] + 1;
                AssetLimits.check(depths[node] + 1L, limits.depth(), "or more levels of nodes");
            }
            order.addAll(children.get(node));
        }
        for (int node = 0; node < world.length; node++) {
            if (world[node] == null) throw nodes.at(node).error("is in or under a cycle: a node is its own ancestor");
        }
    }

    List<Integer> roots() {
        var roots = new ArrayList<Integer>();
        for (int node = 0; node < parents.length; node++) {
            if (parents[node] == ModelData.NONE) roots.add(node);
        }
        return roots;
    }

    private static Pose pose(Json node) {
        if (node.get("matrix").present()) {
            Pose pose = decompose(node.get("matrix").numbers(new float[16]));
            if (!pose.scale().isFinite() || !pose.rotation().isFinite()) {
                throw node.get("matrix").error("is too large");
            }
            return pose;
        }
        return new Pose(
                new Vector3f(node.get("translation").numbers(0, 0, 0)),
                rotation(node.get("rotation").numbers(0, 0, 0, 1), 0),
                new Vector3f(node.get("scale").numbers(1, 1, 1)));
    }

    /** Returns the unit quaternion for four numbers, which files round or quantize. */
    static Quaternionf rotation(float[] values, int at) {
        var rotation = new Quaterniond(values[at], values[at + 1], values[at + 2], values[at + 3]);
        return rotation.lengthSquared() == 0 ? new Quaternionf() : new Quaternionf(rotation.normalize());
    }

    /** A mirror becomes a negative X scale. An axis that is scaled to nothing is rebuilt from the others. */
    private static Pose decompose(float[] m) {
        Vector3d[] axes = new Vector3d[3];
        double[] scale = new double[3];
        for (int i = 0; i < 3; i++) {
            axes[i] = new Vector3d(m[i * 4], m[i * 4 + 1], m[i * 4 + 2]);
            scale[i] = axes[i].length();
            if (scale[i] > 0) axes[i].div(scale[i]);
        }
        for (int i = 0; i < 3; i++) {
            if (scale[i] == 0) perpendicular(axes[(i + 1) % 3], axes[(i + 2) % 3], i, axes[i]);
        }
        var basis = new Matrix3d(axes[0], axes[1], axes[2]);
        if (basis.determinant() < 0) {
            scale[0] = -scale[0];
            basis.scale(-1, 1, 1);
        }
        return new Pose(
                new Vector3f(m[12], m[13], m[14]),
                new Quaternionf(new Quaterniond().setFromNormalized(basis).normalize()),
                new Vector3f((float) scale[0], (float) scale[1], (float) scale[2]));
    }

    private static void perpendicular(Vector3d a, Vector3d b, int axis, Vector3d dest) {
        a.cross(b, dest);
        Vector3d known = a.lengthSquared() > 0 ? a : b;
        if (dest.lengthSquared() == 0) known.cross(1, 0, 0, dest);
        if (dest.lengthSquared() == 0) known.cross(0, 1, 0, dest);
        if (dest.lengthSquared() == 0) dest.setComponent(axis, 1);
        dest.normalize();
    }
}
