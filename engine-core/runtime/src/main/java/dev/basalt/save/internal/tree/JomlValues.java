package dev.basalt.save.internal.tree;

import dev.basalt.math.Maths;
import dev.basalt.math.Rotations;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** Vectors and quaternions as lists of floats. */
final class JomlValues {
    static final List<String> AXES = List.of("x", "y", "z", "w");
    private static final List<String> ANGLES = List.of("yaw", "pitch", "roll");

    private JomlValues() {}

    /** Returns how many floats the type has, or 0 if it is not one of these. */
    static int size(Class<?> type) {
        if (Vector3fc.class.isAssignableFrom(type)) return 3;
        if (Vector2fc.class.isAssignableFrom(type)) return 2;
        return isQuaternion(type) || Vector4fc.class.isAssignableFrom(type) ? 4 : 0;
    }

    static float[] floats(Object value) {
        if (value instanceof Vector2fc v) return new float[] {v.x(), v.y()};
        if (value instanceof Vector3fc v) return new float[] {v.x(), v.y(), v.z()};
        if (value instanceof Vector4fc v) return new float[] {v.x(), v.y(), v.z(), v.w()};
        Quaternionfc q = (Quaternionfc) value;
        return new float[] {q.x(), q.y(), q.z(), q.w()};
    }

    static Object zero(Class<?> type) {
        return isQuaternion(type) ? new Quaternionf() : create(type, new float[4]);
    }

    /** Reads a list, an object of some of the axes, one number for all axes, or a rotation's angles in degrees. */
    static Object read(Tree tree, Class<?> type, @Nullable Object template) {
        float[] values = floats(template != null ? template : zero(type));
        List<String> axes = AXES.subList(0, values.length);
        if (tree.isObject()
                && isQuaternion(type)
                && Collections.disjoint(tree.fields().keySet(), axes)) {
            tree.allowOnly(ANGLES, "a rotation");
            return Rotations.yawPitchRoll(
                    angle(tree, "yaw"), angle(tree, "pitch"), angle(tree, "roll"), new Quaternionf());
        }
        if (tree.isObject()) {
            tree.allowOnly(axes, isQuaternion(type) ? "a quaternion" : "this vector");
            tree.fields().forEach((axis, value) -> values[axes.indexOf(axis)] = Scalars.toFloat(value));
        } else if (tree.isNumber() && !isQuaternion(type)) {
            Arrays.fill(values, Scalars.toFloat(tree));
        } else if (tree.isList() && tree.items().size() == values.length) {
            List<Tree> items = tree.items();
            for (int i = 0; i < values.length; i++) values[i] = Scalars.toFloat(items.get(i));
        } else if (isQuaternion(type)) {
            throw tree.expected("[x, y, z, w], or degrees as in { \"yaw\": 90 }");
        } else {
            boolean commas = tree.isList() && tree.items().size() > values.length;
            throw tree.expected(axes + (commas ? " (decimals take a point, as in 1.5)" : ""));
        }
        return create(type, values);
    }

    private static float angle(Tree angles, String name) {
        Tree degrees = angles.find(name);
        return degrees == null ? 0 : Maths.radians(Scalars.toFloat(degrees));
    }

    private static Object create(Class<?> type, float[] v) {
        if (isQuaternion(type)) return new Quaternionf(v[0], v[1], v[2], v[3]);
        return switch (size(type)) {
            case 2 -> new Vector2f(v[0], v[1]);
            case 3 -> new Vector3f(v[0], v[1], v[2]);
            default -> new Vector4f(v[0], v[1], v[2], v[3]);
        };
    }

    private static boolean isQuaternion(Class<?> type) {
        return Quaternionfc.class.isAssignableFrom(type);
    }
}
