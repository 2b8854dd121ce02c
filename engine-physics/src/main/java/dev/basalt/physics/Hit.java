package dev.basalt.physics;

import dev.basalt.ecs.Entities;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Where a cast ended. Reuse one, for example as a {@code @Scratch} parameter. */
public final class Hit {
    private final Vector3f point = new Vector3f();
    private final Vector3f normal = new Vector3f();
    private long entity = Entities.NONE;
    private float distance;
    private int part;

    /** Creates a miss. */
    public Hit() {}

    /** Returns the collider's entity, or {@link Entities#NONE} after a miss. */
    public long entity() {
        return entity;
    }

    /** Returns how far the ray or the shape went: after a miss, the whole way. */
    public float distance() {
        return distance;
    }

    /** Returns the place on the collider, in world space. The next cast overwrites it. */
    public Vector3fc point() {
        return point;
    }

    /** Returns the unit normal there, which faces the cast. The next cast overwrites it. */
    public Vector3fc normal() {
        return normal;
    }

    /** Returns the index of the compound's part, or else of the triangle, that was hit; otherwise 0. */
    public int part() {
        return part;
    }

    /** Overwrites it, and returns it. */
    public Hit set(long newEntity, float newDistance, Vector3fc newPoint, Vector3fc newNormal, int newPart) {
        entity = newEntity;
        distance = newDistance;
        point.set(newPoint);
        normal.set(newNormal);
        part = newPart;
        return this;
    }

    @Override
    public String toString() {
        return entity == Entities.NONE ? "Hit[nothing]" : "Hit[entity " + entity + " after " + distance + " m]";
    }
}
