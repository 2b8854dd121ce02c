package dev.basalt.transform.internal;

import dev.basalt.ecs.Entities;
import dev.basalt.transform.Parent;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;

/**
 * Child lists for either the simulated or the local entities, by entity index. They are a cache of {@link Parent}
 * components: the order of siblings depends on history, so no result may depend on it.
 */
final class ChildLinks {
    private static final int PARENT = 0;
    private static final int FIRST_CHILD = 1;
    private static final int NEXT = 2;
    private static final int PREVIOUS = 3;
    private static final int STRIDE = 4;

    private long[] links = new long[0];
    private int children;

    boolean isEmpty() {
        return children == 0;
    }

    /** Counts the entities below one, up to a limit. */
    int countDescendants(long top, int limit) {
        int count = 0;
        for (long entity = firstChild(top); entity != Entities.NONE && count < limit; entity = nextBelow(top, entity)) {
            count++;
        }
        return count;
    }

    /** Returns what follows an entity in a depth-first walk below another, or none. */
    long nextBelow(long top, long entity) {
        long next = firstChild(entity);
        for (long at = entity; next == Entities.NONE && at != top; at = parent(at)) next = nextSibling(at);
        return next;
    }

    long parent(long entity) {
        return get(entity, PARENT);
    }

    long firstChild(long entity) {
        return get(entity, FIRST_CHILD);
    }

    long nextSibling(long entity) {
        return get(entity, NEXT);
    }

    void clear() {
        Arrays.fill(links, Entities.NONE);
        children = 0;
    }

    /** Adds a child at the end, so that a walk meets children in the order of their rows and of memory. */
    void link(long child, long parent) {
        int needed = (Math.max(Entities.index(child), Entities.index(parent)) + 1) * STRIDE;
        if (needed > links.length) links = Arrays.copyOf(links, needed + needed / 2);
        set(child, PARENT, parent);
        children++;
        long first = firstChild(parent);
        if (first == Entities.NONE) {
            set(parent, FIRST_CHILD, child);
            set(child, PREVIOUS, child);
        } else {
            // The first child's previous is the last child.
            long last = get(first, PREVIOUS);
            set(last, NEXT, child);
            set(child, PREVIOUS, last);
            set(first, PREVIOUS, child);
        }
    }

    void unlink(long child) {
        long parent = parent(child);
        if (parent == Entities.NONE) return;
        long first = firstChild(parent);
        long next = nextSibling(child);
        long previous = get(child, PREVIOUS);
        set(next != Entities.NONE ? next : first, PREVIOUS, previous);
        if (child == first) {
            set(parent, FIRST_CHILD, next);
        } else {
            set(previous, NEXT, next);
        }
        children--;
        set(child, PARENT, Entities.NONE);
        set(child, NEXT, Entities.NONE);
    }

    /** Appends an entity's children to a list, sorted. */
    void appendChildren(long entity, LongArrayList list) {
        int from = list.size();
        for (long child = firstChild(entity); child != Entities.NONE; child = nextSibling(child)) list.add(child);
        LongArrays.unstableSort(list.elements(), from, list.size());
    }

    void appendDescendants(long entity, LongArrayList list) {
        int from = list.size();
        appendChildren(entity, list);
        for (int i = from; i < list.size(); i++) appendChildren(list.getLong(i), list);
    }

    private long get(long entity, int link) {
        int at = Entities.index(entity) * STRIDE + link;
        return at < links.length ? links[at] : Entities.NONE;
    }

    private void set(long entity, int link, long value) {
        links[Entities.index(entity) * STRIDE + link] = value;
    }
}
