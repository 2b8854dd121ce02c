package dev.basalt.physics.internal.solver;

/** Sorts numbers into sets, each of which is named by one member, its root. */
public final class UnionFind {
    private int[] parents = new int[0];

    /** Makes room for the numbers below an end. Each must be reset before it is used. */
    public void reserve(int end) {
        if (parents.length < end) parents = new int[2 * end];
    }

    /** Puts a number in a set of its own. */
    public void reset(int member) {
        parents[member] = member;
    }

    public int root(int member) {
        int at = member;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    /** Merges the set of one root into that of another. */
    public void attach(int root, int to) {
        parents[root] = to;
    }
}
