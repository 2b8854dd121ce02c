package dev.basalt.physics.internal.step;

import static dev.basalt.physics.internal.state.Records.NONE;

import dev.basalt.physics.internal.collision.Manifolds;
import dev.basalt.physics.internal.collision.NarrowPhase;
import dev.basalt.physics.internal.geometry.Pose;
import dev.basalt.physics.internal.state.Bodies;
import dev.basalt.physics.internal.state.Pairs;
import dev.basalt.physics.internal.state.Patches;
import dev.basalt.physics.internal.state.Scene;

/** Brings one pair's patches up to date, handing its impulses on to the new points. Each thread has its own. */
final class PairUpdater {
    /** The patches are up to date, or a trigger is clear. */
    static final byte DONE = 0;

    /** A trigger is overlapped. */
    static final byte INSIDE = 1;
    /** Nothing was done, since the pair needs more patches and only one thread may allocate. */
    static final byte NEEDS_ROOM = 2;

    /** A point whose feature id changed inherits from an old one within this distance, in metres. */
    private static final float SAME_POINT = 0.02f;
    /** The cosine of the greatest angle between the normals of an old and a new patch that share friction. */
    private static final float SAME_NORMAL = 0.9f;
    /** The cosine of the steepest contact that a one-way platform supports. */
    private static final float FROM_ABOVE = 0.5f;

    private final Bodies bodies;
    private final Pairs pairs;
    private final Patches patches;
    private final NarrowPhase narrowPhase = new NarrowPhase();
    private final Pose poseA = new Pose();
    private final Pose poseB = new Pose();
    private final float[] relative = new float[Pairs.FLOATS];
    private final float[] old = new float[Manifolds.MAX * Patches.FLOATS];
    private final int[] oldPointAt = new int[Manifolds.MAX * Patches.MAX_POINTS];
    private final int[] oldIds = new int[Manifolds.MAX * Patches.MAX_POINTS];
    private int oldPatches;
    private int oldPoints;

    PairUpdater(Scene scene) {
        bodies = scene.bodies;
        pairs = scene.pairs;
        patches = scene.patches;
    }

    byte update(int pair, boolean mayAllocate) {
        int[] n = pairs.ints;
        int at = pair * Pairs.INTS, flags = n[at + Pairs.FLAGS], a = n[at + Pairs.A], b = n[at + Pairs.B];
        if ((flags & Pairs.DEAD) != 0) return DONE;
        relate(a * Bodies.FLOATS, b * Bodies.FLOATS);
        if ((flags & Pairs.CACHED) != 0 && barelyMoved(pair, a * Bodies.FLOATS, b * Bodies.FLOATS)) return DONE;
        bodies.pose(a, poseA);
        bodies.pose(b, poseB);
        if ((flags & Pairs.TRIGGER) != 0) {
            return narrowPhase.overlaps(bodies.shape(a), poseA, bodies.shape(b), poseB) ? INSIDE : DONE;
        }
        Manifolds found = narrowPhase.collide(
                bodies.shape(a), poseA, bodies.shape(b), poseB, Scene.CONTACT_MARGIN, n[at + Pairs.CACHE]);
        boolean passing =
                found.count > 0 && ((flags & Pairs.PASSING) != 0 || admits(a, found, 1) || admits(b, found, -1));
        int count = passing ? 0 : found.count;
        if (!makeRoom(at, count, mayAllocate)) return NEEDS_ROOM;
        if (count > 0) store(at, found, a * Bodies.FLOATS, b * Bodies.FLOATS);
        n[at + Pairs.PATCH_COUNT] = count;
        n[at + Pairs.CACHE] = found.cache;
        n[at + Pairs.FLAGS] = (flags & ~Pairs.PASSING) | Pairs.CACHED | (passing ? Pairs.PASSING : 0);
        System.arraycopy(relative, 0, pairs.floats, pair * Pairs.FLOATS + Pairs.RELATIVE_POSE, Pairs.FLOATS);
        return DONE;
    }

