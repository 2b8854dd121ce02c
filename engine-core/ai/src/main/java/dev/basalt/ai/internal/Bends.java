package dev.basalt.ai.internal;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Arrays;

/** The corners that jut into a mesh, which are the only places at which a shortest path bends. */
final class Bends {
    /** A bend's floats: its place, and the level unit directions of its two walls from there. */
    static final int WALL_A = 3, WALL_B = 5, BEND = 7;

    /** In metres: vertices over each other that differ by more in height are on different floors. */
    private static final float SAME_FLOOR = 1;

    final float[] floats;
    /** The bend at which each side starts, or {@link Polygons#NONE}. */
    final int[] ofSide;

    Bends(float[] sides, int[] across, float cell) {
        Long2ObjectOpenHashMap<IntArrayList> starting = new Long2ObjectOpenHashMap<>();
        for (int side = 0; side < across.length; side++) {
            starting.computeIfAbsent(key(sides, side * Polygons.SIDE, cell), unused -> new IntArrayList())
                    .add(side);
        }
        FloatArrayList found = new FloatArrayList();
        ofSide = new int[across.length];
        Arrays.fill(ofSide, Polygons.NONE);
        for (int wall = 0; wall < across.length; wall++) {
            int in = wall * Polygons.SIDE, end = in + Polygons.TO;
            IntArrayList here = across[wall] == Polygons.NONE ? starting.get(key(sides, end, cell)) : null;
            if (here == null) continue;
            int[] near = here.intStream()
                    .filter(side -> Math.abs(sides[side * Polygons.SIDE + 1] - sides[end + 1]) < SAME_FLOOR)
                    .toArray();
            for (int next : near) {
                int out = next * Polygons.SIDE;
                float inX = sides[in + Polygons.OUT_X], inZ = sides[in + Polygons.OUT_Z];
                float onX = sides[out + Polygons.OUT_Z], onZ = -sides[out + Polygons.OUT_X];
                // The corner juts if the next wall turns towards the outside of this one.
                if (across[next] != Polygons.NONE || onX * inX + onZ * inZ < 1e-4f) continue;
                for (int side : near) ofSide[side] = found.size() / BEND;
                found.addElements(
                        found.size(), new float[] {sides[end], sides[end + 1], sides[end + 2], -inZ, inX, onX, onZ});
            }
        }
        floats = found.toFloatArray();
    }

    /** Vertices lie on the corners of cells, but neighbouring tiles round them differently. */
    private static long key(float[] sides, int at, float cell) {
        return (long) Math.round((sides[at] - sides[0]) / cell) << 32
                | Integer.toUnsignedLong(Math.round((sides[at + 2] - sides[2]) / cell));
    }
}
