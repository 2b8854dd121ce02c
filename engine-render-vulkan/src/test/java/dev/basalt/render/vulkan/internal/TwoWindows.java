package dev.basalt.render.vulkan.internal;

import static org.lwjgl.vulkan.KHRSurface.vkDestroySurfaceKHR;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;

import dev.basalt.input.InputSink;
import dev.basalt.render.vulkan.internal.device.Closer;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Frames;
import dev.basalt.render.vulkan.internal.device.Gpu;
import dev.basalt.render.vulkan.internal.device.GpuImage;
import dev.basalt.render.vulkan.internal.device.GraphRunner;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.ValidationLog;
import dev.basalt.render.vulkan.internal.device.VulkanInstance;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.FrameGraph;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import dev.basalt.render.vulkan.internal.graph.Load;
import dev.basalt.render.vulkan.internal.scene.SceneRenderer;
import dev.basalt.render.vulkan.internal.window.Glfw;
import dev.basalt.render.vulkan.internal.window.GlfwWindow;
import dev.basalt.render.vulkan.internal.window.Presenter;
import dev.basalt.window.Window;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector4f;

/**
 * Shows one picture in two windows of different sizes, with one device and one submission a frame, until a line is
 * typed.
 */
final class TwoWindows {
    private TwoWindows() {}

    public static void main(String[] args) throws IOException {
        ValidationLog log = new ValidationLog();
        try (Closer owned = new Closer()) {
            List<GlfwWindow> windows = Stream.of(new Window("Small", 100, 80), new Window("Large", 300, 200))
                    .map(window -> owned.add(new GlfwWindow(window, ignoringSink(), null)))
                    .toList();
            VulkanInstance instance = owned.add(new VulkanInstance("test", Glfw.surfaceExtensions(), true, log));
            List<Long> surfaces = windows.stream()
                    .map(window -> window.createSurface(instance))
                    .toList();
            surfaces.forEach(surface -> owned.onClose(() -> vkDestroySurfaceKHR(instance.handle, surface, null)));
            Gpu gpu = owned.add(new Gpu(instance, surfaces.get(0)));
            Frames frames = owned.add(new Frames(gpu));

            ImageSpec spec = ImageSpec.of(100, 80, SceneRenderer.PICTURE_FORMAT);
            GpuImage picture = owned.add(GpuImage.allocate(
                    gpu, "picture", spec, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT));
            FrameGraph<PassContext> graph = new FrameGraph<>();
            GraphImage target = graph.importImage("picture", spec, Access.TRANSFER_READ, Access.TRANSFER_READ);
            graph.pass("clear").target(target, Load.clear(new Vector4f(0, 1, 0, 1)));
            GraphRunner runner = owned.add(new GraphRunner(gpu, graph)).bind(target, picture);
            List<Presenter> presenters = surfaces.stream()
                    .map(surface -> owned.add(new Presenter(gpu, surface)))
                    .toList();

            while (System.in.available() == 0) {
                windows.forEach(GlfwWindow::poll);
                Frame frame = frames.begin();
                runner.run(frame);
                presenters.forEach(presenter -> presenter.record(frame, picture, true));
                frames.submit();
                presenters.forEach(Presenter::present);
                windows.get(0).awaitRefresh();
            }
        }
        System.out.println("validation messages " + log.count());
    }

    private static InputSink ignoringSink() {
        return (InputSink) Proxy.newProxyInstance(
                TwoWindows.class.getClassLoader(), new Class<?>[] {InputSink.class}, (proxy, method, args) -> null);
    }
}
