package dev.basalt.render.vulkan.internal.geometry;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memFloatBuffer;
import static org.lwjgl.system.MemoryUtil.memIntBuffer;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32A32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32A32_UINT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_COMPUTE;
import static org.lwjgl.vulkan.VK10.vkCmdBindDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCmdDispatch;
import static org.lwjgl.vulkan.VK10.vkCmdFillBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdPushConstants;

import dev.basalt.asset.Material;
import dev.basalt.asset.Sampler;
import dev.basalt.graphics.internal.shared.RestingInstances;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.Pipelines;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.FrameGraph;
import dev.basalt.render.vulkan.internal.graph.GraphBuffer;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.Pass;
import dev.basalt.render.vulkan.internal.residency.GpuLevels;
import dev.basalt.render.vulkan.internal.view.View;
import java.nio.FloatBuffer;
import java.util.Objects;
import java.util.function.IntSupplier;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDrawIndexedIndirectCommand;

/**
 * Culls a selection's instances on the device into indirect commands. A phase has four stages: it lists the pages that
 * may be seen, finds the instances in them and counts each command's, gives each command a stretch of one list, and
 * places the instances there.
 *
 * <p>With occlusion, the early phase puts aside what the last frame's depth pyramid hides. Once the rest has been drawn,
 * the late phase tests those against a new pyramid. So a wrong guess costs time but never a pixel.
 */
final class GpuCull implements Owned {
    static final int COMMAND_BYTES = VkDrawIndexedIndirectCommand.SIZEOF;

    private static final int GROUP = 64;

    /** Enough to fill a GPU. Each group takes its turns at a list whose length only the device knows. */
    private static final int MOST_GROUPS = 1024;

    private static final int COUNTERS = 8;
    private static final int LOOK_FLOATS = 16;
    private static final int UNIFORM_BYTES = 56 * Integer.BYTES;

    /** Many viewpoints together draw at most as many instances as the world has, or this many. */
    private static final int LEAST_CAPACITY = 1 << 21;

    /** Of the picture's height: with no last frame to go by, what has this radius is drawn first. */
    private static final float OCCLUDER_RADIUS = 0.05f;

    final Totals totals;
    final GrowingBuffer draws;

    private final Geometry shared;
    private final Selection selection;
    private final Detail detail;
    private final Staged moving;
    private final GrowingBuffer work;
    private final Staged shapes = new Staged();
    private final Staged plan = new Staged();
    private final long[] sets = new long[2];

    /** The pages in the selection's chapters. */
    private int pageCount;

    private int capacity;
    private int groups;

    // Of the present graph.
    private String prefix = "";
    private @Nullable View occluding;
    private @Nullable GraphBuffer workUse;
    private @Nullable GraphBuffer drawsUse;
    private @Nullable GraphBuffer totalsUse;

    GpuCull(Geometry shared, Selection selection, Detail detail, Staged moving) {
        this.shared = shared;
        this.selection = selection;
        this.detail = detail;
        this.moving = moving;
        totals = new Totals(shared.services);
        work = new GrowingBuffer(shared.services, "cull lists", 0);
        draws = new GrowingBuffer(
                shared.services, "draws", VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT | VK_BUFFER_USAGE_VERTEX_BUFFER_BIT);
    }

    /** Where in {@link #draws} the list of instances begins. */
    long listOffset() {
        return 2L * selection.commandCount() * COMMAND_BYTES;
    }

    /**
     * Adds the early phase.
     *
     * @param view whose depth the pyramid holds; both are null where nothing is tested for occlusion
     */
    void declareEarly(FrameGraph<PassContext> graph, String name, @Nullable View view, @Nullable DepthPyramid pyramid) {
        prefix = name;
        occluding = view;
        workUse = work.declare(graph, name, Access.TRANSFER_WRITE);
        drawsUse = draws.declare(graph, name, Access.COMPUTE_STORAGE_WRITE);
        totalsUse = graph.importBuffer(name + "cull totals", Totals.BYTES, Access.HOST_READ, Access.HOST_READ);
        graph.pass(name + "cull: clear").write(workUse, Access.TRANSFER_WRITE).records(this::begin);
        declarePhase(graph, 0, pyramid == null ? null : pyramid.previous);
    }

