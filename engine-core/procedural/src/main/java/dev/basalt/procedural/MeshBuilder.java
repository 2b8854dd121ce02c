package dev.basalt.procedural;

import dev.basalt.asset.Color;
import dev.basalt.asset.MeshData;
import dev.basalt.math.Maths;
import dev.basalt.transform.Transform;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix3f;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Makes one mesh out of faces, curved surfaces and other meshes. Each part gets the placement and colour that were last
 * set. A face's front is the side from which its corners run anticlockwise.
 *
 * <pre>{@code
 * MeshData tree = new MeshBuilder()
 *         .color(BARK).lathe(6, 0.3f, 0, 0.2f, 2)
 *         .color(LEAVES).lathe(8, 0, 1.5f, 1.6f, 1.5f, 1.6f, 1.5f, 0, 6)
 *         .build();
 * }</pre>
 */
public final class MeshBuilder {
    private final FloatArrayList positions = new FloatArrayList();
    private final FloatArrayList normals = new FloatArrayList();
    private final FloatArrayList uvs = new FloatArrayList();
    private final FloatArrayList colors = new FloatArrayList();
    private final IntArrayList indices = new IntArrayList();
    private final Matrix4x3f placement = new Matrix4x3f();
    private final Matrix3f normalPlacement = new Matrix3f();
    private final Vector3f scratch = new Vector3f();
    private Color color = Color.WHITE;
    private boolean colored;
    private float textureSize = 1;

    /** A curved surface, whose front is the side from which {@code u} runs to the right and {@code v} upwards. */
    @FunctionalInterface
    public interface Surface {
        /** Stores the point for coordinates from 0 to 1. */
        void point(float u, float v, Vector3f dest);
    }

    /** Creates a builder whose parts are white and stay where they are given. */
    public MeshBuilder() {}

    /** Sets where the following parts go. A mirrored part still faces outwards. */
    public MeshBuilder place(Transform transform) {
        placement.translationRotateScale(transform.position(), transform.rotation(), transform.scale());
        if (!(Math.abs(placement.determinant()) > 0) || !placement.isFinite()) {
            throw new IllegalArgumentException("A part cannot be placed at " + transform);
        }
        placement.normal(normalPlacement);
        return this;
    }

    /** Sets the vertex colour of the following parts. */
    public MeshBuilder color(Color value) {
        color = value;
        colored = true;
        return this;
    }

    /** Divides the texture coordinates of the following parts: on flat faces, a texture then spans so many metres. */
    public MeshBuilder textureSize(float size) {
        if (!(size > 0 && Float.isFinite(size))) {
            throw new IllegalArgumentException("A texture's size must be above 0 and finite, not " + size);
        }
        textureSize = size;
        return this;
    }

    /** Adds a vertex with its normal and texture coordinates, and returns its index. */
    public int vertex(Vector3fc position, Vector3fc normal, float u, float v) {
        if (!position.isFinite() || !normal.isFinite() || normal.lengthSquared() == 0) {
            throw new IllegalArgumentException(
                    "A vertex needs a finite position and normal, not " + position + " and " + normal);
        }
        append(positions, placement.transformPosition(position, scratch));
        append(normals, normalPlacement.transform(normal, scratch).normalize());
        uvs.add(u / textureSize);
        uvs.add(v / textureSize);
        colors.addElements(colors.size(), new float[] {color.r(), color.g(), color.b(), color.a()});
        return positions.size() / 3 - 1;
    }

    /** Adds a triangle between vertices. */
    public MeshBuilder triangle(int a, int b, int c) {
        boolean mirrored = placement.determinant() < 0;
        int[] corners = {a, mirrored ? c : b, mirrored ? b : c};
        for (int corner : corners) Objects.checkIndex(corner, positions.size() / 3);
        indices.addElements(indices.size(), corners);
        return this;
    }

    /** Adds a flat, convex face. Its texture coordinates are metres along and across its first edge. */
    public MeshBuilder face(Vector3fc... corners) {
        Vector3f normal = new Vector3f();
        for (int i = 2; i < corners.length; i++) {
            normal.add(new Vector3f(corners[i - 1]).sub(corners[0]).cross(new Vector3f(corners[i]).sub(corners[0])));
        }
        if (!(normal.lengthSquared() > 0) || corners[0].equals(corners[1])) {
            throw new IllegalArgumentException(
                    "A face needs distinct corners and an area, but has " + List.of(corners));
        }
        Vector3f along = new Vector3f(corners[1]).sub(corners[0]).normalize();
        Vector3f down = new Vector3f(along).cross(normal.normalize());
        int first = positions.size() / 3;
        for (Vector3fc corner : corners) vertex(corner, normal, along.dot(corner), down.dot(corner));
        for (int i = 2; i < corners.length; i++) triangle(first, first + i - 1, first + i);
        return this;
    }

