package dev.basalt.net;

import dev.basalt.ecs.Service;
import dev.basalt.math.Ray;
import dev.basalt.physics.Hit;
import dev.basalt.physics.Physics;
import dev.basalt.physics.QueryFilter;

/** Judges a player's aim by what that player saw, which on a client is a moment old. */
@Service
public interface LagCompensation {
    /**
     * Casts a ray as {@link Physics#raycast} does, with the colliders of networked entities and of their children where
     * a player saw them on giving this tick's input. The player's own are where they are now, as is everything for a
     * player who is not on a client. The hit's point is where it was seen.
     */
    boolean raycast(int seat, Ray ray, float maxDistance, QueryFilter filter, Hit hit);

    /** Returns how old, in seconds, the world was that a player saw on giving this tick's input. */
    float lag(int seat);
}
