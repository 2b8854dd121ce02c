package dev.basalt.render.vulkan.internal.graph;

import org.joml.Vector4f;
import org.joml.Vector4fc;

/** What an attachment holds when its pass begins. */
public sealed interface Load {
    /** What earlier passes left. */
    Load KEEP = new Keep();
    /** Anything: the pass writes every pixel. */
    Load DISCARD = new Discard();

    record Keep() implements Load {}

    record Discard() implements Load {}

    /** A colour, or a depth in {@code x}. It is read every frame, so changing it needs no new graph. */
    record Clear(Vector4fc value) implements Load {}

    static Load clear(Vector4fc color) {
        return new Clear(color);
    }

    static Load clearDepth(float depth) {
        return new Clear(new Vector4f(depth, 0, 0, 0));
    }
}
