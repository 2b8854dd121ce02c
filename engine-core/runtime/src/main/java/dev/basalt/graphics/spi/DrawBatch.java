package dev.basalt.graphics.spi;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Material;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;

/** Consecutive instances of a {@link DrawList} that one call can draw. The list reuses these objects. */
public final class DrawBatch {
    Asset<MeshData> mesh = Meshes.CUBE;
    Material material = Material.DEFAULT;
    boolean mirrored;
    boolean blended;
    int first;
    int count;

    DrawBatch() {}

    /** The geometry, which the back end fetches itself. */
    public Asset<MeshData> mesh() {
        return mesh;
    }

    /** The surface. */
    public Material material() {
        return material;
    }

    /** Whether the instances' transforms have a negative determinant, which reverses their winding. */
    public boolean mirrored() {
        return mirrored;
    }

    /** Whether the instances are see-through, and so in order from far to near. */
    public boolean blended() {
        return blended;
    }

    /** The index of the first instance. */
    public int first() {
        return first;
    }

    /** The number of instances. */
    public int count() {
        return count;
    }
}
