package dev.basalt.render.vulkan.internal.effects;

import dev.basalt.graphics.Feature;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.view.Step;
import dev.basalt.render.vulkan.internal.view.View;
import dev.basalt.render.vulkan.internal.view.ViewGraph;
import dev.basalt.render.vulkan.internal.view.ViewShape;

/** The particles, decals and water of one view. On a software driver, each kind has passes only in a world that uses it. */
public final class ViewEffects implements Step<ViewEffects.Shape> {
    /** Which of them have passes. */
    public record Shape(boolean particles, boolean decals, boolean water) {}

    private final Effects shared;

    private final ParticlePass particles;
    private final DecalPass decals;
    private final WaterPass water;
    private Shape shape = new Shape(false, false, false);

    public ViewEffects(Effects shared, View view) {
        this.shared = shared;

        particles = new ParticlePass(shared.particles, view);
        decals = new DecalPass(view);
        water = new WaterPass(shared, view);
    }

    @Override
    public void prepare(Frame frame) {
        if (shape.particles) {
            shared.particles.prepare(frame);
            particles.prepare(frame);
        }
        if (shape.decals) decals.prepare(frame);
    }

    @Override
    public Shape wanted(ViewShape view) {
        return new Shape(
                view.has(Feature.PARTICLES) && shared.particles.used(),
                view.has(Feature.DECALS) && shared.usesDecals(),
                view.has(Feature.WATER) && shared.usesWater());
    }

    @Override
    public void adopt(Shape next) {
        shape = next;
    }

    @Override
    public boolean splitsFrame() {
        return shape.particles || shape.water;
    }

    @Override
    public boolean needsNormals() {
        return shape.decals;
    }

    /** Adds decals to {@link ViewGraph#screenInputs}. */
    public void declareDecals(ViewGraph g) {
        if (!shape.decals) return;
        g.screenInputs[ViewGraph.DECAL_INPUT] = decals.declare(g);
        g.screenDefines.add("DECALS");
    }

    /** Draws water over the opaque colour of a split frame, and returns whether there is any. */
    public boolean declareWater(ViewGraph g) {
        if (shape.water) water.declare(g);
        return shape.water;
    }

    /** Draws particles over everything else in a split frame. */
    public void declareParticles(ViewGraph g) {
        if (shape.particles) particles.declare(g);
    }

    @Override
    public void close() {
        particles.close();
    }
}
