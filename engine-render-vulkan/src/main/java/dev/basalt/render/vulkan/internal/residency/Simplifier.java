package dev.basalt.render.vulkan.internal.residency;

import static org.lwjgl.system.MemoryUtil.memAllocFloat;
import static org.lwjgl.system.MemoryUtil.memAllocInt;
import static org.lwjgl.system.MemoryUtil.memCallocFloat;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_SimplifyPermissive;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_SimplifyPrune;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_SimplifyRegularize;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_optimizeVertexCache;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_simplifyScale;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_simplifyWithAttributes;

import dev.basalt.asset.MeshData;
import dev.basalt.render.vulkan.internal.device.Closer;
import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;

/** Makes a mesh's coarser levels of detail with meshoptimizer. They are other indices into the same vertices. */
final class Simplifier {
    /** With fewer triangles than this, an instance costs more than its triangles do. */
    static final int LEAST_TRIANGLES = 32;

    /** Each level aims for this share of the triangles of the one before, and is kept if it has under twice that. */
    private static final float STEP = 0.35f;

    /** A normal, a colour and texture coordinates. */
    private static final int ATTRIBUTES = 8;

    /** How much a change of each counts, against a change of position by the mesh's whole size. */
    private static final float[] WEIGHTS = {0.25f, 0.25f, 0.25f, 0.5f, 0.5f, 0.5f, 0.5f, 0.5f};

    /** @param error how far the level strays from the mesh, in the mesh's units */
    record Level(IntBuffer indices, float error) {}

    private Simplifier() {}

    /** Returns at most {@code most} levels, ever coarser. It may run on any thread. */
    static List<Level> levels(MeshData data, int most) {
        List<Level> levels = new ArrayList<>();
        int vertices = data.vertexCount();
        try (Closer memory = new Closer()) {
            FloatBuffer positions = keep(memory, memAllocFloat(3 * vertices)).put(0, data.positions(), 0, 3 * vertices);
            FloatBuffer attributes = attributes(keep(memory, memCallocFloat(ATTRIBUTES * vertices)), data);
            FloatBuffer weights = keep(memory, memAllocFloat(ATTRIBUTES)).put(0, WEIGHTS);
            FloatBuffer strayed = keep(memory, memAllocFloat(1));
            int count = data.indexCount();
            IntBuffer indices = keep(memory, memAllocInt(count)).put(0, data.indices(), 0, count);
            IntBuffer result = keep(memory, memAllocInt(count));
            float size = meshopt_simplifyScale(positions, vertices, 3 * Float.BYTES);
            // Seams and creases may collapse too, since what that does to the attributes counts in the error.
            int options = meshopt_SimplifyPrune | meshopt_SimplifyPermissive;
            // Long thin triangles would not follow the joints between their ends.
            if (data.influences() > 0 || !data.morphTargets().isEmpty()) options |= meshopt_SimplifyRegularize;
            float error = 0;
            while (levels.size() < most && count > 3 * 4) {
                int left = (int) meshopt_simplifyWithAttributes(
                        result.clear(),
                        indices.limit(count),
                        positions,
                        vertices,
                        3 * Float.BYTES,
                        attributes,
                        ATTRIBUTES * Float.BYTES,
                        weights,
                        null,
                        (int) (count * STEP) / 3 * 3L,
                        1,
                        options,
                        strayed);
                if (left == 0 || left > 2 * STEP * count) break;
                count = left;
                // Each level is made from the one before, so their errors add up.
                error += strayed.get(0) * size;
                meshopt_optimizeVertexCache(indices.limit(count), result.limit(count), vertices);
                levels.add(new Level(IntBuffer.allocate(count).put(0, indices, 0, count), error));
            }
        }
        return levels;
    }

    private static FloatBuffer attributes(FloatBuffer dest, MeshData data) {
        FloatBuffer normals = data.normals();
        FloatBuffer colors = data.colors();
        FloatBuffer uvs = data.uvs(0);
        for (int vertex = 0; vertex < data.vertexCount(); vertex++) {
            dest.put(ATTRIBUTES * vertex, normals, 3 * vertex, 3);
            if (colors.hasRemaining()) dest.put(ATTRIBUTES * vertex + 3, colors, 4 * vertex, 3);
            if (uvs.hasRemaining()) dest.put(ATTRIBUTES * vertex + 6, uvs, 2 * vertex, 2);
        }
        return dest;
    }

    private static <B extends Buffer> B keep(Closer memory, B buffer) {
        memory.onClose(() -> memFree(buffer));
        return buffer;
    }
}
