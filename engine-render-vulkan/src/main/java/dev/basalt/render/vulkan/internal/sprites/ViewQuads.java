package dev.basalt.render.vulkan.internal.sprites;

import static org.lwjgl.system.MemoryUtil.memIntBuffer;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_NONE;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32A32_UINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32_UINT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;
import static org.lwjgl.vulkan.VK13.vkCmdSetCullMode;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Sampler;
import dev.basalt.asset.TextureData;
import dev.basalt.graphics.internal.shared.Quads;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.geometry.Casters;
import dev.basalt.render.vulkan.internal.geometry.DrawCounts;
import dev.basalt.render.vulkan.internal.graph.Pass;
import dev.basalt.render.vulkan.internal.residency.GpuTexture;
import dev.basalt.render.vulkan.internal.view.DrawCommands;
import dev.basalt.render.vulkan.internal.view.LightingInputs;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.render.vulkan.internal.view.SharedSets;
import dev.basalt.render.vulkan.internal.view.Step;
import dev.basalt.render.vulkan.internal.view.View;
import dev.basalt.render.vulkan.internal.view.ViewGraph;
import dev.basalt.render.vulkan.internal.view.ViewShape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * Draws the frame's {@link Quads} in their sorted order, after the opaque meshes and hidden by those. Since layers
 * outrank depth, quads never test against one another.
 */
public final class ViewQuads implements Step<ViewQuads.Met> {
    private static final PipelineSpec.VertexStream INSTANCES = new PipelineSpec.VertexStream(
            Quads.WORDS * Integer.BYTES,
            true,
            List.of(
                    PipelineSpec.Attribute.floats(0, 3, 0),
                    PipelineSpec.Attribute.floats(1, 3, 3),
                    PipelineSpec.Attribute.floats(2, 3, 6),
                    new PipelineSpec.Attribute(3, VK_FORMAT_R32G32B32A32_UINT, 9 * Integer.BYTES),
                    new PipelineSpec.Attribute(4, VK_FORMAT_R32G32_UINT, 13 * Integer.BYTES)));

    /** Each kind is kept once it has been met, so that a sprite which blinks does not rebuild the graph. */
    public enum Met {
        NOTHING,
        UNLIT,
        LIT
    }

    private final View view;
    private final Services services;
    private final long setLayout;
    private final long layout;
    private Met met = Met.NOTHING;
    /** What the present graph can draw. */
    private Met drawable = Met.NOTHING;

    /** By look; a null handle where a texture is not on the device yet. */
    private long[] sets = new long[16];

    private long buffer;
    private long offset;
    private int calls;

    public ViewQuads(View view) {
        this.view = view;
        services = view.services();
        int image = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
        setLayout = services.pipelines().setLayout(image, image);
        layout = services.pipelines()
                .layout(SharedSets.PUSH_BYTES, services.sets().view, setLayout, services.sets().lighting);
    }

    @Override
    public void prepare(Frame frame) {
        Quads quads = quads();
        calls = 0;
        if (quads.count() == 0) return;
        quads.finish();

        if (sets.length < quads.lookCount()) sets = new long[2 * quads.lookCount()];
        for (int i = 0; i < quads.lookCount(); i++) sets[i] = describe(frame, quads.look(i));
        int words = quads.count() * Quads.WORDS;
        memIntBuffer(frame.uploads.allocate((long) words * Integer.BYTES), words)
                .put(quads.words(), 0, words);
        buffer = frame.uploads.buffer();
        offset = frame.uploads.offset();
    }

    @Override
    public Met wanted(ViewShape shape) {
        Quads quads = quads();
        if (quads.count() == 0) return met;
        if (met == Met.NOTHING) met = Met.UNLIT;
        for (int i = 0; i < quads.lookCount() && met != Met.LIT; i++) {
            if (quads.look(i).lit()) met = Met.LIT;
        }
        return met;
    }

    @Override
    public void adopt(Met shape) {
        drawable = shape;
    }

