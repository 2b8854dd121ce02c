package dev.basalt.graphics.internal;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Material;
import org.jspecify.annotations.Nullable;

/** A mesh in a material. Its opaque instances make two batches: the plain ones at index 0 and the mirrored at 1. */
final class Look {
    final KnownMesh mesh;
    final Asset<Material> handle;
    /** This frame's data; null while it loads. */
    @Nullable
    Material material;

    boolean blends;
    /** Whether this frame has met it. */
    boolean active;
    /** First how many instances each batch has, and then where its next one goes. */
    final int[] slots = new int[2];

    Look(KnownMesh mesh, Asset<Material> handle) {
        this.mesh = mesh;
        this.handle = handle;
    }
}
