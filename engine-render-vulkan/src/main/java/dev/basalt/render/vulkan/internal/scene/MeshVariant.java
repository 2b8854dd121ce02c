package dev.basalt.render.vulkan.internal.scene;

import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_LINE_LIST;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_POINT_LIST;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;

import dev.basalt.asset.Material;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.TextureBinding;
import dev.basalt.graphics.spi.DrawList;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.device.Pipelines;
import dev.basalt.render.vulkan.internal.residency.GpuMesh;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The form of mesh.vert and mesh.frag that one mesh in one material needs, and the vertex streams that feed it.
 *
 * @param streams the {@link GpuMesh} streams to bind, from binding 1; binding 0 has the instances
 */
record MeshVariant(long pipeline, int[] streams) {
    private static final int LIT = 1;
    private static final int TANGENTS = 1 << 1;
    private static final int COLORS = 1 << 2;
    private static final int MASK = 1 << 3;
    private static final int BLEND = 1 << 4;
    private static final int DOUBLE_SIDED = 1 << 5;
    private static final int FOG = 1 << 6;
    private static final int POINTS = 1 << 7;
    /** The macros of the flags above, by bit. */
    private static final List<String> MACROS =
            List.of("LIT", "TANGENTS", "COLORS", "MASK", "BLEND", "DOUBLE_SIDED", "FOG", "POINTS");

    private static final int LINES = 1 << 8;
    /** Drawn with blending, for its material's alpha or its tint's. */
    private static final int SEE_THROUGH = 1 << 9;
    /** After the flags comes a byte for each texture: 0 for none, else its set of coordinates plus 1. */
    private static final int FIRST_MAP_BIT = 16;

    private static final int MAX_UV_SETS = 0xff;

    /** A number that two batches share exactly when one variant serves both. */
    static long key(GpuMesh mesh, Material material, boolean blended, boolean fog) {
        boolean lit = !material.unlit() && mesh.has(GpuMesh.NORMALS);
        boolean triangles = mesh.topology == MeshData.Topology.TRIANGLES;
        long key = (lit ? LIT : 0)
                | (mesh.has(GpuMesh.COLORS) ? COLORS : 0)
                | (material.alphaMode() == Material.AlphaMode.MASK ? MASK : 0)
                | (material.alphaMode() == Material.AlphaMode.BLEND ? BLEND : 0)
                | (lit && triangles && material.doubleSided() ? DOUBLE_SIDED : 0)
                | (fog ? FOG : 0)
                | (mesh.topology == MeshData.Topology.POINTS ? POINTS : 0)
                | (mesh.topology == MeshData.Topology.LINES ? LINES : 0)
                | (blended ? SEE_THROUGH : 0);
        for (int map = 0; map < MaterialSets.SLOTS.size() && mesh.uvSets > 0; map++) {
            Material.Slot slot = MaterialSets.SLOTS.get(map);
            TextureBinding binding = MaterialSets.shown(material, slot);
            if (binding == null) continue;
            if (slot == Material.Slot.NORMAL && lit && mesh.has(GpuMesh.TANGENTS)) key |= TANGENTS;
            boolean present = binding.uvSet() >= 0 && binding.uvSet() < Math.min(mesh.uvSets, MAX_UV_SETS);
            key |= (present ? binding.uvSet() + 1L : 1L) << (FIRST_MAP_BIT + Byte.SIZE * map);
        }
        return key;
    }

    static MeshVariant create(long key, Pipelines pipelines, PipelineSpec.Targets targets, long layout) {
        List<String> defines = new ArrayList<>();
        for (int bit = 0; bit < MACROS.size(); bit++) {
            if ((key >> bit & 1) != 0) defines.add(MACROS.get(bit));
        }
        IntArrayList uvSets = new IntArrayList();
        for (int map = 0; map < MaterialSets.SLOTS.size(); map++) {
            int set = (int) (key >> (FIRST_MAP_BIT + Byte.SIZE * map) & 0xff) - 1;
            if (set < 0) continue;
            if (!uvSets.contains(set)) uvSets.add(set);
            defines.add(MaterialSets.SLOTS.get(map) + "_MAP " + uvSets.indexOf(set));
        }
        if (!uvSets.isEmpty()) defines.add("UV_SETS " + uvSets.size());

        Inputs inputs = new Inputs();
        inputs.add(GpuMesh.POSITIONS, 4, 3);
        if ((key & LIT) != 0) inputs.add(GpuMesh.NORMALS, 5, 3);
        if ((key & TANGENTS) != 0) inputs.add(GpuMesh.TANGENTS, 6, 4);
        if ((key & COLORS) != 0) inputs.add(GpuMesh.COLORS, 7, 4);
        for (int i = 0; i < uvSets.size(); i++) inputs.add(GpuMesh.UVS + uvSets.getInt(i), 8 + i, 2);

        boolean seeThrough = (key & SEE_THROUGH) != 0;
        long pipeline = pipelines.get(new PipelineSpec(
                "mesh.vert",
                "mesh.frag",
                defines,
                inputs.layouts,
                topology(key),
                seeThrough ? PipelineSpec.Depth.TEST : PipelineSpec.Depth.TEST_AND_WRITE,
                seeThrough ? PipelineSpec.Blend.ALPHA : PipelineSpec.Blend.OFF,
                targets,
                layout));
        return new MeshVariant(pipeline, inputs.streams.toIntArray());
    }

    private static int topology(long key) {
        if ((key & POINTS) != 0) return VK_PRIMITIVE_TOPOLOGY_POINT_LIST;
        return (key & LINES) != 0 ? VK_PRIMITIVE_TOPOLOGY_LINE_LIST : VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
    }

    private static final class Inputs {
        final IntArrayList streams = new IntArrayList();
        final List<PipelineSpec.VertexStream> layouts = new ArrayList<>();

        Inputs() {
            List<PipelineSpec.Attribute> rowsAndTint = IntStream.range(0, 4)
                    .mapToObj(i -> PipelineSpec.Attribute.floats(i, 4, 4 * i))
                    .toList();
            layouts.add(new PipelineSpec.VertexStream(DrawList.INSTANCE_FLOATS * Float.BYTES, true, rowsAndTint));
        }

        void add(int stream, int location, int floats) {
            streams.add(stream);
            layouts.add(new PipelineSpec.VertexStream(
                    floats * Float.BYTES, false, List.of(PipelineSpec.Attribute.floats(location, floats, 0))));
        }
    }
}
