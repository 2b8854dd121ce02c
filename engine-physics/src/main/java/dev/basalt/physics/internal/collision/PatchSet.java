package dev.basalt.physics.internal.collision;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Gathers the patches of a pair's triangles and parts, and merges those whose normals agree, deepest first. */
final class PatchSet {
    /** The cosine of 2 degrees. */
    private static final float SAME_NORMAL = 0.9994f;

    private final List<Patch> patches = new ArrayList<>();
    private int count;

    void clear() {
        count = 0;
    }

    /** Adds a patch in world space. The salt tells its ids from those of the pair's other parts. */
    void add(Patch patch, int salt) {
        Patch group = groupFor(patch);
        for (int i = 0; i < patch.count; i++) {
            float[] p = patch.points;
            group.add(p[4 * i], p[4 * i + 1], p[4 * i + 2], p[4 * i + 3], patch.ids[i] + salt);
        }
    }

    private Patch groupFor(Patch patch) {
        for (int i = 0; i < count; i++) {
            Patch group = patches.get(i);
            if (group.nx * patch.nx + group.ny * patch.ny + group.nz * patch.nz < SAME_NORMAL) continue;
            if (patch.separation < group.separation) {
                group.nx = patch.nx;
                group.ny = patch.ny;
                group.nz = patch.nz;
            }
            return group;
        }
        if (count == patches.size()) patches.add(new Patch());
        Patch group = patches.get(count++);
        group.begin(patch.nx, patch.ny, patch.nz);
        return group;
    }

    void emit(Manifolds out) {
        while (count > Manifolds.MAX) {
            int farthest = 0;
            for (int i = 1; i < count; i++) {
                if (patches.get(i).separation > patches.get(farthest).separation) farthest = i;
            }
            Collections.swap(patches, farthest, --count);
        }
        for (int m = 0; m < count; m++) {
            Patch group = patches.get(m);
            group.reduce();
            group.emit(out);
            for (int k = Manifolds.MAX_POINTS * m; k < Manifolds.MAX_POINTS * m + group.count; k++) {
                while (taken(out, k)) out.ids[k] = out.ids[k] * 31 + 1;
            }
        }
    }

    private static boolean taken(Manifolds out, int point) {
        for (int k = 0; k < point; k++) {
            if (k % Manifolds.MAX_POINTS < out.pointCount[k / Manifolds.MAX_POINTS] && out.ids[k] == out.ids[point]) {
                return true;
            }
        }
        return false;
    }
}
