package dev.basalt.render.vulkan.internal.geometry;

import dev.basalt.graphics.spi.DrawList;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.device.Pipelines;
import dev.basalt.render.vulkan.internal.material.SurfaceShader;
import dev.basalt.render.vulkan.internal.residency.GpuMesh;
import dev.basalt.render.vulkan.internal.view.MeshPass;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The pipeline for a surface's shader, and the vertex streams that feed it.
 *
 * @param streams the {@link GpuMesh} streams to bind, from binding 1; binding 0 has the instances
 */
record MeshVariant(long pipeline, int[] streams) {
    static MeshVariant create(Pipelines pipelines, SurfaceShader shader, MeshPass pass) {
        Inputs inputs = new Inputs(shader.defines().contains("TINT"));
        inputs.add(GpuMesh.POSITIONS, 4, 3);
        if (shader.normals()) inputs.add(GpuMesh.NORMALS, 5, 3);
        if (shader.tangents()) inputs.add(GpuMesh.TANGENTS, 6, 4);
        if (shader.colors()) inputs.add(GpuMesh.COLORS, 7, 4);
        for (int i = 0; i < shader.uvSets().size(); i++) {
            inputs.add(GpuMesh.UVS + shader.uvSets().get(i), 8 + i, 2);
        }
        long pipeline = pipelines.get(new PipelineSpec(
                "mesh.vert",
                shader.fragmentShader(),
                shader.defines(),
                inputs.layouts,
                shader.topology(),
                pass.depth(),
                shader.blend(),
                pass.targets(),
                shader.layout()));
        return new MeshVariant(pipeline, inputs.streams.toIntArray());
    }

    private static final class Inputs {
        final IntArrayList streams = new IntArrayList();
        final List<PipelineSpec.VertexStream> layouts = new ArrayList<>();

        Inputs(boolean tinted) {
            List<PipelineSpec.Attribute> rowsAndTint = IntStream.range(0, tinted ? 4 : 3)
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
