package dev.basalt.physics.internal.state;

import dev.basalt.ecs.spi.StateBuffer;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * The pairs of colliders whose fat boxes overlap. Each is in a doubly linked list for each of its two slots; a link is
 * an edge, twice the pair's number plus its side.
 */
public final class Pairs extends Records {
    /** B's centre and rotation in A's axes, when their contact was last worked out. */
    public static final int RELATIVE_POSE = 0;

    public static final int FLOATS = 7;

    /** The trigger, or else the larger collider. B follows, as do the second sides of the links. */
    public static final int A = 0;

    public static final int B = 1;
    public static final int FLAGS = 2;
    /** The head of a chain of {@link Patches}, which keeps the greatest length that it has needed. */
    public static final int FIRST_PATCH = 3;
    /** How many of the chain are in use. */
    public static final int PATCH_COUNT = 4;
    /** The narrow phase's own hint. */
    public static final int CACHE = 5;

    public static final int NEXT = 6;
    private static final int PREVIOUS = 8;
    public static final int INTS = 10;

    /** It is in {@link #active}. */
    public static final int ACTIVE = 1;
    /** It is destroyed, and is freed when the active list is next walked. */
    public static final int DEAD = 2;

    public static final int TRIGGER = 4;
    /** Its begin event was sent, so an end event is owed. */
    public static final int BEGAN = 8;
    /** The relative pose and the patches can be reused. */
    public static final int CACHED = 16;
    /** It is new, or the game moved one side, so contact wakes both even if neither is awake. */
    public static final int DISTURBED = 32;
    /** One side is on its way through the other, a one-way platform. */
    public static final int PASSING = 64;

    /** The pairs that the next step looks at: all those of awake bodies, and some that were until lately. */
    public final IntArrayList active = new IntArrayList();

    private final Bodies bodies;

    Pairs(Bodies bodies) {
        super(FLOATS, INTS);
        this.bodies = bodies;
    }

    public int add(int a, int b, int flags) {
        int pair = allocate();
        ints[pair * INTS + FLAGS] = flags;
        ints[pair * INTS + FIRST_PATCH] = NONE;
        link(2 * pair, a);
        link(2 * pair + 1, b);
        activate(pair);
        return pair;
    }

    public int firstEdge(int slot) {
        return bodies.ints[slot * Bodies.INTS + Bodies.FIRST_EDGE];
    }

    public int nextEdge(int edge) {
        return ints[at(edge) + NEXT];
    }

    /** Returns the slot at the far end of an edge. */
    public int across(int edge) {
        return ints[at(edge ^ 1) + A];
    }

    void activate(int pair) {
        if ((ints[pair * INTS + FLAGS] & ACTIVE) != 0) return;
        ints[pair * INTS + FLAGS] |= ACTIVE;
        active.add(pair);
    }

    void destroy(int pair) {
        unlink(2 * pair);
        unlink(2 * pair + 1);
        if ((ints[pair * INTS + FLAGS] & ACTIVE) == 0) {
            free(pair);
        } else {
            ints[pair * INTS + FLAGS] = DEAD;
        }
    }

    /** Frees a dead pair that is leaving the active list. */
    public void bury(int pair) {
        free(pair);
    }

    private static int at(int edge) {
        return (edge >> 1) * INTS + (edge & 1);
    }

    private void link(int edge, int slot) {
        int first = firstEdge(slot);
        ints[at(edge) + A] = slot;
        ints[at(edge) + NEXT] = first;
        ints[at(edge) + PREVIOUS] = NONE;
        if (first != NONE) ints[at(first) + PREVIOUS] = edge;
        bodies.ints[slot * Bodies.INTS + Bodies.FIRST_EDGE] = edge;
    }

    private void unlink(int edge) {
        int next = nextEdge(edge), previous = ints[at(edge) + PREVIOUS];
        if (next != NONE) ints[at(next) + PREVIOUS] = previous;
        if (previous != NONE) {
            ints[at(previous) + NEXT] = next;
        } else {
            bodies.ints[ints[at(edge) + A] * Bodies.INTS + Bodies.FIRST_EDGE] = next;
        }
    }

    @Override
    public void clear() {
        super.clear();
        active.clear();
    }

    @Override
    public void save(StateBuffer out) {
        super.save(out);
        saveList(active, out);
    }

    @Override
    public void load(StateBuffer in) {
        super.load(in);
        loadList(active, in);
    }
}
