package dev.basalt.ai;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.World;
import dev.basalt.math.Rng;

/**
 * What a behaviour's code is given: the agent that it is running for, and the world. Trees run one at a time with the
 * whole world to themselves, so the code may spawn, despawn and change anything. Do not keep it.
 */
public interface Mind {
    /** Returns the agent's entity. */
    long entity();

    /** Returns the world. */
    World world();

    /** Returns the agent's blackboard. */
    Blackboard board();

    /** Returns the agent's {@link NavAgent}, or throws if it has none. */
    NavAgentMut agent();

    /** Returns what the agent's {@link Senses} have noticed, or throws if it has none. */
    Awareness awareness();

    /**
     * Returns one of the agent's components, or throws if it has none.
     *
     * @param type a {@code View}, a {@code Mut} or an object component
     */
    <V> V get(Class<V> type);

    /** Returns the straight distance to an entity in metres, or infinity if that is dead or has no transform. */
    float distanceTo(long other);

    /** Returns whether the node that is asking started in this tick. */
    boolean isStarting();

    /** Returns for how many seconds the node that is asking has been running: 0 in its first tick. */
    float elapsed();

    /** Returns the world's random numbers. */
    default Rng rng() {
        return world().resource(Rng.class);
    }

    /** Returns the subject of the agent's most important trace, or {@link Entities#NONE}. */
    default long focus() {
        return awareness().focus();
    }

    /** Returns whether the agent sees its focus. */
    default boolean seesFocus() {
        return awareness().seesAnything();
    }

    /** Returns whether the agent sees its focus, and that is within a distance. */
    default boolean seesFocusWithin(float metres) {
        return seesFocus() && distanceTo(focus()) <= metres;
    }
}
