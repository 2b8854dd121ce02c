package dev.basalt.benchmarks.animation;

import dev.basalt.math.Rng;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The crowd's level and errands, and a tally of how well a crowd did: a square with blocks, and places in its streets. */
final class Town {
    static final float SIDE = 80,
            BLOCK = 4,
            BLOCK_HEIGHT = 3,
            RADIUS = 0.4f,
            SPEED = 3,
            ACCELERATION = 16,
            DT = 1 / 60f;
    /** An agent this near its goal gets another. */
    static final float NEAR = 1;

    static final int BLOCKS_ACROSS = 8;

    private final Rng rng = new Rng(1);
    private int trips;

    /** Returns the middle of a column or row of blocks. */
    static float blockAt(int index) {
        return (index + 0.5f) * SIDE / BLOCKS_ACROSS - SIDE / 2;
    }

    Vector3f place(Vector3f dest) {
        do {
            dest.set(rng.range(1 - SIDE / 2, SIDE / 2 - 1), 0, rng.range(1 - SIDE / 2, SIDE / 2 - 1));
        } while (isInBlock(dest, 1));
        return dest;
    }

    Vector3f nextGoal(Vector3f dest) {
        trips++;
        return place(dest);
    }

    /** Throws unless the crowd has been getting about, and is outside the blocks and hardly overlaps. */
    void check(List<Vector3f> agents, long ticks) {
        int overlaps = 0;
        for (int a = 0; a < agents.size(); a++) {
            if (isInBlock(agents.get(a), 0)) {
                throw new IllegalStateException("An agent is in a block, at " + agents.get(a));
            }
            for (int b = 0; b < a; b++) overlaps += agents.get(a).distance(agents.get(b)) < 1.5f * RADIUS ? 1 : 0;
        }
        // A trip is about 43 m, so an agent alone would end three a minute at first, and four from then on.
        float tripsAMinute = (trips - agents.size()) * 60 / (ticks * DT * agents.size());
        if (tripsAMinute < 1.4f || overlaps > agents.size() / 20) {
            throw new IllegalStateException(
                    "Each agent makes " + tripsAMinute + " trips a minute, and " + overlaps + " pairs overlap");
        }
    }

    private static boolean isInBlock(Vector3fc point, float margin) {
        return fromBlock(point.x()) < BLOCK / 2 + margin && fromBlock(point.z()) < BLOCK / 2 + margin;
    }

    private static float fromBlock(float coordinate) {
        return Math.abs(coordinate - blockAt((int) ((coordinate + SIDE / 2) * BLOCKS_ACROSS / SIDE)));
    }
}
