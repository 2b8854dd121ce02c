package dev.basalt.transform;

import dev.basalt.ecs.Read;
import dev.basalt.ecs.Service;

/**
 * Finds the children that {@link Parent} components give an entity. A simulated entity's local children are not listed.
 */
@Read
@Service
public interface Hierarchy {
    /** Returns an entity's children, in the order of their ids. */
    long[] children(long entity);

    /** Returns all entities below an entity, level by level, with each one's children in the order of their ids. */
    long[] descendants(long entity);
}
