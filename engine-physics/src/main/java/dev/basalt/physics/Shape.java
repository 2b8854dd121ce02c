package dev.basalt.physics;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.ModelData;
import dev.basalt.ecs.spi.Handle;
import dev.basalt.physics.internal.geometry.Box;
import dev.basalt.physics.internal.geometry.Capsule;
import dev.basalt.physics.internal.geometry.Compound;
import dev.basalt.physics.internal.geometry.Cylinder;
import dev.basalt.physics.internal.geometry.HeightField;
import dev.basalt.physics.internal.geometry.HullBuilder;
import dev.basalt.physics.internal.geometry.ModelTriangles;
import dev.basalt.physics.internal.geometry.Plane;
import dev.basalt.physics.internal.geometry.Sphere;
import dev.basalt.physics.internal.geometry.TriangleMesh;
import org.joml.Quaternionfc;
import org.joml.Vector3f;

/**
 * The form of a collider, in metres, around its entity's position. A shape is immutable, and any number of bodies and
 * worlds can share one. Two shapes that were made from the same numbers are equal.
 *
 * <p>Planes, meshes and height fields enclose no volume, so only static and kinematic bodies can have them. Each
 * factory throws an {@link IllegalArgumentException} that names the value when it is not finite or has collapsed. Only
 * the engine implements this interface.
 */
public interface Shape extends Handle {
    /** Returns a ball. */
    static Shape sphere(float radius) {
        return new Sphere(radius);
    }

    /** Returns a box with these full sizes along X, Y and Z. */
    static Shape box(float width, float height, float depth) {
        return new Box(width, height, depth);
    }

    /** Returns a capsule along Y. The height includes both round ends. */
    static Shape capsule(float radius, float height) {
        return new Capsule(radius, height);
    }

    /** Returns a cylinder along Y. It rolls as a true circle; contacts see its rims rounded by at most 2 cm. */
    static Shape cylinder(float radius, float height) {
        return new Cylinder(radius, height);
    }

    /**
     * Returns the convex hull of points, given as x, y and z in turn. Of a hull with more than 64 corners, the 64 that
     * stand out most are kept. Points that all lie in one plane are refused.
     */
    static Shape hull(float... points) {
        return HullBuilder.build(points);
    }

    /** Returns the convex hull of a mesh's vertices. */
    static Shape hull(MeshData mesh) {
        return hull(new ModelTriangles().add(mesh).positions());
    }

    /** Returns one convex hull around a model's default scene in its rest pose, loading its meshes if need be. */
    static Shape hull(Asset<ModelData> model, AssetManager assets) {
        return ModelTriangles.hull(model, assets);
    }

    /**
     * Returns a compound of one convex hull for each mesh that a model draws, for a dynamic body that is not convex.
     */
    static Shape hulls(Asset<ModelData> model, AssetManager assets) {
        return ModelTriangles.hulls(model, assets);
    }

    /** Returns the ground: all that lies below Y = 0, out to 100 km. */
    static Shape plane() {
        return new Plane();
    }

    /**
     * Returns a surface of triangles that is solid from both sides. Vertices at the same position are joined, so that
     * bodies slide over the edges between them, and triangles without area are dropped.
     *
     * @param positions x, y and z of each vertex
     * @param indices three vertices for each triangle
     */
    static Shape mesh(float[] positions, int[] indices) {
        return TriangleMesh.of(positions, indices);
    }

    /** Returns the surface of a mesh. */
    static Shape mesh(MeshData mesh) {
        return new ModelTriangles().add(mesh).toMesh();
    }

    /** Returns the surface of a model's default scene in its rest pose, loading its meshes if need be. */
    static Shape mesh(Asset<ModelData> model, AssetManager assets) {
        return ModelTriangles.mesh(model, assets);
    }

    /**
     * Returns terrain, centred on the origin in X and Z. A body that has sunk into it is pushed up. Each cell is split
     * along the diagonal from its corner of least X and Z.
     *
     * @param columns the number of samples along X
     * @param rows the number of samples along Z
     * @param spacing the distance between samples
     * @param heights the sample of a column and row is at {@code row * columns + column}
     */
    static Shape heightField(int columns, int rows, float spacing, float[] heights) {
        return new HeightField(columns, rows, spacing, heights);
    }

    /** Returns one rigid shape made of parts, placed with {@link #at} and {@link #rotated}. Overlaps weigh twice. */
    static Shape compound(Shape... parts) {
        return Compound.of(parts);
    }

    /** Returns this shape, moved. */
    Shape at(float x, float y, float z);

    /** Returns this shape, turned about the entity's position. Turn a part first, then move it. */
    Shape rotated(Quaternionfc rotation);

    /** Returns this shape, enlarged about the entity's position. The scale of a {@code Transform} does not do that. */
    Shape scaled(float factor);

    /** Returns the enclosed volume in cubic metres, or 0 for a plane, a mesh, a height field or a compound with one. */
    float volume();

    /** Stores the centre of mass for an even density, and returns {@code dest}. */
    Vector3f getCenterOfMass(Vector3f dest);
}
