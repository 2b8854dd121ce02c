package dev.basalt.render.vulkan.internal.view;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_DEPTH_BIT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_COMPUTE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
import static org.lwjgl.vulkan.VK10.vkCmdBindDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCmdDispatch;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;

import dev.basalt.asset.Material;
import dev.basalt.asset.Sampler;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.Load;
import dev.basalt.render.vulkan.internal.graph.Pass;
import dev.basalt.render.vulkan.internal.residency.GpuTexture;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;

/**
 * Declares a pass that runs one shader for every pixel of its targets, or a compute shader over an image. Set 0 is the
 * view. In set 1, binding 0 is the pass's uniform block, and images follow in the order of the calls.
 */
public final class ScreenPass {
    private static final Sampler EXACT = Sampler.PIXELATED.wrap(Sampler.Wrap.CLAMP);

    /** An image for a binding; a storage image has no sampler. */
    private record Input(ToLongFunction<PassContext> view, long sampler, Access access) {}

    private final Services services;
    private final View view;
    private final Pass<PassContext> pass;
    private final String shader;
    private final boolean compute;
    private final List<String> defines = new ArrayList<>();
    private final List<Input> inputs = new ArrayList<>();
    private final List<Integer> formats = new ArrayList<>();
    private final Std140 block = new Std140();
    private PipelineSpec.Blend blend = PipelineSpec.Blend.OFF;
    private Consumer<Std140> uniforms = unused -> {};
    private int vectors = 1;
    private String vertexShader = "fullscreen.vert";
    private int vertexCount = 3;
    private @Nullable GraphImage testedDepth;

    /** Appends the pass to the graph. It is whole once {@link #draw} or {@link #dispatch} has been called. */
    public ScreenPass(View view, ViewGraph g, String name, String shader) {
        this.services = view.services();
        this.view = view;
        this.pass = g.pass(name);
        this.shader = shader;
        this.compute = shader.endsWith(".comp");
    }

    /** The sampler for a render target. Not every device can filter depth or 32-bit floats. */
    public static long samplerFor(Services services, GraphImage image) {
        boolean exact = image.spec.aspect() == VK_IMAGE_ASPECT_DEPTH_BIT || image.spec.format() == VK_FORMAT_R32_SFLOAT;
        return services.samplers().get(exact ? EXACT : Samplers.CLAMPED);
    }

    public ScreenPass define(String macro, boolean on) {
        if (on) defines.add(macro);
        return this;
    }

    public ScreenPass define(String macro, int value) {
        return define(macro + " " + value, true);
    }

    /** Fills the uniform block each frame, with at most this many vectors of four floats. */
    public ScreenPass uniforms(int count, Consumer<Std140> writer) {
        vectors = count;
        uniforms = writer;
        return this;
    }

    /** Draws a vertex shader's triangles where they pass the depth test. Call it before any image is sampled. */
    public ScreenPass triangles(String shader, int vertices, GraphImage depth) {
        vertexShader = shader;
        vertexCount = vertices;
        testedDepth = depth;
        pass.testDepth(depth);
        return this;
    }

    /** Samples an image; in place of a null, the shader gets black. */
    public ScreenPass sample(@Nullable GraphImage image) {
        if (image == null) return sample(() -> services.placeholders().forSlot(Material.Slot.EMISSIVE), EXACT);
        Access access = image == testedDepth ? Access.DEPTH_READ_ONLY : sampled();
        pass.read(image, access);
        return input(context -> context.image(image).view(), samplerFor(services, image), access);
    }

    public ScreenPass sampleMip(GraphImage image, int mip) {
        pass.readMip(image, mip, sampled());
        return input(context -> context.image(image).mipView(mip), samplerFor(services, image), sampled());
    }

    /** Samples an asset's texture, which is asked for each frame. */
    public ScreenPass sample(Supplier<GpuTexture> texture, Sampler sampler) {
        return input(context -> texture.get().view(), services.samplers().get(sampler), sampled());
    }

    /** Lets a compute shader overwrite an image. */
    public ScreenPass store(GraphImage image) {
        pass.write(image, Access.COMPUTE_STORAGE_WRITE);
        return input(context -> context.image(image).view(), VK_NULL_HANDLE, Access.COMPUTE_STORAGE_WRITE);
    }

    /** Overwrites an image. */
    public ScreenPass target(GraphImage image) {
        return target(image, 0, PipelineSpec.Blend.OFF);
    }

    public ScreenPass target(GraphImage image, int mip, PipelineSpec.Blend how) {
        pass.targetMip(image, mip, how == PipelineSpec.Blend.OFF ? Load.DISCARD : Load.KEEP);
        formats.add(image.spec.format());
        blend = how;
        return this;
    }

    public void draw() {
        long setLayout = setLayout();
        long layout = services.pipelines().layout(SharedSets.PUSH_BYTES, services.sets().view, setLayout);
        PipelineSpec.Targets targets = new PipelineSpec.Targets(
                List.copyOf(formats), testedDepth == null ? VK_FORMAT_UNDEFINED : testedDepth.spec.format(), 1);
        long pipeline = services.pipelines()
                .get(new PipelineSpec(
                        vertexShader,
                        shader,
                        List.copyOf(defines),
                        List.of(),
                        VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST,
                        testedDepth == null ? PipelineSpec.Depth.OFF : PipelineSpec.Depth.TEST,
                        blend,
                        targets,
                        layout));
        pass.records(context -> {
            bind(context, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline, layout, setLayout);
            vkCmdDraw(context.commands(), vertexCount, 1, 0, 0);
        });
    }

    public void dispatch(int groupsX, int groupsY) {
        long setLayout = setLayout();
        long layout = services.pipelines().layout(SharedSets.PUSH_BYTES, services.sets().view, setLayout);
        long pipeline = services.pipelines().compute(shader, List.copyOf(defines), layout);
        pass.records(context -> {
            bind(context, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline, layout, setLayout);
            vkCmdDispatch(context.commands(), groupsX, groupsY, 1);
        });
    }

    private Access sampled() {
        if (compute) return Access.COMPUTE_SAMPLED;
        return testedDepth == null ? Access.FRAGMENT_SAMPLED : Access.GRAPHICS_SAMPLED;
    }

    private ScreenPass input(ToLongFunction<PassContext> image, long sampler, Access access) {
        inputs.add(new Input(image, sampler, access));
        return this;
    }

    private long setLayout() {
        int[] types = new int[1 + inputs.size()];
        types[0] = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
        for (int i = 0; i < inputs.size(); i++) {
            types[1 + i] = inputs.get(i).sampler == VK_NULL_HANDLE
                    ? VK_DESCRIPTOR_TYPE_STORAGE_IMAGE
                    : VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
        }
        return services.pipelines().setLayout(types);
    }

    private void bind(PassContext context, int bindPoint, long pipeline, long layout, long setLayout) {
        Frame frame = context.frame();
        long set = frame.descriptors.allocate(setLayout);
        uniforms.accept(block.begin(frame, set, 4 * vectors));
        for (int i = 0; i < inputs.size(); i++) {
            Input input = inputs.get(i);
            frame.descriptors.setImage(set, 1 + i, input.view.applyAsLong(context), input.sampler, input.access);
        }
        vkCmdBindPipeline(frame.commands, bindPoint, pipeline);
        try (MemoryStack stack = stackPush()) {
            vkCmdBindDescriptorSets(frame.commands, bindPoint, layout, 0, stack.longs(view.set(frame), set), null);
        }
    }
}
