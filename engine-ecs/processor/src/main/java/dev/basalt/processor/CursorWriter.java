package dev.basalt.processor;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Writes a component record's view, mut and columns classes. */
final class CursorWriter {
    private static final Set<String> INHERITED = Set.of(
            "entity()", "entities()", "firstRow()", "endRow()", "getClass()", "hashCode()", "toString()", "wait(long)");

    private final Context context;
    private final TypeElement component;
    private final Shape.Group shape;
    private final Accessors accessors;
    private final boolean writable;

    CursorWriter(Context context, TypeElement component, Shape.Group shape) {
        this.context = context;
        this.component = component;
        this.shape = shape;
        accessors = new Accessors(shape);
        writable = !Mirrors.has(component, Names.READ) && !shape.parts().isEmpty();
    }

    /** Returns the suffixes of the classes that are written. */
    List<String> suffixes() {
        return writable ? List.of("View", "Mut", "Columns") : List.of("View", "Columns");
    }

    void write() {
        Set<String> reads = signatures(accessors.view, Set.of());
        Set<String> writes = signatures(writable ? accessors.mut : List.of(), reads);
        signatures(accessors.columns, Set.of());
        TypeSpec.Builder view = start("View", Names.ROW_CURSOR, false, "Reads one entity's", accessors.view);
        addEnumConstants(view, shape);
        TypeSpec.Builder mut =
                start("Mut", Names.beside(component, "View"), true, "Reads and writes one entity's", accessors.mut);
        for (TypeElement mixin : ElementFilter.typesIn(component.getEnclosedElements())) {
            if (Mirrors.has(mixin, Names.MIXIN)) {
                (needsMut(mixin, reads, writes) ? mut : view).addSuperinterface(ClassName.get(mixin));
            }
        }
        context.write(view, component);
        if (writable) context.write(mut.addModifiers(Modifier.FINAL), component);
        context.write(
                start(
                                "Columns",
                                Names.RANGE_CURSOR,
                                writable,
                                "The raw arrays, for a range of rows, of",
                                accessors.columns)
                        .addModifiers(Modifier.FINAL),
                component);
    }

    /** Adds the constants that reading an enum column needs. */
    static void addEnumConstants(TypeSpec.Builder type, Shape.Group shape) {
        for (Shape.Leaf leaf : shape.leaves()) {
            if (leaf.encoding() != Shape.Encoding.ENUM) continue;
            type.addField(FieldSpec.builder(
                            ArrayTypeName.of(leaf.erasure()),
                            leaf.constants(),
                            Modifier.PRIVATE,
                            Modifier.STATIC,
                            Modifier.FINAL)
                    .initializer("$T.values()", leaf.erasure())
                    .build());
        }
    }

    private TypeSpec.Builder start(
            String suffix, ClassName base, boolean writes, String doc, List<MethodSpec> methods) {
        TypeSpec.Builder type = TypeSpec.classBuilder(Names.beside(component, suffix))
                .addJavadoc("$L {@link $T}.\n", doc, component)
                .addAnnotation(AnnotationSpec.builder(Names.CURSOR_OF)
                        .addMember("value", "$T.class", component)
                        .addMember("writes", "$L", writes)
                        .build())
                .superclass(base)
                .addMethod(MethodSpec.constructorBuilder()
                        .addJavadoc("For generated code. A game gets one as a parameter, or from a query.\n")
                        .addModifiers(Modifier.PUBLIC)
                        .addParameter(Names.COLUMNS, "columns")
                        .addStatement("super(columns)")
                        .build())
                .addMethods(methods);
        return Mirrors.isPublic(component) ? type.addModifiers(Modifier.PUBLIC) : type;
    }

    /** Returns the methods' signatures joined to those inherited, refusing any that occurs twice. */
    private Set<String> signatures(List<MethodSpec> methods, Set<String> inherited) {
        Set<String> all = new HashSet<>(inherited);
        for (MethodSpec method : methods) {
            String signature =
                    signature(method.name(), method.parameters().stream().map(ParameterSpec::type));
            if (INHERITED.contains(signature) || !all.add(signature)) {
                Element blame = Mirrors.instanceFields(component).stream()
                        .filter(field -> field.getSimpleName().contentEquals(method.name()))
                        .<Element>map(field -> field)
                        .findFirst()
                        .orElse(component);
                throw new Misuse(
                        blame,
                        "The views of %s would have two methods %s. Rename the field.",
                        component.getSimpleName(),
                        signature);
            }
        }
        return all;
    }

    private boolean needsMut(TypeElement mixin, Set<String> reads, Set<String> writes) {
        boolean needsMut = false;
        for (ExecutableElement method :
                ElementFilter.methodsIn(context.elements().getAllMembers(mixin))) {
            if (!method.getModifiers().contains(Modifier.ABSTRACT)) continue;
            String signature = signature(
                    method.getSimpleName(), method.getParameters().stream().map(each -> TypeName.get(each.asType())));
            if (signature.equals("entity()")) continue;
            if (!writes.contains(signature)) {
                throw new Misuse(
                        method,
                        "%s is not an accessor of %s. Give it a body, or match one of %s.",
                        signature,
                        component.getSimpleName(),
                        new TreeSet<>(writes));
            }
            requireReturnType(method, signature);
            needsMut |= !reads.contains(signature);
        }
        return needsMut;
    }

    private void requireReturnType(ExecutableElement method, String signature) {
        TypeName wanted = TypeName.get(method.getReturnType());
        for (MethodSpec accessor :
                Stream.concat(accessors.view.stream(), accessors.mut.stream()).toList()) {
            if (!signature(accessor.name(), accessor.parameters().stream().map(ParameterSpec::type))
                    .equals(signature)) {
                continue;
            }
            TypeName actual = accessor.returnType().withoutAnnotations();
            if (!actual.equals(wanted)) throw new Misuse(method, "%s must return %s", signature, actual);
        }
    }

    private static String signature(CharSequence name, Stream<TypeName> parameters) {
        return parameters
                .map(type -> type.withoutAnnotations().toString())
                .collect(Collectors.joining(", ", name + "(", ")"));
    }
}
