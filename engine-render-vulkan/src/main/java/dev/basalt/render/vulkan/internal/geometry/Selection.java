package dev.basalt.render.vulkan.internal.geometry;

import dev.basalt.graphics.internal.shared.Instances;
import dev.basalt.graphics.internal.shared.Look;
import dev.basalt.graphics.internal.shared.MovingInstances;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.residency.GpuLevels;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * What the CPU decides about some viewpoints: which looks the device is to cull resting instances for, and which moving
 * instances are in view, at which level of detail and in which order. Resting ones cost it one test for every 4,096.
 */
final class Selection {
    /** A command's template is its number of indices, its first index, and its number of triangles. */
    static final int TEMPLATE_WORDS = 3;

    private static final int NONE = -1;
    private static final int SORTED = -2;

    /** As in cull.glsl. */
    private static final int VIEWPOINT_SHIFT = 24;

    private static final int MOST_VIEWPOINTS = 1 << (Integer.SIZE - VIEWPOINT_SHIFT);

    final List<Frustum> frusta = new ArrayList<>();
    int viewpoints;

    /** For each viewpoint and batch, the first command of its resting instances. */
    final IntArrayList firstCommands = new IntArrayList();

    final IntArrayList templates = new IntArrayList();

    /** The chapters of resting instances that a viewpoint may see, each with that viewpoint in its top byte. */
    final IntArrayList chapters = new IntArrayList();

    /** Pairs of a moving instance and its command, for the device to test. */
    final IntArrayList tested = new IntArrayList();

    /** The moving instances of the runs that are drawn directly. */
    final IntArrayList order = new IntArrayList();

    /** The looks that some run has, each once. */
    final List<Drawable> used = new ArrayList<>();

    /** The moving instances that some viewpoint may see, and each one's index in the draw list. */
    int[] instances = new int[0];

    final IntArrayList sources = new IntArrayList();
    int stride = Instances.WORDS;

    /** How many resting instances all viewpoints together could see. */
    long restingBound;

    /** If set, it stands in for the whole draw list. */
    @Nullable
    MovingInstances only;

    private final Geometry shared;
    private final Detail detail;
    private final Warmer warmer;
    private final boolean casters;
    private final List<Run> runs = new ArrayList<>();
    private final IntArrayList firstRuns = new IntArrayList();
    private final Vector3f center = new Vector3f();
    private final BitSet usedIds = new BitSet();
    private int runCount;

    // Scratch for one viewpoint. A bucket is a batch at a level of detail.
    private final IntArrayList candidates = new IntArrayList();
    private final IntArrayList buckets = new IntArrayList();
    private final IntArrayList filledBuckets = new IntArrayList();
    private int[] bucketSizes = new int[0];

    /** A depth that sorts far to near in the high half, and an index into the candidates in the low. */
    private final LongArrayList byDepth = new LongArrayList();

    /** By index in the draw list: its place in {@link #instances}, if {@link #sources} agrees. */
    private int[] places = new int[0];

    /** @param casters whether only what casts shadows is wanted */
    Selection(Geometry shared, Detail detail, Warmer warmer, boolean casters) {
        this.shared = shared;
        this.detail = detail;
        this.warmer = warmer;
        this.casters = casters;
    }

    void clear() {
        viewpoints = 0;
    }

    /** Adds a viewpoint, and returns its frustum for the caller to set. */
    Frustum add() {
        if (viewpoints == MOST_VIEWPOINTS) throw new IllegalStateException("Too many viewpoints");
        if (viewpoints == frusta.size()) frusta.add(new Frustum());
        return frusta.get(viewpoints++);
    }

