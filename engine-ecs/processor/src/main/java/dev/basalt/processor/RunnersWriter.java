package dev.basalt.processor;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Writes the runners for the system methods of one class. */
final class RunnersWriter {
    private final Context context;
    private final TypeElement type;
    private final ClassName name;

    RunnersWriter(Context context, TypeElement type) {
        this.context = context;
        this.type = type;
        ClassName system = ClassName.get(type);
        name = ClassName.get(system.packageName(), String.join("_", system.simpleNames()) + "Runners");
    }

    void write() {
        checkClass();
        List<SystemMethod> methods = new ArrayList<>();
        Set<String> methodNames = new HashSet<>();
        boolean sound = true;
        for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
            if (!SystemMethod.isSystem(method)) continue;
            sound &= context.reporting(() -> {
                if (!methodNames.add(Names.capitalised(method.getSimpleName()))) {
                    throw new Misuse(method, "Two systems of one class cannot share a name, since reports use it");
                }
                methods.add(SystemMethod.of(context, method));
            });
        }
        if (!sound) return;
        SourceChecks.warnOfForgottenSystems(context, type);
        SourceChecks.warnOfNondeterminism(
                context,
                type,
                methods.stream().filter(SystemMethod::changesSimulation).toList());
        CodeBlock instances = methods.stream()
                .map(method -> CodeBlock.of("new $T(system)", runnerName(method)))
                .collect(CodeBlock.joining(",$W"));
        TypeSpec.Builder runners = TypeSpec.classBuilder(name)
                .addJavadoc("Calls the systems of {@link $T}.\n", type)
                // Not public, so that it is no part of a library's API.
                .addModifiers(Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build())
                .addMethod(MethodSpec.methodBuilder("of")
                        .addJavadoc("Returns a runner for each method, in the order in which they are written.\n")
                        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                        .returns(ArrayTypeName.of(Names.SYSTEM_RUNNER))
                        .addParameter(ClassName.get(type), "system")
                        .addStatement("return new $T[] {$L}", Names.SYSTEM_RUNNER, instances)
                        .build());
        for (SystemMethod method : methods) runners.addType(runner(method));
        context.write(runners, type);
    }

    private void checkClass() {
        if (!context.canSee(type, type)) throw new Misuse(type, "A class with system methods must not be private");
        if (type.getModifiers().contains(Modifier.ABSTRACT)
                || !type.getTypeParameters().isEmpty()) {
            throw new Misuse(type, "System methods belong in a concrete class without type parameters");
        }
        for (Element member : context.elements().getAllMembers(type)) {
            if (SystemMethod.isSystem(member) && !Mirrors.owner(member).equals(type)) {
                throw new Misuse(
                        type,
                        "Systems are not inherited, so %s would not run. Add both classes to the schedule instead.",
                        member);
            }
        }
    }

    private ClassName runnerName(SystemMethod method) {
        return name.nestedClass(Names.capitalised(method.element().getSimpleName()) + "Method");
    }

    private TypeSpec runner(SystemMethod method) {
        return TypeSpec.classBuilder(runnerName(method))
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .superclass(Names.SYSTEM_RUNNER)
                .addField(ClassName.get(type), "system", Modifier.PRIVATE, Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(ClassName.get(type), "system")
                        .addStatement(
                                "super($L, $T.class, $S)",
                                Names.SPI_VERSION,
                                type,
                                type.getSimpleName() + "." + method.element().getSimpleName())
                        .addStatement("this.system = system")
                        .build())
                .addMethod(declare(method))
                .addMethod(run(method))
                .build();
    }

    private MethodSpec declare(SystemMethod method) {
        MethodSpec.Builder declare =
                SchemaWriter.override("declare", TypeName.VOID).addParameter(Names.SIGNATURE, "signature");
        if (method.eachEntity()) {
            declare.addStatement(
                    "signature.eachEntity($L)",
                    Mirrors.value(method.element(), Names.EACH, "includeDisabled", Boolean.class, false));
        }
        if (!method.all(SystemParameter.Kind.COLUMNS).isEmpty()) declare.addStatement("signature.eachRange()");
        for (ClassName term : Names.TERMS) {
            for (TypeElement component : SystemParameter.components(method.element(), term)) {
                declare.addStatement("signature.$L($T.class)", term.simpleName().toLowerCase(Locale.ROOT), component);
            }
        }
        mutableField().ifPresent(field -> declare.addStatement("signature.mutableField($S)", field));
        for (SystemParameter parameter : method.parameters()) {
            declare.addStatement("signature.$L", parameter.declaration());
        }
        return declare.build();
    }

    /** Names something in the system's object that its methods may change. An inner class holds its owner. */
    private Optional<String> mutableField() {
        if (type.getNestingKind().isNested() && !type.getModifiers().contains(Modifier.STATIC)) {
            return Optional.of(Mirrors.owner(type).getSimpleName() + ".this");
        }
        return Mirrors.instanceFields(type).stream()
                .filter(field -> !field.getModifiers().contains(Modifier.FINAL) || !isConstant(field.asType()))
                .map(field -> field.getSimpleName().toString())
                .findFirst();
    }

    /** Returns whether threads can safely share a value of the type. */
    private boolean isConstant(TypeMirror fieldType) {
        if (fieldType.getKind() != TypeKind.DECLARED) return fieldType.getKind().isPrimitive();
        Joml joml = Joml.of(fieldType);
        return Set.of("java.lang.String", "dev.basalt.ecs.Bundle").contains(Mirrors.nameOf(fieldType))
                || Mirrors.isKind(fieldType, ElementKind.ENUM)
                || Mirrors.isKind(fieldType, ElementKind.RECORD)
                || context.isSubtype(fieldType, Names.HANDLE)
                || (joml != null && Mirrors.is(fieldType, joml.readOnly()));
    }

    /** Views are locals that are made for each range, which lets the JIT reduce them to array accesses. */
    private MethodSpec run(SystemMethod method) {
        MethodSpec.Builder run = SchemaWriter.override("run", TypeName.VOID).addParameter(Names.RUN_CONTEXT, "context");
        NameAllocator locals = new NameAllocator();
        List.of("context", "system", "row", "end", "entities", "events", "left").forEach(locals::newName);
        List<CodeBlock> arguments = new ArrayList<>();
        for (SystemParameter parameter : method.parameters()) {
            arguments.add(argument(
                    parameter,
                    arguments.size(),
                    locals.newName(parameter.element().getSimpleName().toString()),
                    run));
        }
        boolean isStatic = method.element().getModifiers().contains(Modifier.STATIC);
        CodeBlock call = CodeBlock.of(
                "$L.$L($L)",
                isStatic ? CodeBlock.of("$T", type) : "system",
                method.element().getSimpleName(),
                CodeBlock.join(arguments, ",$W"));
        if (!method.all(SystemParameter.Kind.EVENT).isEmpty()) {
            run.beginControlFlow("for (int left = events.count(); left > 0; left--)")
                    .addStatement(call)
                    .endControlFlow();
        } else if (method.eachEntity()
                && method.all(SystemParameter.Kind.COLUMNS).isEmpty()) {
            run.beginControlFlow("for (int row = context.firstRow(), end = context.endRow(); row < end; row++)")
                    .addStatement(call)
                    .endControlFlow();
        } else {
            run.addStatement(call);
        }
        return run.build();
    }

    /** Declares what a parameter needs ahead of the loop, and returns the expression that passes it. */
    private static CodeBlock argument(SystemParameter parameter, int slot, String local, MethodSpec.Builder run) {
        TypeName type = TypeName.get(parameter.element().asType());
        String orNull = parameter.optional() ? "!context.has(" + slot + ") ? null : " : "";
        switch (parameter.kind()) {
            case ENTITY -> {
                run.addStatement("long[] entities = context.entities()");
                return CodeBlock.of("entities[row]");
            }
            case EVENT -> {
                run.addStatement("$T events = context.events()", Names.EVENT_QUEUE);
                return CodeBlock.of(
                        "$T.receive(events.buffer())",
                        Names.beside(Objects.requireNonNull(parameter.subject()), "Schema"));
            }
            case OBJECT -> {
                return CodeBlock.of("$Lcontext.object(row, $T.class)", orNull, type);
            }
            case VIEW -> {
                run.addStatement("$T $L = $Lnew $T(context.columns($L))", type, local, orNull, type, slot);
                return CodeBlock.of(
                        "$L$T.seek($L, row)",
                        parameter.optional() ? local + " == null ? null : " : "",
                        Names.CURSORS,
                        local);
            }
            case COLUMNS -> run.addStatement("$T $L = $Lcontext.range($L, $T::new)", type, local, orNull, slot, type);
            default -> run.addStatement("$T $L = ($T) context.argument($L)", type, local, type, slot);
        }
        return CodeBlock.of("$L", local);
    }
}
