package dev.basalt.ecs;

import dev.basalt.ecs.internal.schedule.Scheduler;
import java.util.List;
import java.util.function.Consumer;

/**
 * Runs systems over a world, in stages. Systems run in parallel where their parameters allow, with the result that they
 * would give one after another.
 */
public final class Schedule implements AutoCloseable {
    private final Scheduler scheduler;

    /**
     * Creates the world's schedule, and gives the world its {@link Jobs} service.
     *
     * @param threads how many threads run systems, the caller included
     */
    public Schedule(World world, int threads) {
        scheduler = new Scheduler(world, world.store, threads);
    }

    /**
     * Adds every {@link Each} and {@link Run} method of an object as a system.
     *
     * @throws IllegalArgumentException if a tick system touches local state, or a frame system writes simulated state
     */
    public SystemOptions add(Stage stage, Object systems) {
        return scheduler.add(stage, systems);
    }

    /** Adds a function as a system that runs alone, with the whole world. */
    public SystemOptions add(Stage stage, String name, Consumer<World> system) {
        return scheduler.add(stage, name, system);
    }

    /**
     * Runs the stages of one tick.
     *
     * @throws SystemException if a system fails; restore a snapshot before going on
     */
    public void tick() {
        scheduler.tick();
    }

    /**
     * Runs the stages of one frame.
     *
     * @throws SystemException if a system fails
     */
    public void frame() {
        scheduler.frame();
    }

    /** Turns on slow checks that catch a system changing simulated state that it marked {@link Read}. */
    public void checkMisuse(boolean on) {
        scheduler.checkMisuse(on);
    }

    /** Returns the order as text: what runs side by side, where commands apply, and why a system uses one thread. */
    public String describe() {
        return scheduler.describe();
    }

    /** Returns each system's timings, in running order. */
    public List<SystemStats> stats() {
        return scheduler.stats();
    }

    /** Stops the threads. */
    @Override
    public void close() {
        scheduler.close();
    }
}
