package dev.basalt.render.vulkan.internal.material;

import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one material on one kind of mesh is drawn in one pass. Equal ones are the same object.
 *
 * @param fragmentShader null where only depth is drawn
 * @param defines for both stages; mesh_varyings.glsl lists those that concern the vertex shader
 * @param normals whether the vertex shader reads that stream
 * @param uvSets the mesh's sets of coordinates that become {@code uvs[0]} and so on
 * @param topology a {@code VkPrimitiveTopology}
 * @param readsMaterial whether set 3 must be bound
 * @param layout a {@code VkPipelineLayout}
 */
public record SurfaceShader(
        @Nullable String fragmentShader,
        List<String> defines,
        boolean normals,
        boolean tangents,
        boolean colors,
        List<Integer> uvSets,
        int topology,
        PipelineSpec.Blend blend,
        boolean readsMaterial,
        long layout) {}
