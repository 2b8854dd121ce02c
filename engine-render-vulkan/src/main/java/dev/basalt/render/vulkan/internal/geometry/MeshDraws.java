package dev.basalt.render.vulkan.internal.geometry;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_BACK_BIT;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_FRONT_BIT;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_NONE;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32A32_UINT;
import static org.lwjgl.vulkan.VK10.VK_FRONT_FACE_CLOCKWISE;
import static org.lwjgl.vulkan.VK10.VK_FRONT_FACE_COUNTER_CLOCKWISE;
import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT32;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.vkCmdBindIndexBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdBindVertexBuffers;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexed;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexedIndirect;
import static org.lwjgl.vulkan.VK10.vkCmdPushConstants;
import static org.lwjgl.vulkan.VK13.vkCmdSetCullMode;
import static org.lwjgl.vulkan.VK13.vkCmdSetFrontFace;

import dev.basalt.asset.Material;
import dev.basalt.graphics.internal.shared.Instances;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Gpu;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.device.Pipelines;
import dev.basalt.render.vulkan.internal.residency.GpuMesh;
import dev.basalt.render.vulkan.internal.view.DrawCommands;
import dev.basalt.render.vulkan.internal.view.SharedSets;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;

/** What is drawn from some viewpoints: selected by the CPU, culled by the device, and recorded in any number of passes. */
final class MeshDraws implements Owned {
    /** Which of the draws a pass wants. */
    enum Part {
        /** The opaque meshes that the early phase of culling lets through. */
        EARLY,
        /** Those that only the late phase finds. */
        LATE,
        OPAQUE,
        SEE_THROUGH,
        ALL
    }

    final Selection selection;
    final GpuCull cull;

    private final Geometry shared;
    private final Staged moving = new Staged();
    private final Staged order = new Staged();
    private long restingSet;
    private long movingSet;
    private boolean twoPhases;

    // What is bound in the pass that is being recorded.
    private long boundPipeline;
    private Run.@Nullable Kind boundKind;

    MeshDraws(Geometry shared, Detail detail, Warmer warmer, boolean casters) {
        this.shared = shared;
        selection = new Selection(shared, detail, warmer, casters);
        cull = new GpuCull(shared, selection, detail, moving);
    }

    /** Selects for the viewpoints that the selection has been given, and says how large it shows each material. */
    void prepare(Frame frame, boolean occlusion, boolean motion, boolean shaded) {
        twoPhases = occlusion;
        selection.select(frame, occlusion, motion);
        if (selection.used.isEmpty()) return;
        int words = selection.sources.size() * selection.stride;
        Gpu gpu = shared.services.gpu();
        GrowingBuffer.checkRange(gpu, "moving instances in view", (long) words * Integer.BYTES, gpu.maxTexelBytes);
        moving.put(frame, selection.instances, words);
        order.put(frame, selection.order.elements(), selection.order.size());
        shared.instanceBytes += (long) words * Integer.BYTES;
        restingSet = frame.descriptors.allocate(shared.instanceSetLayout);
        shared.resting.instances.bindTexels(frame, restingSet, 0, VK_FORMAT_R32G32B32A32_UINT);
        movingSet = frame.descriptors.allocate(shared.instanceSetLayout);
        moving.bindTexels(frame, movingSet, 0, VK_FORMAT_R32G32B32A32_UINT);
        for (int i = 0; i < selection.used.size(); i++) {
            Drawable drawable = selection.used.get(i);
            boolean sampled = shaded || drawable.material.alphaMode() == Material.AlphaMode.MASK;
            float pixelsPerUv = drawable.pixels * drawable.growth * drawable.mesh().metresPerUv;
            shared.services.residency().demand(drawable.material, sampled ? pixelsPerUv : 0);
        }
    }

    /** Asks for the textures, once their mips have been chosen. */
    void prepareMaterials(Frame frame) {
        for (int i = 0; i < selection.used.size(); i++) shared.materials.prepare(frame, selection.used.get(i).material);
    }

    /** Records one viewpoint's draws. The caller has bound sets 0 and 2. */
    void record(Frame frame, PassPipelines pass, int viewpoint, Part part) {
        VkCommandBuffer commands = frame.commands;
        boundPipeline = VK_NULL_HANDLE;
        boundKind = null;
        for (int i = selection.firstRun(viewpoint); i < selection.firstRun(viewpoint + 1); i++) {
            Run run = selection.run(i);
            boolean wanted = switch (part) {
                case EARLY, OPAQUE -> run.kind != Run.Kind.SORTED;
                case LATE -> run.kind.indirect();
                case SEE_THROUGH -> run.kind == Run.Kind.SORTED;
                case ALL -> true;
            };
            MeshVariant variant = wanted ? pass.of(run.drawable) : null;
            if (variant == null || variant.pipeline() == VK_NULL_HANDLE) continue;
            bind(commands, run, variant);
            // A wall with one side must keep the sun out of a room too.
            if (pass.pass.isShadows()) vkCmdSetCullMode(commands, VK_CULL_MODE_NONE);
            if (run.kind.indirect()) drawIndirect(commands, run, variant, part);
            else drawDirect(commands, run, variant, pass.pass.kind().seeThrough());
        }
        vkCmdSetCullMode(commands, VK_CULL_MODE_NONE);
        vkCmdSetFrontFace(commands, VK_FRONT_FACE_COUNTER_CLOCKWISE);
    }

    /** Adds what all viewpoints drew. The device's share is that of the latest frame that it has finished. */
    void count(DrawCounts counts) {
        counts.add(cull.totals.instances, cull.totals.commands, cull.totals.triangles);
        for (int i = 0; i < selection.firstRun(selection.viewpoints); i++) {
            Run run = selection.run(i);
            if (run.kind.indirect()) continue;
            int calls = drawsSidesApart(run) ? 2 * run.count : 1;
            counts.add(run.count, calls, (long) run.count * run.drawable.triangles(run.level));
        }
    }

