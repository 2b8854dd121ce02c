package dev.basalt.ecs;

/**
 * What one system has cost so far.
 *
 * @param name the system's class and method
 * @param stage where it runs
 * @param runs how many times it has run
 * @param totalNanos its time in all runs, summed over threads, with the time to apply its commands
 * @param lastNanos the same for the latest run
 * @param droppedCommands how many of its commands were dropped because their entity was despawned
 */
public record SystemStats(String name, Stage stage, long runs, long totalNanos, long lastNanos, long droppedCommands) {}