    /**
     * @param occlusion whether the device tests moving instances too
     * @param motion whether they need the last frame's matrices
     */
    void select(Frame frame, boolean occlusion, boolean motion) {
        stride = motion ? Instances.MOVING_WORDS : Instances.WORDS;
        runCount = 0;
        restingBound = 0;
        firstRuns.clear();
        templates.clear();
        chapters.clear();
        tested.clear();
        order.clear();
        sources.clear();
        used.clear();
        usedIds.clear();
        firstCommands.size(viewpoints * batchCount());
        Arrays.fill(firstCommands.elements(), 0, firstCommands.size(), NONE);
        bucketSizes = IntArrays.grow(bucketSizes, batchCount() * GpuLevels.MOST);
        for (int viewpoint = 0; viewpoint < viewpoints; viewpoint++) {
            firstRuns.add(runCount);
            if (only == null) selectResting(frame, viewpoint);
            selectMoving(frame, frusta.get(viewpoint));
            addOpaqueRuns(occlusion);
            addSortedRuns();
        }
        firstRuns.add(runCount);
    }

    /** In pixels. */
    float leastRadius() {
        return detail.leastRadius(casters);
    }

    int batchCount() {
        return 2 * shared.drawables.size();
    }

    int commandCount() {
        return templates.size() / TEMPLATE_WORDS;
    }

    int firstRun(int viewpoint) {
        return firstRuns.getInt(viewpoint);
    }

    Run run(int index) {
        return runs.get(index);
    }

    private void selectResting(Frame frame, int viewpoint) {
        int chaptersBefore = chapters.size();
        int runsBefore = runCount;
        shared.resting.select(frusta.get(viewpoint), viewpoint << VIEWPOINT_SHIFT, chapters);
        if (chapters.size() > chaptersBefore) addRestingRuns(frame, viewpoint);
        if (runCount == runsBefore) chapters.size(chaptersBefore);
    }

    private void addRestingRuns(Frame frame, int viewpoint) {
        for (int id = 0; id < shared.drawables.size(); id++) {
            Drawable known = shared.drawables.get(id);
            if (known == null) continue;
            Look look = known.look;
            if (look.resting(false) + look.resting(true) == 0) continue;
            if (!frusta.get(viewpoint).touches(look.restingMin(), look.restingMax())) continue;
            Drawable drawable = request(frame, id);
            if (drawable == null) continue;
            use(drawable, look.restingScale() * detail.pixelsPerMeter(look.restingMin(), look.restingMax()));
            for (int side = 0; side < 2; side++) {
                if (look.resting(side == 1) == 0) continue;
                restingBound += look.resting(side == 1);
                firstCommands.set(viewpoint * batchCount() + 2 * id + side, commandCount());
                addRun(Run.Kind.RESTING, 2 * id + side, 0, commandCount(), detail.coarsest(drawable) + 1);
                for (int level = 0; level <= detail.coarsest(drawable); level++) addCommand(drawable, level);
            }
        }
    }

    /** Leaves each candidate's place among the instances in {@link #candidates}, and its bucket in {@link #buckets}. */
    private void selectMoving(Frame frame, Frustum frustum) {
        MovingInstances moving =
                only != null ? only : shared.services.scene().drawList().moving();
        candidates.clear();
        buckets.clear();
        byDepth.clear();
        moving.select(frustum.planes, candidates);
        places = IntArrays.grow(places, moving.count(), 0);
        instances = IntArrays.grow(instances, (sources.size() + candidates.size()) * stride);
        for (int i = 0; i < candidates.size(); i++) {
            int source = candidates.getInt(i);
            if (places[source] >= sources.size() || sources.getInt(places[source]) != source) {
                places[source] = sources.size();
                moving.write(source, stride == Instances.MOVING_WORDS, instances, sources.size() * stride);
                sources.add(source);
            }
            candidates.set(i, places[source]);
            buckets.add(classify(frame, frustum, i));
        }
    }

