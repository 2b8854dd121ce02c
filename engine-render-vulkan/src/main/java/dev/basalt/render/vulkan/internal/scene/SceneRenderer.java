package dev.basalt.render.vulkan.internal.scene;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_SRGB;

import dev.basalt.camera.ActiveCamera;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.World;
import dev.basalt.graphics.internal.shared.FrameStats;
import dev.basalt.graphics.internal.shared.Outlines;
import dev.basalt.graphics.internal.shared.PickRequests;
import dev.basalt.render.vulkan.internal.device.Closer;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Frames;
import dev.basalt.render.vulkan.internal.device.Gpu;
import dev.basalt.render.vulkan.internal.device.GpuImage;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.device.Pipelines;
import dev.basalt.render.vulkan.internal.geometry.DrawCounts;
import dev.basalt.render.vulkan.internal.geometry.Outlining;
import dev.basalt.render.vulkan.internal.geometry.Picking;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.overlay.OverlayPass;
import dev.basalt.render.vulkan.internal.overlay.ToolPictures;
import dev.basalt.render.vulkan.internal.residency.Placeholders;
import dev.basalt.render.vulkan.internal.residency.Residency;
import dev.basalt.render.vulkan.internal.sprites.CanvasScaler;
import dev.basalt.render.vulkan.internal.view.Samplers;
import dev.basalt.render.vulkan.internal.view.Scene;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.render.vulkan.internal.view.SharedSets;
import dev.basalt.render.vulkan.internal.view.View;
import dev.basalt.render.vulkan.internal.view.ViewShape;
import dev.basalt.window.internal.shared.Desktop;
import dev.basalt.window.internal.shared.ToolWindow;
import java.util.Objects;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Draws a scene into an image of its own, the picture, which windows then show and screenshots read. Nothing here
 * depends on a swapchain's format or life.
 */
public final class SceneRenderer implements Owned {
    /** What nearly every swapchain has, so that presenting is a plain copy. */
    public static final int PICTURE_FORMAT = VK_FORMAT_B8G8R8A8_SRGB;

    /** How much one submission stages when a frame must wait for all of its uploads. */
    private static final long BULK_UPLOAD_BYTES = 64 << 20;

    private final Frames frames;
    private final Pipelines pipelines;
    private final Residency residency;
    private final Scene scene;
    private final Closer owned = new Closer();
    private final Subjects subjects;
    private final ShapeChoice choice;
    private final CameraViews views;
    private final ProbeCapture probes;
    private final Compositor compositor;
    private final CanvasScaler canvas;
    private final OverlayPass overlay;
    // Both are null without an editor.
    private final @Nullable ToolPictures tools;
    private final @Nullable Outlining outlining;
    private final Vector2f pickedAt = new Vector2f();
    private final DrawCounts inView = new DrawCounts();
    private final DrawCounts inShadows = new DrawCounts();
    private boolean skipped = true;
    private @Nullable GpuImage picture;
    /** Made when it is first needed. */
    private @Nullable Picking picking;
    /** Whether the frame that was last recorded answers a request to pick. */
    private boolean picks;

    public SceneRenderer(Gpu gpu, Frames frames, Pipelines pipelines, Residency residency, Scene scene) {
        this.frames = frames;
        this.pipelines = pipelines;
        this.residency = residency;
        this.scene = scene;
        try {
            Samplers samplers = owned.add(new Samplers(gpu));
            Placeholders placeholders = owned.add(new Placeholders(gpu, frames));
            Services services = new Services(
                    gpu, frames, pipelines, residency, samplers, placeholders, new SharedSets(pipelines), scene);
            subjects = Subjects.open(services, owned);
            choice = new ShapeChoice(gpu.software, scene);
            views = owned.add(new CameraViews(subjects, choice));
            probes = owned.add(new ProbeCapture(subjects));
            compositor = owned.add(new Compositor(services));
            canvas = owned.add(new CanvasScaler(services));
            overlay = owned.add(new OverlayPass(services));
            World world = scene.world();
            tools = world.hasResource(Desktop.class)
                    ? owned.add(new ToolPictures(services, world.resource(Desktop.class)))
                    : null;
            outlining = world.hasResource(Outlines.class)
                    ? owned.add(new Outlining(
                            subjects.geometry(), views.main.view, world.resource(Outlines.class), PICTURE_FORMAT))
                    : null;
        } catch (RuntimeException e) {
            gpu.waitIdle();
            owned.close();
            throw e;
        }
    }

    /**
     * Begins a frame and records the scene. The caller submits the frame.
     *
     * @param whole whether to finish every upload first, instead of keeping to the frame's allowance
     * @param still whether the last frame's moment is drawn again for keeping, so that quality matters more than speed
     */
    public Frame draw(boolean whole, boolean still) {
        skipped = false;
        Frame frame = drawOnce(whole, still);
        for (int i = 1;
                i < View.SETTLING_FRAMES
                        && still
                        && views.all.stream().anyMatch(each -> each.view.shape().temporal() || !each.view.isSettled());
                i++) {
            frames.submit();
            frame = drawOnce(whole, true);
        }
        return frame;
    }

    /** Answers a request to pick, after the frame has been submitted. */
    public void finishPicking() {
        if (!picks) return;
        picks = false;
        frames.finishAll();
        Objects.requireNonNull(picking).answer(scene.world().resource(PickRequests.class));
    }

