package dev.basalt.render.vulkan.internal.lighting;

import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;

import dev.basalt.asset.Sampler;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.GpuBuffer;
import dev.basalt.render.vulkan.internal.device.GpuImage;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.Pass;
import dev.basalt.render.vulkan.internal.view.LightingInputs;
import dev.basalt.render.vulkan.internal.view.Samplers;
import dev.basalt.render.vulkan.internal.view.SharedSets;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Descriptor set 2 in one frame graph. The bindings are those of lighting_inputs.glsl. */
final class LightingSet implements LightingInputs {
    private static final int LAMPS = 1;
    private static final int CLUSTERS = 2;
    private static final int ALBEDO_TABLE = 3;
    private static final int ENVIRONMENT_MAPS = 4;
    private static final int SHADOW_ATLAS = 5;
    private static final int SHADOW_DEPTHS = 6;
    private static final int SCREEN = 7;

    private final ViewLighting view;
    private final Lighting shared;
    private final List<String> defines;
    private final @Nullable GraphImage shadows;
    private final @Nullable GraphImage[] screen;

    LightingSet(ViewLighting view, List<String> defines, @Nullable GraphImage shadows, @Nullable GraphImage[] screen) {
        this.view = view;
        this.shared = view.shared;
        this.defines = defines;
        this.shadows = shadows;
        this.screen = Arrays.copyOf(screen, SharedSets.SCREEN_INPUTS);
    }

    @Override
    public List<String> defines() {
        return defines;
    }

    @Override
    public LightingInputs with(@Nullable GraphImage... screenImages) {
        return new LightingSet(view, defines, shadows, screenImages);
    }

    @Override
    public void usedBy(Pass<PassContext> pass) {
        if (shadows != null) pass.read(shadows, Access.ANY_SAMPLED);
        for (GraphImage image : screen) {
            if (image != null) pass.read(image, Access.FRAGMENT_SAMPLED);
        }
    }

    @Override
    public long set(PassContext context) {
        Frame frame = context.frame();
        long set = frame.descriptors.allocate(shared.services.sets().lighting);
        view.writeBlock(frame, set);
        Lamps lamps = view.lamps();
        if (lamps != null) {
            lamps.bind(frame, set, LAMPS, CLUSTERS);
        } else {
            GpuBuffer blank = shared.blanks.buffer;
            frame.descriptors.setBuffer(set, LAMPS, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, blank.handle, 0, blank.bytes);
            frame.descriptors.setBuffer(set, CLUSTERS, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, blank.handle, 0, blank.bytes);
        }

        Samplers samplers = shared.services.samplers();
        long smooth = samplers.get(Samplers.CLAMPED);
        setImage(frame, set, ALBEDO_TABLE, shared.albedoTable, smooth);
        setImage(frame, set, ENVIRONMENT_MAPS, shared.environment == null ? null : shared.environment.maps, smooth);
        GpuImage atlas = shadows == null ? null : context.image(shadows);
        setImage(frame, set, SHADOW_ATLAS, atlas, atlas == null ? smooth : shared.shadowSampler);
        setImage(frame, set, SHADOW_DEPTHS, atlas, samplers.get(Sampler.PIXELATED));
        for (int i = 0; i < screen.length; i++) {
            GraphImage image = screen[i];
            setImage(frame, set, SCREEN + i, image == null ? null : context.image(image), smooth);
        }
        return set;
    }

    private void setImage(Frame frame, long set, int binding, @Nullable GpuImage image, long sampler) {
        frame.descriptors.setTexture(set, binding, (image == null ? shared.blanks.image : image).view(), sampler);
    }
}
