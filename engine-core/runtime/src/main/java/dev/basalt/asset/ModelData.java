package dev.basalt.asset;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The structure of a model file. It is small: geometry, materials and images are separate assets that it names.
 * Indices refer to this record's lists, which keep the file's order.
 *
 * @param defaultScene the scene to show; there is always at least one
 * @param materials the materials that the file defines, without any default one
 * @param variants the names of the material variants
 * @param requiredExtensions the glTF extensions that the file says it cannot do without
 */
public record ModelData(
        List<Node> nodes,
        List<Scene> scenes,
        int defaultScene,
        List<Mesh> meshes,
        List<Asset<Material>> materials,
        List<Skin> skins,
        List<AnimationClip> animations,
        List<String> variants,
        List<String> requiredExtensions) {
    /** The index that means no mesh or no skin. */
    public static final int NONE = -1;

    /** Copies the lists. */
    public ModelData {
        nodes = List.copyOf(nodes);
        scenes = List.copyOf(scenes);
        meshes = List.copyOf(meshes);
        materials = List.copyOf(materials);
        skins = List.copyOf(skins);
        animations = List.copyOf(animations);
        variants = List.copyOf(variants);
        requiredExtensions = List.copyOf(requiredExtensions);
    }

    /** Returns the box around the default scene in its rest pose. */
    public Bounds bounds() {
        return scenes.get(defaultScene).bounds();
    }

    /** Returns the first animation of this name. */
    public Optional<AnimationClip> animation(String name) {
        return animations.stream().filter(clip -> clip.name().equals(name)).findFirst();
    }

    /** A position, rotation and scale relative to a parent. */
    public record Pose(Vector3fc position, Quaternionfc rotation, Vector3fc scale) {
        /** Returns a new matrix that scales, then rotates, then translates. */
        public Matrix4f toMatrix() {
            return new Matrix4f().translationRotateScale(position, rotation, scale);
        }
    }

    /**
     * One place in the hierarchy.
     *
     * @param name never empty: a node that the file leaves unnamed is called {@code node3} and so on
     * @param mesh an index, or {@link #NONE}
     * @param skin an index, or {@link #NONE}
     * @param morphWeights the rest weight of each of the mesh's morph targets
     * @param instances where the mesh is drawn within this node; if empty, it is drawn once at the node itself
     * @param restPose for each primitive, its geometry in this node's space with the skin and morph weights applied;
     *     empty if nothing deforms the mesh
     */
    public record Node(
            String name,
            Pose pose,
            List<Integer> children,
            int mesh,
            int skin,
            List<Float> morphWeights,
            List<Pose> instances,
            List<Asset<MeshData>> restPose,
            @Nullable Camera camera,
            @Nullable Light light) {
        /** Copies the lists. */
        public Node {
            children = List.copyOf(children);
            morphWeights = List.copyOf(morphWeights);
            instances = List.copyOf(instances);
            restPose = List.copyOf(restPose);
        }
    }

    /** A set of root nodes, and the box around all that they draw in the rest pose. */
    public record Scene(String name, List<Integer> roots, Bounds bounds) {
        /** Copies the list. */
        public Scene {
            roots = List.copyOf(roots);
        }
    }

    /** Primitives that are drawn together, and the names of their morph targets where the file gives them. */
    public record Mesh(String name, List<Primitive> primitives, List<String> morphNames) {
        /** Copies the lists. */
        public Mesh {
            primitives = List.copyOf(primitives);
            morphNames = List.copyOf(morphNames);
        }
    }

    /** Geometry with its material, and the materials that replace it in some variants, by the variant's index. */
    public record Primitive(
            Asset<MeshData> geometry, Asset<Material> material, Map<Integer, Asset<Material>> variantMaterials) {
        /** Copies the map. */
        public Primitive {
            variantMaterials = Map.copyOf(variantMaterials);
        }
    }

    /** The nodes that are joints, and for each the matrix from the mesh's space to the joint's when it was bound. */
    public record Skin(String name, List<Integer> joints, List<Matrix4fc> inverseBindMatrices) {
        /** Copies the lists. */
        public Skin {
            joints = List.copyOf(joints);
            inverseBindMatrices = List.copyOf(inverseBindMatrices);
        }
    }

    /**
     * A camera that looks down its node's -Z.
     *
     * @param extent the vertical field of view in radians, or for an orthographic camera the view's height in metres
     * @param aspect width over height, or 0 to follow the window
     * @param far may be infinite
     */
    public record Camera(String name, boolean orthographic, float extent, float aspect, float near, float far) {}

    /**
     * A light that shines down its node's -Z.
     *
     * @param intensity in lux for a directional light, else in candela
     * @param range in metres; may be infinite
     * @param innerAngle a spot's angle from its axis at which it starts to fade, in radians
     * @param outerAngle the angle at which it has faded out
     */
    public record Light(
            String name, Kind kind, Color color, float intensity, float range, float innerAngle, float outerAngle) {
        /** The shape of a light. */
        public enum Kind {
            DIRECTIONAL,
            POINT,
            SPOT
        }
    }
}