    void declareLate(FrameGraph<PassContext> graph, DepthPyramid pyramid) {
        declarePhase(graph, 1, pyramid.current);
    }

    void usedBy(Pass<PassContext> pass) {
        GraphBuffer use = Objects.requireNonNull(drawsUse);
        pass.read(use, Access.INDIRECT).read(use, Access.VERTEX_INPUT);
    }

    private void declarePhase(FrameGraph<PassContext> graph, int phase, @Nullable GraphImage pyramid) {
        Access write = Access.COMPUTE_STORAGE_WRITE;
        stage(graph, phase, "pages", pyramid, selection.chapters::size);
        stage(graph, phase, "instances", pyramid, () -> groups);
        stage(graph, phase, "commands", null, () -> groupsFor(selection.commandCount()))
                .modify(Objects.requireNonNull(drawsUse), write)
                .modify(Objects.requireNonNull(totalsUse), write);
        stage(graph, phase, "place", null, () -> groups).modify(drawsUse, write);
    }

    private Pass<PassContext> stage(
            FrameGraph<PassContext> graph, int phase, String stage, @Nullable GraphImage pyramid, IntSupplier width) {
        long pipeline = shared.culling.get(stage, pyramid != null);
        long layout = shared.culling.layout;
        boolean first = stage.equals("pages");
        Pass<PassContext> pass = graph.pass(prefix + (phase == 0 ? "cull: " : "late cull: ") + stage)
                .modify(Objects.requireNonNull(workUse), Access.COMPUTE_STORAGE_WRITE);
        if (pyramid != null) pass.read(pyramid, Access.COMPUTE_SAMPLED);
        pass.records(context -> {
            if (selection.commandCount() == 0) return;
            if (first) {
                long sampler = shared.services.samplers().get(Sampler.PIXELATED);
                // Mesa 22's software driver reads every binding of a set, used or not.
                long view = pyramid == null
                        ? shared.services
                                .placeholders()
                                .forSlot(Material.Slot.BASE_COLOR)
                                .view()
                        : context.image(pyramid).view();
                context.frame().descriptors.setTexture(sets[phase], CullPipelines.PYRAMID_BINDING, view, sampler);
            }
            VkCommandBuffer commands = context.commands();
            vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
            try (MemoryStack stack = stackPush()) {
                vkCmdBindDescriptorSets(
                        commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, stack.longs(sets[phase]), null);
                vkCmdPushConstants(commands, layout, Pipelines.STAGES, 0, stack.ints(phase));
            }
            vkCmdDispatch(commands, width.getAsInt(), 1, 1);
        });
        return pass;
    }

    private static int groupsFor(int items) {
        return (items + GROUP - 1) / GROUP;
    }

    /** Sizes the lists, writes the inputs, and clears the counters. */
    private void begin(PassContext context) {
        int commands = selection.commandCount();
        if (commands == 0) {
            totals.none();
            return;
        }
        Frame frame = context.frame();
        RestingInstances resting = shared.services.scene().drawList().resting();
        int tested = selection.tested.size() / 2;
        pageCount = selection.chapters.size() * RestingCopy.CHAPTER;
        long bound = Math.min(selection.restingBound, (long) pageCount * RestingInstances.PAGE);
        capacity = tested + (int) Math.min(bound, Math.max(LEAST_CAPACITY, resting.count()));
        groups = Math.min(MOST_GROUPS, pageCount + groupsFor(tested));
        work.reserve((laterAt() + (occluding == null ? 0 : 2L * capacity)) * Integer.BYTES);
        draws.reserve(listOffset() + (long) capacity * Integer.BYTES);
        vkCmdFillBuffer(frame.commands, work.handle(), 0, (long) pagesAt() * Integer.BYTES, 0);

        writeShapes(frame);
        writePlan(frame);
        writeUniforms(frame.uploads.allocate(UNIFORM_BYTES));
        for (int phase = 0; phase < (occluding == null ? 1 : 2); phase++) {
            long set = frame.descriptors.allocate(shared.culling.setLayout);
            sets[phase] = set;
            frame.descriptors.setBuffer(
                    set,
                    0,
                    VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
                    frame.uploads.buffer(),
                    frame.uploads.offset(),
                    UNIFORM_BYTES);
            shared.resting.instances.bindTexels(frame, set, 1, VK_FORMAT_R32G32B32A32_UINT);
            moving.bindTexels(frame, set, 2, VK_FORMAT_R32G32B32A32_UINT);
            shared.resting.boxes.bindTexels(frame, set, 3, VK_FORMAT_R32G32B32A32_SFLOAT);
            shapes.bindTexels(frame, set, 4, VK_FORMAT_R32G32B32A32_SFLOAT);
            plan.bind(frame, set, 5);
            work.bind(frame, set, 6);
            draws.bind(frame, set, 7);
            if (phase == 0) totals.begin();
            totals.bind(frame, set, 8);
        }
    }

