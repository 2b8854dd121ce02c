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
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_PIPELINE;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_SHADER_MODULE;
import static org.lwjgl.vulkan.VK10.VK_POLYGON_MODE_FILL;
import static org.lwjgl.vulkan.VK10.VK_POLYGON_MODE_LINE;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_FRAGMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.VK_VERTEX_INPUT_RATE_INSTANCE;
import static org.lwjgl.vulkan.VK10.VK_VERTEX_INPUT_RATE_VERTEX;
import static org.lwjgl.vulkan.VK10.vkCreateComputePipelines;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkCreateGraphicsPipelines;
import static org.lwjgl.vulkan.VK10.vkCreatePipelineCache;
import static org.lwjgl.vulkan.VK10.vkCreatePipelineLayout;
import static org.lwjgl.vulkan.VK10.vkCreateShaderModule;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyPipeline;
import static org.lwjgl.vulkan.VK10.vkDestroyPipelineCache;
import static org.lwjgl.vulkan.VK10.vkDestroyPipelineLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyShaderModule;
import static org.lwjgl.vulkan.VK10.vkGetPipelineCacheData;
import static org.lwjgl.vulkan.VK13.VK_DYNAMIC_STATE_CULL_MODE;
import static org.lwjgl.vulkan.VK13.VK_DYNAMIC_STATE_FRONT_FACE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import it.unimi.dsi.fastutil.objects.Object2LongOpenHashMap;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineCacheCreateInfo;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDepthStencilStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDynamicStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRenderingCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkVertexInputAttributeDescription;
import org.lwjgl.vulkan.VkVertexInputBindingDescription;

/** Makes and owns pipelines and their layouts, with the driver's pipeline cache kept on disk. */
public final class Pipelines implements Owned {
    public static final int STAGES =
            VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT | VK_SHADER_STAGE_COMPUTE_BIT;

    private record ComputeSpec(String shader, List<String> defines, long layout) {}

    private final Gpu gpu;
    private final DiskCache disk;
    private final ShaderCompiler shaders;
    private final String cacheFile;
    private final long cache;
    private final Object2LongOpenHashMap<Record> pipelines = new Object2LongOpenHashMap<>();
    private final Object2LongOpenHashMap<IntList> setLayouts = new Object2LongOpenHashMap<>();
    private final Object2LongOpenHashMap<LongList> layouts = new Object2LongOpenHashMap<>();
    private final Closer owned = new Closer();
    private final Map<PipelineSpec, CompletableFuture<Long>> compiling = new HashMap<>();
    private final ExecutorService compilers = Background.threads("basalt-pipelines");
    private int waitedFor;

    public Pipelines(Gpu gpu, DiskCache disk) {
        this.gpu = gpu;
        this.disk = disk;
        this.shaders = new ShaderCompiler(disk);
        this.cacheFile = "pipelines-" + gpu.pipelineCacheId + ".bin";
        ByteBuffer saved = disk.read(cacheFile).map(Pipelines::toNative).orElse(null);
        try (MemoryStack stack = stackPush()) {
            LongBuffer out = stack.mallocLong(1);
            VkPipelineCacheCreateInfo info =
                    VkPipelineCacheCreateInfo.calloc(stack).sType$Default().pInitialData(saved);
            Vk.check(vkCreatePipelineCache(gpu.device, info, null, out), "create the pipeline cache");
            cache = out.get(0);
        } finally {
            memFree(saved);
        }
        owned.add(ShaderCompiler.keepWarm());
    }

    public ShaderCompiler shaders() {
        return shaders;
    }

    /** A descriptor set layout whose bindings, from 0, have the given {@code VkDescriptorType}s. */
    public long setLayout(int... types) {
        return setLayouts.computeIfAbsent(new IntArrayList(types), unused -> createSetLayout(types));
    }

    private long createSetLayout(int... types) {
        if (types.length > DescriptorArena.MAX_PER_SET) throw new IllegalArgumentException("Too many bindings");
        try (MemoryStack stack = stackPush()) {
            VkDescriptorSetLayoutBinding.Buffer bindings = VkDescriptorSetLayoutBinding.calloc(types.length, stack);
            for (int i = 0; i < types.length; i++) {
                bindings.get(i)
                        .binding(i)
                        .descriptorType(types[i])
                        .descriptorCount(1)
                        .stageFlags(STAGES);
            }
            LongBuffer out = stack.mallocLong(1);
            VkDescriptorSetLayoutCreateInfo info = VkDescriptorSetLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .pBindings(bindings);
            Vk.check(vkCreateDescriptorSetLayout(gpu.device, info, null, out), "create a descriptor set layout");
            long layout = out.get(0);
            owned.onClose(() -> vkDestroyDescriptorSetLayout(gpu.device, layout, null));
            return layout;
        }
    }

