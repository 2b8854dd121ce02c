package dev.basalt.render.vulkan.internal.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_ONE;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_SRC_ALPHA;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_SRC_COLOR;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_ZERO;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_A_BIT;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_B_BIT;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_G_BIT;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_R_BIT;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_EQUAL;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_GREATER_OR_EQUAL;
import static org.lwjgl.vulkan.VK10.VK_DYNAMIC_STATE_SCISSOR;
import static org.lwjgl.vulkan.VK10.VK_DYNAMIC_STATE_VIEWPORT;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_PIPELINE;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_SHADER_MODULE;
import static org.lwjgl.vulkan.VK10.VK_POLYGON_MODE_FILL;
import static org.lwjgl.vulkan.VK10.VK_POLYGON_MODE_LINE;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_FRAGMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;
import static org.lwjgl.vulkan.VK10.VK_VERTEX_INPUT_RATE_INSTANCE;
import static org.lwjgl.vulkan.VK10.VK_VERTEX_INPUT_RATE_VERTEX;
import static org.lwjgl.vulkan.VK10.vkCreateComputePipelines;
import static org.lwjgl.vulkan.VK10.vkCreateGraphicsPipelines;
import static org.lwjgl.vulkan.VK10.vkCreateShaderModule;
import static org.lwjgl.vulkan.VK10.vkDestroyShaderModule;
import static org.lwjgl.vulkan.VK13.VK_DYNAMIC_STATE_CULL_MODE;
import static org.lwjgl.vulkan.VK13.VK_DYNAMIC_STATE_FRONT_FACE;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDepthStencilStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDynamicStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRenderingCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkVertexInputAttributeDescription;
import org.lwjgl.vulkan.VkVertexInputBindingDescription;

/** Compiles shaders into pipelines, on any thread. The caller owns the results. */
final class PipelineFactory {
    private final Gpu gpu;
    private final ShaderCompiler shaders;
    private final long cache;

    /** @param cache a {@code VkPipelineCache} */
    PipelineFactory(Gpu gpu, ShaderCompiler shaders, long cache) {
        this.gpu = gpu;
        this.shaders = shaders;
        this.cache = cache;
    }

    long compute(String shader, List<String> defines, long layout) {
        try (Closer modules = new Closer();
                MemoryStack stack = stackPush()) {
            VkComputePipelineCreateInfo.Buffer info =
                    VkComputePipelineCreateInfo.calloc(1, stack).sType$Default().layout(layout);
            info.stage()
                    .sType$Default()
                    .stage(VK_SHADER_STAGE_COMPUTE_BIT)
                    .module(module(shader, defines, modules))
                    .pName(stack.UTF8("main"));
            LongBuffer out = stack.mallocLong(1);
            Vk.check(vkCreateComputePipelines(gpu.device, cache, info, null, out), "create a pipeline for " + shader);
            gpu.label(VK_OBJECT_TYPE_PIPELINE, out.get(0), shader + " " + defines);
            return out.get(0);
        }
    }

    long graphics(PipelineSpec spec) {
        String fragment = spec.fragmentShader();
        String name = fragment == null ? spec.vertexShader() : fragment;
        try (Closer modules = new Closer();
                MemoryStack stack = stackPush()) {
            VkPipelineShaderStageCreateInfo.Buffer stages =
                    VkPipelineShaderStageCreateInfo.calloc(fragment == null ? 1 : 2, stack);
            stages.get(0)
                    .stage(VK_SHADER_STAGE_VERTEX_BIT)
                    .module(module(spec.vertexShader(), spec.defines(), modules));
            if (fragment != null) {
                stages.get(1).stage(VK_SHADER_STAGE_FRAGMENT_BIT).module(module(fragment, spec.defines(), modules));
            }
            stages.forEach(stage -> stage.sType$Default().pName(stack.UTF8("main")));
            PipelineSpec.Targets targets = spec.targets();
            int[] colorFormats =
                    targets.colorFormats().stream().mapToInt(Integer::intValue).toArray();
            VkGraphicsPipelineCreateInfo.Buffer info = VkGraphicsPipelineCreateInfo.calloc(1, stack)
                    .sType$Default()
                    .pNext(VkPipelineRenderingCreateInfo.calloc(stack)
                            .sType$Default()
                            .colorAttachmentCount(colorFormats.length)
                            .pColorAttachmentFormats(stack.ints(colorFormats))
                            .depthAttachmentFormat(targets.depthFormat()))
                    .stageCount(stages.remaining())
                    .pStages(stages)
                    .pVertexInputState(vertexInput(stack, spec.streams()))
                    .pInputAssemblyState(VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .topology(spec.topology()))
                    .pViewportState(VkPipelineViewportStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .viewportCount(1)
                            .scissorCount(1))
                    .pRasterizationState(VkPipelineRasterizationStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .polygonMode(spec.wireframe() ? VK_POLYGON_MODE_LINE : VK_POLYGON_MODE_FILL)
                            .lineWidth(1))
                    .pMultisampleState(VkPipelineMultisampleStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .rasterizationSamples(targets.samples()))
                    .pDepthStencilState(VkPipelineDepthStencilStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .depthTestEnable(spec.depth() != PipelineSpec.Depth.OFF)
                            .depthWriteEnable(spec.depth() == PipelineSpec.Depth.TEST_AND_WRITE)
                            .depthCompareOp(
                                    spec.depth() == PipelineSpec.Depth.EQUAL
                                            ? VK_COMPARE_OP_EQUAL
                                            : VK_COMPARE_OP_GREATER_OR_EQUAL))
                    .pColorBlendState(blending(stack, spec.blend(), colorFormats.length))
                    .pDynamicState(VkPipelineDynamicStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .pDynamicStates(stack.ints(
                                    VK_DYNAMIC_STATE_VIEWPORT,
                                    VK_DYNAMIC_STATE_SCISSOR,
                                    VK_DYNAMIC_STATE_CULL_MODE,
                                    VK_DYNAMIC_STATE_FRONT_FACE)))
                    .layout(spec.layout());
            LongBuffer out = stack.mallocLong(1);
            Vk.check(vkCreateGraphicsPipelines(gpu.device, cache, info, null, out), "create a pipeline for " + name);
            gpu.label(VK_OBJECT_TYPE_PIPELINE, out.get(0), name + " " + spec.defines());
            return out.get(0);
        }
    }

