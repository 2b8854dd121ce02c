package dev.basalt.render.vulkan.internal.scene;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_SRGB;

import dev.basalt.graphics.RenderStats;
import dev.basalt.render.vulkan.internal.device.Closer;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Frames;
import dev.basalt.render.vulkan.internal.device.Gpu;
import dev.basalt.render.vulkan.internal.device.GpuImage;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.device.Pipelines;
import dev.basalt.render.vulkan.internal.geometry.DrawCounts;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.residency.Placeholders;
import dev.basalt.render.vulkan.internal.residency.Residency;
import dev.basalt.render.vulkan.internal.view.Samplers;
import dev.basalt.render.vulkan.internal.view.Scene;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.render.vulkan.internal.view.SharedSets;
import dev.basalt.render.vulkan.internal.view.ViewShape;

/**
 * Draws a scene into an image of its own, the picture, which windows then show and screenshots read. Nothing here
 * depends on a swapchain's format or life.
 */
public final class SceneRenderer implements Owned {
    /** What nearly every swapchain has, so that presenting is a plain copy. */
    public static final int PICTURE_FORMAT = VK_FORMAT_B8G8R8A8_SRGB;

    /** How much one submission stages when a frame must wait for all of its uploads. */
    private static final long BULK_UPLOAD_BYTES = 64 << 20;
    /** How many frames a temporal still accumulates after a cut: one for each place of the jitter. */
    private static final int STILL_FRAMES = 8;

    private final Frames frames;
    private final Residency residency;
    private final Scene scene;
    private final Closer owned = new Closer();
    private final Subjects subjects;
    private final ViewRenderer main;
    private final ShapeChoice choice;
    private final DrawCounts inView = new DrawCounts();
    private final DrawCounts inShadows = new DrawCounts();
    private boolean skipped = true;

    public SceneRenderer(Gpu gpu, Frames frames, Pipelines pipelines, Residency residency, Scene scene) {
        this.frames = frames;
        this.residency = residency;
        this.scene = scene;
        Samplers samplers = owned.add(new Samplers(gpu));
        Placeholders placeholders = owned.add(new Placeholders(gpu, frames));
        subjects = Subjects.open(
                new Services(
                        gpu, frames, pipelines, residency, samplers, placeholders, new SharedSets(pipelines), scene),
                owned);
        main = owned.add(new ViewRenderer(subjects));
        choice = new ShapeChoice(gpu.software, scene);
    }

    /**
     * Begins a frame and records the scene. The caller submits the frame.
     *
     * @param whole whether to finish every upload first, instead of keeping to the frame's allowance
     * @param still whether the last frame's moment is drawn again for keeping, so that quality matters more than speed
     */
    public Frame draw(boolean whole, boolean still) {
        skipped = false;
        ViewShape shape = choice.shape(scene.camera(), still);
        int repeats = still && shape.temporal() ? STILL_FRAMES : 1;
        for (int i = 1; i < repeats; i++) {
            drawOnce(shape, whole, 0);
            frames.submit();
        }
        return drawOnce(shape, whole, still ? 0 : scene.time().dt());
    }

    private Frame drawOnce(ViewShape shape, boolean whole, float dt) {
        residency.beginFrame();
        subjects.geometry().beginFrame(whole);
        main.view.begin(scene.camera(), shape, scene.time().seconds(), dt);
        Frame frame;
        while (true) {
            frame = frames.begin();
            residency.allow(whole ? BULK_UPLOAD_BYTES : scene.settings().uploadBytesPerFrame(), whole);
            subjects.geometry().prepare(frame);
            subjects.lighting().prepare(frame, shape);
            main.prepare(frame);
            if (!whole || !residency.cutShort()) break;
            frames.submit();
        }
        residency.trim();
        main.record(frame);
        return frame;
    }

    /** Notes a frame that there was nowhere to show. */
    public void skipFrame(RenderStats stats) {
        skipped = true;
        stats.reportDraws(scene.drawList().meshCount(), 0, 0, 0);
        stats.reportMemory(residency.residentBytes(), 0);
        stats.reportTimes(scene.drawList().cullNanos(), 0, 0);
    }

    /** Whether the last frame is whole, and as good as a still would be. */
    public boolean lastFrameServesAsStill() {
        return !skipped
                && main.view.shape().equals(choice.shape(scene.camera(), true))
                && !residency.cutShort()
                && main.geometry.isComplete();
    }

    /** The last frame, ready for {@link Access#TRANSFER_READ}. A later frame may draw into another image. */
    public GpuImage picture() {
        return main.picture();
    }

    public void report(RenderStats stats) {
        inView.clear();
        inShadows.clear();
        main.geometry.count(inView, inShadows);
        stats.reportDraws(scene.drawList().meshCount(), inView.instances, inView.calls, inView.triangles);
        stats.reportMemory(residency.residentBytes(), residency.uploadedBytes());
    }

    /** How often the frame graph has been compiled. */
    public int graphsBuilt() {
        return main.graphsBuilt();
    }

    @Override
    public void close() {
        owned.close();
    }
}
