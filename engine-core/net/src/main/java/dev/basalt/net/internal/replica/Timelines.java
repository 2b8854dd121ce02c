package dev.basalt.net.internal.replica;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A client's timelines, by slot. */
final class Timelines {
    private @Nullable Timeline[] bySlot = new Timeline[64];
    private int end;

    /** Returns a number above every slot in use. */
    int end() {
        return end;
    }

    @Nullable
    Timeline get(int slot) {
        return slot < end ? bySlot[slot] : null;
    }

    Timeline open(int slot) {
        if (slot >= bySlot.length) bySlot = Arrays.copyOf(bySlot, Math.max(slot + 1, 2 * bySlot.length));
        end = Math.max(end, slot + 1);
        Timeline timeline = bySlot[slot];
        if (timeline == null) {
            timeline = new Timeline();
            bySlot[slot] = timeline;
        }
        return timeline;
    }
}
