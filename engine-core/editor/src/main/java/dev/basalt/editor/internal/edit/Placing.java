package dev.basalt.editor.internal.edit;

import dev.basalt.ecs.World;
import dev.basalt.ecs.spi.Handle;
import dev.basalt.physics.Collider;
import dev.basalt.physics.Shape;
import dev.basalt.save.internal.shared.HandleFormat;
import dev.basalt.transform.Transform;
import dev.basalt.transform.WorldTransform;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix3f;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The edits that move, turn, scale and mirror, which are given in world space and stored relative to the parent. */
public final class Placing {
    /** A part of a transform that comes out this near to what it was is left as it was, so that nothing drifts. */
    private static final float ROUNDING = 2e-6f;

    private static final float LEAST_SCALE = 1e-6f;
    private static final HandleFormat<Handle, Object> SHAPES =
            Values.formatOf(Shape.class).orElseThrow();

    private Placing() {}

    public static void place(Editing editing, long entity, Matrix4x3fc matrix) {
        editing.requireEditable(entity);
        long[] solid = Arrays.stream(editing.tree(entity))
                .filter(part -> editing.world.has(part, Collider.class))
                .toArray();
        List<Vector3f> sizes =
                Arrays.stream(solid).mapToObj(part -> sizeOf(editing, part)).toList();
        put(editing, entity, matrix);
        for (int i = 0; i < solid.length; i++) {
            resize(editing.world, solid[i], sizeOf(editing, solid[i]).div(sizes.get(i)));
        }
    }

    public static void transform(Editing editing, Matrix4x3fc by, long[] tops) {
        for (long entity : tops) {
            if (!editing.world.has(entity, Transform.class)) throw editing.refusal(entity, "has no Transform");
            place(editing, entity, by.mul(matrixOf(editing, entity), new Matrix4x3f()));
        }
    }

    static Matrix4x3f matrixOf(Editing editing, long entity) {
        World world = editing.world;
        if (!world.has(entity, WorldTransform.class)) return new Matrix4x3f();
        WorldTransform place = world.get(entity, WorldTransform.class);
        return new Matrix4x3f(place.xAxis(), place.yAxis(), place.zAxis(), place.position());
    }

    /** Gives an entity the transform that puts it at a matrix. */
    static void put(Editing editing, long entity, Matrix4x3fc matrix) {
        World world = editing.world;
        Matrix4x3f local = matrixOf(editing, editing.parentOf(entity)).invert().mul(matrix);
        if (!local.isFinite()) throw editing.refusal(entity, "would have no finite place");
        Transform old = world.has(entity, Transform.class) ? world.get(entity, Transform.class) : new Transform();
        Vector3f scale = local.getScale(new Vector3f());
        if (scale.get(scale.minComponent()) < LEAST_SCALE) throw editing.refusal(entity, "would have no size");
        for (int axis = 0; axis < 3; axis++) {
            scale.setComponent(axis, Math.copySign(scale.get(axis), old.scale().get(axis)));
        }
        // Physics takes a collider's turn from the Y and Z axes, so a mirror belongs on X.
        if ((scale.x * scale.y * scale.z < 0) != (local.determinant() < 0)) scale.x = -scale.x;
        Quaternionf rotation = rotationOf(local.scale(1 / scale.x, 1 / scale.y, 1 / scale.z, new Matrix4x3f()));
        if (rotation.dot(old.rotation()) < 0) rotation.set(-rotation.x, -rotation.y, -rotation.z, -rotation.w);
        Vector3f position = local.getTranslation(new Vector3f());
        world.insert(
                entity,
                new Transform(
                        position.equals(old.position(), ROUNDING) ? old.position() : position,
                        rotation.equals(old.rotation(), ROUNDING) ? old.rotation() : rotation,
                        scale.distance(old.scale()) <= ROUNDING * scale.length() ? old.scale() : scale));
    }

    /** Returns the turn of a matrix's Y and Z axes, which leaves out scale, shear and a mirror. */
    static Quaternionf rotationOf(Matrix4x3fc matrix) {
        Vector3f back = matrix.getColumn(2, new Vector3f()).normalize();
        Vector3f right = matrix.getColumn(1, new Vector3f()).cross(back).normalize();
        return new Quaternionf()
                .setFromNormalized(new Matrix3f(right, back.cross(right, new Vector3f()), back))
                .normalize();
    }

    private static Vector3f sizeOf(Editing editing, long entity) {
        return matrixOf(editing, entity).getScale(new Vector3f());
    }

    /** A transform does not scale a collider, so its shape is made anew: a box on each axis, and any other evenly. */
    private static void resize(World world, long entity, Vector3f by) {
        if (!by.isFinite() || by.equals(new Vector3f(1), 1e-4f)) return;
        Collider old = world.get(entity, Collider.class);
        Object form = SHAPES.describe(old.shape());
        Shape shape;
        if (form.getClass().getSimpleName().equals("Box")) {
            @Nullable Object[] sides = Values.fieldsOf(form);
            shape = Shape.box(side(sides[0]) * by.x, side(sides[1]) * by.y, side(sides[2]) * by.z);
        } else {
            shape = old.shape().scaled((float) StrictMath.cbrt(by.x * by.y * by.z));
        }
        world.insert(entity, withShape(old, shape));
    }

    private static Collider withShape(Collider old, Shape shape) {
        return new Collider(
                shape,
                old.density(),
                old.friction(),
                old.restitution(),
                old.rollingFriction(),
                old.layers(),
                old.mask(),
                old.trigger(),
                old.oneWay());
    }

    private static float side(@Nullable Object length) {
        return (Float) Objects.requireNonNull(length);
    }
}
