package dev.basalt.render.vulkan.internal.window;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSwapchain.VK_ERROR_OUT_OF_DATE_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_SUBOPTIMAL_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkAcquireNextImageKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkQueuePresentKHR;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_SRGB;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.vkDestroySemaphore;

import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Frames;
import dev.basalt.render.vulkan.internal.device.Gpu;
import dev.basalt.render.vulkan.internal.device.GpuImage;
import dev.basalt.render.vulkan.internal.device.GraphRunner;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.Transfers;
import dev.basalt.render.vulkan.internal.device.Vk;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.FrameGraph;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkPresentInfoKHR;

/**
 * Shows pictures on one surface, and replaces its swapchain as the window changes. A frame may pass through any number
 * of presenters: call {@link #record} on each, submit, and then call {@link #present} on each.
 */
public final class Presenter implements Owned {
    /** A hidden window may never give an image; the game goes on without it. */
    private static final long ACQUIRE_TIMEOUT_NANOS = 250_000_000;

    private static final int NO_IMAGE = -1;

    /** A swapchain, what it was made for, and the graph that copies a picture into it. */
    private record Chain(
            Swapchain swapchain,
            ImageSpec pictureSpec,
            boolean vsync,
            GraphRunner graph,
            GraphImage picture,
            GraphImage screen) {}

    private final Gpu gpu;
    private final long surface;
    /** Used in turn. Beginning a frame waits for the one that last used the next of these. */
    private final long[] acquired = new long[Frames.IN_FLIGHT];

    private int turn;
    private @Nullable Chain chain;
    private boolean stale;
    private int image = NO_IMAGE;
    private long waitedNanos;

    /** Presents to a surface, which the caller destroys after closing this. */
    public Presenter(Gpu gpu, long surface) {
        this.gpu = gpu;
        this.surface = surface;
        Arrays.setAll(acquired, i -> Swapchain.semaphore(gpu));
    }

    /** Adds to the frame a copy of the picture into the window's next image, if it has one to give. */
    public void record(Frame frame, GpuImage picture, boolean vsync) {
        long start = System.nanoTime();
        image = NO_IMAGE;
        // A second try, or a window that is resized without pause would never be drawn.
        for (int attempt = 0; attempt < 2 && image == NO_IMAGE; attempt++) {
            if (chain == null || stale || chain.vsync != vsync || !chain.pictureSpec.equals(picture.spec)) {
                rebuild(picture.spec, vsync);
            }
            if (chain == null) break;
            acquire(chain.swapchain);
            if (!stale) break;
        }
        waitedNanos += System.nanoTime() - start;
        if (chain == null || image == NO_IMAGE) return;
        frame.presents(acquired[turn], chain.swapchain.rendered.getLong(image));
        turn = (turn + 1) % acquired.length;
        chain.graph
                .bind(chain.picture, picture)
                .bind(chain.screen, chain.swapchain.images.get(image))
                .run(frame);
    }

    /** Shows what {@link #record} copied, once the frame has been submitted. */
    public void present() {
        if (chain == null || image == NO_IMAGE) return;
        long start = System.nanoTime();
        try (MemoryStack stack = stackPush()) {
            VkPresentInfoKHR info = VkPresentInfoKHR.calloc(stack)
                    .sType$Default()
                    .pWaitSemaphores(stack.longs(chain.swapchain.rendered.getLong(image)))
                    .swapchainCount(1)
                    .pSwapchains(stack.longs(chain.swapchain.handle))
                    .pImageIndices(stack.ints(image));
            note(vkQueuePresentKHR(gpu.queue, info), "show a frame");
        }
        image = NO_IMAGE;
        waitedNanos += System.nanoTime() - start;
    }

    /** The total time spent waiting for the display. */
    public long waitedNanos() {
        return waitedNanos;
    }

    /** The number of images in the swapchain, or 0 while there is none. */
    public int imageCount() {
        return chain == null ? 0 : chain.swapchain.images.size();
    }

    private void acquire(Swapchain swapchain) {
        int[] index = new int[1];
        int result = vkAcquireNextImageKHR(
                gpu.device, swapchain.handle, ACQUIRE_TIMEOUT_NANOS, acquired[turn], VK_NULL_HANDLE, index);
        note(result, "get the window's next image");
        if (result == VK_SUCCESS || result == VK_SUBOPTIMAL_KHR) image = index[0];
    }

    private void note(int result, String action) {
        if (result == VK_ERROR_OUT_OF_DATE_KHR || result == VK_SUBOPTIMAL_KHR) stale = true;
        else Vk.check(result, action);
    }

    private void rebuild(ImageSpec pictureSpec, boolean vsync) {
        gpu.waitIdle();
        Swapchain fresh = Swapchain.create(
                gpu, surface, pictureSpec.width(), pictureSpec.height(), vsync, chain == null ? null : chain.swapchain);
        dropChain();
        stale = false;
        if (fresh == null) return;
        // The window may have been resized again since the picture's size was chosen. Scaling covers that one frame.
        boolean sameBits = fresh.spec.format() != VK_FORMAT_R8G8B8A8_SRGB
                && fresh.spec.withFormat(pictureSpec.format()).equals(pictureSpec);
        FrameGraph<PassContext> graph = new FrameGraph<>();
        GraphImage picture = graph.importImage("picture", pictureSpec, Access.TRANSFER_READ, Access.TRANSFER_READ);
        GraphImage screen = graph.importImage("window", fresh.spec, Access.ACQUIRED, Access.PRESENT);
        graph.pass("present")
                .read(picture, Access.TRANSFER_READ)
                .write(screen, Access.TRANSFER_WRITE)
                .records(context -> {
                    if (sameBits) Transfers.copy(context.commands(), context.image(picture), context.image(screen));
                    else Transfers.blit(context.commands(), context.image(picture), 0, context.image(screen), 0);
                });
        chain = new Chain(fresh, pictureSpec, vsync, new GraphRunner(gpu, graph), picture, screen);
    }

    private void dropChain() {
        if (chain == null) return;
        chain.graph.close();
        chain.swapchain.close();
        chain = null;
    }

    @Override
    public void close() {
        gpu.waitIdle();
        dropChain();
        for (long semaphore : acquired) vkDestroySemaphore(gpu.device, semaphore, null);
    }
}
