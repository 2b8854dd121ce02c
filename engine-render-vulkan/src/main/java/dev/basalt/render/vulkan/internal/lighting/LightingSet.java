package dev.basalt.render.vulkan.internal.lighting;

import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;

import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.GpuBuffer;
import dev.basalt.render.vulkan.internal.device.GpuImage;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.Pass;
import dev.basalt.render.vulkan.internal.view.DrawCommands;
import dev.basalt.render.vulkan.internal.view.LightingInputs;
import dev.basalt.render.vulkan.internal.view.Samplers;
import dev.basalt.render.vulkan.internal.view.SharedSets;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** Descriptor set 2 in one frame graph. The bindings are those of lighting_inputs.glsl. */
final class LightingSet implements LightingInputs {
    private static final int LIGHTS = 1;
    private static final int CLUSTERS = 2;
    private static final int BRDF = 3;
    private static final int SCREEN = 7;

    private final Lighting shared;
    private final List<String> defines;
    private final ObjLongConsumer<Frame> block;
    private final @Nullable GraphImage[] screen;

    LightingSet(Lighting shared, List<String> defines, ObjLongConsumer<Frame> block, @Nullable GraphImage[] screen) {
        this.shared = shared;
        this.defines = defines;
        this.block = block;
        this.screen = Arrays.copyOf(screen, SharedSets.SCREEN_INPUTS);
    }

    @Override
    public LightingInputs with(@Nullable GraphImage... screenImages) {
        return new LightingSet(shared, defines, block, screenImages);
    }

    @Override
    public List<String> defines() {
        return defines;
    }

    @Override
    public void usedBy(Pass<PassContext> pass) {
        for (GraphImage image : screen) {
            if (image != null) pass.read(image, Access.FRAGMENT_SAMPLED);
        }
    }

    @Override
    public void bind(PassContext context, long pipelineLayout) {
        Frame frame = context.frame();
        long set = frame.descriptors.allocate(shared.services.sets().lighting);
        block.accept(frame, set);
        setBuffer(frame, set, LIGHTS, shared.blanks.buffer);
        setBuffer(frame, set, CLUSTERS, shared.blanks.buffer);
        for (int binding = BRDF; binding < SCREEN; binding++) setImage(context, set, binding, null);
        for (int i = 0; i < screen.length; i++) setImage(context, set, SCREEN + i, screen[i]);
        DrawCommands.bindSet(frame.commands, pipelineLayout, SharedSets.LIGHTING, set);
    }

    private static void setBuffer(Frame frame, long set, int binding, GpuBuffer buffer) {
        frame.descriptors.setBuffer(set, binding, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, buffer.handle, 0, buffer.bytes);
    }

    private void setImage(PassContext context, long set, int binding, @Nullable GraphImage image) {
        GpuImage bound = image == null ? shared.blanks.image : context.image(image);
        context.frame()
                .descriptors
                .setTexture(
                        set, binding, bound.view(), shared.services.samplers().get(Samplers.CLAMPED));
    }
}
