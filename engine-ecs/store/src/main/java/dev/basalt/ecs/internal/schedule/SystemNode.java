package dev.basalt.ecs.internal.schedule;

import dev.basalt.ecs.SystemException;
import dev.basalt.ecs.SystemStats;
import dev.basalt.ecs.World;
import dev.basalt.ecs.internal.Column;
import dev.basalt.ecs.internal.ComponentInfo;
import dev.basalt.ecs.internal.Store;
import dev.basalt.ecs.internal.Table;
import dev.basalt.ecs.spi.EventQueue;
import dev.basalt.ecs.spi.SystemRunner;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One system method in a schedule. */
final class SystemNode {
    /** More tasks than threads, so that a thread that falls behind leaves its share to the others. */
    private static final int TASKS_PER_THREAD = 4;

    private static final int MIN_TASK_ROWS = 16;

    final String name;
    final SystemGroup group;
    final SystemRunner runner;
    final Terms terms;
    final Access access;
    final Backlog backlog;
    /**
     * The events of this run. A system that takes the world can add to its own backlog while it reads, so it reads a
     * copy.
     */
    final @Nullable EventQueue received;

    final RowRuns runs = new RowRuns();
    /** Every task so far. The first {@link #activeTasks} took part in the latest run. */
    final List<Task> tasks = new ArrayList<>();

    int activeTasks;
    long droppedCommands;
    private final World world;
    private final Store store;
    private final List<Parameter.Row> writtenRows;
    private final List<Parameter.Lookup> lookups;
    private long runCount;
    private long totalNanos;
    private long lastNanos;
    /** The time of the latest run without its commands. It starts high, since an unknown system may be slow. */
    private long workNanos = Integer.MAX_VALUE;

    SystemNode(
            String name, SystemGroup group, SystemRunner runner, Terms terms, Object system, World world, Store store) {
        this.name = name;
        this.group = group;
        this.runner = runner;
        this.terms = terms;
        this.world = world;
        this.store = store;
        access = new Access(terms, system);
        backlog = new Backlog(store, terms, group.stage.isTick());
        received = backlog.events != null && access.exclusive ? new EventQueue() : backlog.events;
        writtenRows = terms.all(Parameter.Row.class).stream()
                .filter(Parameter.Row::writes)
                .toList();
        lookups = terms.all(Parameter.Lookup.class);
        if (group.stage.isTick() && backlog.holdsState()) store.addPart(group.stage + " " + name, backlog);
    }

    long expectedNanos() {
        return workNanos;
    }

    /** Returns whether the system runs in the tick or frame of this number. */
    boolean isDue(long number) {
        activeTasks = 0;
        if (group.isInState()) return group.isDue(world, number);
        if (backlog.events != null) backlog.events.clear();
        return false;
    }

    /** Finds the system's rows, marks those that it writes, and divides them into tasks for so many threads. */
    void prepare(int threads) {
        for (int i = 0; i < lookups.size(); i++) lookups.get(i).selection().refresh();
        if (!terms.eachEntity) {
            if (backlog.events == null || backlog.events.count() > 0) nextTask();
            if (access.exclusive && received != null) backlog.moveEvents(received);
            return;
        }
        backlog.collect(runs);
        for (int i = 0; i < writtenRows.size(); i++) {
            markWritten(writtenRows.get(i).component());
        }
        int parts = threads == 1 || access.oneThreadBecause != null ? 1 : threads * TASKS_PER_THREAD;
        divide(Math.max(MIN_TASK_ROWS, (runs.rows + parts - 1) / parts));
    }

    /** Gives each task about so many rows. A method that takes ranges could see a cut, so none falls inside one. */
    private void divide(int share) {
        int grain = terms.eachRange ? Table.RANGE_ROWS : 1;
        for (int run = 0, skipped = 0; run < runs.count; ) {
            int firstRun = run;
            int firstSkipped = skipped;
            int rows = 0;
            while (rows < share && run < runs.count) {
                int left = runs.ends[run] - runs.starts[run] - skipped;
                int taken = Math.min(left, (share - rows + grain - 1) / grain * grain);
                rows += taken;
                skipped += taken;
                if (taken == left) {
                    run++;
                    skipped = 0;
                }
            }
            nextTask().assign(firstRun, firstSkipped, rows);
        }
    }

    /** Counts the run, and delivers the events that it sent. */
    void finish() {
        if (received != null) received.clear();
        workNanos = 0;
        for (int i = 0; i < activeTasks; i++) {
            Task task = tasks.get(i);
            if (task.failure != null) throw failure(task.failure);
            workNanos += task.nanos;
            task.publishEvents();
        }
        runCount++;
        lastNanos = 0;
        charge(workNanos);
    }

    void charge(long nanos) {
        lastNanos += nanos;
        totalNanos += nanos;
    }

    SystemException failure(Throwable cause) {
        return new SystemException(name, store.tick, cause);
    }

    SystemStats stats() {
        return new SystemStats(name, group.stage, runCount, totalNanos, lastNanos, droppedCommands);
    }

    private void markWritten(ComponentInfo component) {
        for (int run = 0; run < runs.count; run++) {
            Column column = Objects.requireNonNull(runs.tables[run]).find(component);
            if (column != null) column.markRows(runs.starts[run], runs.ends[run], store.version);
        }
    }

    private Task nextTask() {
        if (activeTasks == tasks.size()) tasks.add(new Task(this, world, store));
        return tasks.get(activeTasks++);
    }
}
