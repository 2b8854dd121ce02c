package dev.basalt.editor.internal.edit;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Material;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import dev.basalt.scene.internal.shared.Documents;
import dev.basalt.scene.internal.shared.MaterialValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The states that edits have led through. Going to one restores a snapshot, since no inverse edit could give back the
 * entity ids, row order and solver caches that the hash and the next tick depend on. When the snapshots outgrow their
 * budget, some are dropped, and such a state is reached by making the edits again from an earlier one.
 */
final class History {
    static final long DEFAULT_BYTES = 256L << 20;

    /** A state, and the change that led to it. Its identity tells it from every other. */
    static final class Step {
        final @Nullable Change change;

        @Nullable
        Snapshot snapshot;

        Map<Asset<Material>, Material> materials = Map.of();
        long hash;
        long bytes;
        /** Whether its change would give it again from the step before. */
        boolean derivable;

        Step(@Nullable Change change) {
            this.change = change;
            derivable = change != null && change.repeatable();
        }
    }

    private final App app;
    private final World world;
    private final Documents documents;
    private final boolean lasting;
    private final List<Step> steps = new ArrayList<>();
    private long maxBytes = DEFAULT_BYTES;
    private int at;
    private @Nullable Change shown;

    /** Begins with the world as it is. */
    History(App app, Documents documents, boolean lasting) {
        this.app = app;
        this.documents = documents;
        this.lasting = lasting;
        world = app.world();
        steps.add(capture(new Step(null)));
    }

    Step current() {
        return steps.get(at);
    }

    long[] apply(Change change) {
        takeInOutsideChanges();
        return record(change);
    }

    private long[] record(Change change) {
        long[] created = attempt(change);
        steps.subList(++at, steps.size()).clear();
        steps.add(capture(new Step(change)));
        trim();
        return created;
    }

    void dryRun(Change change) {
        takeInOutsideChanges();
        attempt(change);
        reset();
    }

    void preview(Change change) {
        Change before = shown;
        // A restore makes the renderer read the whole world again, which a drag can mostly do without.
        if (before == null) {
            takeInOutsideChanges();
        } else if (!change.replaces(before)) {
            reset();
        }
        try {
            attempt(change);
            shown = change;
        } catch (RuntimeException e) {
            if (before != null) attempt(before);
            throw e;
        }
    }

    boolean isPreviewing() {
        return shown != null;
    }

    long[] commit() {
        Change change = Objects.requireNonNull(shown);
        boolean differs = differs();
        cancel();
        return differs ? record(change) : new long[0];
    }

    /** Returns whether the world is other than the present step has it. */
    boolean differs() {
        return world.hash() != current().hash
                || documents.originalMaterials().entrySet().stream().anyMatch(this::materialDiffers);
    }

    private boolean materialDiffers(Map.Entry<Asset<Material>, Material> original) {
        Material now = world.resource(AssetManager.class).load(original.getKey());
        return !MaterialValues.of(now)
                .equals(MaterialValues.of(current().materials.getOrDefault(original.getKey(), original.getValue())));
    }

    void cancel() {
        shown = null;
        reset();
    }

    /** Returns the label of the change that a step back, -1, or on, 1, would cross. */
    Optional<String> label(int direction) {
        int crossed = direction < 0 ? at : at + 1;
        return crossed < 1 || crossed >= steps.size()
                ? Optional.empty()
                : Optional.ofNullable(steps.get(crossed).change).map(Change::label);
    }

    boolean travel(int direction) {
        if (label(direction).isEmpty()) return false;
        int target = at + direction;
        int from = target;
        while (steps.get(from).snapshot == null) from--;
        try {
            restore(steps.get(from));
            for (int i = from + 1; i <= target; i++) {
                run(Objects.requireNonNull(steps.get(i).change));
                // The last few are kept, so that undoing many steps does not start from afar each time.
                if (Integer.bitCount(target - i) <= 1) capture(steps.get(i));
            }
        } catch (RuntimeException e) {
            reset();
            throw e;
        }
        at = target;
        trim();
        return true;
    }

    /** Puts the world back as the present step has it. */
    void reset() {
        restore(current());
    }

    /** What a console or a reloaded model has changed since the last edit becomes part of the present step. */
    void takeInOutsideChanges() {
        if (world.hash() == current().hash) return;
        capture(current()).derivable = false;
        if (at + 1 < steps.size()) steps.subList(at + 1, steps.size()).clear();
    }

    long bytes() {
        return steps.stream().mapToLong(step -> step.bytes).sum();
    }

    void limitBytes(long bytes) {
        maxBytes = bytes;
        trim();
    }

    private long[] attempt(Change change) {
        try {
            return run(change);
        } catch (BasaltException | IllegalArgumentException | NoSuchElementException e) {
            reset();
            throw new BasaltException(change.label() + ": " + e.getMessage(), e);
        } catch (RuntimeException e) {
            reset();
            throw e;
        }
    }

    private long[] run(Change change) {
        Editing editing = new Editing(app, documents, lasting);
        change.action().accept(editing);
        return editing.created.toLongArray();
    }

    private Step capture(Step step) {
        step.snapshot = world.snapshot();
        step.bytes = step.snapshot.sizeInBytes();
        step.hash = world.hash();
        step.materials = materials(world, documents);
        return step;
    }

    private void restore(Step step) {
        world.restore(Objects.requireNonNull(step.snapshot));
        useMaterials(world, documents, step.materials);
    }

    static Map<Asset<Material>, Material> materials(World world, Documents documents) {
        AssetManager assets = world.resource(AssetManager.class);
        return documents.originalMaterials().keySet().stream().collect(Collectors.toMap(asset -> asset, assets::load));
    }

    static void useMaterials(World world, Documents documents, Map<Asset<Material>, Material> materials) {
        AssetManager assets = world.resource(AssetManager.class);
        documents.originalMaterials().forEach((asset, original) -> {
            Material wanted = materials.getOrDefault(asset, original);
            if (!wanted.equals(assets.load(asset))) assets.add(asset.path(), wanted);
        });
    }

    private void trim() {
        for (long bytes = bytes(); bytes > maxBytes; bytes = bytes()) {
            Step spare = leastNeeded();
            if (spare != null) {
                spare.snapshot = null;
                spare.bytes = 0;
            } else if (!forgetOldest()) {
                return;
            }
        }
    }

    /** Picks the snapshot whose loss leaves the smallest gap for its distance from the present step. */
    private @Nullable Step leastNeeded() {
        int[] held = IntStream.range(0, steps.size())
                .filter(i -> steps.get(i).snapshot != null)
                .toArray();
        Step least = null;
        double leastCost = Double.POSITIVE_INFINITY;
        for (int i = 1; i < held.length; i++) {
            if (held[i] == at || !steps.get(held[i]).derivable) continue;
            double cost = ((i + 1 < held.length ? held[i + 1] : steps.size()) - held[i - 1])
                    / (double) Math.abs(held[i] - at);
            if (cost < leastCost) {
                least = steps.get(held[i]);
                leastCost = cost;
            }
        }
        return least;
    }

    /** The oldest snapshot stays while the present one is the only other, or a large world could undo nothing. */
    private boolean forgetOldest() {
        int next = 1;
        while (next < at && steps.get(next).snapshot == null) next++;
        if (next >= at) return false;
        steps.subList(0, next).clear();
        at -= next;
        return true;
    }
}
