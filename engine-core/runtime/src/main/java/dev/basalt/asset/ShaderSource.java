package dev.basalt.asset;

import java.util.Objects;

/**
 * GLSL that a game wrote, for a {@link Material} or a post effect. A {@code .glsl} file loads as one, with the files
 * that it names in {@code #include "..."} put in place; {@code #include <...>} names one of the engine's.
 *
 * @param text with no {@code #version} line
 */
public record ShaderSource(String text) {
    /** Checks that there is text. */
    public ShaderSource {
        Objects.requireNonNull(text, "text");
    }
}