    /** Works out B's centre and rotation in A's axes. */
    private void relate(int a, int b) {
        float[] f = bodies.floats;
        int centre = b + Bodies.CENTRE, p = a + Bodies.ROTATION, q = b + Bodies.ROTATION;
        toLocal(a, f[centre], f[centre + 1], f[centre + 2], relative, 0);
        float px = f[p], py = f[p + 1], pz = f[p + 2], pw = f[p + 3];
        float qx = f[q], qy = f[q + 1], qz = f[q + 2], qw = f[q + 3];
        relative[3] = pw * qx - px * qw - py * qz + pz * qy;
        relative[4] = pw * qy + px * qz - py * qw - pz * qx;
        relative[5] = pw * qz - px * qy + py * qx - pz * qw;
        relative[6] = pw * qw + px * qx + py * qy + pz * qz;
    }

    /** Returns whether no point of B, the smaller, has moved against A by enough to change their contact. */
    private boolean barelyMoved(int pair, int a, int b) {
        float[] then = pairs.floats, f = bodies.floats;
        int at = pair * Pairs.FLOATS + Pairs.RELATIVE_POSE;
        float x = relative[0] - then[at], y = relative[1] - then[at + 1], z = relative[2] - then[at + 2];
        float qx = relative[3] - then[at + 3], qy = relative[4] - then[at + 4];
        float qz = relative[5] - then[at + 5], qw = relative[6] - then[at + 6];
        float reach = 2 * f[b + Bodies.RADIUS];
        float playA = f[a + Bodies.PLAY], playB = f[b + Bodies.PLAY];
        boolean touching = pairs.ints[pair * Pairs.INTS + Pairs.PATCH_COUNT] > 0;
        float play = touching ? (playA < playB ? playA : playB) : Scene.CONTACT_MARGIN / 2;
        return x * x + y * y + z * z + reach * reach * (qx * qx + qy * qy + qz * qz + qw * qw) < play * play;
    }

