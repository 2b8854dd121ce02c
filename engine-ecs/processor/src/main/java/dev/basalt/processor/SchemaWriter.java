package dev.basalt.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Checks a component, resource or event, and writes its schema class. */
final class SchemaWriter {
    private final Context context;
    private final TypeElement type;
    private final SchemaIndex index;
    private final ClassName name;
    private final ClassName annotation;
    private final boolean local;
    private final TypeSpec.Builder schema;

    SchemaWriter(Context context, TypeElement type, SchemaIndex index) {
        this.context = context;
        this.type = type;
        this.index = index;
        List<ClassName> kinds = Stream.of(Names.COMPONENT, Names.RESOURCE, Names.EVENT, Names.SERVICE)
                .filter(kind -> Mirrors.has(type, kind))
                .toList();
        if (kinds.size() > 1) {
            throw new Misuse(
                    type,
                    "A type cannot be both a @%s and a @%s",
                    kinds.get(0).simpleName(),
                    kinds.get(1).simpleName());
        }
        annotation = kinds.get(0);
        local = Mirrors.isLocal(type);
        name = Names.beside(type, "Schema");
        schema = TypeSpec.classBuilder(name)
                .addJavadoc("Describes {@link $T} to the engine.\n", type)
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL);
    }

    void write() {
        if (local && annotation.equals(Names.RESOURCE)) return;
        if (!context.canSee(type, type)) throw new Misuse(type, "A @%s must not be private", annotation.simpleName());
        if (!type.getTypeParameters().isEmpty()) {
            throw new Misuse(type, "A @%s cannot have type parameters", annotation.simpleName());
        }
        CodeBlock declaration = declaration();
        if (annotation.equals(Names.EVENT)) {
            writeEvent(declaration);
        } else if (annotation.equals(Names.RESOURCE)) {
            extend(Names.RESOURCE_SCHEMA, declaration);
            addCodec();
        } else if (type.getKind() == ElementKind.RECORD) {
            writeColumns(declaration);
        } else {
            writeObject(declaration);
        }
        schema.addField(FieldSpec.builder(name, "INSTANCE", Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .addJavadoc("The one instance.\n")
                .initializer("new $T()", name)
                .build());
        context.write(schema, type);
        index.add(name);
    }

    private CodeBlock declaration() {
        String durable = Mirrors.value(type, annotation, "value", String.class, "");
        if (durable.isEmpty() && local) durable = type.getQualifiedName().toString();
        if (!durable.matches("[\\p{L}\\p{N}_$.-]+")) {
            throw new Misuse(
                    type,
                    "@%s needs a name of letters, digits, '.', '-' and '_' that saves can keep, such as @%s(\"mygame.%s\")",
                    annotation.simpleName(),
                    annotation.simpleName(),
                    type.getSimpleName().toString().toLowerCase(Locale.ROOT));
        }
        int version = Mirrors.value(type, annotation, "version", Integer.class, 1);
        if (version < 1) throw new Misuse(type, "Versions start at 1, but this is %d", version);
        index.claim(durable, type);
        return CodeBlock.of(
                "new $T<>($L, $T.class, $S, $L, $L, $L)",
                Names.DECLARATION,
                Names.SPI_VERSION,
                type,
                durable,
                version,
                local,
                Mirrors.has(type, Names.READ));
    }

    private CodeBlock requires() {
        List<TypeElement> required = Mirrors.classes(type, Names.COMPONENT, "requires");
        for (TypeElement other : required) {
            if (!Mirrors.has(other, Names.COMPONENT)) {
                throw new Misuse(type, "%s is required, but is not a @Component", other.getSimpleName());
            }
            if (Mirrors.isLocal(other) && !local) {
                throw new Misuse(type, "Only a local component can require the local %s", other.getSimpleName());
            }
        }
        return classList(required);
    }

    static CodeBlock classList(List<TypeElement> classes) {
        return CodeBlock.of(
                "$T.of($L)",
                List.class,
                classes.stream().map(each -> CodeBlock.of("$T.class", each)).collect(CodeBlock.joining(", ")));
    }

    private void writeColumns(CodeBlock declaration) {
        Shape.Group shape = Flattener.flatten(context, type);
        CodeBlock fields = shape.leaves().stream()
                .map(leaf -> CodeBlock.of(
                        "\nnew $T($S, $T.class, $T.Role.$L)",
                        Names.FIELD,
                        leaf.path(),
                        leaf.erasure(),
                        Names.FIELD,
                        leaf.role()))
                .collect(CodeBlock.joining(","));
        extend(Names.COLUMN_SCHEMA, CodeBlock.of("$L, $L, $T.of($L)", declaration, requires(), List.class, fields));
        CursorWriter cursors = new CursorWriter(context, type, shape);
        cursors.write();
        CursorWriter.addEnumConstants(schema, shape);
        schema.addMethod(override("defaults", shape.type())
                .addStatement(
                        "return $L", context.canCreate(type, type) ? CodeBlock.of("new $T()", type) : shape.zero())
                .build());
        schema.addMethod(rowMethod("write", TypeName.VOID)
                .addParameter(shape.type(), "value")
                .addCode(shape.write(CodeBlock.of("value")))
                .build());
        schema.addMethod(sink(shape));
        schema.addMethod(rowMethod("read", shape.type())
                .addStatement("return $L", shape.read())
                .build());
        CodeBlock checks = shape.check("entity", CodeBlock.of("value"));
        if (!checks.isEmpty()) {
            schema.addMethod(override("rangeCheck", ParameterizedTypeName.get(Names.INSERT_CHECK, shape.type()))
                    .addCode("return (entity, value) -> {\n$>$L$<};\n", checks)
                    .build());
        }
        TypeName any = WildcardTypeName.subtypeOf(Object.class);
        MethodSpec.Builder newQuery = override("newQuery", ParameterizedTypeName.get(Names.CURSOR_QUERY, any))
                .addParameter(ParameterizedTypeName.get(ClassName.get(Class.class), any), "cursorType");
        for (String suffix : cursors.suffixes()) {
            newQuery.addStatement(
                    "if (cursorType == $T.class) return new $LQuery()", Names.beside(type, suffix), suffix);
            schema.addType(query(suffix));
        }
        schema.addMethod(newQuery.addStatement("throw new $T(cursorType.getName())", IllegalArgumentException.class)
                .build());
    }

    private static MethodSpec sink(Shape.Group shape) {
        MethodSpec.Builder sink = override("sink", Names.ROW_SINK)
                .addParameter(Names.COLUMNS, "columns")
                .addParameter(Names.ROW_SINK, "next");
        for (Shape.Leaf leaf : shape.leaves()) {
            sink.addStatement("$T[] $LColumn = $L", leaf.storage(), leaf.accessor(), leaf.array());
        }
        MethodSpec write = override("write", TypeName.BOOLEAN)
                .addParameter(int.class, "row")
                .addParameter(Object[].class, "values")
                .addParameter(int.class, "index")
                .addStatement("if (!(values[index] instanceof $T value)) return false", shape.type())
                .addCode(shape.write(CodeBlock.of("value"), leaf -> CodeBlock.of("$LColumn", leaf.accessor())))
                .addStatement("return next == null || next.write(row, values, index + 1)")
                .build();
        TypeSpec link = TypeSpec.anonymousClassBuilder("")
                .superclass(Names.ROW_SINK)
                .addMethod(write)
                .build();
        return sink.addCode("return $L;\n", link).build();
    }

    private TypeSpec query(String suffix) {
        ClassName cursor = Names.beside(type, suffix);
        boolean range = suffix.equals("Columns");
        return TypeSpec.classBuilder(suffix + "Query")
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .superclass(ParameterizedTypeName.get(Names.CURSOR_QUERY, cursor))
                .addMethod(override("get", cursor)
                        .addParameter(long.class, "entity")
                        .addStatement("long place = locate(entity)")
                        .addStatement(
                                range
                                        ? "return $T.span(new $T(columnsAt(place)), rowAt(place), rowAt(place) + 1)"
                                        : "return $T.seek(new $T(columnsAt(place)), rowAt(place))",
                                Names.CURSORS,
                                cursor)
                        .build())
                .addMethod(override("iterator", ParameterizedTypeName.get(ClassName.get(Iterator.class), cursor))
                        .addStatement("return $L(new $T(emptyColumns()))", range ? "ranges" : "rows", cursor)
                        .build())
                .build();
    }

    private void writeObject(CodeBlock declaration) {
        if (type.getKind() != ElementKind.CLASS) throw new Misuse(type, "A @Component must be a record or a class");
        if (!context.canCreate(type, type)) {
            throw new Misuse(
                    type,
                    "An object component must be a static, concrete class with a constructor that takes no"
                            + " arguments and is not private");
        }
        extend(Names.OBJECT_SCHEMA, CodeBlock.of("$L, $L", declaration, requires()));
        schema.addMethod(override("defaults", ClassName.get(type))
                .addStatement("return new $T()", type)
                .build());
        addCodec();
    }

    private void writeEvent(CodeBlock declaration) {
        if (type.getKind() != ElementKind.RECORD) throw new Misuse(type, "An @Event must be a record");
        extend(Names.EVENT_SCHEMA, declaration);
        ClassName codec = new CodecWriter(context, type, schema).classFor(type);
        TypeName events = ParameterizedTypeName.get(Names.EVENTS, ClassName.get(type));
        schema.addMethod(override("sender", events)
                .addParameter(Names.EVENT_QUEUE, "queue")
                .addCode("return event -> {\n$>$T.put(event, queue.buffer());\nqueue.added(1);\n$<};\n", codec)
                .build());
        schema.addMethod(override("next", ClassName.get(type))
                .addParameter(Names.STATE_BUFFER, "in")
                .addStatement("return receive(in)")
                .build());
        schema.addMethod(MethodSpec.methodBuilder("receive")
                .addJavadoc("Decodes the next event.\n")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(ClassName.get(type))
                .addParameter(Names.STATE_BUFFER, "in")
                .addStatement("return $T.take(null, in)", codec)
                .build());
    }

    private void addCodec() {
        String codec = local ? "null" : new CodecWriter(context, type, schema).fieldFor(type.asType(), type);
        schema.addMethod(override("codec", ParameterizedTypeName.get(Names.CODEC, ClassName.get(type)))
                .addStatement("return $L", codec)
                .build());
    }

    private void extend(ClassName base, CodeBlock arguments) {
        schema.superclass(ParameterizedTypeName.get(base, ClassName.get(type)))
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .addStatement("super($L)", arguments)
                        .build());
    }

    private static MethodSpec.Builder rowMethod(String method, TypeName result) {
        return override(method, result).addParameter(Names.COLUMNS, "columns").addParameter(int.class, "row");
    }

    static MethodSpec.Builder override(String method, TypeName result) {
        return MethodSpec.methodBuilder(method)
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(result);
    }
}
