package dev.basalt.net.internal;

import dev.basalt.ecs.spi.Schema;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.zip.CRC32;

/** Sums a schema up, so that two builds can tell that its fields differ even if nobody raised its version. */
public final class Shapes {
    private static final int MAX_DEPTH = 4;

    private Shapes() {}

    /** Returns such as "version 2 (fields 09a4c1e7)". No class's name counts, so a class may be renamed. */
    public static String of(Schema<?> schema) {
        StringBuilder shape = new StringBuilder();
        describe(schema.type(), shape, 0);
        CRC32 sum = new CRC32();
        sum.update(shape.toString().getBytes(StandardCharsets.UTF_8));
        return String.format(Locale.ROOT, "version %d (fields %08x)", schema.version(), sum.getValue());
    }

    private static void describe(Class<?> type, StringBuilder shape, int depth) {
        if (type.isEnum()) {
            for (Object constant : type.getEnumConstants()) {
                shape.append(((Enum<?>) constant).name()).append('|');
            }
        } else if (type.isArray()) {
            describe(type.getComponentType(), shape.append('['), depth);
        } else if (type.isPrimitive()
                || type.getName().startsWith("java.")
                || type.getName().startsWith("org.joml.")) {
            shape.append(type.getName());
        } else if (type.isRecord() && depth < MAX_DEPTH) {
            for (RecordComponent part : type.getRecordComponents()) {
                member(part.getName(), part.getType(), shape, depth);
            }
        } else if (depth == 0) {
            Arrays.stream(type.getDeclaredFields())
                    .filter(field -> (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0)
                    .filter(field -> !field.isSynthetic())
                    .sorted(Comparator.comparing(field -> field.getName()))
                    .forEach(field -> member(field.getName(), field.getType(), shape, depth));
        }
    }

    private static void member(String name, Class<?> type, StringBuilder shape, int depth) {
        describe(type, shape.append(name).append('('), depth + 1);
        shape.append(')');
    }
}
