package dev.basalt.render.vulkan.internal.graph;

import java.util.List;

/**
 * A frame, ready to run.
 *
 * @param usage each resource's Vulkan usage flags, by index; 0 for one that no surviving pass touches
 * @param slots for each block of transient memory, the resources that take turns in it
 * @param historySetup what follows the clearing of new history images, once
 * @param closing what leaves imported resources as their owners asked
 */
public record CompiledGraph<C>(
        List<GraphResource> resources,
        int[] usage,
        List<List<GraphResource>> slots,
        List<Barrier> historySetup,
        List<Step<C>> steps,
        List<Barrier> closing) {

    /** A pass and the barriers before it. */
    public record Step<C>(Pass<C> pass, List<Barrier> barriers, List<Target> targets) {}

    /** An attachment, and whether anything needs it after the pass. */
    public record Target(Pass.Attachment attachment, boolean stored) {}
}
