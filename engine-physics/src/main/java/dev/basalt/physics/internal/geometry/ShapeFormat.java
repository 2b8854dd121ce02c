package dev.basalt.physics.internal.geometry;

import dev.basalt.physics.Shape;
import dev.basalt.save.internal.shared.HandleFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Stores a shape as the numbers that make it again, bit for bit. The names of these records are part of the formats. */
public final class ShapeFormat implements HandleFormat<Shape, ShapeFormat.Form> {
    public sealed interface Form {
        Shape create();

        record Sphere(float radius) implements Form {
            @Override
            public Shape create() {
                return Shape.sphere(radius);
            }
        }

        record Box(float width, float height, float depth) implements Form {
            @Override
            public Shape create() {
                return Shape.box(width, height, depth);
            }
        }

        record Capsule(float radius, float height) implements Form {
            @Override
            public Shape create() {
                return Shape.capsule(radius, height);
            }
        }

        record Cylinder(float radius, float height) implements Form {
            @Override
            public Shape create() {
                return Shape.cylinder(radius, height);
            }
        }

        record Plane() implements Form {
            @Override
            public Shape create() {
                return Shape.plane();
            }
        }

        record Hull(float[] points) implements Form {
            @Override
            public Shape create() {
                return Shape.hull(points);
            }
        }

        record Mesh(float[] positions, int[] indices) implements Form {
            @Override
            public Shape create() {
                return Shape.mesh(positions, indices);
            }
        }

        record HeightField(int columns, int rows, float spacing, float[] heights) implements Form {
            @Override
            public Shape create() {
                return Shape.heightField(columns, rows, spacing, heights);
            }
        }

        record Compound(List<Part> parts) implements Form {
            @Override
            public Shape create() {
                return join(parts);
            }
        }
    }

    /**
     * One part of a compound.
     *
     * @param matrix if not empty, the rotation by rows, which no quaternion would give back exactly
     */
    public record Part(Form shape, Vector3fc position, Quaternionfc rotation, float[] matrix) {
        public Part {
            Objects.requireNonNull(shape, "a part needs a shape");
        }
    }

    @Override
    public String name() {
        return "basalt.shape";
    }

    @Override
    public Class<Shape> handleType() {
        return Shape.class;
    }

    @Override
    public Class<Form> descriptionType() {
        return Form.class;
    }

    @Override
    public Shape create(Form description) {
        return description.create();
    }

    @Override
    public Form describe(Shape shape) {
        if (shape instanceof Sphere ball) return new Form.Sphere(ball.radius);
        if (shape instanceof Box box) return new Form.Box(2 * box.halfX, 2 * box.halfY, 2 * box.halfZ);
        if (shape instanceof Capsule capsule) return new Form.Capsule(capsule.radius, 2 * capsule.outerRadius);
        if (shape instanceof Cylinder drum) return new Form.Cylinder(drum.fullRadius, 2 * drum.halfHeight);
        if (shape instanceof Plane) return new Form.Plane();
        if (shape instanceof Hull hull) return new Form.Hull(hull.source);
        if (shape instanceof HeightField land) {
            return new Form.HeightField(land.columns, land.rows, land.spacing, land.heights);
        }
        if (shape instanceof TriangleMesh mesh) {
            return new Form.Mesh(
                    mesh.positions,
                    Arrays.stream(mesh.corners).map(at -> at / 3).toArray());
        }
        Compound compound = (Compound) shape;
        List<Part> parts = new ArrayList<>();
        for (int i = 0; i < compound.parts.length; i++) {
            Pose p = compound.poses[i];
            float[] rows = Arrays.equals(rows(p), rows(new Pose())) ? new float[0] : rows(p);
            parts.add(new Part(describe(compound.parts[i]), new Vector3f(p.x, p.y, p.z), new Quaternionf(), rows));
        }
        return new Form.Compound(parts);
    }

    private static Shape join(List<Part> parts) {
        Geometry[] shapes =
                parts.stream().map(part -> Geometry.of(part.shape.create())).toArray(Geometry[]::new);
        Pose[] poses = parts.stream().map(ShapeFormat::pose).toArray(Pose[]::new);
        if (shapes.length > 0 && Arrays.stream(shapes).noneMatch(Compound.class::isInstance)) {
            return Compound.join(shapes, poses);
        }
        return Compound.of(IntStream.range(0, shapes.length)
                .mapToObj(i -> Compound.placed(shapes[i], poses[i]))
                .toArray(Shape[]::new));
    }

    private static Pose pose(Part part) {
        Vector3fc at = part.position;
        Require.coordinates("A part's position", new float[] {at.x(), at.y(), at.z()});
        float[] m = part.matrix;
        if (m.length == 0) {
            float unit = Require.rotation("A part's rotation", part.rotation);
            Quaternionfc q = part.rotation;
            return new Pose().set(at.x(), at.y(), at.z(), q.x() * unit, q.y() * unit, q.z() * unit, q.w() * unit);
        }
        if (m.length != 9 || !isRotation(new Matrix3f().set(m))) {
            throw new IllegalArgumentException("A part's matrix must be the 9 numbers of a rotation");
        }
        Pose pose = new Pose().moveTo(at.x(), at.y(), at.z());
        pose.m00 = m[0];
        pose.m01 = m[1];
        pose.m02 = m[2];
        pose.m10 = m[3];
        pose.m11 = m[4];
        pose.m12 = m[5];
        pose.m20 = m[6];
        pose.m21 = m[7];
        pose.m22 = m[8];
        return pose;
    }

    private static boolean isRotation(Matrix3f matrix) {
        return matrix.determinant() > 0
                && matrix.transpose(new Matrix3f()).mul(matrix).equals(new Matrix3f(), 1e-2f);
    }

    private static float[] rows(Pose p) {
        return new float[] {p.m00, p.m01, p.m02, p.m10, p.m11, p.m12, p.m20, p.m21, p.m22};
    }
}
