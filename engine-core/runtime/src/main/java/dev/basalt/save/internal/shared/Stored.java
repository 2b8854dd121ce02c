package dev.basalt.save.internal.shared;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.save.internal.SafeFile;
import dev.basalt.save.internal.tree.JavaTypes;
import dev.basalt.save.internal.tree.JsonText;
import dev.basalt.save.internal.tree.Members;
import dev.basalt.save.internal.tree.Scalars;
import dev.basalt.save.internal.tree.Spelling;
import dev.basalt.save.internal.tree.TreeReader;
import dev.basalt.save.internal.tree.TreeWriter;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Values as saves and scenes see them, for the editor to take apart and put together. Games have no use for it. */
public final class Stored {
    private static final int MAX_TEXT_BYTES = 64 << 20;

    private Stored() {}

    /** Returns the stored fields of a record or a class, ready to be read. */
    public static List<Field> fields(Class<?> type) {
        return Members.of(type).all().stream().map(Members.Member::field).toList();
    }

    /** Returns whether a type is stored as its {@link #fields}. */
    public static boolean hasFields(Class<?> type) {
        return JavaTypes.hasFields(type);
    }

    /** Makes a record or an object from a value for each of its {@link #fields}. */
    public static Object create(Class<?> type, @Nullable Object[] values) {
        return Members.of(type).create(values);
    }

    /** Returns the value that a field of a type has if nothing gives it one, which may be null. */
    public static @Nullable Object blank(Class<?> type) {
        Object zero = JavaTypes.zero(type);
        return zero == null && hasFields(type) ? Members.of(type).defaults() : zero;
    }

    /** Returns the kinds of a sealed type, or any other type by itself. */
    public static List<Class<?>> kinds(Class<?> type) {
        return JavaTypes.kinds(type);
    }

    /** Returns a deep copy in which each entity is what a function makes of it. */
    public static Object mapEntities(Object value, LongUnaryOperator mapping) {
        Class<?> type = value.getClass();
        return new TreeReader()
                .entities(id -> mapping.applyAsLong(Scalars.toLong(id)))
                .read(type.getSimpleName(), TreeWriter.exact().write(value, type), type, null);
    }

    /**
     * Reads a component or a resource from text, as in a scene file.
     *
     * @param template gives the fields that the text leaves out
     * @param entities finds an entity by what the text calls it
     */
    public static Object read(
            Schema<?> schema, String json, @Nullable Object template, ToLongFunction<String> entities) {
        return new TreeReader()
                .entities(name -> name.isNull() ? Entities.NONE : entities.applyAsLong(name.text()))
                .read(
                        schema,
                        schema.version(),
                        JsonText.parse(StandardCharsets.UTF_8.encode(json), "", MAX_TEXT_BYTES),
                        template);
    }

    /** Returns the end of a message that names the valid word nearest to a mistyped one. */
    public static String suggest(String typed, Collection<String> valid) {
        return Spelling.suggest(typed, valid);
    }

    /** Replaces a file with text, whole or not at all, or throws an error that names the file and the cause. */
    public static void write(Path file, String text) {
        SafeFile.writeText(file, text);
    }
}
