package dev.basalt.render.vulkan.internal.effects;

import dev.basalt.render.vulkan.internal.view.Step;
import dev.basalt.render.vulkan.internal.view.View;
import dev.basalt.render.vulkan.internal.view.ViewGraph;

/** The particles, decals and water of one view. */
public final class ViewEffects implements Step {
    public ViewEffects(Effects shared, View view) {}

    /** Adds decals to {@link ViewGraph#screenInputs}. */
    public void declareDecals(ViewGraph g) {}

    /** Draws water over the opaque colour of a split frame. */
    public void declareWater(ViewGraph g) {}

    /** Draws particles over everything else in a split frame. */
    public void declareParticles(ViewGraph g) {}
}
