package dev.basalt.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Adds to a schema class the codecs that copy a type and all that it refers to. */
final class CodecWriter {
    private static final Set<String> BOXES = Set.of(
            "java.lang.Integer",
            "java.lang.Long",
            "java.lang.Float",
            "java.lang.Double",
            "java.lang.Boolean",
            "java.lang.Short",
            "java.lang.Byte",
            "java.lang.Character");
    private static final Set<String> COLLECTIONS = Set.of(
            "java.util.List",
            "java.util.ArrayList",
            "java.util.Deque",
            "java.util.ArrayDeque",
            "java.util.Set",
            "java.util.HashSet",
            "java.util.LinkedHashSet",
            "java.util.SortedSet",
            "java.util.NavigableSet",
            "java.util.TreeSet");
    private static final Set<String> MAPS = Set.of(
            "java.util.Map",
            "java.util.HashMap",
            "java.util.LinkedHashMap",
            "java.util.SortedMap",
            "java.util.NavigableMap",
            "java.util.TreeMap");

    private final Context context;
    private final TypeElement root;
    private final TypeSpec.Builder host;
    private final Map<TypeName, String> fields = new HashMap<>();
    private final NameAllocator names = new NameAllocator();

    CodecWriter(Context context, TypeElement root, TypeSpec.Builder host) {
        this.context = context;
        this.root = root;
        this.host = host;
    }

    /** Returns the nested class whose static {@code put} and {@code take} copy a game's own type. */
    ClassName classFor(TypeElement type) {
        return codecClass(fieldFor(type.asType(), type));
    }

    /** Returns the name of the constant that holds a type's codec. */
    String fieldFor(TypeMirror type, Element blame) {
        String known = fields.get(TypeName.get(type));
        if (known != null) return known;
        if (type.getKind() == TypeKind.ARRAY) {
            TypeMirror element = ((ArrayType) type).getComponentType();
            return element.getKind().isPrimitive()
                    ? declare(type, CodeBlock.of("$T.value($T.class)", Names.CODECS, erasure(type)))
                    : declare(
                            type,
                            CodeBlock.of(
                                    "$T.array($T.class, $L)",
                                    Names.CODECS,
                                    erasure(element),
                                    fieldFor(element, blame)));
        }
        if (type.getKind() != TypeKind.DECLARED) throw uncopyable(type, blame, "Name an exact type.");
        if (!context.canSee(Mirrors.element(type), root)) throw uncopyable(type, blame, "It must not be private.");
        String name = Mirrors.nameOf(type);
        List<? extends TypeMirror> arguments = ((DeclaredType) type).getTypeArguments();
        if (isReference(type)) {
            return declare(type, CodeBlock.of("$T.immutable($T.class)", Names.CODECS, erasure(type)));
        }
        if (BOXES.contains(name) || Joml.of(type) != null) {
            return declare(type, CodeBlock.of("$T.value($T.class)", Names.CODECS, erasure(type)));
        }
        if (COLLECTIONS.contains(name) && arguments.size() == 1) {
            return declare(
                    type,
                    CodeBlock.of(
                            "$T.collection($T.class, $L)",
                            Names.CODECS,
                            erasure(type),
                            fieldFor(arguments.get(0), blame)));
        }
        if (MAPS.contains(name) && arguments.size() == 2) {
            return declare(
                    type,
                    CodeBlock.of(
                            "$T.map($L, $L)",
                            Names.CODECS,
                            fieldFor(arguments.get(0), blame),
                            fieldFor(arguments.get(1), blame)));
        }
        return ownType(Mirrors.element(type), blame);
    }

