package dev.basalt.processor;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/** Builds the methods of a component's view, mut and columns classes. */
final class Accessors {
    private static final String ENTITY = "entity()";

    final List<MethodSpec> view = new ArrayList<>();
    final List<MethodSpec> mut = new ArrayList<>();
    final List<MethodSpec> columns = new ArrayList<>();

    private final List<Shape.Leaf> interpolated;
    private final long floatFields;

    Accessors(Shape.Group record) {
        interpolated = record.leaves().stream().filter(Shape.Leaf::interpolated).toList();
        floatFields = record.leaves().stream()
                .filter(leaf -> leaf.storage().equals(TypeName.FLOAT))
                .count();
        for (Shape part : record.parts()) add(part, false);
        view.add(getter("get", record.type(), record.read(), "a copy of the whole component")
                .build());
        mut.add(setter("set", "every field")
                .addParameter(record.type(), "value")
                .addCode(store(record))
                .build());
        CodeBlock checks = record.leaves().stream()
                .map(leaf -> leaf.check(ENTITY, leaf.read()))
                .collect(CodeBlock.joining(""));
        if (!checks.isEmpty()) {
            view.add(method("validate", "Throws if a field is out of range, as it can be after a write to raw columns.")
                    .addCode(checks)
                    .build());
        }
        if (interpolated.isEmpty()) return;
        String snapped = "whether frames show the current values, not a blend with the previous tick's";
        view.add(getter("snapped", TypeName.BOOLEAN, CodeBlock.of("columns.snapped(row)"), snapped)
                .build());
        columns.add(getter("snapped", TypeName.BOOLEAN, CodeBlock.of("columns.snapped(row)"), snapped)
                .addParameter(int.class, "row")
                .build());
        MethodSpec.Builder snap = method("snap", "Makes this tick's change a jump, which no frame shows on the way.")
                .addStatement("columns.snap(row)");
        mut.add(snap.build());
        columns.add(snap.addParameter(int.class, "row").build());
    }

    private void add(Shape shape, boolean inQuaternion) {
        String name = shape.accessor();
        if (shape instanceof Shape.Leaf leaf) {
            addLeaf(leaf, inQuaternion);
        } else if (shape instanceof Shape.Group group) {
            Joml joml = group.joml();
            view.add(getter(name, group.type(), group.read(), "a new copy of {@code " + name + "}")
                    .build());
            mut.add(setter(name, "{@code " + name + "}")
                    .addParameter(joml != null ? joml.readOnly() : group.type(), "value")
                    .addCode(store(group))
                    .build());
            if (joml != null) addJoml(group, joml);
            for (Shape part : group.parts()) add(part, joml == Joml.QUATERNION);
        }
    }

    private void addLeaf(Shape.Leaf leaf, boolean inQuaternion) {
        String name = leaf.accessor();
        String field = "{@code " + leaf.path() + "}";
        TypeName arrayType = ArrayTypeName.of(leaf.storage());
        view.add(getter(name, leaf.type(), leaf.read(), field).build());
        mut.add(setter(name, field)
                .addParameter(leaf.type(), "value")
                .addCode(store(leaf))
                .build());
        columns.add(
                getter(name, arrayType, leaf.array(), "the column of " + field).build());
        if (!leaf.interpolated()) return;
        String previous = "previous" + Names.capitalised(name);
        view.add(getter(previous, TypeName.FLOAT, previous(leaf), field + " as it was when the latest tick began")
                .build());
        columns.add(getter(
                        previous,
                        arrayType,
                        previousArray(leaf),
                        "the column of " + field + " when the latest tick began")
                .build());
        if (inQuaternion) return;
        CodeBlock blend = CodeBlock.of(
                "$T.blend($L, $L, columns.snapped(row) ? 1 : alpha)", Names.CURSORS, previous(leaf), leaf.read());
        view.add(getter(
                        "interpolated" + Names.capitalised(name),
                        TypeName.FLOAT,
                        blend,
                        field + " between the last two ticks")
                .addParameter(float.class, "alpha")
                .build());
    }

    private void addJoml(Shape.Group group, Joml joml) {
        String name = Names.capitalised(group.accessor());
        String field = "{@code " + group.accessor() + "}";
        view.add(into("get" + name, group, Shape.Leaf::read, field)
                .addParameter(group.type(), "dest")
                .build());
        MethodSpec.Builder byAxis = setter(group.accessor(), field);
        for (Shape.Leaf axis : group.leaves()) {
            byAxis.addParameter(float.class, axis.member()).addCode(axis.check(ENTITY, CodeBlock.of(axis.member())));
        }
        for (Shape.Leaf axis : group.leaves()) byAxis.addCode(axis.write(CodeBlock.of(axis.member())));
        mut.add(byAxis.build());
        if (!group.leaves().get(0).interpolated()) return;
        view.add(into("getPrevious" + name, group, this::previous, field + " as it was when the latest tick began")
                .addParameter(group.type(), "dest")
                .build());
        MethodSpec.Builder blended = method(
                        "getInterpolated" + name, "Stores " + field + " between the last two ticks in {@code dest}.")
                .returns(group.type())
                .addParameter(float.class, "alpha")
                .addParameter(group.type(), "dest")
                .addStatement("if (columns.snapped(row)) return get$L(dest)", name);
        String sign = "";
        if (joml == Joml.QUATERNION) {
            blended.addComment("A rotation has two quaternions; the nearer one gives the shorter way round.")
                    .addStatement(
                            "float side = $L < 0 ? -1 : 1",
                            join(group, axis -> CodeBlock.of("$L * $L", previous(axis), axis.read()), " +$W"));
            sign = "side * ";
        }
        String format = "$T.blend(" + sign + "$L, $L, alpha)";
        blended.addStatement(
                "return dest.set($L)$L",
                join(group, axis -> CodeBlock.of(format, Names.CURSORS, previous(axis), axis.read()), ",$W"),
                joml == Joml.QUATERNION ? ".normalize()" : "");
        view.add(blended.build());
    }

    /** Checks all of a value before storing any of it. */
    private static CodeBlock store(Shape shape) {
        CodeBlock value = CodeBlock.of("value");
        return shape.check(ENTITY, value).toBuilder().add(shape.write(value)).build();
    }

    private CodeBlock previousArray(Shape.Leaf leaf) {
        return CodeBlock.of("columns.floats[$L]", floatFields + interpolated.indexOf(leaf));
    }

    private CodeBlock previous(Shape.Leaf leaf) {
        return CodeBlock.of("$L[row]", previousArray(leaf));
    }

    private static MethodSpec.Builder into(
            String name, Shape.Group group, Function<Shape.Leaf, CodeBlock> axis, String what) {
        return method(name, "Stores " + what + " in {@code dest}, and returns that.")
                .returns(group.type())
                .addStatement("return dest.set($L)", join(group, axis, ",$W"));
    }

    private static CodeBlock join(Shape.Group group, Function<Shape.Leaf, CodeBlock> axis, String separator) {
        return group.leaves().stream().map(axis).collect(CodeBlock.joining(separator));
    }

    private static MethodSpec.Builder getter(String name, TypeName type, CodeBlock value, String what) {
        return method(name, "Returns " + what + ".").returns(type).addStatement("return $L", value);
    }

    private static MethodSpec.Builder setter(String name, String what) {
        return method(name, "Sets " + what + ".");
    }

    private static MethodSpec.Builder method(String name, String doc) {
        return MethodSpec.methodBuilder(name).addJavadoc("$L\n", doc).addModifiers(Modifier.PUBLIC, Modifier.FINAL);
    }
}
