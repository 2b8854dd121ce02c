package dev.basalt.render.vulkan.internal.graph;

import java.util.BitSet;

/** An image of a {@link FrameGraph}. */
public final class GraphImage extends GraphResource {
    public final ImageSpec spec;
    /** The mips that the passes declared so far write. */
    final BitSet written = new BitSet();

    GraphImage(int index, String name, ImageSpec spec, Lifetime lifetime, Access before, Access after) {
        super(index, name, lifetime, before, after);
        this.spec = spec;
    }

    /** The index of the other half of a history pair; {@link FrameGraph#history} makes the two side by side. */
    public int twinIndex() {
        return lifetime == Lifetime.CURRENT ? index + 1 : index - 1;
    }

    boolean filled(int mip) {
        return written.get(mip) || (before != Access.NONE && before != Access.ACQUIRED);
    }

    @Override
    int parts() {
        return spec.mips();
    }

    @Override
    long weight() {
        return (long) spec.width() * spec.height() * spec.samples() * spec.slices();
    }
}
