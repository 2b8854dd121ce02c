package dev.basalt.render.vulkan.internal.material;

import dev.basalt.asset.MeshData;
import dev.basalt.graphics.spi.MeshLayout;

/** What a shader needs to know of a mesh. */
public record MeshTraits(MeshData.Topology topology, boolean normals, boolean tangents, boolean colors, int uvSets) {
    public static MeshTraits of(MeshLayout mesh) {
        return new MeshTraits(mesh.topology(), mesh.normals(), mesh.tangents(), mesh.colors(), mesh.uvSets());
    }
}
