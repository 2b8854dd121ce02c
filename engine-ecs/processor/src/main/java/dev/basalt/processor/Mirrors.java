package dev.basalt.processor;

import com.palantir.javapoet.ClassName;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Questions about the compiler's elements and types. */
final class Mirrors {
    private Mirrors() {}

    static boolean has(Element element, ClassName annotation) {
        return find(element, annotation) != null;
    }

    /** Returns the value that an annotation's member was given, or a default if it or the annotation is absent. */
    static <T> T value(Element element, ClassName annotation, String member, Class<T> type, T otherwise) {
        Object value = given(element, annotation, member);
        return type.isInstance(value) ? type.cast(value) : otherwise;
    }

    /** Returns the classes that an annotation's member names. Those that do not resolve are left to the compiler. */
    static List<TypeElement> classes(Element element, ClassName annotation, String member) {
        Object value = given(element, annotation, member);
        Stream<?> values = value instanceof List<?> list
                ? list.stream().map(item -> ((AnnotationValue) item).getValue())
                : Stream.ofNullable(value);
        return values.filter(DeclaredType.class::isInstance)
                .map(type -> element((TypeMirror) type))
                .toList();
    }

    /** Returns what encloses an element that is not a module. */
    static Element owner(Element element) {
        return Objects.requireNonNull(element.getEnclosingElement());
    }

    static TypeElement element(TypeMirror type) {
        return (TypeElement) ((DeclaredType) type).asElement();
    }

    /** Returns the qualified name of a class or interface without its type arguments, or "" for any other type. */
    static String nameOf(TypeMirror type) {
        return type.getKind() == TypeKind.DECLARED
                ? element(type).getQualifiedName().toString()
                : "";
    }

    static boolean is(TypeMirror type, ClassName name) {
        return nameOf(type).equals(name.canonicalName());
    }

    static boolean isKind(TypeMirror type, ElementKind kind) {
        return type.getKind() == TypeKind.DECLARED && element(type).getKind() == kind;
    }

    /** Returns whether an element or its type has any library's {@code @Nullable}. */
    static boolean isNullable(Element element, TypeMirror type) {
        return Stream.concat(element.getAnnotationMirrors().stream(), type.getAnnotationMirrors().stream())
                .anyMatch(mirror ->
                        mirror.getAnnotationType().asElement().getSimpleName().contentEquals("Nullable"));
    }

    /** Returns whether a component, resource or event is declared local. */
    static boolean isLocal(TypeElement type) {
        return Stream.of(Names.COMPONENT, Names.RESOURCE, Names.EVENT)
                .anyMatch(kind -> value(type, kind, "local", Boolean.class, false));
    }

    static boolean isPublic(Element type) {
        return type.getKind() == ElementKind.PACKAGE
                || (type.getModifiers().contains(Modifier.PUBLIC) && isPublic(owner(type)));
    }

    /** Returns the instance fields of a class, its superclasses' first. */
    static List<VariableElement> instanceFields(TypeElement type) {
        List<VariableElement> fields = new ArrayList<>();
        if (type.getSuperclass().getKind() == TypeKind.DECLARED) {
            fields.addAll(instanceFields(element(type.getSuperclass())));
        }
        ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
                .filter(field -> !field.getModifiers().contains(Modifier.STATIC))
                .forEach(fields::add);
        return fields;
    }

    /** Returns whether a type does not exist yet, or has an argument that does not. */
    static boolean isUnresolved(TypeMirror type) {
        if (type.getKind() == TypeKind.ARRAY) return isUnresolved(((ArrayType) type).getComponentType());
        return type.getKind() == TypeKind.ERROR
                || (type.getKind() == TypeKind.DECLARED
                        && ((DeclaredType) type).getTypeArguments().stream().anyMatch(Mirrors::isUnresolved));
    }

    private static @Nullable Object given(Element element, ClassName annotation, String member) {
        AnnotationMirror mirror = find(element, annotation);
        if (mirror == null) return null;
        for (var entry : mirror.getElementValues().entrySet()) {
            if (entry.getKey().getSimpleName().contentEquals(member)) {
                return entry.getValue().getValue();
            }
        }
        return null;
    }

    private static @Nullable AnnotationMirror find(Element element, ClassName annotation) {
        for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
            if (is(mirror.getAnnotationType(), annotation)) return mirror;
        }
        return null;
    }
}
