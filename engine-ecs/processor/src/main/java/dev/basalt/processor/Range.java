package dev.basalt.processor;

import com.palantir.javapoet.CodeBlock;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** What {@code @Checked} allows. */
record Range(String field, float min, float max) {
    private static final float DEFAULT_BOUND = 1e12f;

    /** Returns the range that a record's accessor declares, or else the one around it. */
    static @Nullable Range of(Element accessor, Element blame, @Nullable Range inherited) {
        if (!Mirrors.has(accessor, Names.CHECKED)) return inherited;
        float min = Mirrors.value(accessor, Names.CHECKED, "min", Float.class, -DEFAULT_BOUND);
        float max = Mirrors.value(accessor, Names.CHECKED, "max", Float.class, DEFAULT_BOUND);
        if (!(min <= max)) throw new Misuse(blame, "No value is from %s to %s", min, max);
        return new Range("", min, max);
    }

    Range named(String name) {
        return new Range(name, min, max);
    }

    /** Returns the statement that refuses a value outside it. */
    CodeBlock check(String entity, CodeBlock value) {
        return CodeBlock.builder()
                .addStatement(
                        "$T.check($L, $S, $L, $L, $L)", Names.CURSORS, entity, field, value, literal(min), literal(max))
                .build();
    }

    private static String literal(float value) {
        if (Float.isFinite(value)) return value + "f";
        return value < 0 ? "Float.NEGATIVE_INFINITY" : "Float.POSITIVE_INFINITY";
    }
}
