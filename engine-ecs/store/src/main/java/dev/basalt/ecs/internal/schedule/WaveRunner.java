package dev.basalt.ecs.internal.schedule;

import dev.basalt.ecs.internal.CommandBuffer;
import dev.basalt.ecs.internal.Store;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Runs waves, and applies their commands. */
final class WaveRunner {
    /** Below this much work in a wave, waking other threads costs more than it saves. */
    private static final long PARALLEL_NANOS = 40_000;

    boolean checkMisuse;
    /** The system that is changing the world's structure, itself or by its commands. */
    @Nullable
    SystemNode acting;

    private final Store store;
    private final WorkerPool pool;
    private final List<SystemNode> due = new ArrayList<>();
    private final List<Task> tasks = new ArrayList<>();
    private final IntConsumer runTask = this::runTask;
    /** Tasks whose commands wait, in order. */
    private final List<Task> unflushed = new ArrayList<>();

    private final LongSet doomed = new LongOpenHashSet();

    WaveRunner(Store store, WorkerPool pool) {
        this.store = store;
        this.pool = pool;
    }

    /** Runs a wave in the tick or frame of this number. */
    void run(Wave wave, long number) {
        due.clear();
        long expectedNanos = 0;
        for (int i = 0; i < wave.nodes.size(); i++) {
            SystemNode node = wave.nodes.get(i);
            try {
                if (!node.isDue(number)) continue;
            } catch (RuntimeException e) {
                throw node.failure(e);
            }
            due.add(node);
            expectedNanos += node.expectedNanos();
        }
        if (!due.isEmpty()) runDue(checkMisuse || expectedNanos >= PARALLEL_NANOS ? pool.threads() : 1);
        if (wave.flushes) flush();
    }

    void forget() {
        due.clear();
        tasks.clear();
    }

    private void runDue(int threads) {
        store.version++;
        tasks.clear();
        for (int i = 0; i < due.size(); i++) {
            SystemNode node = due.get(i);
            node.prepare(threads);
            for (int t = 0; t < node.activeTasks; t++) tasks.add(node.tasks.get(t));
        }
        store.locked = !due.get(0).access.exclusive;
        acting = due.get(0);
        if (checkMisuse) {
            for (SystemNode node : due) runChecked(node);
        } else if (threads > 1) {
            pool.forEach(tasks.size(), runTask);
        } else {
            for (int i = 0; i < tasks.size(); i++) tasks.get(i).execute();
        }
        acting = null;
        store.locked = false;
        store.version++;
        for (int i = 0; i < due.size(); i++) due.get(i).finish();
        for (int i = 0; i < tasks.size(); i++) {
            if (!tasks.get(i).commands.isEmpty()) unflushed.add(tasks.get(i));
        }
    }

    private void runTask(int index) {
        tasks.get(index).execute();
    }

    /** Runs one system at a time, so that a change can be laid at the right door. */
    private void runChecked(SystemNode node) {
        if (node.activeTasks == 0) return;
        ReadCheck check = new ReadCheck(node, store);
        pool.forEach(node.activeTasks, index -> node.tasks.get(index).execute());
        check.verify();
    }

    private void flush() {
        boolean contested = false;
        for (int i = 0; i < unflushed.size(); i++) {
            List<CommandBuffer> buffers = unflushed.get(i).commands;
            for (int b = 0; b < buffers.size(); b++) contested |= buffers.get(b).changesEntities();
        }
        doomed.clear();
        for (int i = 0; contested && i < unflushed.size(); i++) {
            List<CommandBuffer> buffers = unflushed.get(i).commands;
            for (int b = 0; b < buffers.size(); b++) buffers.get(b).collectDespawns(doomed);
        }
        for (int i = 0; i < unflushed.size(); i++) apply(unflushed.get(i));
        acting = null;
        unflushed.clear();
    }

    private void apply(Task task) {
        acting = task.node;
        for (int b = 0; b < task.commands.size(); b++) {
            if (task.commands.get(b).isEmpty()) continue;
            long start = System.nanoTime();
            try {
                task.node.droppedCommands += task.commands.get(b).apply(doomed);
            } catch (RuntimeException e) {
                throw task.node.failure(e);
            }
            task.node.charge(System.nanoTime() - start);
        }
    }

    /** Drops what a failed tick or frame left waiting. */
    void abandon() {
        acting = null;
        store.locked = false;
        unflushed.forEach(Task::discard);
        tasks.forEach(Task::discard);
        unflushed.clear();
    }
}
