package dev.basalt.save.internal.shared;

import dev.basalt.save.internal.StoredColumns;
import dev.basalt.save.internal.tree.ByteReader;
import dev.basalt.save.internal.tree.ByteWriter;
import dev.basalt.save.internal.tree.JavaTypes;
import dev.basalt.save.internal.tree.Scalars;
import dev.basalt.save.internal.tree.Tree;
import dev.basalt.save.internal.tree.TreeReader;
import dev.basalt.save.internal.tree.TreeWriter;
import java.lang.reflect.Type;
import java.util.function.LongUnaryOperator;

/** Turns what a save can hold (a handle, a component, a resource or an event) into bytes and back, one at a time. */
public final class ValueBytes {
    private ValueBytes() {}

    /**
     * Returns a value's bytes.
     *
     * @param entities gives the id to write for each entity reference
     * @throws IllegalArgumentException if the value cannot be stored
     */
    public static byte[] write(Object value, Type type, LongUnaryOperator entities) {
        return ByteWriter.collect(out -> out.tree(TreeWriter.exact(entities).write(value, type)));
    }

    /**
     * Makes a value from bytes that need not be trusted.
     *
     * @param entities gives the entity for each id that was written
     * @throws IllegalArgumentException if the bytes are damaged, or are not those of such a value
     */
    public static Object read(byte[] bytes, Type type, LongUnaryOperator entities) {
        try {
            ByteReader in = ByteReader.of(bytes);
            Tree tree = in.tree();
            if (in.remaining() > 0) throw ByteReader.malformed("it goes on after its end");
            return new TreeReader()
                    .entities(id -> entities.applyAsLong(Scalars.toLong(id)))
                    .read(JavaTypes.raw(type).getSimpleName(), tree, type, null);
        } catch (RuntimeException e) {
            // A game's own constructors run here, and may throw anything.
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    /** Returns the full type at a path within a record, such as {@code Asset<MeshData>}, which a schema has erased. */
    public static Type typeAt(Class<?> record, String path) {
        return StoredColumns.typeAt(record, path);
    }
}
