package dev.basalt.physics.internal;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.World;
import dev.basalt.physics.Body;
import dev.basalt.physics.BodyType;
import dev.basalt.physics.Collider;
import dev.basalt.physics.Joint;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import org.jspecify.annotations.Nullable;

/**
 * Checks what is spawned or inserted, before the world changes. A check sees one component at a time, so each is noted
 * for those that follow in the same call; the notes go when the call succeeds or is refused.
 */
final class Admission {
    private final World world;
    private long noted;
    private @Nullable Transform transform;
    private @Nullable Body body;
    private @Nullable Collider collider;
    private boolean child;

    Admission(World world) {
        this.world = world;
    }

    void install() {
        world.beforeInsert(Body.class, (entity, value) -> {
            open(entity).body = value;
            check(entity);
        });
        world.beforeInsert(Collider.class, (entity, value) -> {
            open(entity).collider = value;
            check(entity);
        });
        world.beforeInsert(Transform.class, (entity, value) -> {
            open(entity).transform = value;
            check(entity);
        });
        world.beforeInsert(Parent.class, (entity, value) -> {
            open(entity).child = true;
            check(entity);
        });
        world.beforeInsert(Joint.class, (entity, joint) -> {
            open(Entities.NONE);
            requireSimulated(entity, "Joint");
            Checks.joint(entity, joint);
            checkEnd(entity, "Joint.a", joint.a());
            checkEnd(entity, "Joint.b", joint.b());
        });
        for (Class<?> type : new Class<?>[] {Body.class, Collider.class, Transform.class, Parent.class}) {
            world.onAdd(type, entity -> open(Entities.NONE));
        }
    }

    private Admission open(long entity) {
        if (entity != noted) {
            noted = entity;
            transform = null;
            body = null;
            collider = null;
            child = false;
        }
        return this;
    }

    private void check(long entity) {
        if (body == null && collider == null && !isPhysical(entity)) return;
        try {
            requireSimulated(entity, "Body or Collider");
            if (transform != null) Checks.pose(entity, "Transform", transform.position(), transform.rotation());
            if (body != null) Checks.body(entity, body);
            if (collider != null) Checks.collider(entity, collider);
            Body wholeBody = body != null ? body : current(entity, Body.class);
            if (wholeBody == null || wholeBody.type() != BodyType.DYNAMIC) return;
            Collider wholeCollider = collider != null ? collider : current(entity, Collider.class);
            boolean solid = wholeCollider == null || wholeCollider.shape().volume() > 0;
            Checks.dynamic(entity, solid, child || world.has(entity, Parent.class));
        } catch (IllegalArgumentException e) {
            open(Entities.NONE);
            throw e;
        }
    }

    private <C> @Nullable C current(long entity, Class<C> type) {
        return world.has(entity, type) ? world.get(entity, type) : null;
    }

    private boolean isPhysical(long entity) {
        return world.has(entity, Body.class) || world.has(entity, Collider.class);
    }

    /** An end that has died passes, since a command may be late; its joint is then removed like any other's. */
    private void checkEnd(long entity, String field, long end) {
        if (end == Entities.NONE || end == entity || !world.isAlive(end) || isPhysical(end)) return;
        throw Checks.refusal(entity, field, "is " + Entities.describe(end) + ", which has no Body or Collider");
    }

    private static void requireSimulated(long entity, String component) {
        if (Entities.isLocal(entity)) throw Checks.refusal(entity, component, "cannot be simulated on a local entity");
    }
}
