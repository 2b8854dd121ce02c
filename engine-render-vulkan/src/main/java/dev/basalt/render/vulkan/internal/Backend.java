package dev.basalt.render.vulkan.internal;

import static org.lwjgl.vulkan.KHRSurface.vkDestroySurfaceKHR;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.TextureData;
import dev.basalt.ecs.Resource;
import dev.basalt.ecs.World;
import dev.basalt.graphics.internal.shared.FrameStats;
import dev.basalt.input.Devices;
import dev.basalt.input.InputSink;
import dev.basalt.render.vulkan.internal.device.Closer;
import dev.basalt.render.vulkan.internal.device.DiskCache;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Frames;
import dev.basalt.render.vulkan.internal.device.Gpu;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.device.Pipelines;
import dev.basalt.render.vulkan.internal.device.ValidationLog;
import dev.basalt.render.vulkan.internal.device.VulkanInstance;
import dev.basalt.render.vulkan.internal.graph.CompiledGraph;
import dev.basalt.render.vulkan.internal.graph.Diagram;
import dev.basalt.render.vulkan.internal.residency.Residency;
import dev.basalt.render.vulkan.internal.scene.SceneRenderer;
import dev.basalt.render.vulkan.internal.scene.Screenshot;
import dev.basalt.render.vulkan.internal.view.Scene;
import dev.basalt.render.vulkan.internal.window.Glfw;
import dev.basalt.render.vulkan.internal.window.GlfwWindow;
import dev.basalt.render.vulkan.internal.window.Presenter;
import dev.basalt.render.vulkan.internal.window.SideWindows;
import dev.basalt.window.Window;
import dev.basalt.window.internal.shared.Desktop;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Everything that a running renderer owns, opened in order and closed in reverse, also after a failed start. */
@Resource(local = true)
final class Backend implements Owned {
    private static final Logger LOG = LoggerFactory.getLogger(Backend.class);

    private final Closer owned = new Closer();
    private final List<CompiledGraph<?>> lastGraphs = new ArrayList<>();
    private final Supplier<String> diagram = this::diagram;
    private final App app;
    private final ValidationLog validation;
    private final Scene scene;
    private final Gpu gpu;
    private final Pipelines pipelines;
    private final Frames frames;
    private final SceneRenderer renderer;
    // Both are null offscreen.
    private final @Nullable GlfwWindow window;
    private final @Nullable Presenter presenter;
    /** Null unless an editor hosts the game. */
    private final @Nullable Desktop desktop;

    private final @Nullable SideWindows sides;
    private boolean hasPicture;

    private boolean paced;
    private long lastFrameEnd;

    Backend(App app, ValidationLog validation) {
        this.app = app;
        this.validation = validation;
        World world = app.world();
        scene = new Scene(world);
        desktop = world.hasResource(Desktop.class) ? world.resource(Desktop.class) : null;
        InputSink input = desktop == null
                ? world.resource(Devices.class).sink()
                : desktop.main().input();
        try {
            boolean windowed = app.options().mode() == LaunchOptions.Mode.WINDOW;
            window = windowed ? owned.add(new GlfwWindow(mainWindow(), input, null)) : null;
            List<String> extensions = windowed ? Glfw.surfaceExtensions() : List.of();
            VulkanInstance instance = owned.add(new VulkanInstance(
                    app.info().name(), extensions, app.options().validate(), validation));
            long surface = window == null ? VK_NULL_HANDLE : window.createSurface(instance);
            if (windowed) owned.onClose(() -> vkDestroySurfaceKHR(instance.handle, surface, null));
            gpu = owned.add(new Gpu(instance, surface));
            LOG.debug("Drawing with {}", gpu.name);
            world.resource(FrameStats.class).device = gpu.name;

            AssetManager assets = world.resource(AssetManager.class);
            assets.textureFormats(Residency.compressedFormats(gpu));
            pipelines = owned.add(
                    new Pipelines(gpu, new DiskCache(app.info().cacheFolder().resolve("shaders"))));
            frames = owned.add(new Frames(gpu));
            renderer = owned.add(
                    new SceneRenderer(gpu, frames, pipelines, owned.add(new Residency(gpu, frames, assets)), scene));
            presenter = windowed ? owned.add(new Presenter(gpu, surface)) : null;
            sides = window != null && desktop != null ? owned.add(new SideWindows(gpu, desktop, window)) : null;
            owned.onClose(gpu::waitIdle);
        } catch (RuntimeException | Error e) {
            owned.close();
            throw e;
        }
    }

