package dev.basalt.ai.internal;

import dev.basalt.math.Maths;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A baked mesh as flat arrays, with the questions that agents ask in every tick. Nothing in it changes or allocates.
 *
 * <p>A polygon is convex as seen from above. Each of its sides is a wall, or leads to one other polygon. Heights come
 * from its {@link Relief}.
 */
public final class Polygons {
    static final int NONE = -1;
    /** A side's floats: its two ends, the level unit normal that points out of the polygon, and its level length. */
    static final int TO = 3, OUT_X = 6, OUT_Z = 7, LENGTH = 8, SIDE = 9;
    /** How far from the mesh an agent or the start of a path may be, in metres. */
    public static final float REACH = 2;

    /** In metres. A line may graze a wall by this much, since paths run exactly through the walls' corners. */
    private static final float GRAZE = 0.002f;

    private static final float ON_SIDE = 1e-4f;
    private static final int CELLS_PER_BUCKET = 8, MAX_BUCKETS = 1024, MAX_SLIDES = 3;

    final long id;
    final Corridors corridors;
    final Bends bends;
    final int count;
    final int[] firstSide;
    final float[] sides;
    final int[] across;
    /** How far a point that touches a wall or a drop may be from the mesh. */
    public final float margin;

    private final float headroom, step, cellsPerMetre;
    private final Relief[] reliefs;
    /** For each polygon, x, y and z of the point from which its tile counts cells and layers. */
    private final float[] frames;
    /** Polygons that can be reached from one another have the same number. */
    private final int[] island;

    private final Buckets buckets;

    Polygons(
            long id,
            Recipe recipe,
            Corridors corridors,
            int[] firstSide,
            float[] sides,
            int[] across,
            Relief[] reliefs,
            float[] frames) {
        this.id = id;
        this.corridors = corridors;
        this.firstSide = firstSide;
        this.sides = sides;
        this.across = across;
        this.reliefs = reliefs;
        this.frames = frames;
        cellsPerMetre = 1 / recipe.cell();
        count = firstSide.length - 1;
        margin = (recipe.radius() + 3) * recipe.cell();
        headroom = recipe.height() * Recipe.LAYER;
        step = recipe.step() * Recipe.LAYER;
        island = islands();
        bends = new Bends(sides, across, recipe.cell());
        buckets = new Buckets(firstSide, sides, CELLS_PER_BUCKET * recipe.cell(), MAX_BUCKETS);
    }

    private int[] islands() {
        int[] numbers = new int[count];
        Arrays.fill(numbers, NONE);
        IntArrayList open = new IntArrayList();
        for (int seed = 0; seed < count; seed++) {
            if (numbers[seed] == NONE) open.add(seed);
            while (!open.isEmpty()) {
                int polygon = open.popInt();
                numbers[polygon] = seed;
                for (int side = firstSide[polygon]; side < firstSide[polygon + 1]; side++) {
                    if (across[side] != NONE && numbers[across[side]] == NONE) open.add(across[side]);
                }
            }
        }
        return numbers;
    }

    /** Returns whether there is a way between two places. */
    public boolean joins(Spot a, Spot b) {
        return island[a.polygon] == island[b.polygon];
    }

    /** Finds the nearest place within reach, and returns whether there is one. */
    public boolean locate(float x, float y, float z, float reach, Spot dest) {
        dest.polygon = NONE;
        float best = search(x, y, z, 0, NONE, Float.MAX_VALUE, dest);
        if (dest.polygon != NONE && dest.x == x && dest.z == z && gap(y - dest.y) == 0) return true;
        search(x, y, z, reach, NONE, best, dest);
        return dest.polygon != NONE && Maths.length(dest.x - x, gap(y - dest.y), dest.z - z) <= reach;
    }

    /** Finds the place nearest to a point that can be walked to from another place. */
    void locateFrom(Spot start, float x, float y, float z, Spot dest) {
        dest.polygon = NONE;
        float best = consider(start.polygon, x, y, z, Float.MAX_VALUE, dest);
        for (float reach = 0; ; reach = 4 * reach + REACH) {
            best = search(x, y, z, Math.min(reach, Maths.sqrt(best)), island[start.polygon], best, dest);
            if (!(best > reach * reach)) return;
        }
    }

    /** Finds a place straight above or below a point that can be walked to from another, and returns whether there is one. */
    public boolean locateAbove(Spot start, float x, float z, Spot dest) {
        dest.polygon = NONE;
        search(x, start.y, z, 0, island[start.polygon], Float.MAX_VALUE, dest);
        return dest.polygon != NONE;
    }

    /** Returns whether a place is as near to a point as a mesh that keeps clear of walls can be. */
    boolean touches(Spot spot, float x, float y, float z, float within) {
        return Maths.length(spot.x - x, gap(y - spot.y), spot.z - z) <= Math.max(margin, within);
    }

    private float search(float x, float y, float z, float reach, int onIsland, float least, Spot dest) {
        float best = least;
        int firstColumn = buckets.column(x - reach), lastColumn = buckets.column(x + reach);
        for (int row = buckets.row(z - reach), lastRow = buckets.row(z + reach); row <= lastRow; row++) {
            for (int i = buckets.first(firstColumn, row), end = buckets.first(lastColumn + 1, row); i < end; i++) {
                int polygon = buckets.polygons[i];
                if (onIsland != NONE && island[polygon] != onIsland) continue;
                // With no reach, only a polygon that holds the point is of use, and that is quicker to rule out.
                if (reach > 0 || holds(polygon, x, z)) best = consider(polygon, x, y, z, best, dest);
            }
        }
        return best;
    }

