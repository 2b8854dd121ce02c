package dev.basalt.graphics.internal;

import dev.basalt.asset.AssetManager;
import dev.basalt.asset.ModelData;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.graphics.internal.shared.Instances;
import dev.basalt.model.Model;
import dev.basalt.model.ModelNode;
import dev.basalt.transform.Hierarchy;
import dev.basalt.transform.WorldTransformView;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The joints of one skin of one spawned model. All meshes with that skin share it. */
final class Skeleton {
    final long model;
    final int index;

    /** Three rows for each joint, which take a mesh to the world, less the {@link #origin}. */
    final float[] matrices;

    /** The first joint's position. Keeping it apart keeps vertices precise far from the world's origin. */
    final Vector3f origin = new Vector3f();

    boolean mirrored;

    /** The frame for which it was last posed. */
    int posedIn;

    private final long[] joints;
    private final Matrix4x3f[] inverseBinds;
    private final Matrix4x3f place = new Matrix4x3f();

    private Skeleton(long model, int index, long[] joints, ModelData.Skin skin) {
        this.model = model;
        this.index = index;
        this.joints = joints;
        inverseBinds = skin.inverseBindMatrices().stream()
                .map(matrix -> new Matrix4x3f().set(matrix))
                .toArray(Matrix4x3f[]::new);
        matrices = new float[joints.length * Instances.MATRIX];
    }

    /** Finds the joints' entities, or returns null if there is no such model or skin. */
    static @Nullable Skeleton find(World world, long model, int index) {
        if (!world.has(model, Model.class)) return null;
        ModelData data = world.resource(AssetManager.class)
                .load(world.get(model, Model.class).data());
        if (index < 0 || index >= data.skins().size()) return null;
        long[] nodes = new long[data.nodes().size()];
        for (long part : world.resource(Hierarchy.class).descendants(model)) {
            ModelNode node = world.has(part, ModelNode.class) ? world.get(part, ModelNode.class) : null;
            if (node != null && node.model() == model && node.index() < nodes.length) nodes[node.index()] = part;
        }
        ModelData.Skin skin = data.skins().get(index);
        long[] joints = skin.joints().stream().mapToLong(node -> nodes[node]).toArray();
        return joints.length == 0 ? null : new Skeleton(model, index, joints, skin);
    }

    int size() {
        return joints.length;
    }

    /** Whether a joint has been despawned, or the model spawned anew, since the joints were found. */
    boolean isStale(Query<WorldTransformView> places) {
        for (long joint : joints) {
            if (joint != Entities.NONE && !places.contains(joint)) return true;
        }
        return !places.contains(model);
    }

    /** A joint that has no entity leaves its vertices as they were bound, in the model's space. */
    void pose(Query<WorldTransformView> places, float alpha) {
        for (int joint = 0; joint < joints.length; joint++) {
            boolean present = joints[joint] != Entities.NONE;
            places.get(present ? joints[joint] : model).getInterpolated(alpha, place);
            if (joint == 0) place.getTranslation(origin);
            place.translateLocal(-origin.x, -origin.y, -origin.z);
            if (present) place.mul(inverseBinds[joint]);
            if (joint == 0) mirrored = place.determinant() < 0;
            place.getTransposed(matrices, joint * Instances.MATRIX);
        }
    }
}
