package dev.basalt.render.vulkan.internal.geometry;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_UINT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import dev.basalt.graphics.ViewMode;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.device.Pipelines;
import dev.basalt.render.vulkan.internal.material.SurfaceShader;
import dev.basalt.render.vulkan.internal.residency.GpuMesh;
import dev.basalt.render.vulkan.internal.view.MeshPass;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pipeline for a surface's shader, and the vertex streams that feed it. */
final class MeshVariant {
    /** Stands in {@link #streams} for a deformed mesh's positions in the last frame. */
    static final int PREVIOUS_POSITIONS = -1;

    private static final PipelineSpec.VertexStream INSTANCES = new PipelineSpec.VertexStream(
            Integer.BYTES, true, List.of(new PipelineSpec.Attribute(0, VK_FORMAT_R32_UINT, 0)));

    final SurfaceShader shader;

    /** The {@link GpuMesh} streams to bind, from binding 1; binding 0 has each instance's number. */
    final int[] streams;

    private final PipelineSpec spec;
    private long pipeline;

    /**
     * @param fragmentShader replaces the material's own unless it is null
     * @param bends whether the shader reads the last frame's positions
     */
    MeshVariant(SurfaceShader shader, MeshPass pass, @Nullable String fragmentShader, boolean bends) {
        this.shader = shader;
        Inputs inputs = new Inputs();
        inputs.add(GpuMesh.POSITIONS, 4, 3);
        if (bends) inputs.add(PREVIOUS_POSITIONS, 1, 3);
        if (shader.normals()) inputs.add(GpuMesh.NORMALS, 5, 3);
        if (shader.tangents()) inputs.add(GpuMesh.TANGENTS, 6, 4);
        if (shader.colors()) inputs.add(GpuMesh.COLORS, 7, 4);
        for (int i = 0; i < shader.uvSets().size(); i++) {
            inputs.add(GpuMesh.UVS + shader.uvSets().get(i), 8 + i, 2);
        }
        streams = inputs.streams.toIntArray();
        List<String> defines = new ArrayList<>(shader.defines());
        if (bends) defines.add("DEFORMED");
        spec = new PipelineSpec(
                "mesh.vert",
                fragmentShader == null ? shader.fragmentShader() : fragmentShader,
                defines,
                inputs.layouts,
                shader.topology(),
                pass.depth(),
                shader.blend(),
                pass.targets(),
                shader.layout(),
                defines.contains(ViewMode.WIREFRAME.name()));
    }

    boolean wireframe() {
        return spec.wireframe();
    }

    /** Has the pipeline compiled in the background, and returns whether it is there. */
    boolean compile(Pipelines pipelines, boolean wait) {
        if (pipeline == VK_NULL_HANDLE) pipeline = wait ? pipelines.get(spec) : pipelines.getIfReady(spec);
        return pipeline != VK_NULL_HANDLE;
    }

    /** 0 until it has been compiled. */
    long pipeline() {
        return pipeline;
    }

    private static final class Inputs {
        final IntArrayList streams = new IntArrayList();
        final List<PipelineSpec.VertexStream> layouts = new ArrayList<>(List.of(INSTANCES));

        void add(int stream, int location, int floats) {
            streams.add(stream);
            layouts.add(new PipelineSpec.VertexStream(
                    floats * Float.BYTES, false, List.of(PipelineSpec.Attribute.floats(location, floats, 0))));
        }
    }
}
