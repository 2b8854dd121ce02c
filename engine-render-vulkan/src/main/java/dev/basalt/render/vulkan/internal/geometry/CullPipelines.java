package dev.basalt.render.vulkan.internal.geometry;

import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER;

import dev.basalt.render.vulkan.internal.device.Pipelines;
import java.util.Arrays;
import java.util.List;

/** The layouts of cull.glsl and of the depth pyramid, and the pipelines of the former. */
final class CullPipelines {
    static final int PYRAMID_BINDING = 9;

    final long setLayout;
    final long layout;
    final long pyramidSetLayout;
    final long pyramidLayout;
    private final Pipelines pipelines;

    CullPipelines(Pipelines pipelines) {
        this.pipelines = pipelines;
        int[] bindings = new int[PYRAMID_BINDING + 1];
        Arrays.fill(bindings, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER);
        Arrays.fill(bindings, 1, 5, VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER);
        bindings[0] = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
        bindings[PYRAMID_BINDING] = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
        setLayout = pipelines.setLayout(bindings);
        layout = pipelines.layout(Integer.BYTES, setLayout);
        pyramidSetLayout = pipelines.setLayout(VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER);
        pyramidLayout = pipelines.layout(0, pyramidSetLayout);
    }

    long get(String stage, boolean occlusion) {
        return pipelines.compute("cull_" + stage + ".comp", occlusion ? List.of("OCCLUSION") : List.of(), layout);
    }
}
