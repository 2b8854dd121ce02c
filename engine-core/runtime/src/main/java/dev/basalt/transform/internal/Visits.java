package dev.basalt.transform.internal;

import dev.basalt.ecs.Entities;
import java.util.Arrays;

/** Which entities the current pass has placed. */
final class Visits {
    private int[] passes = new int[0];
    private int pass;

    void begin() {
        pass++;
    }

    void mark(long entity) {
        int index = Entities.index(entity);
        if (index >= passes.length) passes = Arrays.copyOf(passes, index + index / 2 + 16);
        passes[index] = pass;
    }

    boolean contains(long entity) {
        return Entities.index(entity) < passes.length && passes[Entities.index(entity)] == pass;
    }
}
