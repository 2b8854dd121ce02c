package dev.basalt.graphics.internal.shared;

import dev.basalt.asset.MeshData;

/** All that a shader needs to know of a mesh. */
public record MeshLayout(MeshData.Topology topology, boolean normals, boolean tangents, boolean colors, int uvSets) {
    /** Returns a mesh's layout. */
    public static MeshLayout of(MeshData data) {
        return new MeshLayout(
                data.topology(),
                data.normals().hasRemaining(),
                data.tangents().hasRemaining(),
                data.colors().hasRemaining(),
                data.uvSets());
    }
}
