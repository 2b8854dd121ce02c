package dev.basalt.ai;

import dev.basalt.ecs.Read;
import dev.basalt.ecs.Service;
import dev.basalt.math.Rng;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Asks where agents can go. In a tick it sees the level as it was when the tick began; at any other time, as it is.
 * Any number of systems may use it at once.
 *
 * <p>It answers for the {@link NavMesh} with the lowest entity id, unless it came from {@link #on}. With no mesh,
 * nothing is found. A value that is not finite is refused with an {@link IllegalArgumentException}.
 */
@Read
@Service
public interface Navigation {
    /**
     * Finds the place on the mesh that is nearest to a point, and returns whether there is one within reach. Ground up
     * to an agent's height below the point counts as level with it.
     */
    boolean nearest(Vector3fc point, float reach, Vector3f dest);

    /**
     * Finds a short way between two points, and returns whether it gets there. If not, the path ends as near as one can
     * get; it is empty if the start is more than 2 m from the mesh.
     */
    boolean findPath(Vector3fc from, Vector3fc to, NavPath path);

    /** Returns whether an agent can walk from one point to the other in a straight line. */
    boolean isClear(Vector3fc from, Vector3fc to);

    /** Picks a place within a radius that can be walked to from a point, and returns whether it found one. */
    boolean randomPoint(Vector3fc around, float radius, Rng rng, Vector3f dest);

    /** Returns the same questions for the mesh of one entity. */
    Navigation on(long mesh);

    /** Catches up with changes made in this tick. Call it only from a system that takes the {@code World}. */
    void refresh();
}
