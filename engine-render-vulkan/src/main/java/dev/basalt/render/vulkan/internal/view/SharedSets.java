package dev.basalt.render.vulkan.internal.view;

import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;

import dev.basalt.render.vulkan.internal.device.Pipelines;

/** The descriptor sets that all pipelines which draw the world agree on. */
public final class SharedSets {
    /** view.glsl. */
    public static final int VIEW = 0;
    /** Whatever is being drawn: instances, particles or water. */
    public static final int OWN = 1;
    /** lighting_inputs.glsl. */
    public static final int LIGHTING = 2;
    /** material.glsl. It is last because its layout varies with the number of textures. */
    public static final int MATERIAL = 3;

    /** All of those pipelines declare this many bytes of push constants, so that sets stay bound between them. */
    public static final int PUSH_BYTES = 64;

    /** How many images screen_inputs.glsl may read. */
    public static final int SCREEN_INPUTS = 5;

    public final long view;
    public final long lighting;
    /** For pipelines that have nothing of their own in set 1. */
    public final long empty;
    /** A pipeline layout with the view alone. */
    public final long viewOnly;
    /** A pipeline layout with the view and the lighting. */
    public final long viewAndLighting;

    public SharedSets(Pipelines pipelines) {
        int buffer = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
        int image = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
        view = pipelines.setLayout(VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER);
        lighting = pipelines.setLayout(
                VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
                buffer,
                buffer,
                image,
                image,
                image,
                image,
                image,
                image,
                image,
                image,
                image);
        empty = pipelines.setLayout();
        viewOnly = pipelines.layout(PUSH_BYTES, view);
        viewAndLighting = pipelines.layout(PUSH_BYTES, view, empty, lighting);
    }
}
