package dev.basalt.render.vulkan.internal.material;

import dev.basalt.asset.MeshData;
import dev.basalt.render.vulkan.internal.residency.GpuMesh;

/** What a shader needs to know of a mesh. */
public record MeshTraits(MeshData.Topology topology, boolean normals, boolean tangents, boolean colors, int uvSets) {
    public static MeshTraits of(GpuMesh mesh) {
        return new MeshTraits(
                mesh.topology,
                mesh.has(GpuMesh.NORMALS),
                mesh.has(GpuMesh.TANGENTS),
                mesh.has(GpuMesh.COLORS),
                mesh.uvSets);
    }
}