    /** Adds a box with these full sizes, centred on the origin. */
    public MeshBuilder box(float width, float height, float depth) {
        float x = width / 2, z = depth / 2;
        return prism(-height / 2, height / 2, -x, z, x, z, x, -z, -x, -z);
    }

    /** Adds a box whose edges and corners are rounded. Texture coordinates are metres from each face's top left. */
    public MeshBuilder roundedBox(float width, float height, float depth, float radius) {
        if (!(radius > 0 && 2 * radius < Math.min(width, Math.min(height, depth)))) {
            throw new IllegalArgumentException("A box of " + width + " by " + height + " by " + depth
                    + " cannot be rounded with a radius of " + radius);
        }
        Vector3f half = new Vector3f(width, height, depth).mul(0.5f);
        for (int face = 0; face < 6; face++) {
            Vector3f out = new Vector3f().setComponent(face / 2, face % 2 == 0 ? 1 : -1);
            Vector3f up = face / 2 == 1 ? new Vector3f(0, 0, -1) : new Vector3f(0, 1, 0);
            Vector3f right = up.cross(out, new Vector3f());
            int first = positions.size() / 3;
            // The inner two rows and columns are the flat part, and the outer ones meet the next faces halfway round.
            for (int row = 0; row < 4; row++) {
                for (int column = 0; column < 4; column++) {
                    int sideways = column < 2 ? -1 : 1, upwards = row < 2 ? -1 : 1;
                    Vector3f corner = new Vector3f(out).fma(sideways, right).fma(upwards, up);
                    Vector3f normal = new Vector3f(out)
                            .fma(column % 3 == 0 ? sideways : 0, right)
                            .fma(row % 3 == 0 ? upwards : 0, up)
                            .normalize();
                    Vector3f point = new Vector3f(half)
                            .sub(radius, radius, radius)
                            .mul(corner)
                            .fma(radius, normal);
                    vertex(
                            point,
                            normal,
                            Math.abs(half.dot(right)) + point.dot(right),
                            Math.abs(half.dot(up)) - point.dot(up));
                }
            }
            joinGrid(first, 3, 3);
        }
        return this;
    }

    /** Adds an upright solid over a convex outline, given as x and z in turn and anticlockwise from above. */
    public MeshBuilder prism(float bottom, float top, float... outline) {
        int count = pairs(outline, 3, "A prism's outline");
        Vector3fc[] lid = new Vector3fc[count];
        Vector3fc[] base = new Vector3fc[count];
        for (int i = 0; i < count; i++) {
            lid[i] = new Vector3f(outline[2 * i], top, outline[2 * i + 1]);
            base[i] = new Vector3f(outline[2 * i], bottom, outline[2 * i + 1]);
        }
        for (int i = 0; i < count; i++) face(base[i], base[(i + 1) % count], lid[(i + 1) % count], lid[i]);
        Collections.reverse(Arrays.asList(base));
        return face(lid).face(base);
    }

    /**
     * Adds the surface that a profile sweeps about the Y axis. The profile is radius and height in turn, from the bottom
     * up. The surface is smooth, except where a point is given twice.
     */
    public MeshBuilder lathe(int sides, float... profile) {
        int count = pairs(profile, 2, "A lathe's profile");
        if (sides < 3) throw new IllegalArgumentException("A lathe needs at least 3 sides, not " + sides);
        float[] along = new float[count];
        for (int ring = 1; ring < count; ring++) {
            int at = 2 * ring;
            along[ring] =
                    along[ring - 1] + Maths.length(profile[at] - profile[at - 2], profile[at + 1] - profile[at - 1]);
        }
        int first = positions.size() / 3;
        for (int ring = 0; ring < count; ring++) {
            int below = 2 * Math.max(0, ring - 1), above = 2 * Math.min(count - 1, ring + 1);
            float outwards = profile[above + 1] - profile[below + 1], upwards = profile[below] - profile[above];
            for (int side = 0; side <= sides; side++) {
                float angle = Maths.TAU * (side % sides) / sides, x = Maths.sin(angle), z = Maths.cos(angle);
                vertex(
                        new Vector3f(x * profile[2 * ring], profile[2 * ring + 1], z * profile[2 * ring]),
                        new Vector3f(x * outwards, upwards, z * outwards),
                        (float) side / sides,
                        1 - along[ring] / along[count - 1]);
            }
        }
        return joinGrid(first, sides, count - 1);
    }