    private String ownType(TypeElement type, Element blame) {
        boolean sealed = type.getModifiers().contains(Modifier.SEALED)
                && type.getModifiers().contains(Modifier.ABSTRACT);
        String name = type.getQualifiedName().toString();
        if (name.startsWith("java.")
                || !type.getTypeParameters().isEmpty()
                || (type.getKind() == ElementKind.INTERFACE && !sealed)) {
            throw uncopyable(
                    type.asType(),
                    blame,
                    "Use primitives, strings, enums, arrays, List, Set, Deque, Map, JOML vectors, asset"
                            + " handles, or your own records, classes and sealed interfaces; or mark a cache transient.");
        }
        // The constant comes first, so that a type can contain itself.
        String field = names.newName(Names.constant(type.getSimpleName()) + "_CODEC");
        addConstant(type.asType(), field, CodeBlock.of("new $T()", codecClass(field)));
        TypeName typeName = ClassName.get(type);
        MethodSpec.Builder put = MethodSpec.methodBuilder("put")
                .addModifiers(Modifier.STATIC)
                .addParameter(typeName, "value")
                .addParameter(Names.STATE_BUFFER, "out");
        MethodSpec.Builder take = MethodSpec.methodBuilder("take")
                .addModifiers(Modifier.STATIC)
                .returns(typeName)
                .addParameter(typeName, "reuse")
                .addParameter(Names.STATE_BUFFER, "in");
        if (sealed) {
            copySealed(type, blame, put, take);
        } else if (type.getKind() == ElementKind.RECORD) {
            copyRecord(type, blame, put, take);
        } else {
            copyClass(type, blame, put, take);
        }
        host.addType(TypeSpec.classBuilder(codecClass(field))
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .superclass(ParameterizedTypeName.get(Names.CODEC, typeName))
                .addMethod(put.build())
                .addMethod(take.build())
                .addMethod(SchemaWriter.override("encode", TypeName.VOID)
                        .addParameters(put.build().parameters())
                        .addStatement("put(value, out)")
                        .build())
                .addMethod(SchemaWriter.override("decode", typeName)
                        .addParameters(take.build().parameters())
                        .addStatement("return take(reuse, in)")
                        .build())
                .build());
        return field;
    }

    private void copySealed(TypeElement type, Element blame, MethodSpec.Builder put, MethodSpec.Builder take) {
        take.addStatement("int kind = in.getInt()");
        int kind = 0;
        for (TypeMirror subtype : type.getPermittedSubclasses()) {
            String codec = fieldFor(subtype, blame);
            put.beginControlFlow("if (value instanceof $T exact)", subtype)
                    .addStatement("out.putInt($L)", kind)
                    .addStatement("$L.write(exact, out)", codec)
                    .addStatement("return")
                    .endControlFlow();
            take.addStatement("if (kind == $L) return $L.read(null, in)", kind++, codec);
        }
        take.addStatement(
                "throw new $T($S + kind)",
                IllegalStateException.class,
                "No " + type.getSimpleName() + " has the number ");
    }

    private void copyRecord(TypeElement type, Element blame, MethodSpec.Builder put, MethodSpec.Builder take) {
        List<CodeBlock> arguments = new ArrayList<>();
        for (VariableElement field : Mirrors.instanceFields(type)) {
            Element at = type.equals(root) ? field : blame;
            put.addStatement(write(field.asType(), CodeBlock.of("value.$L()", field.getSimpleName()), at));
            arguments.add(read(field.asType(), at));
        }
        take.addStatement("return new $T($L)", type, CodeBlock.join(arguments, ",$W"));
    }

    private void copyClass(TypeElement type, Element blame, MethodSpec.Builder put, MethodSpec.Builder take) {
        if (!context.canCreate(type, root)) {
            throw uncopyable(
                    type.asType(),
                    blame,
                    "It must be a static, concrete class with a constructor that takes no arguments and is not private.");
        }
        for (TypeMirror base = type.getSuperclass();
                !Mirrors.nameOf(base).equals("java.lang.Object");
                base = Mirrors.element(base).getSuperclass()) {
            if (Mirrors.nameOf(base).startsWith("java.")) {
                throw uncopyable(type.asType(), blame, "Hold a " + erasure(base) + " rather than extending it.");
            }
        }
        if (!type.getModifiers().contains(Modifier.FINAL)) {
            put.addStatement("$T.requireExact(value, $T.class)", Names.CODECS, type);
        }
        take.addStatement("$T value = reuse != null ? reuse : new $T()", type, type);
        if (context.isSubtype(type.asType(), Names.SNAPSHOTTED)) {
            put.addStatement("value.save(out)");
            take.addStatement("value.load(in)");
        } else {
            for (VariableElement field : Mirrors.instanceFields(type)) {
                if (field.getModifiers().contains(Modifier.TRANSIENT) || field.getConstantValue() != null) continue;
                copyField(type, field, Mirrors.owner(field).equals(root) ? field : blame, put, take);
            }
        }
        take.addStatement("return value");
    }

