package dev.basalt.render.vulkan.internal.geometry;

import static org.lwjgl.system.MemoryUtil.memGetFloat;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32_UINT;

import dev.basalt.camera.ActiveCamera;
import dev.basalt.ecs.Entities;
import dev.basalt.graphics.internal.shared.DrawList;
import dev.basalt.graphics.internal.shared.PickRequests;
import dev.basalt.render.vulkan.internal.device.Closer;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Gpu;
import dev.basalt.render.vulkan.internal.device.GpuBuffer;
import dev.basalt.render.vulkan.internal.device.GraphRunner;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.device.Transfers;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.FrameGraph;
import dev.basalt.render.vulkan.internal.graph.GraphBuffer;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import dev.basalt.render.vulkan.internal.graph.Load;
import dev.basalt.render.vulkan.internal.graph.Pass;
import dev.basalt.render.vulkan.internal.view.MeshPass;
import dev.basalt.render.vulkan.internal.view.View;
import dev.basalt.render.vulkan.internal.view.ViewGraph;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Draws the meshes at one pixel of a view into one pixel of their numbers, and reads that back. */
public final class Picking implements Owned {
    /** Marks the number of a moving instance, as in mesh.vert. */
    static final int MOVING = Integer.MIN_VALUE;

    private static final int FORMAT = VK_FORMAT_R32G32_UINT;
    private static final int BYTES = 8;

    private final Geometry shared;
    private final Closer owned = new Closer();
    private final Detail detail = new Detail();
    private final Warmer warmer;
    private final MeshDraws draws;
    private final GpuBuffer result;
    private final GraphRunner runner;

    /** Spreads the pixel over the whole of clip space. */
    private final Matrix4f zoomed = new Matrix4f();

    private @Nullable View view;

    public Picking(Geometry shared) {
        this.shared = shared;
        warmer = new Warmer(shared);
        try {
            draws = owned.add(new MeshDraws(shared, detail, warmer, false));
            Gpu gpu = shared.services.gpu();
            result = owned.add(GpuBuffer.allocate(
                    gpu, "pick", BYTES, VK_BUFFER_USAGE_TRANSFER_DST_BIT, GpuBuffer.Memory.READBACK));
            FrameGraph<PassContext> graph = new FrameGraph<>();
            GraphBuffer target = graph.importBuffer("pick", BYTES, Access.NONE, Access.HOST_READ);
            declare(graph, target);
            runner = owned.add(new GraphRunner(gpu, graph)).bind(target, result);
        } catch (RuntimeException e) {
            owned.close();
            throw e;
        }
    }

    /** Asks for the pipelines that the constructor needs. */
    public static void requestPipelines(Geometry shared) {
        for (String stage : List.of("pages", "instances", "commands", "place")) shared.culling.get(stage, false);
    }

    /**
     * Selects what may show at a pixel, after the view has prepared.
     *
     * @return false if pipelines are still being compiled, so that a later frame must answer
     */
    public boolean prepare(Frame frame, View of, float x, float y) {
        warmer.update();
        if (!warmer.allReady()) return false;
        view = of;
        ActiveCamera camera = of.camera();
        float acrossPixels = camera.width() - 2 * ((float) Math.floor(x) - camera.left()) - 1;
        float downPixels = camera.height() - 2 * ((float) Math.floor(y) - camera.top()) - 1;
        zoomed.translation(acrossPixels, downPixels, 0)
                .scale(camera.width(), camera.height(), 1)
                .mul(camera.viewProjection());
        detail.set(of, shared.detailTolerance);
        draws.selection.clear();
        draws.selection.add().set(zoomed);
        draws.prepare(frame, false, false, false);
        draws.prepareMaterials(frame);
        return true;
    }

    public void record(Frame frame) {
        runner.run(frame);
    }

    /** Answers once the device has finished the frame, and before the draw list changes. */
    public void answer(PickRequests picker) {
        int number = memGetInt(result.address) - 1;
        if (number == -1) {
            picker.report(Entities.NONE, new Vector3f());
            return;
        }
        DrawList list = shared.services.scene().drawList();
        long entity = (number & MOVING) == 0
                ? list.resting().entity(number)
                : list.moving().entity(draws.selection.sources.getInt(number & ~MOVING));
        float depth = memGetFloat(result.address + Integer.BYTES);
        Vector3d point = new Matrix4d(zoomed).invert().transformProject(new Vector3d(0, 0, depth));
        picker.report(entity, new Vector3f().set(point));
    }

    private void declare(FrameGraph<PassContext> graph, GraphBuffer target) {
        PipelineSpec.Targets targets = new PipelineSpec.Targets(List.of(FORMAT), ViewGraph.DEPTH_FORMAT, 1);
        PassPipelines pipelines = warmer.addLater(
                new MeshPass(MeshPass.Kind.DEPTH, targets, PipelineSpec.Depth.TEST_AND_WRITE, List.of("PICK")),
                "pick.frag");
        GraphBuffer poses = shared.poses.declare(graph);
        draws.cull.declareEarly(graph, "pick ", null, null);
        GraphImage numbers = graph.image("picked", ImageSpec.of(1, 1, FORMAT));
        Pass<PassContext> pass = graph.pass("pick")
                .target(graph.image("pick depth", ImageSpec.of(1, 1, ViewGraph.DEPTH_FORMAT)), Load.clearDepth(0))
                .target(numbers, Load.clear(new Vector4f(0, 0, 0, 0)))
                .read(poses, Access.VERTEX_INPUT);
        draws.cull.usedBy(pass);
        pass.records(context -> {
            Objects.requireNonNull(view).bindFrom(context.frame(), zoomed);
            draws.record(context.frame(), pipelines, 0, MeshDraws.Part.ALL);
        });
        graph.pass("read pick")
                .read(numbers, Access.TRANSFER_READ)
                .write(target, Access.TRANSFER_WRITE)
                .records(context ->
                        Transfers.copy(context.commands(), context.image(numbers), 0, context.buffer(target)));
    }

    @Override
    public void close() {
        owned.close();
    }
}
