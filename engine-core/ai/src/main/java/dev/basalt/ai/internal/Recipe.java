package dev.basalt.ai.internal;

import dev.basalt.ai.NavMesh;
import dev.basalt.math.Maths;

/** A {@link NavMesh}'s settings in the voxels that Recast counts in. */
record Recipe(float cell, int radius, int height, int step, int slopeRise, float leastUp) {
    /** The height of a voxel, in metres. */
    static final float LAYER = 0.05f;
    /** The side of a tile, in cells. */
    static final int TILE = 64;

    private static final float ROUNDING = 1e-3f;

    static float cellOf(NavMesh mesh) {
        return mesh.cellSize() > 0 ? mesh.cellSize() : mesh.agentRadius() / 2;
    }

    static Recipe of(NavMesh mesh) {
        float cell = cellOf(mesh);
        // Neighbouring cells on a slope differ by this much, which must not count as a step too high.
        int rise = (int) Math.ceil(cell * Maths.tan(mesh.maxSlope()) / LAYER - ROUNDING);
        return new Recipe(
                cell,
                (int) Math.ceil(mesh.agentRadius() / cell - ROUNDING),
                (int) Math.ceil(mesh.agentHeight() / LAYER - ROUNDING),
                Math.max((int) (mesh.stepHeight() / LAYER + ROUNDING), rise + 1),
                rise,
                Maths.cos(mesh.maxSlope()) - 1e-4f);
    }

    /** Returns how many cells beyond its own a tile has to see. */
    int border() {
        return radius + 3;
    }

    float tileSize() {
        return TILE * cell;
    }

    long signature() {
        long hash = Signatures.mix(0, cell, leastUp);
        return Signatures.mix(Signatures.mix(hash, (long) radius << 32 | height), (long) step << 32 | slopeRise);
    }
}
