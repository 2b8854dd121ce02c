package dev.basalt.processor;

import com.palantir.javapoet.ClassName;
import java.util.List;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** The JOML types that are flattened into floats. */
enum Joml {
    VECTOR2("Vector2f", "xy"),
    VECTOR3("Vector3f", "xyz"),
    VECTOR4("Vector4f", "xyzw"),
    QUATERNION("Quaternionf", "xyzw");

    private final String simpleName;
    private final String axes;

    Joml(String simpleName, String axes) {
        this.simpleName = simpleName;
        this.axes = axes;
    }

    static @Nullable Joml of(TypeMirror type) {
        for (Joml joml : values()) {
            if (Mirrors.is(type, joml.mutable()) || Mirrors.is(type, joml.readOnly())) return joml;
        }
        return null;
    }

    ClassName mutable() {
        return ClassName.get("org.joml", simpleName);
    }

    ClassName readOnly() {
        return ClassName.get("org.joml", simpleName + "c");
    }

    List<String> axes() {
        return axes.chars().mapToObj(Character::toString).toList();
    }
}
