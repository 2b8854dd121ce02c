package dev.basalt.render.vulkan.internal.graph;

/** A buffer of a {@link FrameGraph}. */
public final class GraphBuffer extends GraphResource {
    public final long bytes;

    GraphBuffer(int index, String name, long bytes, Lifetime lifetime, Access before, Access after) {
        super(index, name, lifetime, before, after);
        if (bytes < 1) throw new IllegalArgumentException("Buffer '" + name + "' needs a size, not " + bytes);
        this.bytes = bytes;
    }

    @Override
    int parts() {
        return 1;
    }

    @Override
    long weight() {
        return bytes;
    }
}
