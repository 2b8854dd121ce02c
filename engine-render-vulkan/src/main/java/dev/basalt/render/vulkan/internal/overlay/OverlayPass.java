package dev.basalt.render.vulkan.internal.overlay;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memIntBuffer;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT32;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
import static org.lwjgl.vulkan.VK10.vkCmdBindIndexBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexed;
import static org.lwjgl.vulkan.VK10.vkCmdPushConstants;
import static org.lwjgl.vulkan.VK10.vkCmdSetScissor;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Material;
import dev.basalt.asset.Sampler;
import dev.basalt.asset.TextureData;
import dev.basalt.graphics.internal.shared.Overlay;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.GpuImage;
import dev.basalt.render.vulkan.internal.device.GraphRunner;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.device.Pipelines;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.FrameGraph;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import dev.basalt.render.vulkan.internal.graph.Load;
import dev.basalt.render.vulkan.internal.residency.GpuTexture;
import dev.basalt.render.vulkan.internal.view.DrawCommands;
import dev.basalt.render.vulkan.internal.view.Samplers;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.window.internal.shared.Desktop;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkRect2D;

/** Draws the {@link Overlay}, a batch to a call. It is a graph of its own, which follows all views. */
public final class OverlayPass implements Owned {
    private static final Sampler PIXELATED = Sampler.PIXELATED.wrap(Sampler.Wrap.CLAMP);
    private static final PipelineSpec.VertexStream VERTICES = new PipelineSpec.VertexStream(
            Overlay.VERTEX_INTS * Integer.BYTES,
            false,
            List.of(
                    PipelineSpec.Attribute.floats(0, 2, 0),
                    PipelineSpec.Attribute.floats(1, 2, 2),
                    new PipelineSpec.Attribute(2, VK_FORMAT_R8G8B8A8_UNORM, 4 * Float.BYTES)));

    private record Built(GpuImage picture, @Nullable GpuImage game, GraphRunner runner) implements Owned {
        @Override
        public void close() {
            runner.close();
        }
    }

    private final Services services;
    private final Supplier<Overlay> source;
    private final long setLayout;
    private final long layout;
    /** Each batch's image view, or the null handle while its texture is on its way. */
    private final LongArrayList images = new LongArrayList();

    private @Nullable Built built;

    /** Draws the game's overlay. */
    public OverlayPass(Services services) {
        this(services, () -> services.scene().world().resource(Overlay.class));
    }

    OverlayPass(Services services, Supplier<Overlay> source) {
        this.source = source;
        this.services = services;
        setLayout = services.pipelines().setLayout(VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER);
        layout = services.pipelines().layout(2 * Float.BYTES, setLayout);
    }

    /** Asks for the textures. */
    public void prepare(Frame frame) {
        images.clear();
        Overlay overlay = overlay();
        for (int i = 0; i < overlay.batchCount(); i++) {
            Asset<TextureData> asset = overlay.batch(i).texture;
            GpuTexture texture = asset == null || asset.equals(Desktop.GAME)
                    ? services.placeholders().forSlot(Material.Slot.BASE_COLOR)
                    : services.residency().texture(frame, asset, true);
            images.add(texture == null ? VK_NULL_HANDLE : texture.view());
        }
    }

    /** Draws over a picture, which is ready for {@link Access#TRANSFER_READ} before and after. */
    public void record(Frame frame, GpuImage picture) {
        record(frame, picture, null);
    }

    /** Given the game's picture, it clears its own first, and shows the game's as {@link Desktop#GAME}. */
    void record(Frame frame, GpuImage picture, @Nullable GpuImage game) {
        if (built != null && (built.picture != picture || built.game != game)) {
            services.frames().retire(built);
            built = null;
        }
        if (images.isEmpty() && game == null) return;
        boolean waits = game != null || built != null;
        if (!waits && !services.pipelines().ready(() -> pipeline(picture.spec, PipelineSpec.Blend.ALPHA))) return;
        if (built == null) built = build(picture, game);
        built.runner.run(frame);
    }

