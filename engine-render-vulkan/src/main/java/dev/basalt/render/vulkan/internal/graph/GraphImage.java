package dev.basalt.render.vulkan.internal.graph;

/** An image of a {@link FrameGraph}. */
public final class GraphImage extends GraphResource {
    public final ImageSpec spec;

    GraphImage(int index, String name, ImageSpec spec, Lifetime lifetime, Access before, Access after) {
        super(index, name, lifetime, before, after);
        this.spec = spec;
    }

    /** The index of the other half of a history pair; {@link FrameGraph#history} makes the two side by side. */
    public int twinIndex() {
        return lifetime == Lifetime.CURRENT ? index + 1 : index - 1;
    }

    @Override
    int parts() {
        return spec.mips();
    }

    @Override
    long weight() {
        return (long) spec.width() * spec.height() * spec.samples();
    }
}
