package dev.basalt.camera.internal;

import dev.basalt.camera.OrbitControlsMut;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Origin;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Run;
import org.joml.Vector3d;

/** Keeps the point that a camera orbits in its place as the origin moves. It is an offset if it follows an entity. */
final class OrbitOrigin {
    private final Vector3d seen = new Vector3d();

    @Run
    void follow(Origin origin, Query<OrbitControlsMut> orbits) {
        if (seen.equals(origin.x(), origin.y(), origin.z())) return;
        seen.sub(origin.x(), origin.y(), origin.z());
        for (OrbitControlsMut orbit : orbits.includeDisabled()) {
            if (orbit.followed() != Entities.NONE) continue;
            orbit.target(orbit.target().add((float) seen.x, (float) seen.y, (float) seen.z));
        }
        seen.set(origin.x(), origin.y(), origin.z());
    }
}
