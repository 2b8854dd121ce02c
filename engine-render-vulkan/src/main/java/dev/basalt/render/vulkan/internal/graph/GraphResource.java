package dev.basalt.render.vulkan.internal.graph;

/** An image or a buffer as passes name it. It is valid only in the graph that made it, and owns no memory. */
public abstract sealed class GraphResource permits GraphImage, GraphBuffer {
    /** Who owns the memory, and for how long the contents last. */
    public enum Lifetime {
        /** From its first pass to its last within one frame. Outside that span the memory serves others. */
        TRANSIENT,
        /** The half of a history pair that this frame writes. */
        CURRENT,
        /** The half of a history pair that the last frame wrote. */
        PREVIOUS,
        /** Owned by the caller, who binds it before each run. */
        IMPORTED
    }

    public final int index;
    public final String name;
    public final Lifetime lifetime;
    /** How an imported resource was last used before the graph runs. */
    final Access before;
    /** How an imported resource will be used after the graph has run. */
    final Access after;

    GraphResource(int index, String name, Lifetime lifetime, Access before, Access after) {
        this.index = index;
        this.name = name;
        this.lifetime = lifetime;
        this.before = before;
        this.after = after;
    }

    /** The number of parts whose state is tracked apart: an image's mips, or 1. */
    abstract int parts();

    /** A size for comparing resources of one kind; only the device knows the true bytes. */
    abstract long weight();

    @Override
    public String toString() {
        return name;
    }
}
