package dev.basalt.render.vulkan.internal.geometry;

import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.graph.Pass;

/** Draws what casts shadows, as seen from each of {@code View.shadowViewpoints}. */
public interface Casters {
    /** Declares what a pass reads when it draws casters. */
    void usedBy(Pass<PassContext> pass);

    /** Draws for one viewpoint. The caller has bound set 0 and set the viewport. */
    void draw(PassContext context, int viewpoint);
}
