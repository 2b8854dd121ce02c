package dev.basalt.render.vulkan.internal.graph;

/**
 * A dependency on mips {@code firstMip} onwards of an image, or on a whole buffer.
 *
 * @param handover whether the memory last held another resource, whose writes a barrier on this image would not cover
 */
public record Barrier(GraphResource resource, int firstMip, int mipCount, Transition transition, boolean handover) {}
