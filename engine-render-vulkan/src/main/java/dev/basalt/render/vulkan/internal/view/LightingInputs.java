package dev.basalt.render.vulkan.internal.view;

import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.Pass;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Descriptor set 2, for any pass whose shaders include lighting.glsl. */
public interface LightingInputs {
    /** The macros that say which kinds of light there are. */
    List<String> defines();

    /** This set with images in the bindings of the screen inputs, from the first; a null leaves one blank. */
    LightingInputs with(@Nullable GraphImage... screenImages);

    /** Declares what a pass reads when its shaders light something. */
    void usedBy(Pass<PassContext> pass);

    /** Writes the set, in a pass that {@link #usedBy} was told of. */
    long set(PassContext context);

    /** Writes the set and binds it for drawing. */
    default void bind(PassContext context, long pipelineLayout) {
        DrawCommands.bindSet(context.commands(), pipelineLayout, SharedSets.LIGHTING, set(context));
    }
}
