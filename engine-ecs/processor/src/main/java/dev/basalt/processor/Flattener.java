package dev.basalt.processor;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Lays a component record out as columns, in the order that {@code Columns} documents. */
final class Flattener {
    private static final AnnotationSpec NULLABLE = AnnotationSpec.builder(
                    ClassName.get("org.jspecify.annotations", "Nullable"))
            .build();

    private final Context context;
    private final TypeElement component;
    private final Map<TypeName, Integer> arrayCounts = new HashMap<>();
    private final Deque<TypeElement> enclosing = new ArrayDeque<>();

    /** Where a field stands, and what it inherits from the fields around it. */
    private record Place(
            String member,
            String accessor,
            String path,
            boolean interpolated,
            @Nullable Range range,
            Element blame) {
        Place inside(String name, boolean alsoInterpolated, Element field) {
            return accessor.isEmpty()
                    ? new Place(name, name, name, alsoInterpolated, range, field)
                    : new Place(
                            name,
                            accessor + Names.capitalised(name),
                            path + "." + name,
                            interpolated || alsoInterpolated,
                            range,
                            blame);
        }

        Place checkedBy(Element getter) {
            return new Place(member, accessor, path, interpolated, Range.of(getter, blame, range), blame);
        }
    }

    private Flattener(Context context, TypeElement component) {
        this.context = context;
        this.component = component;
    }

    static Shape.Group flatten(Context context, TypeElement component) {
        return new Flattener(context, component).record(component, new Place("", "", "", false, null, component));
    }

    private Shape.Group record(TypeElement type, Place place) {
        if (enclosing.contains(type)) {
            throw new Misuse(place.blame(), "%s contains itself, so it has no fixed columns", type.getSimpleName());
        }
        enclosing.push(type);
        List<Shape> parts = new ArrayList<>();
        // A record's fields have the line of its header, which its accessors and components lack in JDK 17.
        List<VariableElement> fields = Mirrors.instanceFields(type);
        for (RecordComponentElement part : type.getRecordComponents()) {
            ExecutableElement accessor = part.getAccessor();
            Element field = fields.stream()
                    .filter(each -> each.getSimpleName().equals(part.getSimpleName()))
                    .<Element>map(each -> each)
                    .findFirst()
                    .orElse(type);
            boolean interpolated = Mirrors.has(accessor, Names.INTERPOLATED);
            parts.add(field(
                    accessor,
                    place.inside(part.getSimpleName().toString(), interpolated, field)
                            .checkedBy(accessor)));
        }
        enclosing.pop();
        return new Shape.Group(place.member(), place.accessor(), ClassName.get(type), null, parts);
    }

    private Shape field(ExecutableElement accessor, Place place) {
        TypeMirror type = accessor.getReturnType();
        boolean entity = Mirrors.has(accessor, Names.ENTITY_REF);
        if (entity && type.getKind() != TypeKind.LONG) {
            throw new Misuse(place.blame(), "@EntityRef %s must be a long", place.path());
        }
        if (type.getKind() == TypeKind.DECLARED && !context.canSee(Mirrors.element(type), component)) {
            throw new Misuse(place.blame(), "The type of %s must not be private", place.path());
        }
        Joml joml = Joml.of(type);
        if (Mirrors.has(accessor, Names.WORLD_POSITION) && (joml != Joml.VECTOR3 || enclosing.size() > 1)) {
            throw new Misuse(
                    place.blame(), "@WorldPosition %s must be a Vector3fc of the component itself", place.path());
        }
        if (joml != null) {
            List<Shape> axes = new ArrayList<>();
            for (String axis : joml.axes()) {
                axes.add(leaf(
                        place.inside(axis, false, place.blame()),
                        TypeName.FLOAT,
                        TypeName.FLOAT,
                        Shape.Encoding.DIRECT,
                        TypeName.FLOAT,
                        false));
            }
            return new Shape.Group(place.member(), place.accessor(), joml.mutable(), joml, axes);
        }
        TypeName name = TypeName.get(type);
        TypeName erasure = TypeName.get(context.types().erasure(type));
        if (Mirrors.isNullable(accessor, type)
                && context.elements().getTypeElement(NULLABLE.type().toString()) != null) {
            name = name.annotated(NULLABLE);
        }
        if (context.isSubtype(type, Names.HANDLE)) {
            return leaf(place, name, erasure, Shape.Encoding.HANDLE, TypeName.LONG, false);
        }
        if (Mirrors.isKind(type, ElementKind.ENUM)) {
            return leaf(place, name, erasure, Shape.Encoding.ENUM, TypeName.INT, false);
        }
        if (Mirrors.isKind(type, ElementKind.RECORD)
                && Mirrors.element(type).getTypeParameters().isEmpty()) {
            return record(Mirrors.element(type), place);
        }
        return switch (type.getKind()) {
            case FLOAT, DOUBLE, INT, LONG -> leaf(place, erasure, erasure, Shape.Encoding.DIRECT, erasure, entity);
            case BYTE, SHORT, CHAR -> leaf(place, erasure, erasure, Shape.Encoding.NARROWED, TypeName.INT, false);
            case BOOLEAN -> leaf(place, erasure, erasure, Shape.Encoding.BOOLEAN, TypeName.INT, false);
            default ->
                throw new Misuse(
                        place.blame(),
                        "%s is a %s, which cannot be a column. A component record holds primitives, enums, JOML vectors and"
                                + " quaternions, asset handles and records of those. For strings and collections, make %s a class.",
                        place.path(),
                        erasure,
                        component.getSimpleName());
        };
    }

    private Shape.Leaf leaf(
            Place place, TypeName type, TypeName erasure, Shape.Encoding encoding, TypeName storage, boolean entity) {
        if (place.interpolated() && !erasure.equals(TypeName.FLOAT)) {
            throw new Misuse(place.blame(), "Only floats can be @Interpolated, and %s is a %s", place.path(), erasure);
        }
        Range range = place.range();
        if (range != null && !erasure.equals(TypeName.FLOAT)) {
            throw new Misuse(place.blame(), "Only floats can be @Checked, and %s is a %s", place.path(), erasure);
        }
        int index = arrayCounts.merge(storage, 1, Integer::sum) - 1;
        String role = entity ? "ENTITY" : place.interpolated() ? "INTERPOLATED" : "PLAIN";
        return new Shape.Leaf(
                place.member(),
                place.accessor(),
                place.path(),
                type,
                erasure,
                encoding,
                storage,
                index,
                role,
                range == null ? null : range.named(component.getSimpleName() + "." + place.path()));
    }
}
