package dev.basalt.physics.internal.solver;

import java.util.Arrays;

/**
 * Sorts constraints into colours, within each of which no two share a dynamic body. The constraints of one colour can
 * then be solved in any order, by any number of lanes and threads, with the same result.
 *
 * <p>Those between two dynamic bodies take the lowest colour free. The others take the highest, so that they are solved
 * last, and a body under pressure ends up inside another body rather than inside the ground.
 */
final class Colouring {
    /** The last colour holds what fitted in no other, and must be solved one by one. */
    static final int OVERFLOW = Integer.SIZE;

    static final int COLOURS = OVERFLOW + 1;
    private static final int RANKS = 4;

    /** The first place of each colour, and the place after its last constraint. */
    final int[] start = new int[COLOURS];

    final int[] end = new int[COLOURS];
    /** By place. Places between colours hold nothing. */
    int[] items = new int[0];

    int[] bodyA = new int[0];
    int[] bodyB = new int[0];

    private final int[] next = new int[COLOURS * RANKS];
    private int[] taken = new int[0];
    /** An item, its two bodies and its sort key, in the order of adding. */
    private int[] added = new int[0];

    private int count;
    private int dynamicCount;

    void begin(int constraints, int dynamicBodies) {
        if (added.length < 4 * constraints) added = new int[8 * constraints];
        if (taken.length < dynamicBodies) taken = new int[2 * dynamicBodies];
        if (constraints > 0) Arrays.fill(taken, 0, dynamicBodies, 0);
        Arrays.fill(next, 0);
        dynamicCount = dynamicBodies;
        count = 0;
    }

    /** Adds a constraint between two solver bodies. Within its colour, a lower rank comes first. */
    void add(int item, int a, int b, int rank) {
        boolean movesA = a < dynamicCount, movesB = b < dynamicCount;
        int free = ~((movesA ? taken[a] : 0) | (movesB ? taken[b] : 0)), colour = OVERFLOW;
        if (free != 0) {
            int bit = movesA && movesB ? Integer.lowestOneBit(free) : Integer.highestOneBit(free);
            if (movesA) taken[a] |= bit;
            if (movesB) taken[b] |= bit;
            colour = Integer.numberOfTrailingZeros(bit);
        }
        int at = 4 * count++;
        added[at] = item;
        added[at + 1] = a;
        added[at + 2] = b;
        added[at + 3] = colour * RANKS + rank;
        next[colour * RANKS + rank]++;
    }

    /** Gives out places, starting each colour at a multiple of the lanes, and returns how many that takes. */
    int sort(int lanes) {
        int place = 0;
        for (int colour = 0; colour < COLOURS; colour++) {
            start[colour] = place;
            for (int key = colour * RANKS; key < (colour + 1) * RANKS; key++) {
                int size = next[key];
                next[key] = place;
                place += size;
            }
            end[colour] = place;
            place = (place + lanes - 1) / lanes * lanes;
        }
        if (items.length < place) {
            items = new int[2 * place];
            bodyA = new int[2 * place];
            bodyB = new int[2 * place];
        }
        for (int at = 0; at < 4 * count; at += 4) {
            int to = next[added[at + 3]]++;
            items[to] = added[at];
            bodyA[to] = added[at + 1];
            bodyB[to] = added[at + 2];
        }
        return place;
    }
}
