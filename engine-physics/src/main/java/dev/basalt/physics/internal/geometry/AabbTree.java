package dev.basalt.physics.internal.geometry;

import dev.basalt.ecs.spi.StateBuffer;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.joml.Vector3fc;

/**
 * A binary tree of boxes that is kept in shape as they come, go and move. A node is an index into two arrays: six
 * floats of box, and four ints. A leaf's index is its proxy, which never changes. The tree depends only on the calls
 * made, and any number of threads may search it while none changes it.
 */
public final class AabbTree {
    private static final int NONE = -1;
    /**
     * A leaf has {@link #NONE} on the left and its user data on the right. A free node's parent is the next free one.
     */
    private static final int LEFT = 0, RIGHT = 1, PARENT = 2, HEIGHT = 3, STRIDE = 4;

    private float[] boxes = new float[0];
    private int[] links = new int[0];
    private int used;
    private int free = NONE;
    private int root = NONE;

    /** What a ray meets at a leaf. */
    @FunctionalInterface
    public interface Target {
        /** Returns whether the leaf was hit, having shortened the ray if so. */
        boolean hit(int userData, Beam ray);
    }

    /** Builds a tree over boxes, each with its index as user data. */
    static AabbTree of(float[] leaves) {
        AabbTree tree = new AabbTree();
        Splitter splitter = new Splitter(leaves);
        tree.reserve(2 * splitter.order.length);
        tree.root = tree.build(splitter, leaves, 0, splitter.order.length, tree.allocate());
        return tree;
    }

    public int insert(float[] box, int at, int userData) {
        int proxy = leaf(allocate(), box, at, userData);
        attach(proxy);
        return proxy;
    }

    public void remove(int proxy) {
        detach(proxy);
        release(proxy);
    }

    public void move(int proxy, float[] box, int at) {
        detach(proxy);
        System.arraycopy(box, at, boxes, 6 * proxy, 6);
        attach(proxy);
    }

    /** Returns whether a leaf's box holds all of another. */
    public boolean contains(int proxy, float[] box, int at) {
        float[] b = boxes;
        int i = 6 * proxy;
        return b[i] <= box[at]
                && b[i + 1] <= box[at + 1]
                && b[i + 2] <= box[at + 2]
                && b[i + 3] >= box[at + 3]
                && b[i + 4] >= box[at + 4]
                && b[i + 5] >= box[at + 5];
    }

    public int userData(int proxy) {
        return links[STRIDE * proxy + RIGHT];
    }

    public void bounds(int proxy, float[] dest, int at) {
        System.arraycopy(boxes, 6 * proxy, dest, at, 6);
    }

    /** Returns the number of nodes on the longest way down, less one. */
    public int height() {
        return root == NONE ? 0 : height(root);
    }

    /** Appends the user data of the leaves that touch a box. */
    public void query(float[] box, int at, IntArrayList out) {
        if (root != NONE) gather(root, box, at, out);
    }

    private void gather(int top, float[] box, int at, IntArrayList out) {
        int node = top;
        while (Boxes.overlap(boxes, 6 * node, box, at)) {
            int left = links[STRIDE * node + LEFT];
            node = links[STRIDE * node + RIGHT];
            if (left == NONE) {
                out.add(node);
                return;
            }
            gather(left, box, at, out);
        }
    }

    /** Offers the leaves along a widened ray to a target, the nearer side first, and returns whether any was hit. */
    public boolean cast(Beam ray, Target target) {
        if (root == NONE || !ray.meets(boxes, 6 * root)) return false;
        if (ray.pending.length < 2 * height(root)) ray.pending = new int[4 * height(root)];
        float[] b = boxes;
        int[] n = links, pending = ray.pending;
        boolean hit = false;
        int node = root, top = 0, reach = ray.reach();
        while (true) {
            int left = n[STRIDE * node + LEFT], right = n[STRIDE * node + RIGHT];
            if (left != NONE) {
                // Which side is nearer cannot be predicted, so it is chosen without a branch.
                int toLeft = ray.entry(b, 6 * left), toRight = ray.entry(b, 6 * right);
                int swap = (left ^ right) & ((toRight - toLeft) >> 31), far = Math.max(toLeft, toRight);
                node = left ^ swap;
                pending[top] = right ^ swap;
                pending[top + 1] = far;
                top += ((far - reach - 1) >> 31) & 2;
                if (Math.min(toLeft, toRight) <= reach) continue;
            } else if (target.hit(right, ray)) {
                hit = true;
                reach = ray.reach();
            }
            do {
                if (top == 0) return hit;
                top -= 2;
            } while (pending[top + 1] > reach);
            node = pending[top];
        }
    }

    /** Subtracts an offset from every box. Rounding keeps their order, so each still holds its children. */
    public void moveOrigin(Vector3fc offset) {
        for (int i = 0; i < 6 * used; i++) boxes[i] -= offset.get(i % 3);
    }

    public void clear() {
        used = 0;
        free = NONE;
        root = NONE;
    }

    public void save(StateBuffer out) {
        out.putInt(used);
        out.putInt(free);
        out.putInt(root);
        out.putFloats(boxes, 6 * used);
        out.putInts(links, STRIDE * used);
    }

    public void load(StateBuffer in) {
        used = in.getInt();
        free = in.getInt();
        root = in.getInt();
        reserve(used);
        in.getFloats(boxes, 6 * used);
        in.getInts(links, STRIDE * used);
    }

    private int leaf(int node, float[] box, int at, int userData) {
        System.arraycopy(box, at, boxes, 6 * node, 6);
        links[STRIDE * node + LEFT] = NONE;
        links[STRIDE * node + RIGHT] = userData;
        links[STRIDE * node + HEIGHT] = 0;
        return node;
    }

