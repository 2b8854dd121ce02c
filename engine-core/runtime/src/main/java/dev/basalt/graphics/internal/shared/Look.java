package dev.basalt.graphics.internal.shared;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Material;
import dev.basalt.asset.MeshData;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A mesh in a material, as some entities have it. A deformed entity has a look of its own. */
public interface Look {
    /** Returns its index in {@link DrawList#looks}. Another look may take it once this one has no entities. */
    int id();

    /** Returns the geometry, which the back end fetches itself. */
    Asset<MeshData> mesh();

    /** Returns whether the mesh and the material have loaded. Until then nothing below means anything. */
    boolean ready();

    /** Returns the surface. A reload makes it another object. */
    Material material();

    /** Returns which attributes the mesh has. */
    MeshLayout layout();

    /** Returns the middle of the mesh's box. */
    Vector3fc center();

    /** Returns half the size of the mesh's box. */
    Vector3fc halfSize();

    /** Returns whether the material shows what is behind it, so that its instances are drawn from far to near. */
    boolean sorted();

    /** Returns whether some entity has drawn it with a tint whose alpha is below 1. */
    boolean faded();

    /** Returns how many resting instances it has, of the mirrored ones or of the others. */
    int resting(boolean mirrored);

    /** Returns the least corner of a box in the world that holds all its resting instances. */
    Vector3fc restingMin();

    /** Returns the greatest corner of that box. */
    Vector3fc restingMax();

    /** Returns a scale that none of its resting instances exceeds. */
    float restingScale();

    /** Returns the pose that bends the mesh, or null if it is rigid. */
    @Nullable
    Deformation deformation();
}
