package dev.basalt.animation.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.ModelData;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/**
 * The layout of a model's poses. A pose is one array: ten floats for each node (position, rotation, scale), then all the
 * morph weights.
 */
public final class Skeleton {
    public static final int STRIDE = 10;
    public static final int ROTATION = 3;
    public static final int SCALE = 7;

    public final ModelData model;
    public final int nodes;
    public final float[] rest;
    /** Where each node's morph weights start in a pose, and at the last index its end. */
    public final int[] morphs;

    private final String file;
    private final int[] parents;

    public Skeleton(ModelData model, String file) {
        this.model = model;
        this.file = file;
        nodes = model.nodes().size();
        parents = new int[nodes];
        Arrays.fill(parents, ModelData.NONE);
        morphs = new int[nodes + 1];
        FloatArrayList values = new FloatArrayList();
        for (int node = 0; node < nodes; node++) {
            for (int child : model.nodes().get(node).children()) parents[child] = node;
            ModelData.Pose pose = model.nodes().get(node).pose();
            Vector3fc p = pose.position(), s = pose.scale();
            Quaternionfc q = pose.rotation();
            values.addElements(
                    values.size(), new float[] {p.x(), p.y(), p.z(), q.x(), q.y(), q.z(), q.w(), s.x(), s.y(), s.z()});
        }
        for (int node = 0; node < nodes; node++) {
            morphs[node] = values.size();
            values.addAll(model.nodes().get(node).morphWeights());
        }
        morphs[nodes] = values.size();
        rest = values.toFloatArray();
    }

    int find(String name) {
        for (int node = 0; node < nodes; node++) {
            if (model.nodes().get(node).name().equals(name)) return node;
        }
        return ModelData.NONE;
    }

    int require(String name) {
        int node = find(name);
        if (node != ModelData.NONE) return node;
        throw new BasaltException(file + ": has no node called '" + name + "'. Its nodes include "
                + model.nodes().stream().limit(50).map(ModelData.Node::name).toList());
    }

    boolean isAtOrBelow(int node, int top) {
        return node == top || (node != ModelData.NONE && isAtOrBelow(parents[node], top));
    }

    /** Returns the matrix from the space of a node's parent, at rest, to the model's. */
    Matrix4f above(int node) {
        int parent = parents[node];
        return parent == ModelData.NONE
                ? new Matrix4f()
                : above(parent).mul(model.nodes().get(parent).pose().toMatrix());
    }
}
