package dev.basalt.render.vulkan.internal.scene;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.vkCmdCopyImage;

import dev.basalt.camera.ActiveCamera;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.GpuImage;
import dev.basalt.render.vulkan.internal.device.GraphRunner;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.FrameGraph;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import dev.basalt.render.vulkan.internal.graph.Load;
import dev.basalt.render.vulkan.internal.view.Services;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkImageCopy;

/** Copies the pictures of several views into their places in one. */
final class Compositor implements Owned {
    private record Built(List<GpuImage> sources, GpuImage picture, GraphRunner runner) implements Owned {
        @Override
        public void close() {
            runner.close();
            picture.close();
        }
    }

    private final Services services;
    private List<ViewRenderer> views = List.of();
    private @Nullable Built built;

    Compositor(Services services) {
        this.services = services;
    }

    /** Records the copies, bottom view first, and returns the picture, ready for {@link Access#TRANSFER_READ}. */
    GpuImage compose(Frame frame, List<ViewRenderer> drawn, int width, int height) {
        views = drawn;
        GpuImage first = drawn.get(0).picture();
        if (drawn.size() == 1 && first.spec.width() == width && first.spec.height() == height) {
            discard();
            return first;
        }
        if (built == null || !serves(built, width, height)) {
            discard();
            built = build(ImageSpec.of(width, height, SceneRenderer.PICTURE_FORMAT));
        }
        built.runner.run(frame);
        return built.picture;
    }

    private boolean serves(Built graph, int width, int height) {
        boolean same = graph.picture.spec.width() == width
                && graph.picture.spec.height() == height
                && graph.sources.size() == views.size();
        for (int i = 0; same && i < views.size(); i++) {
            same = graph.sources.get(i) == views.get(i).picture();
        }
        return same;
    }

    private void discard() {
        if (built != null) services.frames().retire(built);
        built = null;
    }

    private Built build(ImageSpec spec) {
        FrameGraph<PassContext> graph = new FrameGraph<>();
        Access read = Access.TRANSFER_READ;
        GraphImage whole = graph.importImage("whole picture", spec, read, read);
        graph.pass("clear picture").target(whole, Load.clear(new Vector4f(0, 0, 0, 1)));
        List<GpuImage> sources = views.stream().map(ViewRenderer::picture).toList();
        List<GraphImage> parts = new ArrayList<>();
        for (int i = 0; i < sources.size(); i++) {
            int index = i;
            GraphImage part = graph.importImage("view " + i, sources.get(i).spec, read, read);
            parts.add(part);
            graph.pass("place view " + i)
                    .read(part, read)
                    .modify(whole, Access.TRANSFER_WRITE)
                    .records(context -> place(
                            context.commands(),
                            context.image(part),
                            context.image(whole),
                            views.get(index).view.camera()));
        }
        int usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT
                | VK_IMAGE_USAGE_TRANSFER_SRC_BIT
                | VK_IMAGE_USAGE_TRANSFER_DST_BIT
                | VK_IMAGE_USAGE_SAMPLED_BIT;
        GpuImage picture = GpuImage.allocate(services.gpu(), whole.name, spec, usage);
        try {
            GraphRunner runner = new GraphRunner(services.gpu(), graph).bind(whole, picture);
            for (int i = 0; i < parts.size(); i++) runner.bind(parts.get(i), sources.get(i));
            return new Built(sources, picture, runner);
        } catch (RuntimeException e) {
            picture.close();
            throw e;
        }
    }

    private static void place(VkCommandBuffer commands, GpuImage part, GpuImage whole, ActiveCamera camera) {
        try (MemoryStack stack = stackPush()) {
            VkImageCopy.Buffer region = VkImageCopy.calloc(1, stack);
            region.srcSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
            region.dstSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
            region.dstOffset().set(camera.left(), camera.top(), 0);
            region.extent().set(part.spec.width(), part.spec.height(), 1);
            vkCmdCopyImage(
                    commands,
                    part.handle,
                    Access.TRANSFER_READ.layout,
                    whole.handle,
                    Access.TRANSFER_WRITE.layout,
                    region);
        }
    }

    @Override
    public void close() {
        if (built != null) built.close();
    }
}