    private void copyField(
            TypeElement holder, VariableElement field, Element blame, MethodSpec.Builder put, MethodSpec.Builder take) {
        TypeMirror type = field.asType();
        String label = Mirrors.owner(field).getSimpleName() + "." + field.getSimpleName();
        boolean hidden = Mirrors.instanceFields(holder).stream()
                .anyMatch(other -> context.elements().hides(other, field));
        String handle = context.canSee(field, root) && !hidden ? null : declareHandle(field);
        CodeBlock value = handle == null
                ? CodeBlock.of("value.$L", field.getSimpleName())
                : CodeBlock.of("($T) $L.get(value)", type, handle);
        put.addStatement(write(type, value, blame));
        SourceChecks.warnOfHashOrder(context, field);
        if (field.getModifiers().contains(Modifier.FINAL)) {
            if (isImmutable(type)) {
                throw new Misuse(
                        blame, "A restore cannot set the final field %s. Remove 'final', or make it static.", label);
            }
            take.addStatement(
                    "$L.refill($L, in, value, $S, $S)",
                    fieldFor(type, blame),
                    value,
                    context.elements().getBinaryName((TypeElement) Mirrors.owner(field)),
                    field.getSimpleName());
        } else if (handle == null) {
            take.addStatement("$L = $L", value, read(type, blame));
        } else {
            take.addStatement("$L.set(value, $L)", handle, read(type, blame));
        }
    }

    private CodeBlock write(TypeMirror type, CodeBlock value, Element blame) {
        return type.getKind().isPrimitive()
                ? CodeBlock.of("out.put$L($L)", lane(type), value)
                : CodeBlock.of("$L.write($L, out)", fieldFor(type, blame), value);
    }

    private CodeBlock read(TypeMirror type, Element blame) {
        if (!type.getKind().isPrimitive()) return CodeBlock.of("$L.read(null, in)", fieldFor(type, blame));
        boolean narrow = lane(type).equals("Int") && type.getKind() != TypeKind.INT;
        return narrow ? CodeBlock.of("($T) in.getInt()", type) : CodeBlock.of("in.get$L()", lane(type));
    }

    private static String lane(TypeMirror primitive) {
        return switch (primitive.getKind()) {
            case BOOLEAN -> "Boolean";
            case LONG -> "Long";
            case FLOAT -> "Float";
            case DOUBLE -> "Double";
            default -> "Int";
        };
    }

    private boolean isReference(TypeMirror type) {
        return Mirrors.nameOf(type).equals("java.lang.String")
                || Mirrors.isKind(type, ElementKind.ENUM)
                || context.isSubtype(type, Names.HANDLE);
    }

    private boolean isImmutable(TypeMirror type) {
        Joml joml = Joml.of(type);
        return type.getKind().isPrimitive()
                || isReference(type)
                || BOXES.contains(Mirrors.nameOf(type))
                || Mirrors.isKind(type, ElementKind.RECORD)
                || (type.getKind() == TypeKind.DECLARED
                        && Mirrors.element(type).getModifiers().contains(Modifier.SEALED))
                || (joml != null && Mirrors.is(type, joml.readOnly()));
    }

    private String declare(TypeMirror type, CodeBlock codec) {
        // Working out the codec of an element may have led back to this very type.
        String known = fields.get(TypeName.get(type));
        if (known != null) return known;
        String simple = type.getKind() == TypeKind.ARRAY
                ? "array"
                : Mirrors.element(type).getSimpleName().toString();
        String field = names.newName(Names.constant(simple) + "_CODEC");
        addConstant(type, field, codec);
        return field;
    }

    private void addConstant(TypeMirror type, String field, CodeBlock codec) {
        fields.put(TypeName.get(type), field);
        host.addField(constant(ParameterizedTypeName.get(Names.CODEC, TypeName.get(type)), field, codec));
    }

    private String declareHandle(VariableElement field) {
        String name = names.newName(Names.constant(field.getSimpleName()) + "_FIELD");
        host.addField(constant(
                ClassName.get(VarHandle.class),
                name,
                CodeBlock.of(
                        "$T.field($T.lookup(), $T.class, $S)",
                        Names.CODECS,
                        MethodHandles.class,
                        erasure(Mirrors.owner(field).asType()),
                        field.getSimpleName())));
        return name;
    }

    private static FieldSpec constant(TypeName type, String name, CodeBlock value) {
        return FieldSpec.builder(type, name, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .initializer(value)
                .build();
    }

    /** Turns the constant {@code LOOT_ITEM_CODEC} into the nested class {@code LootItemCodec}. */
    private ClassName codecClass(String field) {
        String camel = Arrays.stream(field.toLowerCase(Locale.ROOT).split("_", -1))
                .map(word -> word.isEmpty() ? "_" : Names.capitalised(word))
                .collect(Collectors.joining());
        return Names.beside(root, "Schema").nestedClass(camel);
    }

    private TypeName erasure(TypeMirror type) {
        return TypeName.get(context.types().erasure(type));
    }

    private static Misuse uncopyable(TypeMirror type, Element blame, String advice) {
        return new Misuse(blame, "%s cannot be copied into a snapshot. %s", TypeName.get(type), advice);
    }
}
