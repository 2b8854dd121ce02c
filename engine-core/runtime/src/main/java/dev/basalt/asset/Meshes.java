package dev.basalt.asset;

/** The built-in meshes. Each is centred on the origin and has normals, tangents and texture coordinates. */
public final class Meshes {
    /** A cube with sides of 1. */
    public static final Asset<MeshData> CUBE = builtIn("cube");

    /** A sphere of diameter 1. */
    public static final Asset<MeshData> SPHERE = builtIn("sphere");

    /** A square of side 1 that lies flat and faces +Y. */
    public static final Asset<MeshData> PLANE = builtIn("plane");

    /** A square of side 1 that stands upright and faces +Z. */
    public static final Asset<MeshData> QUAD = builtIn("quad");

    /** A cylinder along Y, of diameter 1 and height 1. */
    public static final Asset<MeshData> CYLINDER = builtIn("cylinder");

    /** A cone that points along +Y, of diameter 1 and height 1. */
    public static final Asset<MeshData> CONE = builtIn("cone");

    /** A capsule along Y, of diameter 1 and total height 2. */
    public static final Asset<MeshData> CAPSULE = builtIn("capsule");

    private Meshes() {}

    private static Asset<MeshData> builtIn(String name) {
        return Asset.of(MeshData.class, "@basalt/meshes/" + name);
    }
}