    private void bind(VkCommandBuffer commands, Run run, MeshVariant variant) {
        if (variant.pipeline() != boundPipeline) {
            boundPipeline = variant.pipeline();
            DrawCommands.bindPipeline(commands, boundPipeline);
        }
        boolean resting = run.kind == Run.Kind.RESTING;
        if (run.kind != boundKind) {
            boundKind = run.kind;
            DrawCommands.bindSet(commands, shared.layout, SharedSets.OWN, resting ? restingSet : movingSet);
            if (run.kind.indirect()) DrawCommands.bindVertices(commands, 0, cull.draws.handle(), cull.listOffset());
            else DrawCommands.bindVertices(commands, 0, order.buffer, order.offset);
        }
        Drawable drawable = run.drawable;
        shared.materials.bind(commands, drawable.material, variant.shader);
        bindStreams(commands, drawable, variant.streams);
        try (MemoryStack stack = stackPush()) {
            boolean hasPrevious = !resting && selection.stride == Instances.MOVING_WORDS;
            IntBuffer push = stack.ints(
                    Float.floatToRawIntBits(run.mirrored ? -1 : 1),
                    (resting ? Instances.WORDS : selection.stride) / 4,
                    hasPrevious ? Instances.WORDS / 4 : 0,
                    resting ? 0 : Picking.MOVING);
            vkCmdPushConstants(commands, shared.layout, Pipelines.STAGES, 0, push);
        }
        vkCmdSetFrontFace(commands, run.mirrored ? VK_FRONT_FACE_CLOCKWISE : VK_FRONT_FACE_COUNTER_CLOCKWISE);
        boolean bothSides = drawable.material.doubleSided() || variant.wireframe();
        vkCmdSetCullMode(commands, bothSides ? VK_CULL_MODE_NONE : VK_CULL_MODE_BACK_BIT);
    }

    private static void bindStreams(VkCommandBuffer commands, Drawable drawable, int[] streams) {
        GpuMesh mesh = drawable.mesh();
        GpuPose pose = drawable.pose;
        try (MemoryStack stack = stackPush()) {
            LongBuffer buffers = stack.mallocLong(streams.length);
            LongBuffer offsets = stack.mallocLong(streams.length);
            for (int i = 0; i < streams.length; i++) {
                int stream = streams[i];
                if (pose != null && stream == MeshVariant.PREVIOUS_POSITIONS) {
                    buffers.put(i, pose.buffer());
                    offsets.put(i, pose.previousOffset());
                } else if (pose != null && GpuPose.replaces(stream)) {
                    buffers.put(i, pose.buffer());
                    offsets.put(i, pose.offset(stream));
                } else {
                    buffers.put(i, mesh.buffer());
                    offsets.put(i, mesh.offset(stream));
                }
            }
            vkCmdBindVertexBuffers(commands, 1, buffers, offsets);
        }
    }

    private static void bindIndices(VkCommandBuffer commands, Drawable drawable, MeshVariant variant, int level) {
        GpuMesh mesh = drawable.mesh();
        if (level > 0) {
            vkCmdBindIndexBuffer(
                    commands, Objects.requireNonNull(drawable.levels).buffer(), 0, VK_INDEX_TYPE_UINT32);
            return;
        }
        boolean welded = variant.streams.length == 1 && mesh.has(GpuMesh.WELDED_INDICES);
        long offset = mesh.offset(welded ? GpuMesh.WELDED_INDICES : GpuMesh.INDICES);
        vkCmdBindIndexBuffer(commands, mesh.buffer(), offset, VK_INDEX_TYPE_UINT32);
    }

    private void drawIndirect(VkCommandBuffer commands, Run run, MeshVariant variant, Part part) {
        int endPhase = twoPhases && part != Part.EARLY ? 2 : 1;
        for (int i = 0; i < run.count; i++) {
            // All coarser levels share one buffer of indices.
            if (i < 2) bindIndices(commands, run.drawable, variant, run.level + i);
            for (int phase = part == Part.LATE ? 1 : 0; phase < endPhase; phase++) {
                long command = (long) phase * selection.commandCount() + run.first + i;
                vkCmdDrawIndexedIndirect(commands, cull.draws.handle(), command * GpuCull.COMMAND_BYTES, 1, 0);
            }
        }
    }

    private static void drawDirect(VkCommandBuffer commands, Run run, MeshVariant variant, boolean blending) {
        bindIndices(commands, run.drawable, variant, run.level);
        int indices = run.drawable.indexCount(run.level);
        int firstIndex = run.drawable.firstIndex(run.level);
        if (!blending || !drawsSidesApart(run)) {
            vkCmdDrawIndexed(commands, indices, run.count, firstIndex, 0, run.first);
            return;
        }
        // The far side of each instance first, which is the right order for anything convex.
        for (int instance = run.first; instance < run.first + run.count; instance++) {
            vkCmdSetCullMode(commands, VK_CULL_MODE_FRONT_BIT);
            vkCmdDrawIndexed(commands, indices, 1, firstIndex, 0, instance);
            vkCmdSetCullMode(commands, VK_CULL_MODE_BACK_BIT);
            vkCmdDrawIndexed(commands, indices, 1, firstIndex, 0, instance);
        }
    }

    private static boolean drawsSidesApart(Run run) {
        return run.kind == Run.Kind.SORTED && run.drawable.material.doubleSided() && run.drawable.triangles(0) > 0;
    }

    @Override
    public void close() {
        cull.close();
    }
}
