package dev.basalt.render.vulkan.internal.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_FRAGMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkCreatePipelineCache;
import static org.lwjgl.vulkan.VK10.vkCreatePipelineLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyPipeline;
import static org.lwjgl.vulkan.VK10.vkDestroyPipelineCache;
import static org.lwjgl.vulkan.VK10.vkDestroyPipelineLayout;
import static org.lwjgl.vulkan.VK10.vkGetPipelineCacheData;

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
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineCacheCreateInfo;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;

/**
 * Makes and owns pipelines and their layouts, with the driver's pipeline cache kept on disk.
 *
 * <p>A frame in a window must not wait for a compiler. So whoever may need a new pipeline first asks {@link #ready},
 * and does without until that says yes.
 */
public final class Pipelines implements Owned {
    public static final int STAGES =
            VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT | VK_SHADER_STAGE_COMPUTE_BIT;

    private record ComputeSpec(String shader, List<String> defines, long layout) {}

    private record ShaderSpec(String shader, List<String> defines) {}

    private final Gpu gpu;
    private final DiskCache disk;
    private final ShaderCompiler shaders;
    private final String cacheFile;
    private final long cache;
    private final PipelineFactory factory;
    private final Object2LongOpenHashMap<Record> pipelines = new Object2LongOpenHashMap<>();
    private final Object2LongOpenHashMap<IntList> setLayouts = new Object2LongOpenHashMap<>();
    private final Object2LongOpenHashMap<LongList> layouts = new Object2LongOpenHashMap<>();
    private final Closer owned = new Closer();
    private final Map<Record, CompletableFuture<Long>> compiling = new HashMap<>();
    private final Map<ShaderSpec, CompletableFuture<?>> checks = new HashMap<>();
    private final ExecutorService compilers = Background.threads("basalt-pipelines");
    private boolean patient = true;
    private boolean rehearsing;
    private int missed;
    private int waitedFor;

    public Pipelines(Gpu gpu, DiskCache disk) {
        this.gpu = gpu;
        this.disk = disk;
        this.shaders = new ShaderCompiler(disk);
        this.cacheFile = "pipelines-" + gpu.pipelineCacheId + ".bin";
        ByteBuffer saved = disk.read(cacheFile).map(PipelineFactory::toNative).orElse(null);
        try (MemoryStack stack = stackPush()) {
            LongBuffer out = stack.mallocLong(1);
            VkPipelineCacheCreateInfo info =
                    VkPipelineCacheCreateInfo.calloc(stack).sType$Default().pInitialData(saved);
            Vk.check(vkCreatePipelineCache(gpu.device, info, null, out), "create the pipeline cache");
            cache = out.get(0);
        } finally {
            memFree(saved);
        }
        factory = new PipelineFactory(gpu, shaders, cache);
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

    /** Starts a frame, which either waits for what it needs or leaves that out. */
    public void beginFrame(boolean waits) {
        patient = waits;
        missed = 0;
    }

    /**
     * Whether this frame may do some work. In one that does not wait, the work is rehearsed: a pipeline that it asks
     * for and that is not there yet is 0, and is started in the background.
     *
     * @param requests asks for the work's pipelines, and records nothing
     */
    public boolean ready(Runnable requests) {
        if (patient) return true;
        int before = missed;
        rehearsing = true;
        try {
            requests.run();
        } finally {
            rehearsing = false;
        }
        return missed == before;
    }

    /** Whether {@link #ready} and {@link #compiles} have refused this frame nothing. */
    public boolean noneMissed() {
        return missed == 0;
    }

    /** Whether a graph that is declared now gets, or is held back for, every pipeline that it asks for. */
    public boolean insists() {
        return patient || rehearsing;
    }

    /** The pipeline for a spec, made on first request. */
    public long get(PipelineSpec spec) {
        return require(spec);
    }

    /** The pipeline for a {@code .comp} file, made on first request. */
    public long compute(String shader, List<String> defines, long layout) {
        return require(new ComputeSpec(shader, defines, layout));
    }

    /** The pipeline for a spec, or 0 while it is being made in the background, which the first request starts. */
    public long getIfReady(PipelineSpec spec) {
        return poll(spec);
    }

    /**
     * Compiles a shader to find its errors, and throws if it has any. A frame that does not wait leaves that to the
     * background, and gets false until it is done.
     */
    public boolean compiles(String shader, List<String> defines) {
        ShaderSpec spec = new ShaderSpec(shader, defines);
        boolean done = checks.containsKey(spec) && checks.get(spec).isDone();
        CompletableFuture<?> check = checks.computeIfAbsent(
                spec, key -> CompletableFuture.runAsync(() -> shaders.spirv(shader, defines), compilers));
        if (!done && !patient) {
            missed++;
            return false;
        }
        await(check);
        return true;
    }

    /** How often a frame has had to wait for a pipeline or a shader. */
    public int waitedFor() {
        return waitedFor;
    }

    private long require(Record spec) {
        if (!rehearsing) return finish(spec);
        long pipeline = poll(spec);
        if (pipeline == VK_NULL_HANDLE) missed++;
        return pipeline;
    }

    private long poll(Record spec) {
        if (pipelines.containsKey(spec)) return pipelines.getLong(spec);
        CompletableFuture<Long> job = compiling.get(spec);
        if (job == null) compiling.put(spec, CompletableFuture.supplyAsync(() -> create(spec), compilers));
        return job != null && job.isDone() ? finish(spec) : VK_NULL_HANDLE;
    }

    private long finish(Record spec) {
        if (pipelines.containsKey(spec)) return pipelines.getLong(spec);
        CompletableFuture<Long> job = compiling.remove(spec);
        if (job == null) waitedFor++;
        long pipeline = job == null ? create(spec) : await(job);
        pipelines.put(spec, pipeline);
        return pipeline;
    }

    private <T> T await(CompletableFuture<T> job) {
        if (!job.isDone()) waitedFor++;
        try {
            return job.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private long create(Record spec) {
        return spec instanceof ComputeSpec compute
                ? factory.compute(compute.shader, compute.defines, compute.layout)
                : factory.graphics((PipelineSpec) spec);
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
