package dev.basalt.net.internal.replica;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Decides which of a mirror's slots one client is to see, and how much each matters to it. */
final class Interest {
    /** An entity leaves a little further out than it enters, so that one on the edge does not flicker. */
    private static final float HYSTERESIS = 1.1f;

    /** At this distance, in metres, an entity is sent half as often as one close by when bandwidth is short. */
    private static final float HALF_RATE_DISTANCE = 10;

    private final Mirror mirror;
    private final float radius;
    private final int seat;
    /** Where the client's entities are or last were, as x, y and z in turn. */
    private final FloatArrayList centres = FloatArrayList.of(0, 0, 0);

    /** By slot, the squared distance to the nearest centre. */
    private float[] distances = new float[0];

    Interest(Mirror mirror, float radius, int seat) {
        this.mirror = mirror;
        this.radius = radius;
        this.seat = seat;
    }

    /** Tells a ledger of each slot whose state the client should now have another of. */
    void update(Ledger ledger, long tick) {
        measure();
        ledger.grow(mirror.size);
        float enter = radius * radius, leave = enter * HYSTERESIS * HYSTERESIS;
        @Nullable State[] wanted = ledger.wanted;
        for (int slot = 0, size = mirror.size; slot < size; slot++) {
            State before = wanted[slot];
            boolean out = distances[slot] > (before == null ? enter : leave);
            State now = out ? null : mirror.owner[slot] == seat ? mirror.owned[slot] : mirror.shared[slot];
            if (now != before) ledger.want(slot, now, tick);
        }
    }

    float weight(int slot) {
        float weight = mirror.priority[slot] / (1 + (float) Math.sqrt(distances[slot]) / HALF_RATE_DISTANCE);
        // Something that is infinitely far away, or nowhere, must still get its turn.
        return weight > 1e-4f ? weight : 1e-4f;
    }

    private void measure() {
        IntArrayList own = mirror.ownedSlots[seat];
        boolean moved = false;
        for (int i = 0; i < own.size(); i++) {
            int slot = own.getInt(i);
            if (!mirror.isPlaced(slot)) continue;
            if (!moved) centres.clear();
            moved = true;
            centres.add(mirror.x[slot]);
            centres.add(mirror.y[slot]);
            centres.add(mirror.z[slot]);
        }
        int size = mirror.size;
        if (distances.length < size) distances = new float[mirror.x.length];
        float[] nearest = distances, x = mirror.x, y = mirror.y, z = mirror.z;
        Arrays.fill(nearest, 0, size, Float.POSITIVE_INFINITY);
        for (int i = 0; i < centres.size(); i += 3) {
            float cx = centres.getFloat(i), cy = centres.getFloat(i + 1), cz = centres.getFloat(i + 2);
            for (int slot = 0; slot < size; slot++) {
                float dx = x[slot] - cx, dy = y[slot] - cy, dz = z[slot] - cz;
                nearest[slot] = Math.min(nearest[slot], dx * dx + dy * dy + dz * dz);
            }
        }
        for (int i = 0; i < mirror.everywhere.size(); i++) nearest[mirror.everywhere.getInt(i)] = 0;
    }
}