    /** Adds a smooth surface as a grid of quads. */
    public MeshBuilder surface(int columns, int rows, Surface surface) {
        if (columns < 1 || rows < 1) {
            throw new IllegalArgumentException("A surface cannot be " + columns + " by " + rows);
        }
        int first = positions.size() / 3;
        Vector3f point = new Vector3f();
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                float u = (float) column / columns, v = (float) row / rows;
                surface.point(u, v, point);
                vertex(point, normal(surface, u, v), u, 1 - v);
            }
        }
        return joinGrid(first, columns, rows);
    }

    /** Adds a copy of a mesh's triangles, with its normals, colours and first texture coordinates. */
    public MeshBuilder add(MeshData mesh) {
        if (mesh.topology() != MeshData.Topology.TRIANGLES) {
            throw new IllegalArgumentException("Only triangles can be added, not " + mesh.topology());
        }
        FloatBuffer points = mesh.positions();
        FloatBuffer directions = (mesh.normals().hasRemaining()
                        ? mesh
                        : mesh.toBuilder().smoothNormals().build())
                .normals();
        FloatBuffer coordinates = mesh.uvSets() > 0 ? mesh.uvs(0) : FloatBuffer.allocate(2 * mesh.vertexCount());
        int first = positions.size() / 3;
        for (int i = 0; i < mesh.vertexCount(); i++) {
            vertex(read(points), read(directions), coordinates.get(), coordinates.get());
        }
        FloatBuffer tints = mesh.colors();
        colored |= tints.hasRemaining();
        for (int i = 4 * first; tints.hasRemaining(); i++) colors.set(i, colors.getFloat(i) * tints.get());
        for (IntBuffer corners = mesh.indices(); corners.hasRemaining(); ) {
            triangle(first + corners.get(), first + corners.get(), first + corners.get());
        }
        return this;
    }

    /** Returns the mesh so far. */
    public MeshData build() {
        MeshData.Builder mesh = MeshData.builder(positions.toFloatArray())
                .normals(normals.toFloatArray())
                .uvs(uvs.toFloatArray())
                .indices(indices.toIntArray());
        return (colored ? mesh.colors(colors.toFloatArray()) : mesh).build();
    }

    /** Takes differences just inside the edges, where a surface may shrink to a point as a sphere does at its poles. */
    private static Vector3f normal(Surface surface, float u, float v) {
        float step = 2e-3f, s = Maths.clamp(u, step, 1 - step), t = Maths.clamp(v, step, 1 - step);
        Vector3f right = new Vector3f(), up = new Vector3f(), other = new Vector3f();
        surface.point(s + step, t, right);
        surface.point(s - step, t, other);
        right.sub(other);
        surface.point(s, t + step, up);
        surface.point(s, t - step, other);
        return right.cross(up.sub(other));
    }

    private MeshBuilder joinGrid(int first, int columns, int rows) {
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int low = first + row * (columns + 1) + column, high = low + columns + 1;
                if (!coincide(low, low + 1) && !coincide(low + 1, high + 1)) triangle(low, low + 1, high + 1);
                if (!coincide(high, high + 1) && !coincide(low, high)) triangle(low, high + 1, high);
            }
        }
        return this;
    }

    private boolean coincide(int a, int b) {
        for (int axis = 0; axis < 3; axis++) {
            if (positions.getFloat(3 * a + axis) != positions.getFloat(3 * b + axis)) return false;
        }
        return true;
    }

    private static int pairs(float[] values, int least, String what) {
        if (values.length % 2 != 0 || values.length < 2 * least) {
            throw new IllegalArgumentException(
                    what + " needs at least " + least + " pairs of numbers, but has " + values.length + " numbers");
        }
        return values.length / 2;
    }

    private static Vector3f read(FloatBuffer values) {
        return new Vector3f(values.get(), values.get(), values.get());
    }

    private static void append(FloatArrayList list, Vector3fc value) {
        list.add(value.x());
        list.add(value.y());
        list.add(value.z());
    }
}
