package dev.basalt.transform.internal;

import dev.basalt.ecs.Entities;
import java.util.Arrays;

/** Which entities the current pass has placed. Threads mark different entities. */
final class Visits {
    private int[] passes = new int[0];
    private int pass;

    /** Starts a pass that will ask about entity indices up to the given one. */
    void begin(int highestIndex) {
        if (highestIndex >= passes.length) passes = Arrays.copyOf(passes, highestIndex + highestIndex / 2 + 16);
        pass++;
    }

    void mark(long entity) {
        if (Entities.index(entity) < passes.length) passes[Entities.index(entity)] = pass;
    }

    boolean contains(long entity) {
        return passes[Entities.index(entity)] == pass;
    }
}
