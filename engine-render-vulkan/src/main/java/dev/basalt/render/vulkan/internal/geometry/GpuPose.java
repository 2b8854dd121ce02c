package dev.basalt.render.vulkan.internal.geometry;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memFloatBuffer;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_COMPUTE;
import static org.lwjgl.vulkan.VK10.vkCmdBindDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCmdDispatch;
import static org.lwjgl.vulkan.VK10.vkCmdPushConstants;

import dev.basalt.graphics.internal.shared.Deformation;
import dev.basalt.graphics.internal.shared.Instances;
import dev.basalt.graphics.internal.shared.Look;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Gpu;
import dev.basalt.render.vulkan.internal.device.GpuBuffer;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.device.Pipelines;
import dev.basalt.render.vulkan.internal.residency.GpuMesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Objects;
import org.lwjgl.system.MemoryStack;

/**
 * One deformed entity's vertices: its normals and tangents, and its positions in this frame and the last. Every pass
 * reads these in place of the mesh's own, so a pose is worked out once however often it is drawn.
 */
final class GpuPose implements Owned {
    static final int PUSH_BYTES = 13 * Integer.BYTES;

    private static final int GROUP = 64;
    private static final int MOST_GROUPS = 65535;

    final GpuMesh mesh;

    private final Deformation source;
    private final GpuBuffer buffer;

    /** The words in a stream of positions or normals. */
    private final int part;

    private long revision = -1;
    private long drawnIn = -1;

    // Which of the two streams of positions is this frame's, and which the last one's.
    private int current;
    private int previous;

    GpuPose(Gpu gpu, Look look, GpuMesh mesh) {
        this.mesh = mesh;
        source = Objects.requireNonNull(look.deformation());
        part = 3 * mesh.vertexCount;
        GrowingBuffer.checkRange(gpu, "deformed mesh " + look.mesh(), mesh.bytes(), gpu.maxStorageBytes);
        long words = 3L * part + (mesh.layout.tangents() ? 4L * mesh.vertexCount : 0);
        buffer = GpuBuffer.allocate(
                gpu,
                "pose of " + look.mesh(),
                words * Float.BYTES,
                VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_VERTEX_BUFFER_BIT,
                GpuBuffer.Memory.DEVICE);
    }

    /** Notes that a frame draws it, and returns whether {@link #deform} must run first. */
    boolean drawIn(long frameNumber) {
        if (drawnIn == frameNumber) return false;
        boolean continuous = drawnIn == frameNumber - 1;
        drawnIn = frameNumber;
        previous = current;
        if (revision == source.revision()) return false;
        revision = source.revision();
        if (continuous) current = 1 - current;
        return true;
    }

    long buffer() {
        return buffer.handle;
    }

    /** Returns whether the pose replaces one of the mesh's streams. */
    static boolean replaces(int stream) {
        return stream == GpuMesh.POSITIONS || stream == GpuMesh.NORMALS || stream == GpuMesh.TANGENTS;
    }

    long offset(int stream) {
        return (long) word(stream) * Float.BYTES;
    }

    long previousOffset() {
        return (long) previous * part * Float.BYTES;
    }

    /** Records the dispatch of deform.comp, which is bound. */
    void deform(Frame frame, long setLayout, long layout) {
        // The two may disagree for a frame while the mesh is reloaded.
        int joints = mesh.influences == 0 ? 0 : source.joints().length / Instances.MATRIX;
        int targets = Math.min(mesh.morphTargets, source.weights().length);
        int floats = joints * Instances.MATRIX + 4 * (targets + 1);
        FloatBuffer pose = memFloatBuffer(frame.uploads.allocate((long) floats * Float.BYTES), floats);
        pose.put(source.joints(), 0, joints * Instances.MATRIX);
        int weighted = 0;
        for (int target = 0; target < targets; target++) {
            if (source.weights()[target] == 0) continue;
            pose.put(target).put(source.weights()[target]).put(0).put(0);
            weighted++;
        }
        long set = frame.descriptors.allocate(setLayout);
        int type = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
        frame.descriptors.setBuffer(set, 0, type, mesh.buffer(), 0, mesh.bytes());
        frame.descriptors.setBuffer(
                set, 1, type, frame.uploads.buffer(), frame.uploads.offset(), (long) floats * Float.BYTES);
        frame.descriptors.setBuffer(set, 2, type, buffer.handle, 0, buffer.bytes);
        try (MemoryStack stack = stackPush()) {
            IntBuffer push = stack.mallocInt(PUSH_BYTES / Integer.BYTES);
            push.put(mesh.vertexCount).put(mesh.influences).put(joints).put(weighted);
            push.put(input(GpuMesh.POSITIONS)).put(input(GpuMesh.NORMALS)).put(input(GpuMesh.TANGENTS));
            push.put(input(GpuMesh.JOINTS)).put(input(GpuMesh.WEIGHTS)).put(input(GpuMesh.MORPHS));
            push.put(word(GpuMesh.POSITIONS)).put(word(GpuMesh.NORMALS)).put(word(GpuMesh.TANGENTS));
            vkCmdPushConstants(frame.commands, layout, Pipelines.STAGES, 0, push.flip());
            vkCmdBindDescriptorSets(frame.commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, stack.longs(set), null);
        }
        int groups = (mesh.vertexCount + GROUP - 1) / GROUP;
        vkCmdDispatch(frame.commands, Math.min(groups, MOST_GROUPS), (groups + MOST_GROUPS - 1) / MOST_GROUPS, 1);
    }

    private int input(int stream) {
        return mesh.has(stream) ? (int) (mesh.offset(stream) / Float.BYTES) : -1;
    }

    private int word(int stream) {
        return part * (stream == GpuMesh.POSITIONS ? current : stream == GpuMesh.NORMALS ? 2 : 3);
    }

    @Override
    public void close() {
        buffer.close();
    }
}
