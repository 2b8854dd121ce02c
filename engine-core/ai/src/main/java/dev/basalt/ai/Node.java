package dev.basalt.ai;

import dev.basalt.ai.Behavior.Status;
import dev.basalt.ai.internal.Signatures;

/** What a {@link Behavior} does. It holds no state: that is in the {@link Brain}, at the place that it is given. */
abstract class Node {
    final Node[] children;
    /** How many nodes after this one each child comes, parents first. */
    final int[] offsets;

    final int size;
    final long shape;

    Node(String kind, Node... children) {
        this.children = children.clone();
        offsets = new int[children.length];
        int nodes = 1;
        long hash = kind.hashCode();
        for (int i = 0; i < children.length; i++) {
            Node child = children[i];
            offsets[i] = nodes;
            nodes = Math.addExact(nodes, child.size);
            hash = Signatures.mix(hash, child.shape);
        }
        size = nodes;
        shape = hash;
    }

    abstract Status step(Thinking mind, int at, boolean starting);

    /** Returns whether it may change the world itself. */
    boolean acts() {
        return false;
    }

    /** Called when it is stopped while running. */
    void interrupted(Thinking mind, int at) {}
}