    /** Moves {@code dest} to a polygon's nearest place if that is better than the best so far, and returns the best. */
    float consider(int polygon, float x, float y, float z, float best, Spot dest) {
        float nearX = x, nearZ = z, squared = 0;
        if (!holds(polygon, x, z)) {
            squared = Float.MAX_VALUE;
            for (int at = firstSide[polygon] * SIDE, end = firstSide[polygon + 1] * SIDE; at < end; at += SIDE) {
                float along = Maths.clamp(along(at, x, z), 0, sides[at + LENGTH]);
                float onX = sides[at] + along * sides[at + OUT_Z], onZ = sides[at + 2] - along * sides[at + OUT_X];
                float apart = (onX - x) * (onX - x) + (onZ - z) * (onZ - z);
                if (apart < squared) {
                    squared = apart;
                    nearX = onX;
                    nearZ = onZ;
                }
            }
        }
        if (squared >= best) return best;
        float height = height(polygon, nearX, nearZ), gap = gap(y - height);
        // The last term only chooses between floors that both count as level with the point.
        float cost = squared + gap * gap + 1e-6f * Math.abs(y - height);
        if (cost >= best) return best;
        dest.set(polygon, nearX, height, nearZ);
        return cost;
    }

    /** Returns by how much a point at this height above the ground is not in an agent that stands there. */
    private float gap(float above) {
        return above > 0 ? Math.max(0, above - headroom) : Math.max(0, -above - step);
    }

    private boolean holds(int polygon, float x, float z) {
        for (int at = firstSide[polygon] * SIDE, end = firstSide[polygon + 1] * SIDE; at < end; at += SIDE) {
            if (beyond(at, x, z) > ON_SIDE) return false;
        }
        return true;
    }

    /** Returns how far a point is outside the line of the side whose floats begin at an index. */
    float beyond(int at, float x, float z) {
        return (x - sides[at]) * sides[at + OUT_X] + (z - sides[at + 2]) * sides[at + OUT_Z];
    }

    /** Returns how far along that side it is. */
    float along(int at, float x, float z) {
        return (x - sides[at]) * sides[at + OUT_Z] - (z - sides[at + 2]) * sides[at + OUT_X];
    }

    /** Returns whether a point is on that side. */
    boolean liesOn(int at, float x, float z) {
        float along = along(at, x, z);
        return Math.abs(beyond(at, x, z)) < GRAZE && along > -GRAZE && along < sides[at + LENGTH] + GRAZE;
    }

    boolean isLevel(int polygon) {
        return reliefs[polygon].isLevel();
    }

    float height(int polygon, float x, float z) {
        int at = 3 * polygon;
        return frames[at + 1]
                + Recipe.LAYER
                        * reliefs[polygon].layers(
                                (x - frames[at]) * cellsPerMetre, (z - frames[at + 2]) * cellsPerMetre);
    }

    /**
     * Moves a place in a straight line until it gets to a point or meets a wall. Its height is left as it was.
     *
     * @param crossed if given, gets each polygon that the line enters
     * @return the side that stopped it, or {@link #NONE}
     */
    int walk(Spot spot, float toX, float toZ, @Nullable IntArrayList crossed) {
        float x = spot.x, z = spot.z;
        int previous = NONE;
        for (int left = count; ; left--) {
            int wall = NONE, exit = NONE;
            float wallShare = 1, exitMiss = GRAZE;
            for (int side = firstSide[spot.polygon], end = firstSide[spot.polygon + 1]; side < end; side++) {
                int at = side * SIDE, other = across[side];
                float after = beyond(at, toX, toZ);
                if (after <= (other == NONE ? GRAZE : ON_SIDE) || (other != NONE && other == previous)) continue;
                float before = beyond(at, x, z), share = before >= 0 ? 0 : before / (before - after);
                if (other != NONE) {
                    float along = along(at, x + share * (toX - x), z + share * (toZ - z));
                    float miss = Math.max(-along, along - sides[at + LENGTH]);
                    if (miss < exitMiss && left > 0) {
                        exitMiss = miss;
                        exit = other;
                    }
                    // Otherwise it leaves by another side, unless it only grazes a wall: then this is where it ends.
                    share += GRAZE;
                }
                if (share < wallShare) {
                    wallShare = share;
                    wall = side;
                }
            }
            if (exit == NONE) {
                if (wall != NONE && across[wall] != NONE) wallShare -= GRAZE;
                spot.x = wall == NONE ? toX : x + wallShare * (toX - x);
                spot.z = wall == NONE ? toZ : z + wallShare * (toZ - z);
                return wall;
            }
            previous = spot.polygon;
            spot.polygon = exit;
            if (crossed != null) crossed.add(exit);
        }
    }

    /** Returns whether a straight line leads from a place to a point of the mesh, and not over or under it. */
    public boolean isClear(Spot from, float x, float y, float z, Spot scratch) {
        return walk(scratch.set(from), x, z, null) == NONE
                && Math.abs(height(scratch.polygon, x, z) - y) < Math.max(step, headroom / 2);
    }

    /** Moves a place by an offset, or by as much of it as runs along the walls that it meets. */
    void slide(Spot spot, float byX, float byZ) {
        float toX = spot.x + byX, toZ = spot.z + byZ;
        for (int i = 0; i < MAX_SLIDES; i++) {
            int wall = walk(spot, toX, toZ, null);
            if (wall == NONE) break;
            float excess = beyond(wall * SIDE, toX, toZ);
            toX -= excess * sides[wall * SIDE + OUT_X];
            toZ -= excess * sides[wall * SIDE + OUT_Z];
        }
        spot.y = height(spot.polygon, spot.x, spot.z);
    }
}
