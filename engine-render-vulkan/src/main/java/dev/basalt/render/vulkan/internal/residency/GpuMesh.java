package dev.basalt.render.vulkan.internal.residency;

import dev.basalt.asset.MeshData;
import dev.basalt.graphics.internal.shared.MeshLayout;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Gpu;
import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** A mesh in one buffer. Each attribute is a stream of its own, so that a shader fetches only what it reads. */
public final class GpuMesh implements Resident {
    public static final int INDICES = 0;
    public static final int POSITIONS = 1;
    public static final int NORMALS = 2;
    public static final int TANGENTS = 3;
    public static final int COLORS = 4;

    /** Indices that treat vertices in one place as one, for shaders that read nothing else: a cube has 8, not 24. */
    public static final int WELDED_INDICES = 5;

    public static final int JOINTS = 6;
    public static final int WEIGHTS = 7;

    /** For each target its offsets of positions, then of normals and of tangents if the mesh has those. */
    public static final int MORPHS = 8;

    /** The first set of texture coordinates; the others follow. */
    public static final int UVS = 9;

    /** Welding takes a hash look-up a vertex in mid-frame, and pays only for what is drawn by the thousand. */
    private static final int MAX_WELDED_VERTICES = 256;

    private static final int SAMPLED_TRIANGLES = 256;

    public final MeshLayout layout;
    public final int vertexCount;
    public final int indexCount;
    public final int triangleCount;
    public final int influences;
    public final int morphTargets;

    /** Of a sphere around its box. */
    public final float radius;

    /** The length that one unit of the first texture coordinates covers where they are stretched most; may be infinite. */
    public final float metresPerUv;

    private final Streams streams;

    GpuMesh(Gpu gpu, String name, MeshData data) {
        layout = MeshLayout.of(data);
        vertexCount = data.vertexCount();
        indexCount = data.indexCount();
        triangleCount = data.triangleCount();
        influences = data.influences();
        morphTargets = data.morphTargets().size();
        radius = data.bounds().radius();
        metresPerUv = measureUvs(data);
        List<Buffer> parts = new ArrayList<>(
                List.of(data.indices(), data.positions(), data.normals(), data.tangents(), data.colors()));
        parts.addAll(List.of(weld(data), data.joints(), data.weights(), morphs(data, layout)));
        for (int set = 0; set < data.uvSets(); set++) parts.add(data.uvs(set));
        streams = new Streams(gpu, "mesh " + name, parts);
    }

    private static IntBuffer weld(MeshData data) {
        // Vertices in one place may part when the mesh bends.
        boolean bends = data.influences() > 0 || !data.morphTargets().isEmpty();
        if (bends || data.vertexCount() > MAX_WELDED_VERTICES) return IntBuffer.allocate(0);
        FloatBuffer positions = data.positions();
        Map<FloatBuffer, Integer> firstAt = new HashMap<>();
        int[] same = new int[data.vertexCount()];
        Arrays.setAll(same, vertex -> firstAt.computeIfAbsent(positions.slice(3 * vertex, 3), unused -> vertex));
        IntBuffer indices = data.indices();
        return IntBuffer.wrap(IntStream.range(0, data.indexCount())
                .map(i -> same[indices.get(i)])
                .toArray());
    }

    private static FloatBuffer morphs(MeshData data, MeshLayout layout) {
        int part = 3 * data.vertexCount();
        int parts = 1 + (layout.normals() ? 1 : 0) + (layout.tangents() ? 1 : 0);
        FloatBuffer all = FloatBuffer.allocate(
                Math.multiplyExact(part, parts * data.morphTargets().size()));
        int at = 0;
        for (MeshData.MorphTarget target : data.morphTargets()) {
            all.put(at, target.positions(), 0, target.positions().limit());
            if (layout.normals()) {
                all.put(at + part, target.normals(), 0, target.normals().limit());
            }
            at += parts * part;
            if (layout.tangents()) {
                all.put(at - part, target.tangents(), 0, target.tangents().limit());
            }
        }
        return all;
    }

    /** The ninetieth percentile over some edges. Colours picked from a palette have no extent, and give infinity. */
    private static float measureUvs(MeshData data) {
        int samples = Math.min(SAMPLED_TRIANGLES, data.triangleCount());
        if (samples == 0 || data.uvSets() == 0) return Float.POSITIVE_INFINITY;
        IntBuffer indices = data.indices();
        FloatBuffer positions = data.positions();
        FloatBuffer uvs = data.uvs(0);
        float[] ratios = new float[3 * samples];
        for (int i = 0; i < ratios.length; i++) {
            int corner = 3 * (int) ((long) (i / 3) * data.triangleCount() / samples);
            int a = indices.get(corner + i % 3);
            int b = indices.get(corner + (i + 1) % 3);
            float metres = Vector3f.length(
                    positions.get(3 * a) - positions.get(3 * b),
                    positions.get(3 * a + 1) - positions.get(3 * b + 1),
                    positions.get(3 * a + 2) - positions.get(3 * b + 2));
            float span = Vector2f.length(uvs.get(2 * a) - uvs.get(2 * b), uvs.get(2 * a + 1) - uvs.get(2 * b + 1));
            ratios[i] = metres == 0 ? 0 : metres / span;
        }
        Arrays.sort(ratios);
        return ratios[ratios.length * 9 / 10];
    }

    public long buffer() {
        return streams.buffer.handle;
    }

    public long offset(int stream) {
        return streams.offset(stream);
    }

    public boolean has(int stream) {
        return streams.has(stream);
    }

    @Override
    public long bytes() {
        return streams.bytes();
    }

    @Override
    public long upload(Frame frame, long allowance) {
        return streams.upload(frame, allowance);
    }

    @Override
    public boolean complete() {
        return streams.complete();
    }

    @Override
    public void close() {
        streams.close();
    }
}
