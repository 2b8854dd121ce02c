package dev.basalt.render.vulkan.internal.view;

import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Owned;

/**
 * One subject's share of one view. It outlives the frame graphs that it adds passes to.
 *
 * @param <S> its shape: a value with all that its passes depend on beside the {@link ViewShape}
 */
public interface Step<S> extends Owned {
    /** The shape that the world asks for now. When it changes, the graph is rebuilt, once its pipelines are there. */
    S wanted(ViewShape view);

    /** Takes on the shape of a new graph. Until the next call, the step keeps to it whatever the world asks for. */
    void adopt(S shape);

    /**
     * Does the frame's work that comes before the graph, such as asking for assets. A frame that must finish its
     * uploads calls this again after each submission.
     */
    default void prepare(Frame frame) {}

    /** Whether this step reads the depth or the colour of opaque surfaces, which then need a pass of their own. */
    default boolean splitsFrame() {
        return false;
    }

    /** Whether this step reads the prepass's depth and normals before the opaque pass. */
    default boolean needsNormals() {
        return false;
    }

    /** Whether this step makes a pixel so costly that drawing depth first, to shade each only once, pays. */
    default boolean shadesSlowly() {
        return false;
    }

    @Override
    default void close() {}
}