    private Window mainWindow() {
        return desktop == null
                ? app.world().resource(Window.class)
                : desktop.main().state();
    }

    void pollEvents() {
        Window state = mainWindow();
        if (window == null) {
            state.sink().framebuffer(state.width(), state.height(), 1);
            return;
        }
        if (sides != null) sides.apply();
        window.poll();
        if (sides != null) sides.report();
        if (state.closeRequested() && state.quitsOnClose()) app.quit();
    }

    void drawFrame() {
        Window state = mainWindow();
        FrameStats stats = app.world().resource(FrameStats.class);
        if (state.minimized()) {
            renderer.skipFrame(stats);
            return;
        }
        long start = System.nanoTime();
        long waitedBefore = waitedNanos();
        frames.timePasses(stats.timesPasses());
        Frame frame = renderer.draw(presenter == null && !paced, false);
        if (presenter != null) presenter.record(frame, renderer.screen(), state.vsync());
        if (sides != null) sides.record(frame, renderer::screenOf);
        frames.submit();
        hasPicture = true;
        if (presenter != null) presenter.present();
        if (sides != null) sides.present();
        renderer.finishPicking();
        long waited = waitedNanos() - waitedBefore;
        long end = System.nanoTime();
        if (window != null && lastFrameEnd != 0) renderer.noteFrame(end - lastFrameEnd, waited);
        lastFrameEnd = end;
        if (window != null && state.vsync() && gpu.software) waited += window.awaitRefresh();
        renderer.report(stats);
        lastGraphs.clear();
        lastGraphs.addAll(frames.graphs());
        stats.passNanos = frames.passNanos();
        stats.frameGraph = diagram;
        stats.cpuNanos = scene.drawList().cullNanos() + System.nanoTime() - start - waited;
        stats.waitNanos = waited;
    }

    void saveScreenshot(Path file) {
        if (!renderer.lastFrameServesAsStill()) {
            renderer.draw(true, true);
            frames.submit();
        }
        saveLastFrame(file);
    }

    /** Saves the picture as a player saw it. */
    void saveLastFrame(Path file) {
        Screenshot.save(gpu, frames, renderer.screen(), file);
        // The device has now finished, so its counts are this frame's.
        renderer.report(app.world().resource(FrameStats.class));
    }

    Optional<TextureData> thumbnail(int maxSide) {
        return hasPicture
                ? Optional.of(Screenshot.thumbnail(gpu, frames, renderer.picture(), maxSide))
                : Optional.empty();
    }

    ValidationLog validation() {
        return validation;
    }

    /** Makes offscreen frames leave out what is not ready, as a window's do. */
    void paceLikeAWindow() {
        paced = true;
    }

    Pipelines pipelines() {
        return pipelines;
    }

    Gpu gpu() {
        return gpu;
    }

    SceneRenderer renderer() {
        return renderer;
    }

    @Nullable
    Presenter presenter() {
        return presenter;
    }

    private String diagram() {
        return Diagram.of(lastGraphs, app.world().resource(FrameStats.class).passNanos());
    }

    private long waitedNanos() {
        return frames.waitedNanos() + (presenter == null ? 0 : presenter.waitedNanos());
    }

    @Override
    public void close() {
        owned.close();
    }
}