    private long module(String file, List<String> defines, Closer modules) {
        ByteBuffer code = toNative(shaders.spirv(file, defines));
        try (MemoryStack stack = stackPush()) {
            LongBuffer out = stack.mallocLong(1);
            VkShaderModuleCreateInfo info =
                    VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(code);
            Vk.check(vkCreateShaderModule(gpu.device, info, null, out), "load the shader " + file);
            long module = out.get(0);
            gpu.label(VK_OBJECT_TYPE_SHADER_MODULE, module, file);
            modules.onClose(() -> vkDestroyShaderModule(gpu.device, module, null));
            return module;
        } finally {
            memFree(code);
        }
    }

    private static VkPipelineVertexInputStateCreateInfo vertexInput(
            MemoryStack stack, List<PipelineSpec.VertexStream> streams) {
        int attributeCount =
                streams.stream().mapToInt(stream -> stream.attributes().size()).sum();
        VkVertexInputBindingDescription.Buffer bindings = VkVertexInputBindingDescription.calloc(streams.size(), stack);
        VkVertexInputAttributeDescription.Buffer attributes =
                VkVertexInputAttributeDescription.calloc(attributeCount, stack);
        int next = 0;
        for (int i = 0; i < streams.size(); i++) {
            PipelineSpec.VertexStream stream = streams.get(i);
            bindings.get(i)
                    .set(
                            i,
                            stream.stride(),
                            stream.perInstance() ? VK_VERTEX_INPUT_RATE_INSTANCE : VK_VERTEX_INPUT_RATE_VERTEX);
            for (PipelineSpec.Attribute attribute : stream.attributes()) {
                attributes.get(next++).set(attribute.location(), i, attribute.format(), attribute.offset());
            }
        }
        return VkPipelineVertexInputStateCreateInfo.calloc(stack)
                .sType$Default()
                .pVertexBindingDescriptions(bindings)
                .pVertexAttributeDescriptions(attributes);
    }

    private static VkPipelineColorBlendStateCreateInfo blending(
            MemoryStack stack, PipelineSpec.Blend blend, int targets) {
        VkPipelineColorBlendAttachmentState.Buffer states = VkPipelineColorBlendAttachmentState.calloc(targets, stack);
        int source = blend == PipelineSpec.Blend.MULTIPLY ? VK_BLEND_FACTOR_ZERO : VK_BLEND_FACTOR_ONE;
        int target = switch (blend) {
            case OFF, ALPHA, PREMULTIPLIED -> VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
            case ADD, GLOW -> VK_BLEND_FACTOR_ONE;
            case MULTIPLY -> VK_BLEND_FACTOR_SRC_COLOR;
        };
        boolean covers = blend != PipelineSpec.Blend.ADD && blend != PipelineSpec.Blend.MULTIPLY;
        states.forEach(state -> state.blendEnable(blend != PipelineSpec.Blend.OFF)
                .srcColorBlendFactor(blend == PipelineSpec.Blend.ALPHA ? VK_BLEND_FACTOR_SRC_ALPHA : source)
                .dstColorBlendFactor(target)
                .srcAlphaBlendFactor(covers ? VK_BLEND_FACTOR_ZERO : source)
                .dstAlphaBlendFactor(covers ? VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA : target)
                .colorWriteMask(VK_COLOR_COMPONENT_R_BIT
                        | VK_COLOR_COMPONENT_G_BIT
                        | VK_COLOR_COMPONENT_B_BIT
                        | VK_COLOR_COMPONENT_A_BIT));
        return VkPipelineColorBlendStateCreateInfo.calloc(stack).sType$Default().pAttachments(states);
    }

    static ByteBuffer toNative(byte[] bytes) {
        return memAlloc(bytes.length).put(bytes).flip();
    }
}