    private int pagesAt() {
        return COUNTERS + 2 * selection.commandCount();
    }

    private int foundAt() {
        return pagesAt() + 2 * pageCount;
    }

    private int laterAt() {
        return foundAt() + 2 * capacity;
    }

    private void writeShapes(Frame frame) {
        int looksAt = 4 * Frustum.PLANES * selection.viewpoints;
        int count = looksAt + LOOK_FLOATS * shared.drawables.size();
        FloatBuffer out = memFloatBuffer(shapes.allocate(frame, (long) count * Float.BYTES), count);
        for (int viewpoint = 0; viewpoint < selection.viewpoints; viewpoint++) {
            for (Vector4f p : selection.frusta.get(viewpoint).planes) {
                out.put(p.x).put(p.y).put(p.z).put(p.w);
            }
        }
        for (int i = 0; i < selection.used.size(); i++) {
            Drawable drawable = selection.used.get(i);
            Vector3fc center = drawable.look.center();
            Vector3fc half = drawable.look.halfSize();
            int coarsest = detail.coarsest(drawable);
            out.position(looksAt + LOOK_FLOATS * drawable.look.id());
            out.put(center.x()).put(center.y()).put(center.z()).put(coarsest);
            out.put(half.x()).put(half.y()).put(half.z()).put(drawable.radius);
            for (int level = 1; level <= GpuLevels.MOST; level++) {
                out.put(level <= coarsest ? drawable.error(level) : Float.MAX_VALUE);
            }
        }
    }

    private void writePlan(Frame frame) {
        int count = selection.firstCommands.size()
                + selection.templates.size()
                + selection.tested.size()
                + selection.chapters.size();
        memIntBuffer(plan.allocate(frame, (long) count * Integer.BYTES), count)
                .put(selection.firstCommands.elements(), 0, selection.firstCommands.size())
                .put(selection.templates.elements(), 0, selection.templates.size())
                .put(selection.tested.elements(), 0, selection.tested.size())
                .put(selection.chapters.elements(), 0, selection.chapters.size());
    }

    private void writeUniforms(long address) {
        FloatBuffer floats = memFloatBuffer(address, UNIFORM_BYTES / Float.BYTES);
        View view = occluding;
        if (view != null) {
            view.previousViewProjection().get(0, floats);
            view.camera().viewProjection().get(16, floats);
        }
        floats.position(32)
                .put(detail.eye.x)
                .put(detail.eye.y)
                .put(detail.eye.z)
                .put(detail.perspective ? 1 : 0);
        floats.put(detail.focalLength).put(detail.tolerance).put(selection.leastRadius());
        floats.put(view != null && view.isCut() ? OCCLUDER_RADIUS * view.shape().height() : 0);
        floats.put(view == null ? 1 : view.shape().renderWidth())
                .put(view == null ? 1 : view.shape().renderHeight());
        int templatesAt = selection.firstCommands.size();
        memIntBuffer(address, UNIFORM_BYTES / Integer.BYTES)
                .position(floats.position())
                .put(shared.services.scene().drawList().resting().pageCount())
                .put(selection.batchCount())
                .put(selection.commandCount())
                .put(selection.tested.size() / 2)
                .put(selection.stride / 4)
                .put(Frustum.PLANES * selection.viewpoints)
                .put(templatesAt)
                .put(templatesAt + selection.templates.size())
                .put(pagesAt())
                .put(foundAt() - pageCount)
                .put(foundAt())
                .put(laterAt())
                .put(capacity);
    }

    @Override
    public void close() {
        totals.close();
        work.close();
        draws.close();
    }
}