    /** A pipeline layout. Like that of a set, it is the same for the same arguments, and so are pipelines made with it. */
    public long layout(int pushConstantBytes, long... sets) {
        LongList key = new LongArrayList(sets);
        key.add(pushConstantBytes);
        return layouts.computeIfAbsent(key, unused -> createLayout(pushConstantBytes, sets));
    }

    private long createLayout(int pushConstantBytes, long... sets) {
        try (MemoryStack stack = stackPush()) {
            VkPipelineLayoutCreateInfo info =
                    VkPipelineLayoutCreateInfo.calloc(stack).sType$Default().pSetLayouts(stack.longs(sets));
            if (pushConstantBytes > 0) {
                info.pPushConstantRanges(
                        VkPushConstantRange.calloc(1, stack).stageFlags(STAGES).size(pushConstantBytes));
            }
            LongBuffer out = stack.mallocLong(1);
            Vk.check(vkCreatePipelineLayout(gpu.device, info, null, out), "create a pipeline layout");
            long layout = out.get(0);
            owned.onClose(() -> vkDestroyPipelineLayout(gpu.device, layout, null));
            return layout;
        }
    }

    /** The pipeline for a spec, made on first request. */
    public long get(PipelineSpec spec) {
        long pipeline = pipelines.getLong(spec);
        if (pipeline == VK_NULL_HANDLE) {
            pipeline = finish(spec);
            pipelines.put(spec, pipeline);
        }
        return pipeline;
    }

    /** The pipeline for a spec, or 0 while it is being made in the background, which the first request starts. */
    public long getIfReady(PipelineSpec spec) {
        if (pipelines.containsKey(spec)) return pipelines.getLong(spec);
        CompletableFuture<Long> job =
                compiling.computeIfAbsent(spec, key -> CompletableFuture.supplyAsync(() -> create(key), compilers));
        return job.isDone() ? get(spec) : VK_NULL_HANDLE;
    }

    /** How many pipelines a caller has had to wait for. */
    public int waitedFor() {
        return waitedFor;
    }

    private long finish(PipelineSpec spec) {
        CompletableFuture<Long> job = compiling.remove(spec);
        if (job == null || !job.isDone()) waitedFor++;
        try {
            return job == null ? create(spec) : job.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** The pipeline for a {@code .comp} file, made on first request. */
    public long compute(String shader, List<String> defines, long layout) {
        return pipelines.computeIfAbsent(new ComputeSpec(shader, defines, layout), unused -> {
            waitedFor++;
            try (Closer modules = new Closer();
                    MemoryStack stack = stackPush()) {
                VkComputePipelineCreateInfo.Buffer info = VkComputePipelineCreateInfo.calloc(1, stack)
                        .sType$Default()
                        .layout(layout);
                info.stage()
                        .sType$Default()
                        .stage(VK_SHADER_STAGE_COMPUTE_BIT)
                        .module(module(shader, defines, modules))
                        .pName(stack.UTF8("main"));
                LongBuffer out = stack.mallocLong(1);
                Vk.check(
                        vkCreateComputePipelines(gpu.device, cache, info, null, out),
                        "create a pipeline for " + shader);
                gpu.label(VK_OBJECT_TYPE_PIPELINE, out.get(0), shader + " " + defines);
                return out.get(0);
            }
        });
    }

    private long create(PipelineSpec spec) {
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

    private static ByteBuffer toNative(byte[] bytes) {
        return memAlloc(bytes.length).put(bytes).flip();
    }

    private void saveCache() {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer size = stack.callocPointer(1);
            if (vkGetPipelineCacheData(gpu.device, cache, size, null) != VK_SUCCESS || size.get(0) == 0) return;
            ByteBuffer data = ByteBuffer.allocateDirect(Math.toIntExact(size.get(0)));
            if (vkGetPipelineCacheData(gpu.device, cache, size, data) != VK_SUCCESS) return;
            byte[] bytes = new byte[(int) size.get(0)];
            data.get(bytes);
            disk.write(cacheFile, bytes);
        }
    }

    @Override
    public void close() {
        Background.stop(compilers);
        compiling.forEach((spec, job) -> {
            if (job.isDone() && !job.isCompletedExceptionally()) pipelines.put(spec, (long) job.join());
        });
        if (!pipelines.isEmpty()) saveCache();
        pipelines.values().forEach((long pipeline) -> vkDestroyPipeline(gpu.device, pipeline, null));
        owned.close();
        vkDestroyPipelineCache(gpu.device, cache, null);
    }
}