    /** Returns what draws the quads in a pass. Set 0 is left bound, and the others are not. */
    public Consumer<PassContext> draws(ViewGraph g, Pass<PassContext> pass, PipelineSpec.Targets targets) {
        if (drawable == Met.NOTHING) return context -> {};
        LightingInputs lighting = g.lighting();
        List<String> litDefines = new ArrayList<>(lighting.defines());
        litDefines.add("LIT");
        boolean anyLit = drawable == Met.LIT;
        if (anyLit) lighting.usedBy(pass);
        long unlit = pipeline(List.of(), PipelineSpec.Depth.TEST, targets);
        long lit = anyLit ? pipeline(litDefines, PipelineSpec.Depth.TEST, targets) : unlit;
        long depth = pipeline(List.of("DEPTH"), PipelineSpec.Depth.TEST_AND_WRITE, targets);
        return context -> {
            view.bind(context.frame(), layout);
            if (anyLit) lighting.bind(context, layout);
            calls += draw(context, unlit, lit, false);
            // Only see-through meshes and particles follow, which the solid parts of quads must hide.
            if (hidesOthers(g)) calls += draw(context, depth, depth, false);
        };
    }

    /** Returns casters that draw the given ones, and then the quads. */
    public Casters casters(Casters meshes) {
        if (drawable != Met.LIT) return meshes;
        long pipeline = pipeline(
                List.of("SHADOW"),
                PipelineSpec.Depth.TEST_AND_WRITE,
                new PipelineSpec.Targets(List.of(), ViewGraph.DEPTH_FORMAT, 1));
        return new Casters() {
            @Override
            public void usedBy(Pass<PassContext> pass) {
                meshes.usedBy(pass);
            }

            @Override
            public void draw(PassContext context, int viewpoint) {
                meshes.draw(context, viewpoint);
                ViewQuads.this.draw(context, pipeline, pipeline, true);
            }
        };
    }

    /** Adds the last frame's draws in the view, shadows aside. */
    public void count(DrawCounts counts) {
        counts.calls += calls;
        counts.triangles += 2L * quads().count();
    }

    private boolean hidesOthers(ViewGraph g) {
        return g.split || services.scene().drawList().meshCount() > 0;
    }

    private Quads quads() {
        return services.scene().world().resource(Quads.class);
    }

    private long describe(Frame frame, Quads.Look look) {
        GpuTexture colours = services.residency().texture(frame, look.texture(), true);
        Asset<TextureData> normalMap = look.lit() ? look.normals() : null;
        GpuTexture normals = normalMap == null ? colours : services.residency().texture(frame, normalMap, false);
        if (colours == null || normals == null) return VK_NULL_HANDLE;
        long sampler = services.samplers().get(look.smooth() ? Sampler.SMOOTH : Sampler.PIXELATED);
        long set = frame.descriptors.allocate(setLayout);
        frame.descriptors.setTexture(set, 0, colours.view(), sampler);
        frame.descriptors.setTexture(set, 1, normals.view(), sampler);
        return set;
    }

    private long pipeline(List<String> defines, PipelineSpec.Depth depth, PipelineSpec.Targets targets) {
        return services.pipelines()
                .get(new PipelineSpec(
                        "quad.vert",
                        "quad.frag",
                        defines,
                        List.of(INSTANCES),
                        VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP,
                        depth,
                        PipelineSpec.Blend.PREMULTIPLIED,
                        targets,
                        layout));
    }

    /** Returns the number of draw calls. */
    private int draw(PassContext context, long unlit, long lit, boolean onlyCasters) {
        Quads quads = quads();
        if (quads.count() == 0) return 0;
        VkCommandBuffer commands = context.commands();
        vkCmdSetCullMode(commands, VK_CULL_MODE_NONE);
        DrawCommands.bindVertices(commands, 0, buffer, offset);
        long bound = VK_NULL_HANDLE;
        int drawn = 0;
        for (int batch = 0; batch < quads.batchCount(); batch++) {
            int index = quads.batchLook(batch);
            Quads.Look look = quads.look(index);
            if (sets[index] == VK_NULL_HANDLE || (onlyCasters && !look.casts())) continue;
            long wanted = look.lit() ? lit : unlit;
            if (wanted != bound) DrawCommands.bindPipeline(commands, wanted);
            bound = wanted;
            DrawCommands.bindSet(commands, layout, SharedSets.OWN, sets[index]);
            int first = quads.batchStart(batch);
            vkCmdDraw(commands, 4, quads.batchStart(batch + 1) - first, 0, first);
            drawn++;
        }
        return drawn;
    }
}
