package dev.basalt.animation;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Service;
import dev.basalt.ecs.World;
import dev.basalt.transform.ParentView;
import dev.basalt.transform.TransformView;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Works out where an entity is from the transforms above it, as they are now. A {@code WorldTransform} says the same only
 * after the tick's {@code TRANSFORMS} stage. Use it in a system that takes the {@link World}.
 */
@Service
public final class Bones {
    private final Query<TransformView> transforms;
    private final Query<ParentView> parents;

    Bones(World world) {
        transforms = world.query(TransformView.class).includeDisabled();
        parents = world.query(ParentView.class).includeDisabled();
    }

    /** Returns an entity's parent, or {@link Entities#NONE}. */
    public long parent(long entity) {
        return parents.contains(entity) ? parents.get(entity).id() : Entities.NONE;
    }

    /** Stores an entity's position in the world, and returns it. */
    public Vector3f getPosition(long entity, Vector3f dest) {
        return toWorld(entity, dest.zero());
    }

    /** Turns a point in an entity's own space into one in the world, in place. */
    public Vector3f toWorld(long entity, Vector3f point) {
        for (long at = entity; transforms.contains(at); at = parent(at)) {
            TransformView own = transforms.get(at);
            own.rotation().transform(point.mul(own.scaleX(), own.scaleY(), own.scaleZ()));
            point.add(own.positionX(), own.positionY(), own.positionZ());
        }
        return point;
    }

    /** Turns a point in the world into one in an entity's own space, in place. */
    public Vector3f toLocal(long entity, Vector3f point) {
        if (!transforms.contains(entity)) return point;
        TransformView own = transforms.get(entity);
        toLocal(parent(entity), point).sub(own.positionX(), own.positionY(), own.positionZ());
        return own.rotation().transformInverse(point).div(own.scaleX(), own.scaleY(), own.scaleZ());
    }

    /** Stores an entity's rotation in the world, and returns it. Mirroring and uneven scale are left out. */
    public Quaternionf getRotation(long entity, Quaternionf dest) {
        dest.identity();
        for (long at = entity; transforms.contains(at); at = parent(at)) {
            TransformView own = transforms.get(at);
            dest.premul(own.rotationX(), own.rotationY(), own.rotationZ(), own.rotationW());
        }
        return dest;
    }
}
