package dev.basalt.physics.internal;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.World;
import dev.basalt.physics.Body;
import dev.basalt.physics.BodyType;
import dev.basalt.physics.Collider;
import dev.basalt.physics.Joint;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import java.util.List;

/** Checks what is spawned or inserted, before the world changes. */
final class Admission {
    private final World world;

    Admission(World world) {
        this.world = world;
    }

    void install() {
        world.beforeInsert(Body.class, (entity, body) -> check(entity));
        world.beforeInsert(Collider.class, (entity, collider) -> check(entity));
        for (Class<?> physical : List.of(Body.class, Collider.class)) {
            world.beforeInsert(Parent.class, physical, (entity, parent) -> check(entity));
            world.beforeInsert(Transform.class, physical, (entity, transform) -> check(entity));
        }
        world.beforeInsert(Joint.class, (entity, joint) -> {
            requireSimulated(entity, "Joint");
            Checks.joint(entity, joint);
            checkEnd(entity, "Joint.a", joint.a());
            checkEnd(entity, "Joint.b", joint.b());
        });
    }

    /** Checks the entity as it will be. */
    private void check(long entity) {
        requireSimulated(entity, "Body or Collider");
        Transform transform = world.incoming(Transform.class);
        Collider collider = world.incoming(Collider.class);
        Body body = world.incoming(Body.class);
        if (transform != null) Checks.pose(entity, "Transform", transform.position(), transform.rotation());
        if (collider != null) Checks.shape(entity, collider.shape());
        if (body == null) return;
        Checks.locks(entity, body.locks());
        if (body.type() != BodyType.DYNAMIC) return;
        boolean solid = collider == null || collider.shape().volume() > 0;
        Checks.dynamic(entity, solid, world.incoming(Parent.class) != null);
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