    private Built build(GpuImage picture, @Nullable GpuImage game) {
        FrameGraph<PassContext> graph = new FrameGraph<>();
        GraphImage screen = graph.importImage("window", picture.spec, Access.TRANSFER_READ, Access.TRANSFER_READ);
        long blending = pipeline(screen.spec, PipelineSpec.Blend.ALPHA);
        if (game == null) {
            graph.pass("overlay")
                    .target(screen, Load.KEEP)
                    .records(context -> draw(context.frame(), blending, blending, screen.spec));
            return new Built(picture, null, new GraphRunner(services.gpu(), graph).bind(screen, picture));
        }
        // The alpha of a finished picture is not its opacity.
        long opaque = pipeline(screen.spec, PipelineSpec.Blend.OFF);
        GraphImage shown = graph.importImage("game", game.spec, Access.TRANSFER_READ, Access.TRANSFER_READ);
        graph.pass("editor")
                .read(shown, Access.FRAGMENT_SAMPLED)
                .target(screen, Load.clear(new Vector4f(0, 0, 0, 1)))
                .records(context -> draw(context.frame(), blending, opaque, screen.spec));
        return new Built(
                picture,
                game,
                new GraphRunner(services.gpu(), graph).bind(screen, picture).bind(shown, game));
    }

    private long pipeline(ImageSpec screen, PipelineSpec.Blend blend) {
        return services.pipelines()
                .get(new PipelineSpec(
                        "overlay.vert",
                        "overlay.frag",
                        List.of(),
                        List.of(VERTICES),
                        VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST,
                        PipelineSpec.Depth.OFF,
                        blend,
                        new PipelineSpec.Targets(List.of(screen.format()), VK_FORMAT_UNDEFINED, 1),
                        layout));
    }

    private void draw(Frame frame, long blending, long opaque, ImageSpec screen) {
        if (images.isEmpty()) return;
        GpuImage game = Objects.requireNonNull(built).game;
        long bound = VK_NULL_HANDLE;
        Overlay overlay = overlay();
        VkCommandBuffer commands = frame.commands;
        stage(frame, overlay.vertices(), overlay.vertexCount() * Overlay.VERTEX_INTS);
        DrawCommands.bindVertices(commands, 0, frame.uploads.buffer(), frame.uploads.offset());
        stage(frame, overlay.indices(), overlay.indexCount());
        vkCmdBindIndexBuffer(commands, frame.uploads.buffer(), frame.uploads.offset(), VK_INDEX_TYPE_UINT32);
        try (MemoryStack stack = stackPush()) {
            vkCmdPushConstants(commands, layout, Pipelines.STAGES, 0, stack.floats(screen.width(), screen.height()));
            VkRect2D.Buffer scissor = VkRect2D.calloc(1, stack);
            for (int i = 0; i < images.size(); i++) {
                Overlay.Batch batch = overlay.batch(i);
                int left = Math.max(0, batch.left), right = Math.min(screen.width(), batch.right);
                int top = Math.max(0, batch.top), bottom = Math.min(screen.height(), batch.bottom);
                if (images.getLong(i) == VK_NULL_HANDLE || right <= left || bottom <= top) continue;
                scissor.offset().set(left, top);
                scissor.extent().set(right - left, bottom - top);
                vkCmdSetScissor(commands, 0, scissor);
                long set = frame.descriptors.allocate(setLayout);
                long sampler = services.samplers().get(batch.pixelated ? PIXELATED : Samplers.CLAMPED);
                GpuImage shown = Desktop.GAME.equals(batch.texture) ? game : null;
                long pipeline = shown == null ? blending : opaque;
                if (pipeline != bound) DrawCommands.bindPipeline(commands, pipeline);
                bound = pipeline;
                frame.descriptors.setTexture(set, 0, shown == null ? images.getLong(i) : shown.view(), sampler);
                DrawCommands.bindSet(commands, layout, 0, set);
                vkCmdDrawIndexed(commands, batch.indexCount, 1, batch.firstIndex, 0, 0);
            }
        }
    }

    private static void stage(Frame frame, int[] values, int count) {
        memIntBuffer(frame.uploads.allocate((long) count * Integer.BYTES), count)
                .put(values, 0, count);
    }

    private Overlay overlay() {
        return source.get();
    }

    @Override
    public void close() {
        if (built != null) built.close();
    }
}
