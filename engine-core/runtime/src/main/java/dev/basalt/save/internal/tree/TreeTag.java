package dev.basalt.save.internal.tree;

import java.util.List;
import java.util.Map;

/** What the first byte of a stored tree says that it is. The ordinals are part of the format. */
enum TreeTag {
    NULL,
    FALSE,
    TRUE,
    INTEGER,
    FLOAT,
    DOUBLE,
    TEXT,
    LIST,
    OBJECT,
    BYTES,
    INTS,
    LONGS,
    FLOATS,
    /** The number of a shared tree that came before. */
    REPEAT;

    /** The hint takes the bits above these. */
    static final int BITS = 4;

    static TreeTag of(Tree tree) {
        Object value = tree.value();
        if (value == null) return NULL;
        if (value instanceof Boolean flag) return flag ? TRUE : FALSE;
        if (value instanceof Long) return INTEGER;
        if (value instanceof Float) return FLOAT;
        if (value instanceof Double) return DOUBLE;
        if (value instanceof String) return TEXT;
        if (value instanceof List<?>) return LIST;
        if (value instanceof Map<?, ?>) return OBJECT;
        if (value instanceof byte[]) return BYTES;
        if (value instanceof int[]) return INTS;
        if (value instanceof long[]) return LONGS;
        if (value instanceof float[]) return FLOATS;
        throw new IllegalArgumentException("A binary tree cannot hold " + value);
    }
}
