package dev.basalt.render.vulkan.internal.scene;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_SRGB;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16B16A16_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLE_COUNT_1_BIT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLE_COUNT_4_BIT;

import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.RenderStats;
import dev.basalt.graphics.ToneMapping;
import dev.basalt.render.vulkan.internal.device.Closer;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Frames;
import dev.basalt.render.vulkan.internal.device.Gpu;
import dev.basalt.render.vulkan.internal.device.GpuImage;
import dev.basalt.render.vulkan.internal.device.GraphRunner;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.Pipelines;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.FrameGraph;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import dev.basalt.render.vulkan.internal.residency.Placeholders;
import dev.basalt.render.vulkan.internal.residency.Residency;
import java.util.Objects;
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

    /** Everything that the frame graph depends on. */
    private record Shape(int width, int height, int samples, ToneMapping curve, boolean exposed) {}

    /** A graph and the picture that it draws. */
    private record Built(Shape shape, GpuImage picture, GraphRunner graph) implements Owned {
        @Override
        public void close() {
            graph.close();
            picture.close();
        }
    }

    private final Gpu gpu;
    private final Frames frames;
    private final Residency residency;
    private final Scene scene;
    private final Closer owned = new Closer();
    private final MeshDraws meshes;
    private final WorldPass world;
    private final ToneMapPass toneMap;
    private @Nullable Built built;
    private int graphsBuilt;
    private boolean skipped;

    public SceneRenderer(Gpu gpu, Frames frames, Pipelines pipelines, Residency residency, Scene scene) {
        this.gpu = gpu;
        this.frames = frames;
        this.residency = residency;
        this.scene = scene;
        Samplers samplers = owned.add(new Samplers(gpu));
        Placeholders placeholders = owned.add(new Placeholders(gpu, frames));
        ViewUniforms view = new ViewUniforms(gpu, pipelines);
        meshes = new MeshDraws(
                pipelines, residency, new MaterialSets(pipelines, residency, placeholders, samplers), view);
        world = new WorldPass(scene, pipelines, view, meshes);
        toneMap = new ToneMapPass(scene, pipelines, samplers);
    }

    /**
     * Begins a frame and records the scene. The caller submits the frame.
     *
     * @param whole whether to finish every upload first, instead of keeping to the frame's allowance
     * @param still whether the picture is for keeping, so that quality matters more than speed
     */
    public Frame draw(boolean whole, boolean still) {
        skipped = false;
        residency.beginFrame();
        Frame frame;
        while (true) {
            frame = frames.begin();
            residency.allow(whole ? BULK_UPLOAD_BYTES : scene.settings().uploadBytesPerFrame());
            world.prepare(frame);
            if (!whole || !residency.cutShort()) break;
            frames.submit();
        }
        residency.trim();
        graphFor(shape(still)).run(frame);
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
        return !skipped && built != null && built.shape.equals(shape(true)) && !residency.cutShort();
    }

    /** The last frame, ready for {@link Access#TRANSFER_READ}. A later frame may draw into another image. */
    public GpuImage picture() {
        return Objects.requireNonNull(built, "Nothing has been drawn").picture;
    }

    public void report(RenderStats stats) {
        stats.reportDraws(scene.drawList().meshCount(), meshes.drawn, meshes.drawCalls, meshes.triangles);
        stats.reportMemory(residency.residentBytes(), residency.uploadedBytes());
    }

    /** How often the frame graph has been compiled. */
    public int graphsBuilt() {
        return graphsBuilt;
    }

    private Shape shape(boolean still) {
        GraphicsSettings settings = scene.settings();
        boolean smooth = switch (settings.antiAliasing()) {
            case AUTO -> still || !gpu.software;
            case MSAA -> true;
            case OFF -> false;
        };
        // Every device can take four samples of colour and depth.
        int samples = smooth ? VK_SAMPLE_COUNT_4_BIT : VK_SAMPLE_COUNT_1_BIT;
        return new Shape(
                scene.camera().width(),
                scene.camera().height(),
                samples,
                settings.toneMapping(),
                settings.exposure() != 1);
    }

    private GraphRunner graphFor(Shape shape) {
        if (built != null && built.shape.equals(shape)) return built.graph;
        if (built != null) frames.retire(built);
        built = null;

        FrameGraph<PassContext> graph = new FrameGraph<>();
        ImageSpec spec = ImageSpec.of(shape.width, shape.height, PICTURE_FORMAT);
        GraphImage picture = graph.importImage("picture", spec, Access.TRANSFER_READ, Access.TRANSFER_READ);
        if (shape.curve == ToneMapping.NONE && !shape.exposed) {
            world.declare(graph, picture, shape.samples);
        } else {
            GraphImage light = graph.image("scene light", spec.withFormat(VK_FORMAT_R16G16B16A16_SFLOAT));
            world.declare(graph, light, shape.samples);
            toneMap.declare(graph, light, picture, shape.curve);
        }
        GpuImage image = GpuImage.allocate(
                gpu, picture.name, spec, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT);
        try {
            built = new Built(shape, image, new GraphRunner(gpu, graph).bind(picture, image));
        } catch (RuntimeException e) {
            image.close();
            throw e;
        }
        graphsBuilt++;
        return built.graph;
    }

    @Override
    public void close() {
        if (built != null) built.close();
        owned.close();
    }
}
