package dev.basalt.render.vulkan.internal.graph;

/** The two sides of a barrier, as Vulkan's stage masks, access masks and image layouts. */
public record Transition(
        long sourceStages, long sourceAccess, int oldLayout, long targetStages, long targetAccess, int newLayout) {
    /** What orders one use after another. */
    public static Transition between(Access from, Access to) {
        return new Transition(
                from.stages, from.writeMask, from.layout, to.stages, to.readMask | to.writeMask, to.layout);
    }
}
