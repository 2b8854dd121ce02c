package dev.basalt.physics;

import dev.basalt.ecs.Read;
import dev.basalt.ecs.Service;
import dev.basalt.math.Ray;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/**
 * Asks what is where. It sees colliders as the last physics step left them, and those spawned or inserted since; a
 * change to a {@code Transform} shows after the next step. Any number of systems may use it at once.
 *
 * <p>Answers do not depend on the order in which colliders were added: of two hits at one distance, the lower entity
 * wins. A value that is not finite is refused with an {@link IllegalArgumentException}.
 */
@Read
@Service
public interface Physics {
    /** Casts a ray against all but triggers. */
    default boolean raycast(Ray ray, float maxDistance, Hit hit) {
        return raycast(ray, maxDistance, QueryFilter.SOLID, hit);
    }

    /**
     * Finds the first surface that a ray enters, and returns whether there is one. A ray passes out of a solid that it
     * starts in, and meets triangles from either side.
     *
     * @param maxDistance in metres; may be infinite
     */
    boolean raycast(Ray ray, float maxDistance, QueryFilter filter, Hit hit);

    /**
     * Moves a solid shape from a ray's origin along it, and finds what it first touches. A collider that the shape
     * starts in is hit at distance 0, unless the shape only touches it and is moving away or along it.
     *
     * @param maxDistance in metres; finite
     */
    boolean cast(Shape shape, Quaternionfc rotation, Ray path, float maxDistance, QueryFilter filter, Hit hit);

    /** Finds the colliders that share a point with a solid shape, and returns whether there are any. */
    boolean overlap(Shape shape, Vector3fc position, Quaternionfc rotation, QueryFilter filter, Overlaps found);

    /**
     * Finds what a collider touches, and returns whether there is anything: each entity for which a {@link
     * ContactBegan} or a {@link TriggerEntered} has been sent with it, and no end yet.
     */
    boolean touching(long entity, Overlaps found);
}
