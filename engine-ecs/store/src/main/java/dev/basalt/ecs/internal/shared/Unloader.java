package dev.basalt.ecs.internal.shared;

import dev.basalt.ecs.Service;
import java.util.function.Predicate;

/** Takes a game's classes out of a world and its schedule, so that newer ones can take their place. */
@Service
public interface Unloader {
    /** Runs a game's set-up, and notes the systems and hooks that it adds, even if it fails. */
    void track(Runnable setup);

    /** Returns the local entities, in the order of their ids. */
    long[] localEntities();

    /** Returns whether a local entity was spawned by a system that the last set-up added. */
    boolean isSpawnedBySystems(long localEntity);

    /**
     * Removes what the last set-up added, and every system, hook, resource and type of an old class. Dominion, which
     * keeps the classes that it has seen, is replaced.
     *
     * @throws IllegalStateException if an entity still has a component of an old class
     */
    void unload(Predicate<Class<?>> isOld);
}