    /** Fills a node with a range of leaves. Siblings are numbered together, since a search reads both. */
    private int build(Splitter splitter, float[] leaves, int from, int to, int node) {
        if (to - from == 1) return leaf(node, leaves, 6 * splitter.order[from], splitter.order[from]);
        int cut = splitter.split(from, to), left = allocate(), right = allocate();
        join(node, build(splitter, leaves, from, cut, left), build(splitter, leaves, cut, to, right));
        return node;
    }

    private void attach(int leaf) {
        if (root == NONE) {
            root = leaf;
            links[STRIDE * leaf + PARENT] = NONE;
            return;
        }
        int sibling = bestSibling(leaf), above = parent(sibling), node = allocate();
        replace(above, sibling, node);
        join(node, sibling, leaf);
        for (int n = above; n != NONE; n = parent(n)) {
            rotate(n);
            refit(n);
        }
    }

    /** Descends towards the node beside which the leaf adds least area to the tree. */
    private int bestSibling(int leaf) {
        float[] b = boxes;
        float leafArea = Boxes.area(b, 6 * leaf),
                joined = Boxes.unionArea(b, 6 * root, 6 * leaf),
                bestCost = joined,
                inherited = 0;
        float growth = joined - Boxes.area(b, 6 * root);
        int best = root, node = root;
        while (links[STRIDE * node + LEFT] != NONE) {
            inherited += growth;
            if (inherited + leafArea > bestCost) break;
            int left = links[STRIDE * node + LEFT], right = links[STRIDE * node + RIGHT];
            float withLeft = Boxes.unionArea(b, 6 * left, 6 * leaf),
                    withRight = Boxes.unionArea(b, 6 * right, 6 * leaf);
            float growLeft = withLeft - Boxes.area(b, 6 * left), growRight = withRight - Boxes.area(b, 6 * right);
            // Equal boxes go to the lower side, so that they cannot form a list.
            boolean leftCheaper = withLeft == withRight ? height(left) <= height(right) : withLeft < withRight;
            if (inherited + Boxes.min(withLeft, withRight) <= bestCost) {
                bestCost = inherited + Boxes.min(withLeft, withRight);
                best = leftCheaper ? left : right;
            }
            float boundLeft = height(left) == 0 ? Float.MAX_VALUE : growLeft,
                    boundRight = height(right) == 0 ? Float.MAX_VALUE : growRight;
            if (best == (leftCheaper ? left : right) && height(best) == 0 && growLeft == growRight) break;
            boolean goLeft = boundLeft == boundRight ? leftCheaper : boundLeft < boundRight;
            node = goLeft ? left : right;
            growth = goLeft ? growLeft : growRight;
        }
        return best;
    }

    /** Swaps a child with one of its nephews, if that shrinks the nephew's parent. */
    private void rotate(int node) {
        float bestGain = 0;
        int uncle = NONE, nephew = NONE;
        for (int side = LEFT; side <= RIGHT; side++) {
            int child = links[STRIDE * node + side], other = links[STRIDE * node + 1 - side];
            if (height(other) == 0) continue;
            float area = Boxes.area(boxes, 6 * other);
            for (int inner = LEFT; inner <= RIGHT; inner++) {
                float gain = area - Boxes.unionArea(boxes, 6 * child, 6 * links[STRIDE * other + 1 - inner]);
                if (gain > bestGain) {
                    bestGain = gain;
                    uncle = child;
                    nephew = links[STRIDE * other + inner];
                }
            }
        }
        if (uncle == NONE) return;
        int other = parent(nephew);
        replace(node, uncle, nephew);
        replace(other, nephew, uncle);
        refit(other);
    }

    private void detach(int leaf) {
        int node = parent(leaf);
        if (node == NONE) {
            root = NONE;
            return;
        }
        int above = parent(node);
        replace(above, node, links[STRIDE * node + LEFT] + links[STRIDE * node + RIGHT] - leaf);
        release(node);
        for (int n = above; n != NONE; n = parent(n)) refit(n);
    }

    private void replace(int parent, int child, int with) {
        links[STRIDE * with + PARENT] = parent;
        if (parent == NONE) {
            root = with;
        } else {
            links[STRIDE * parent + (links[STRIDE * parent + LEFT] == child ? LEFT : RIGHT)] = with;
        }
    }

    private void join(int node, int left, int right) {
        links[STRIDE * node + LEFT] = left;
        links[STRIDE * node + RIGHT] = right;
        links[STRIDE * left + PARENT] = node;
        links[STRIDE * right + PARENT] = node;
        refit(node);
    }

    private void refit(int node) {
        int left = links[STRIDE * node + LEFT], right = links[STRIDE * node + RIGHT];
        Boxes.union(boxes, 6 * left, boxes, 6 * right, boxes, 6 * node);
        links[STRIDE * node + HEIGHT] = 1 + Math.max(height(left), height(right));
    }

    private int parent(int node) {
        return links[STRIDE * node + PARENT];
    }

    private int height(int node) {
        return links[STRIDE * node + HEIGHT];
    }

    private int allocate() {
        int node = free;
        if (node == NONE) {
            reserve(used + 1);
            node = used++;
        } else {
            free = parent(node);
        }
        links[STRIDE * node + PARENT] = NONE;
        return node;
    }

    private void release(int node) {
        links[STRIDE * node + PARENT] = free;
        free = node;
    }

    private void reserve(int nodes) {
        if (STRIDE * nodes <= links.length) return;
        int capacity = Math.max(nodes, 2 * links.length / STRIDE);
        boxes = Arrays.copyOf(boxes, 6 * capacity);
        links = Arrays.copyOf(links, STRIDE * capacity);
    }
}