    /** Returns a candidate's bucket, or {@link #NONE}; a see-through one's is counted down from {@link #SORTED}. */
    private int classify(Frame frame, Frustum frustum, int candidate) {
        int at = candidates.getInt(candidate) * stride;
        int batch = instances[at + Instances.BATCH];
        Drawable known = shared.drawables.get(batch >> 1);
        if (known == null) return NONE;
        Look look = known.look;
        boolean sorted = look.sorted() || Instances.seeThrough(instances, at);
        center.set(
                Instances.center(instances, at, look, 0),
                Instances.center(instances, at, look, 1),
                Instances.center(instances, at, look, 2));
        if ((sorted && casters) || !frustum.touches(instances, at, center, look.halfSize())) return NONE;
        Drawable drawable = request(frame, batch >> 1);
        if (drawable == null) return NONE;
        float scale = Instances.get(instances, at + Instances.SCALE);
        float pixels = scale * detail.pixelsPerMeter(center.distance(detail.eye) - scale * drawable.radius);
        if (drawable.radius * pixels < leastRadius()) return NONE;
        use(drawable, pixels);
        int bucket = batch * GpuLevels.MOST + detail.level(drawable, pixels);
        if (sorted) {
            byDepth.add((long) sortable(-center.sub(detail.eye).dot(detail.forward)) << Integer.SIZE | candidate);
            return SORTED - bucket;
        }
        if (bucketSizes[bucket]++ == 0) filledBuckets.add(bucket);
        return bucket;
    }

    private void addOpaqueRuns(boolean occlusion) {
        filledBuckets.unstableSort(null);
        // Each bucket's size gives way to its command, or to the place of its next instance.
        for (int i = 0; i < filledBuckets.size(); i++) {
            int bucket = filledBuckets.getInt(i);
            int batch = bucket / GpuLevels.MOST;
            int level = bucket % GpuLevels.MOST;
            Run run = occlusion
                    ? addRun(Run.Kind.TESTED, batch, level, commandCount(), 1)
                    : addRun(Run.Kind.DIRECT, batch, level, order.size(), bucketSizes[bucket]);
            if (occlusion) addCommand(run.drawable, level);
            else order.size(run.first + run.count);
            bucketSizes[bucket] = run.first;
        }
        for (int i = 0; i < buckets.size(); i++) {
            int bucket = buckets.getInt(i);
            if (bucket < 0) continue;
            if (occlusion) {
                tested.add(candidates.getInt(i));
                tested.add(bucketSizes[bucket]);
            } else {
                order.set(bucketSizes[bucket]++, candidates.getInt(i));
            }
        }
        for (int i = 0; i < filledBuckets.size(); i++) bucketSizes[filledBuckets.getInt(i)] = 0;
        filledBuckets.clear();
    }

    private void addSortedRuns() {
        LongArrays.unstableSort(byDepth.elements(), 0, byDepth.size());
        int last = NONE;
        for (int i = 0; i < byDepth.size(); i++) {
            int candidate = (int) byDepth.getLong(i);
            int bucket = SORTED - buckets.getInt(candidate);
            if (bucket != last) {
                addRun(Run.Kind.SORTED, bucket / GpuLevels.MOST, bucket % GpuLevels.MOST, order.size(), 0);
            }
            last = bucket;
            runs.get(runCount - 1).count++;
            order.add(candidates.getInt(candidate));
        }
    }

    private @Nullable Drawable request(Frame frame, int id) {
        if (casters && !shared.services.scene().drawList().look(id).material().castsShadows()) return null;
        Drawable drawable = shared.request(frame, id, detail.tolerance > 0);
        return drawable != null && warmer.isReady(drawable) ? drawable : null;
    }

    private void use(Drawable drawable, float pixels) {
        if (!usedIds.get(drawable.look.id())) {
            usedIds.set(drawable.look.id());
            used.add(drawable);
            drawable.pixels = 0;
            shared.use(drawable);
        }
        drawable.pixels = Math.max(drawable.pixels, pixels);
    }

    private Run addRun(Run.Kind kind, int batch, int level, int first, int count) {
        Drawable drawable = Objects.requireNonNull(shared.drawables.get(batch >> 1));
        if (runCount == runs.size()) runs.add(new Run(drawable));
        Run run = runs.get(runCount++);
        run.kind = kind;
        run.drawable = drawable;
        run.mirrored = (batch & 1) != 0;
        run.level = level;
        run.first = first;
        run.count = count;
        return run;
    }

    private void addCommand(Drawable drawable, int level) {
        templates.add(drawable.indexCount(level));
        templates.add(drawable.firstIndex(level));
        templates.add(drawable.triangles(level));
    }

    /** An int that orders as the float does. */
    private static int sortable(float value) {
        int bits = Float.floatToRawIntBits(value);
        return bits ^ (bits >> 31 & Integer.MAX_VALUE);
    }
}