    /** Returns whether the slot is a one-way platform that is not being touched from above. */
    private boolean admits(int slot, Manifolds found, float outwards) {
        if (!bodies.is(slot, Bodies.ONE_WAY)) return false;
        float[] normals = found.normals;
        for (int i = 0; i < 3 * found.count; i += 3) {
            if (supports(bodies, slot, outwards * normals[i], outwards * normals[i + 1], outwards * normals[i + 2])) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether a normal that leaves a one-way platform is on its solid side. */
    static boolean supports(Bodies bodies, int platform, float x, float y, float z) {
        float[] f = bodies.floats;
        int m = platform * Bodies.FLOATS + Bodies.MATRIX;
        return f[m + 1] * x + f[m + 4] * y + f[m + 7] * z > FROM_ABOVE;
    }

    private boolean makeRoom(int at, int count, boolean mayAllocate) {
        int previous = NONE, patch = pairs.ints[at + Pairs.FIRST_PATCH];
        for (int i = 0; i < count; i++, previous = patch, patch = patches.next(patch)) {
            if (patch != NONE) continue;
            if (!mayAllocate) return false;
            patch = patches.add(pairs.ints[at + Pairs.A], pairs.ints[at + Pairs.B]);
            if (previous == NONE) {
                pairs.ints[at + Pairs.FIRST_PATCH] = patch;
            } else {
                patches.ints[previous * Patches.INTS + Patches.NEXT] = patch;
            }
        }
        return true;
    }

    private void store(int pairAt, Manifolds found, int a, int b) {
        int first = pairs.ints[pairAt + Pairs.FIRST_PATCH];
        setAside(first, pairs.ints[pairAt + Pairs.PATCH_COUNT]);
        float[] f = patches.floats, points = found.points;
        for (int m = 0, patch = first; m < found.count; m++, patch = patches.next(patch)) {
            int at = patch * Patches.FLOATS;
            float[] normals = found.normals;
            unturn(a, normals[3 * m], normals[3 * m + 1], normals[3 * m + 2], f, at + Patches.NORMAL);
            inheritFriction(f, at);
            patches.ints[patch * Patches.INTS + Patches.POINT_COUNT] = found.pointCount[m];
            for (int i = 0; i < found.pointCount[m]; i++) {
                int k = Patches.MAX_POINTS * m + i, point = at + Patches.POINTS + i * Patches.POINT_FLOATS;
                float x = points[4 * k], y = points[4 * k + 1], z = points[4 * k + 2];
                toLocal(a, x, y, z, f, point + Patches.ANCHOR_A);
                toLocal(b, x, y, z, f, point + Patches.ANCHOR_B);
                f[point + Patches.SEPARATION] = points[4 * k + 3];
                f[point + Patches.IMPULSE] = inheritImpulse(found.ids[k], f, point + Patches.ANCHOR_B);
                patches.ints[patch * Patches.INTS + Patches.FEATURE_IDS + i] = found.ids[k];
            }
        }
    }

    private void setAside(int first, int count) {
        oldPatches = count;
        oldPoints = 0;
        for (int m = 0, patch = first; m < count; m++, patch = patches.next(patch)) {
            System.arraycopy(patches.floats, patch * Patches.FLOATS, old, m * Patches.FLOATS, Patches.FLOATS);
            for (int i = 0; i < patches.ints[patch * Patches.INTS + Patches.POINT_COUNT]; i++) {
                oldIds[oldPoints] = patches.ints[patch * Patches.INTS + Patches.FEATURE_IDS + i];
                oldPointAt[oldPoints++] = m * Patches.FLOATS + Patches.POINTS + i * Patches.POINT_FLOATS;
            }
        }
    }

    private void inheritFriction(float[] f, int at) {
        int best = NONE;
        float nearest = SAME_NORMAL;
        for (int from = 0; from < oldPatches * Patches.FLOATS; from += Patches.FLOATS) {
            int p = from + Patches.NORMAL, q = at + Patches.NORMAL;
            float cosine = old[p] * f[q] + old[p + 1] * f[q + 1] + old[p + 2] * f[q + 2];
            if (cosine <= nearest) continue;
            nearest = cosine;
            best = from;
        }
        for (int field = Patches.FRICTION_IMPULSE; field <= Patches.TWIST_IMPULSE; field++) {
            f[at + field] = best == NONE ? 0 : old[best + field];
            if (best != NONE) old[best + field] = 0;
        }
    }

    /** Takes the impulse of the old point with this id, or else of one at the same place. Each is given only once. */
    private float inheritImpulse(int id, float[] f, int anchor) {
        int best = NONE;
        for (int i = 0; i < oldPoints && best == NONE; i++) {
            if (oldIds[i] == id) best = oldPointAt[i];
        }
        for (int i = 0; i < oldPoints && best == NONE; i++) {
            int was = oldPointAt[i] + Patches.ANCHOR_B;
            float x = old[was] - f[anchor], y = old[was + 1] - f[anchor + 1], z = old[was + 2] - f[anchor + 2];
            if (x * x + y * y + z * z < SAME_POINT * SAME_POINT) best = oldPointAt[i];
        }
        if (best == NONE) return 0;
        float impulse = old[best + Patches.IMPULSE];
        old[best + Patches.IMPULSE] = 0;
        return impulse;
    }

    private void toLocal(int body, float x, float y, float z, float[] dest, int at) {
        float[] f = bodies.floats;
        int centre = body + Bodies.CENTRE;
        unturn(body, x - f[centre], y - f[centre + 1], z - f[centre + 2], dest, at);
    }

    private void unturn(int body, float x, float y, float z, float[] dest, int at) {
        float[] f = bodies.floats;
        int m = body + Bodies.MATRIX;
        dest[at] = f[m] * x + f[m + 3] * y + f[m + 6] * z;
        dest[at + 1] = f[m + 1] * x + f[m + 4] * y + f[m + 7] * z;
        dest[at + 2] = f[m + 2] * x + f[m + 5] * y + f[m + 8] * z;
    }
}
