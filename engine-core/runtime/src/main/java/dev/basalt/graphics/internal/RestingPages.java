package dev.basalt.graphics.internal;

import dev.basalt.asset.MeshData;
import dev.basalt.graphics.internal.shared.Instances;
import dev.basalt.graphics.internal.shared.RestingInstances;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The resting instances. Slots are handed out in order, so instances that are added together share pages. Removal
 * leaves a hole, and a page is used again once it is empty. A page's box only grows until then.
 */
final class RestingPages implements RestingInstances {
    /** Holes are not worth closing until there are this many. */
    private static final int TOLERATED_HOLES = 4096;

    private static final int NONE = -1;
    private static final float BOUNDLESS = 1e12f;

    private final Looks looks;
    private final IntArrayList freePages = new IntArrayList();
    private final Vector3f min = new Vector3f();
    private final Vector3f max = new Vector3f();
    private int[] words = new int[0];
    private long[] entities = new long[0];
    private float[] boxes = new float[0];
    private long[] revisions = new long[0];
    private int[] population = new int[0];
    private int pageCount;
    private int count;
    private long revision;

    // The page that is being filled, its next slot, and its box so far.
    private int openPage = NONE;
    private int nextSlot;
    private final Vector3f openMin = new Vector3f();
    private final Vector3f openMax = new Vector3f();

    RestingPages(Looks looks) {
        this.looks = looks;
    }

    /** Makes room for so many more at once, which saves growing step by step. */
    void reserve(int more) {
        int pages = pageCount + Math.max(0, more / PAGE + 1 - freePages.size());
        if (pages <= population.length) return;
        int capacity = Math.max(pages, population.length + population.length / 2);
        words = Arrays.copyOf(words, Math.multiplyExact(capacity, PAGE * Instances.WORDS));
        entities = Arrays.copyOf(entities, capacity * PAGE);
        boxes = Arrays.copyOf(boxes, capacity * PAGE_FLOATS);
        revisions = Arrays.copyOf(revisions, capacity);
        population = Arrays.copyOf(population, capacity);
    }

    /** Stores an instance, for which {@link #reserve} has made room, and returns its slot. */
    int add(int[] instance, long entity) {
        if (openPage == NONE) open();
        int page = openPage;
        int slot = nextSlot++;
        if (nextSlot % PAGE == 0) openPage = NONE;
        System.arraycopy(instance, 0, words, slot * Instances.WORDS, Instances.WORDS);
        entities[slot] = entity;
        population[page]++;
        count++;
        revisions[page] = ++revision;
        enclose(page, slot * Instances.WORDS);
        return slot;
    }

    /** Counts an instance in its look, and widens the boxes of that and of the page that is being filled. */
    private void enclose(int page, int at) {
        KnownLook look = looks.get(words[at + Instances.BATCH] >> 1);
        for (int axis = 0; axis < 3; axis++) {
            float center = Instances.center(words, at, look, axis);
            float reach = Instances.reach(words, at, look, axis);
            min.setComponent(axis, center - reach);
            max.setComponent(axis, center + reach);
        }
        float scale = Instances.get(words, at + Instances.SCALE);
        look.addResting(words[at + Instances.BATCH] & 1, min, max, scale);
        // Points and lines are a pixel wide at any distance, so they are never too small to draw.
        boolean solid = look.layout().topology() == MeshData.Topology.TRIANGLES;
        widen(page * PAGE_FLOATS, solid ? scale * look.halfSize.length() : BOUNDLESS);
    }

    void remove(int slot) {
        int at = slot * Instances.WORDS + Instances.BATCH;
        looks.get(words[at] >> 1).removeResting(words[at] & 1);
        words[at] = Instances.NO_BATCH;
        count--;
        int page = slot / PAGE;
        revisions[page] = ++revision;
        if (--population[page] > 0) return;
        Arrays.fill(boxes, page * PAGE_FLOATS, (page + 1) * PAGE_FLOATS, 0);
        freePages.add(page);
        if (page == openPage) openPage = NONE;
    }

    /** Follows a move of the world's origin. The boxes are made anew, since shifting them would round. */
    void shift(Vector3fc offset) {
        openPage = NONE;
        for (KnownLook look : looks.byId) {
            if (look != null) look.clearResting();
        }
        for (int page = 0; page < pageCount; page++) {
            openMin.set(Float.POSITIVE_INFINITY);
            openMax.set(Float.NEGATIVE_INFINITY);
            revisions[page] = ++revision;
            for (int at = page * PAGE * Instances.WORDS, i = 0; i < PAGE; i++, at += Instances.WORDS) {
                if (words[at + Instances.BATCH] == Instances.NO_BATCH) continue;
                Instances.shift(words, at, offset);
                enclose(page, at);
            }
        }
    }

    /** Whether over a third of the slots in use are holes. */
    boolean fragmented() {
        return (pageCount - freePages.size()) * PAGE - count > count / 2 + TOLERATED_HOLES;
    }

    /** Whether a slot's page has so many holes that its instances should move to a full one. */
    boolean inSparsePage(int slot) {
        return population[slot / PAGE] < PAGE * 3 / 4;
    }

    private void open() {
        openPage = freePages.isEmpty() ? pageCount++ : freePages.popInt();
        nextSlot = openPage * PAGE;
        for (int slot = nextSlot; slot < nextSlot + PAGE; slot++) {
            words[slot * Instances.WORDS + Instances.BATCH] = Instances.NO_BATCH;
        }
        openMin.set(Float.POSITIVE_INFINITY);
        openMax.set(Float.NEGATIVE_INFINITY);
    }

    private void widen(int at, float radius) {
        openMin.min(min);
        openMax.max(max);
        for (int axis = 0; axis < 3; axis++) {
            boxes[at + axis] = openMax.get(axis) / 2 + openMin.get(axis) / 2;
            boxes[at + 4 + axis] = openMax.get(axis) / 2 - openMin.get(axis) / 2;
        }
        boxes[at + 3] = Math.max(boxes[at + 3], radius);
        boxes[at + 7] = 1;
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public int pageCount() {
        return pageCount;
    }

    @Override
    public int[] words() {
        return words;
    }

    @Override
    public float[] boxes() {
        return boxes;
    }

    @Override
    public long revision() {
        return revision;
    }

    @Override
    public long revision(int page) {
        return revisions[page];
    }

    @Override
    public long entity(int slot) {
        return entities[slot];
    }
}
