package dev.basalt.processor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A record component's field: one column, or a vector or record of several. */
sealed interface Shape {
    /** Returns the name of the accessor on the value that contains this, such as {@code x}. */
    String member();

    /** Returns the name of the accessor on views, such as {@code positionX}. */
    String accessor();

    TypeName type();

    List<Leaf> leaves();

    /** Returns an expression for the value in {@code columns} at {@code row}. */
    CodeBlock read();

    /** Returns the statements that store a value in {@code columns} at {@code row}. */
    default CodeBlock write(CodeBlock value) {
        return write(value, Leaf::array);
    }

    /** Returns the statements that store a value at {@code row}, given an expression for each column's array. */
    CodeBlock write(CodeBlock value, Function<Leaf, CodeBlock> arrays);

    /** Returns the statements that refuse a value which is out of range, naming the entity in an expression. */
    CodeBlock check(String entity, CodeBlock value);

    /** Returns an expression for the value when nothing else gives a default. */
    CodeBlock zero();

    /** How a column's values are encoded. */
    enum Encoding {
        DIRECT,
        NARROWED,
        BOOLEAN,
        ENUM,
        HANDLE
    }

    /**
     * One column.
     *
     * @param storage the primitive type of its array
     * @param index its place among the component's arrays of that type
     * @param role the name of its {@code Field.Role}
     */
    record Leaf(
            String member,
            String accessor,
            String path,
            TypeName type,
            TypeName erasure,
            Encoding encoding,
            TypeName storage,
            int index,
            String role,
            @Nullable Range range)
            implements Shape {
        @Override
        public CodeBlock check(String entity, CodeBlock value) {
            return range == null ? CodeBlock.of("") : range.check(entity, value);
        }

        boolean interpolated() {
            return role.equals("INTERPOLATED");
        }

        CodeBlock array() {
            return CodeBlock.of("columns.$Ls[$L]", storage.toString(), index);
        }

        /** Returns the name of the constant that holds an enum's values. */
        String constants() {
            return Names.constant(accessor) + "_VALUES";
        }

        @Override
        public List<Leaf> leaves() {
            return List.of(this);
        }

        @Override
        public CodeBlock read() {
            CodeBlock cell = CodeBlock.of("$L[row]", array());
            return switch (encoding) {
                case DIRECT -> cell;
                case NARROWED -> CodeBlock.of("($T) $L", type, cell);
                case BOOLEAN -> CodeBlock.of("$L != 0", cell);
                case ENUM -> CodeBlock.of("$L < 0 ? null : $L[$L]", cell, constants(), cell);
                case HANDLE -> CodeBlock.of("($T) columns.handle($L)", type.withoutAnnotations(), cell);
            };
        }

        @Override
        public CodeBlock write(CodeBlock value, Function<Leaf, CodeBlock> arrays) {
            CodeBlock encoded = switch (encoding) {
                case DIRECT, NARROWED -> value;
                case BOOLEAN -> CodeBlock.of("$L ? 1 : 0", value);
                case ENUM -> CodeBlock.of("$L == null ? -1 : $L.ordinal()", value, value);
                case HANDLE -> CodeBlock.of("columns.intern($L)", value);
            };
            return CodeBlock.builder()
                    .addStatement("$L[row] = $L", arrays.apply(this), encoded)
                    .build();
        }

        @Override
        public CodeBlock zero() {
            return switch (encoding) {
                case DIRECT, NARROWED -> CodeBlock.of("($T) 0", type);
                case BOOLEAN -> CodeBlock.of("false");
                case ENUM -> CodeBlock.of("$T.values()[0]", erasure);
                case HANDLE -> CodeBlock.of("($T) null", type.withoutAnnotations());
            };
        }
    }

    /**
     * A JOML value or a record.
     *
     * @param type the class that is constructed when it is read
     */
    record Group(
            String member,
            String accessor,
            TypeName type,
            @Nullable Joml joml,
            List<Shape> parts) implements Shape {
        @Override
        public CodeBlock check(String entity, CodeBlock value) {
            CodeBlock.Builder code = CodeBlock.builder();
            for (Shape part : parts) code.add(part.check(entity, CodeBlock.of("$L.$L()", value, part.member())));
            return code.build();
        }

        @Override
        public List<Leaf> leaves() {
            return parts.stream().flatMap(part -> part.leaves().stream()).toList();
        }

        @Override
        public CodeBlock read() {
            return CodeBlock.of(
                    "new $T($L)", type, parts.stream().map(Shape::read).collect(CodeBlock.joining(",$W")));
        }

        @Override
        public CodeBlock write(CodeBlock value, Function<Leaf, CodeBlock> arrays) {
            CodeBlock.Builder code = CodeBlock.builder();
            for (Shape part : parts) code.add(part.write(CodeBlock.of("$L.$L()", value, part.member()), arrays));
            return code.build();
        }

        @Override
        public CodeBlock zero() {
            if (joml != null) return CodeBlock.of(joml == Joml.VECTOR4 ? "new $T(0f)" : "new $T()", type);
            return CodeBlock.of(
                    "new $T($L)", type, parts.stream().map(Shape::zero).collect(CodeBlock.joining(",$W")));
        }
    }
}
