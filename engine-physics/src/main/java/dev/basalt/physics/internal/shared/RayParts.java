package dev.basalt.physics.internal.shared;

import dev.basalt.math.Ray;
import dev.basalt.physics.Hit;
import dev.basalt.physics.Physics;
import dev.basalt.physics.QueryFilter;
import java.util.function.LongPredicate;

/**
 * The two halves of a ray cast in which some colliders are taken to be elsewhere, as lag compensation needs. The {@link
 * Physics} service implements it.
 */
public interface RayParts {
    /** Casts a ray as {@link Physics#raycast} does, but through the entities that a test picks. */
    boolean raycastExcept(Ray ray, float maxDistance, QueryFilter filter, LongPredicate skipped, Hit hit);

    /**
     * Casts a ray at one entity's collider as if it had a pose, and replaces a hit if that is nearer.
     *
     * @param pose a position and then a unit quaternion
     * @param hit what was found so far, or a miss with the ray's whole length
     */
    void raycastAt(Ray ray, QueryFilter filter, long entity, float[] pose, Hit hit);
}