    private Frame drawOnce(boolean whole, boolean still) {
        // The first frame is the end of loading, and there is no older graph to draw with.
        pipelines.beginFrame(whole || picture == null);
        if (picture == null && !whole) choice.startWindow(scene.camera());
        subjects.geometry().beginFrame(whole, choice.coarseness(still));
        residency.beginFrame();
        Frame frame = beginSubmission(whole);
        ViewShape shape = choice.shape(scene.camera(), still);
        subjects.lighting().noteContent(shape);
        views.begin(still, still ? 0 : scene.time().dt());
        for (boolean first = true; ; first = false) {
            views.prepareTargets(frame);
            overlay.prepare(frame);
            if (tools != null) tools.prepare(frame);
            subjects.lighting().prepare(frame, shape);
            probes.drawFace(frame, shape, first);
            for (int i = 0; i < views.all.size(); i++) views.all.get(i).prepare(frame);
            if (!whole || (!residency.cutShort() && probes.settled())) break;
            frames.submit();
            frame = beginSubmission(whole);
        }
        picks = !still && preparePicking(frame);
        if (outlining != null) outlining.prepare(frame);
        residency.trim();
        views.record(frame);
        if (picks) Objects.requireNonNull(picking).record(frame);
        if (outlining != null) outlining.record(frame, views.main.picture());
        picture = compositor.compose(
                frame, views.onScreen, views.cameras().width(), views.cameras().height());
        picture = canvas.scale(frame, picture);
        overlay.record(frame, picture);
        if (tools != null) tools.record(frame, picture);
        return frame;
    }

    private Frame beginSubmission(boolean whole) {
        Frame frame = frames.begin();
        residency.allow(whole ? BULK_UPLOAD_BYTES : scene.settings().uploadBytesPerFrame(), whole);
        subjects.geometry().prepare(frame);
        return frame;
    }

    private boolean preparePicking(Frame frame) {
        PickRequests picker = scene.world().resource(PickRequests.class);
        if (!picker.poll(pickedAt)) return false;
        ActiveCamera camera = views.cameras().at(pickedAt.x, pickedAt.y);
        for (ViewRenderer renderer : views.onScreen) {
            if (renderer.view.camera() != camera) continue;
            if (picking == null && !pipelines.ready(() -> Picking.requestPipelines(subjects.geometry()))) return false;
            if (picking == null) picking = owned.add(new Picking(subjects.geometry()));
            return picking.prepare(frame, renderer.view, pickedAt.x, pickedAt.y);
        }
        picker.report(Entities.NONE, new Vector3f());
        return false;
    }

    /** Notes the time of a frame in a window, and how much of that it waited for the device. */
    public void noteFrame(long frameNanos, long waitedNanos) {
        // An old graph says nothing of what the new one will cost.
        if (pipelines.noneMissed()) choice.noteFrame(frameNanos, waitedNanos);
    }

    /** Notes a frame that there was nowhere to show. */
    public void skipFrame(FrameStats stats) {
        skipped = true;
        inView.clear();
        inShadows.clear();
        reportCounts(stats);
        stats.uploadedBytes = 0;
        stats.instanceBytes = 0;
        stats.cpuNanos = scene.drawList().cullNanos();
        stats.waitNanos = 0;
    }

    /** Whether the last frame is whole, and as good as a still would be. */
    public boolean lastFrameServesAsStill() {
        return !skipped && pipelines.noneMissed() && views.serveAsStill() && probes.settled() && !residency.cutShort();
    }

    /** The last frame, ready for {@link Access#TRANSFER_READ}. A later frame may draw into another image. */
    public GpuImage picture() {
        return Objects.requireNonNull(picture, "Nothing has been drawn");
    }

    /** What the main window shows: the picture, or the editor around it. */
    public GpuImage screen() {
        return tools == null ? picture() : tools.main();
    }

    /** What one of an editor's windows shows. */
    public GpuImage screenOf(ToolWindow window) {
        return Objects.requireNonNull(tools).of(window);
    }

    public void report(FrameStats stats) {
        ViewShape shape = views.main.view.shape();
        stats.quality = shape.quality();
        stats.renderScale = (float) shape.renderWidth() / shape.width();
        inView.clear();
        inShadows.clear();
        for (int i = 0; i < views.all.size(); i++) {
            views.all.get(i).geometry.count(inView, inShadows);
            views.all.get(i).quads.count(inView);
        }
        reportCounts(stats);
        stats.uploadedBytes = residency.uploadedBytes();
        stats.instanceBytes = subjects.geometry().instanceBytes();
    }

    private void reportCounts(FrameStats stats) {
        stats.meshes = scene.drawList().meshCount();
        stats.drawn = inView.instances;
        stats.drawCalls = inView.calls;
        stats.triangles = inView.triangles;
        stats.shadowCasters = inShadows.instances;
        stats.shadowTriangles = inShadows.triangles;
        stats.residentBytes = residency.residentBytes();
        stats.textureBytes = residency.textureBytes();
        stats.deviceBytes = subjects.services().gpu().allocatedBytes();
    }

    /** How often the frame graph has been compiled. */
    public int graphsBuilt() {
        return views.main.graphsBuilt();
    }

    @Override
    public void close() {
        owned.close();
    }
}
