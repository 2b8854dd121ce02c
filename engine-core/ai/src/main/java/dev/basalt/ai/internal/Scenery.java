package dev.basalt.ai.internal;

import dev.basalt.ai.NavAgent;
import dev.basalt.ai.NavAgentView;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.physics.Body;
import dev.basalt.physics.BodyType;
import dev.basalt.physics.BodyView;
import dev.basalt.physics.ColliderView;
import dev.basalt.physics.Shape;
import dev.basalt.transform.ParentView;
import dev.basalt.transform.TransformView;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Finds the colliders that are part of the level: solid, static, and not carried by a body or an agent. */
final class Scenery {
    private final Query<ColliderView> colliders;
    private final Query<TransformView> transforms;
    private final Query<ParentView> parents;
    private final Query<BodyView> bodies;
    private final Query<NavAgentView> agents;
    private final Query<ColliderView> plain;
    private final Query<ColliderView> withBodies;
    private final Vector3f position = new Vector3f();
    private final Vector3f scratch = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private final Quaternionf turn = new Quaternionf();

    Scenery(World world) {
        colliders = world.query(ColliderView.class).without(NavAgent.class, Local.class);
        plain = colliders.without(Body.class);
        withBodies = colliders.with(Body.class);
        transforms = world.query(TransformView.class).includeDisabled();
        parents = world.query(ParentView.class).includeDisabled();
        bodies = world.query(BodyView.class).includeDisabled();
        agents = world.query(NavAgentView.class).includeDisabled();
    }

    /** Returns a hash of the level that does not depend on row order, and lists its pieces if given a list. */
    long scan(int mask, @Nullable List<Piece> found) {
        long sum = 0;
        for (ColliderView collider : plain) sum += visit(collider, mask, found);
        for (ColliderView collider : withBodies) {
            if (!moves(collider.entity())) sum += visit(collider, mask, found);
        }
        return sum;
    }

    private long visit(ColliderView collider, int mask, @Nullable List<Piece> found) {
        if (collider.trigger() || (collider.layers() & mask) == 0 || !place(collider.entity())) return 0;
        Shape shape = collider.shape();
        if (found != null) found.add(new Piece(shape, new Vector3f(position), new Quaternionf(rotation).normalize()));
        return Signatures.ofPlaced(shape.id(), position, rotation);
    }

    /** Returns an entity's position in the world, until the next call. */
    Vector3fc positionOf(long entity) {
        place(entity);
        return position;
    }

    /** Works out a pose from the transforms as they are now, and returns whether it stays put. */
    private boolean place(long entity) {
        TransformView own = transforms.get(entity);
        own.getPosition(position);
        own.getRotation(rotation);
        boolean fixed = true;
        for (long at = parentOf(entity); transforms.contains(at); at = parentOf(at)) {
            TransformView above = transforms.get(at);
            above.getRotation(turn)
                    .transformUnit(position.mul(above.getScale(scratch)))
                    .add(above.getPosition(scratch));
            rotation.premul(turn);
            fixed &= !moves(at) && !agents.contains(at);
        }
        return fixed && position.isFinite() && rotation.isFinite();
    }

    private long parentOf(long entity) {
        return parents.contains(entity) ? parents.get(entity).id() : Entities.NONE;
    }

    private boolean moves(long entity) {
        if (!bodies.contains(entity)) return false;
        BodyType type = bodies.get(entity).type();
        return type == BodyType.DYNAMIC || type == BodyType.KINEMATIC;
    }
}
