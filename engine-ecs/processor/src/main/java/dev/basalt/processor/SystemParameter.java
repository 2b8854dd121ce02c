package dev.basalt.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * One parameter of a system method.
 *
 * @param subject the component, resource or event that it concerns, if any
 * @param declaration the call that describes it to a {@code Signature}
 */
record SystemParameter(
        VariableElement element,
        Kind kind,
        @Nullable TypeElement subject,
        boolean writes,
        boolean optional,
        CodeBlock declaration) {
    enum Kind {
        ENTITY,
        VIEW,
        COLUMNS,
        OBJECT,
        EVENT,
        WORLD,
        COMMANDS,
        /** Any other that is the same for all rows. */
        SHARED;

        boolean perEntity() {
            return this == ENTITY || this == VIEW || this == COLUMNS || this == OBJECT;
        }
    }

    static SystemParameter of(Context context, VariableElement parameter) {
        TypeMirror type = parameter.asType();
        boolean filtered = Mirrors.has(parameter, Names.WITH) || Mirrors.has(parameter, Names.WITHOUT);
        if (filtered && !Mirrors.is(type, Names.QUERY)) {
            throw new Misuse(parameter, "@With and @Without go on the method, or on a Query parameter");
        }
        if (Mirrors.has(parameter, Names.SCRATCH)) return scratch(context, parameter);
        if (type.getKind() == TypeKind.LONG) return plain(parameter, Kind.ENTITY, CodeBlock.of("entity()"));
        if (type.getKind() != TypeKind.DECLARED) throw unknown(parameter);
        if (Mirrors.is(type, Names.WORLD)) return plain(parameter, Kind.WORLD, CodeBlock.of("world()"));
        if (Mirrors.is(type, Names.COMMANDS)) {
            return plain(
                    parameter, Kind.COMMANDS, CodeBlock.of("commands($L)", SourceChecks.maySpawn(context, parameter)));
        }
        if (Mirrors.is(type, Names.QUERY)) return query(context, parameter);
        if (Mirrors.is(type, Names.EVENTS)) return sender(parameter);
        TypeElement named = Mirrors.element(type);
        if (!context.canSee(named, (TypeElement) Mirrors.owner(Mirrors.owner(parameter)))) {
            throw new Misuse(
                    parameter, "%s must not be private, since generated code passes it", named.getSimpleName());
        }
        if (Mirrors.has(named, Names.EVENT)) {
            return new SystemParameter(
                    parameter, Kind.EVENT, named, false, false, CodeBlock.of("receives($T.class)", named));
        }
        if (Mirrors.has(named, Names.RESOURCE) || Mirrors.has(named, Names.SERVICE)) return resource(parameter, named);
        if (!Mirrors.has(named, Names.CURSOR_OF) && !Mirrors.has(named, Names.COMPONENT)) throw unknown(parameter);
        TypeElement component = componentOf(named, parameter);
        Kind kind = component.equals(named)
                ? Kind.OBJECT
                : context.isSubtype(type, Names.RANGE_CURSOR) ? Kind.COLUMNS : Kind.VIEW;
        boolean writes = writes(context, parameter, named);
        boolean optional = Mirrors.isNullable(parameter, type);
        return new SystemParameter(
                parameter,
                kind,
                component,
                writes,
                optional,
                CodeBlock.of("component($T.class, $L, $L)", component, writes, optional));
    }

    /** Returns the components that a {@code @With} or the like names, refusing any other class. */
    static List<TypeElement> components(Element element, ClassName annotation) {
        List<TypeElement> named = Mirrors.classes(element, annotation, "value");
        for (TypeElement type : named) {
            if (!Mirrors.has(type, Names.COMPONENT)) {
                throw new Misuse(
                        element,
                        "@%s names %s, which is not a @Component",
                        annotation.simpleName(),
                        type.getSimpleName());
            }
        }
        return named;
    }

    private static SystemParameter plain(VariableElement parameter, Kind kind, CodeBlock declaration) {
        return new SystemParameter(parameter, kind, null, false, false, declaration);
    }

    private static SystemParameter scratch(Context context, VariableElement parameter) {
        TypeElement owner = (TypeElement) Mirrors.owner(Mirrors.owner(parameter));
        TypeMirror type = parameter.asType();
        if (type.getKind() != TypeKind.DECLARED || !context.canCreate(Mirrors.element(type), owner)) {
            throw new Misuse(
                    parameter, "A @Scratch parameter needs a class with a constructor that takes no arguments");
        }
        return plain(parameter, Kind.SHARED, CodeBlock.of("scratch($T::new)", type));
    }

    private static SystemParameter resource(VariableElement parameter, TypeElement type) {
        if (Mirrors.isNullable(parameter, parameter.asType())) {
            throw new Misuse(parameter, "Only components can be optional");
        }
        boolean value = type.getKind() == ElementKind.RECORD || type.getKind() == ElementKind.ENUM;
        boolean writes = !value && !Mirrors.has(parameter, Names.READ) && !Mirrors.has(type, Names.READ);
        return new SystemParameter(
                parameter,
                Kind.SHARED,
                type,
                writes,
                false,
                CodeBlock.of("resource($T.class, $L)", ClassName.get(type), writes));
    }

    private static SystemParameter sender(VariableElement parameter) {
        TypeElement event = typeArgument(parameter, "Events<Hit>");
        if (!Mirrors.has(event, Names.EVENT)) throw new Misuse(parameter, "%s is not an @Event", event.getSimpleName());
        return new SystemParameter(parameter, Kind.SHARED, event, true, false, CodeBlock.of("sends($T.class)", event));
    }

    private static SystemParameter query(Context context, VariableElement parameter) {
        TypeElement item = typeArgument(parameter, "Query<HealthView>");
        if (!Mirrors.has(item, Names.CURSOR_OF) && !Mirrors.has(item, Names.COMPONENT)) {
            throw new Misuse(
                    parameter,
                    "A Query gives a component's View, Mut or Columns, or an object component, but not %s",
                    item.getSimpleName());
        }
        boolean writes = writes(context, parameter, item);
        return new SystemParameter(
                parameter,
                Kind.SHARED,
                componentOf(item, parameter),
                writes,
                false,
                CodeBlock.of(
                        "query($T.class, $L, $L, $L)",
                        item,
                        writes,
                        SchemaWriter.classList(components(parameter, Names.WITH)),
                        SchemaWriter.classList(components(parameter, Names.WITHOUT))));
    }

    private static TypeElement typeArgument(VariableElement parameter, String example) {
        List<? extends TypeMirror> arguments = ((DeclaredType) parameter.asType()).getTypeArguments();
        if (arguments.isEmpty() || arguments.get(0).getKind() != TypeKind.DECLARED) {
            throw new Misuse(parameter, "Give an exact type argument, as in %s", example);
        }
        return Mirrors.element(arguments.get(0));
    }

    private static TypeElement componentOf(TypeElement type, VariableElement parameter) {
        if (Mirrors.has(type, Names.CURSOR_OF)) {
            return Mirrors.classes(type, Names.CURSOR_OF, "value").get(0);
        }
        if (type.getKind() != ElementKind.RECORD) return type;
        throw type.getRecordComponents().isEmpty() && !Mirrors.is(parameter.asType(), Names.QUERY)
                ? new Misuse(parameter, "%1$s is a tag. Put @With(%1$s.class) on the method.", type.getSimpleName())
                : new Misuse(
                        parameter,
                        "A %1$s record is never stored. Take %1$sView to read it, or %1$sMut to write it.",
                        type.getSimpleName());
    }

    private static boolean writes(Context context, VariableElement parameter, TypeElement type) {
        boolean promised = Mirrors.has(parameter, Names.READ);
        if (!Mirrors.has(type, Names.CURSOR_OF)) return !promised && !Mirrors.has(type, Names.READ);
        boolean able = Mirrors.value(type, Names.CURSOR_OF, "writes", Boolean.class, false);
        if (able && promised && context.isSubtype(type.asType(), Names.ROW_CURSOR)) {
            throw new Misuse(parameter, "A Mut cannot be @Read. Take the component's View.");
        }
        return able && !promised;
    }

    private static Misuse unknown(VariableElement parameter) {
        TypeMirror type = parameter.asType();
        if (type.getKind() == TypeKind.FLOAT || type.getKind() == TypeKind.DOUBLE) {
            return new Misuse(parameter, "The engine cannot supply a %s. For the step, take Time and call dt().", type);
        }
        return new Misuse(
                parameter,
                "The engine cannot supply a %s. A system takes views, object components, the entity as a long,"
                        + " a Query, Commands, Events, the World, a @Scratch temporary, or a class marked @Resource, @Service or @Event.",
                TypeName.get(type));
    }
}
