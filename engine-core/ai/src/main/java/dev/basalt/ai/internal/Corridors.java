package dev.basalt.ai.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.recast4j.detour.DefaultQueryFilter;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshQuery;

/** Asks Detour which polygons a path goes through. Each search has a query of its own, so any thread may ask. */
final class Corridors {
    private final NavMesh detour;
    private final long[] refs;
    private final int[] firstOfTile;
    private final DefaultQueryFilter filter = new DefaultQueryFilter();

    Corridors(NavMesh detour, long[] refs, int[] firstOfTile) {
        this.detour = detour;
        this.refs = refs;
        this.firstOfTile = firstOfTile;
    }

    static int indexOf(NavMesh detour, int[] firstOfTile, long ref) {
        int tile = NavMesh.decodePolyIdTile(ref);
        return firstOfTile[tile] + (int) (ref - detour.getPolyRefBase(detour.getTile(tile)));
    }

    /** Lists the polygons from one place's towards another's. */
    void find(Spot from, Spot to, IntArrayList corridor) {
        List<Long> found = new NavMeshQuery(detour)
                .findPath(
                        refs[from.polygon],
                        refs[to.polygon],
                        new float[] {from.x, from.y, from.z},
                        new float[] {to.x, to.y, to.z},
                        filter)
                .result;
        corridor.clear();
        for (long ref : found) corridor.add(indexOf(detour, firstOfTile, ref));
    }
}
