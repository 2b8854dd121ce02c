package dev.basalt.physics.internal.query;

import dev.basalt.ecs.Entities;
import dev.basalt.math.Ray;
import dev.basalt.physics.Hit;
import dev.basalt.physics.Overlaps;
import dev.basalt.physics.Physics;
import dev.basalt.physics.QueryFilter;
import dev.basalt.physics.Shape;
import dev.basalt.physics.internal.geometry.Geometry;
import dev.basalt.physics.internal.geometry.Require;
import dev.basalt.physics.internal.shared.RayParts;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongPredicate;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/** Checks a game's queries and hands them to the calling thread's searcher. */
public final class SceneQueries implements Physics, RayParts {
    private final Colliders colliders;

    // Threads hold their searchers weakly, so that a thread which outlives the world does not keep it.
    @SuppressWarnings("ThreadLocalUsage") // One for each world, and nothing static may change.
    private final ThreadLocal<WeakReference<Searcher>> mine = new ThreadLocal<>();

    private final List<Searcher> all = new CopyOnWriteArrayList<>();

    public SceneQueries(Colliders colliders) {
        this.colliders = colliders;
    }

    @Override
    public boolean raycast(Ray ray, float maxDistance, QueryFilter filter, Hit hit) {
        check(ray, maxDistance, Float.POSITIVE_INFINITY);
        Searcher searcher = searcher(filter);
        searcher.ray(ray.origin(), ray.direction(), maxDistance);
        return report(searcher, searcher.distance, hit);
    }

    @Override
    public boolean raycastExcept(Ray ray, float maxDistance, QueryFilter filter, LongPredicate skipped, Hit hit) {
        check(ray, maxDistance, Float.POSITIVE_INFINITY);
        Searcher searcher = searcher(filter);
        searcher.skipped = skipped;
        searcher.ray(ray.origin(), ray.direction(), maxDistance);
        return report(searcher, searcher.distance, hit);
    }

    @Override
    public void raycastAt(Ray ray, QueryFilter filter, long entity, float[] pose, Hit hit) {
        int slot = colliders.colliderOf(entity);
        Searcher searcher = searcher(filter);
        if (slot == Searcher.NONE || !searcher.rayAt(slot, pose, ray.origin(), ray.direction(), hit.distance())) return;
        boolean losesTie =
                searcher.distance == hit.distance() && hit.entity() != Entities.NONE && entity > hit.entity();
        if (!losesTie) report(searcher, searcher.distance, hit);
    }

    @Override
    public boolean cast(Shape shape, Quaternionfc rotation, Ray path, float maxDistance, QueryFilter filter, Hit hit) {
        check(path, maxDistance, 1e6f);
        Require.rotation("A cast's rotation", rotation);
        Searcher searcher = searcher(filter);
        searcher.sweep(
                solid(shape),
                path.origin(),
                rotation,
                searcher.offset.set(path.direction()).mul(maxDistance),
                0);
        return report(searcher, searcher.distance * maxDistance, hit);
    }

    @Override
    public boolean overlap(Shape shape, Vector3fc position, Quaternionfc rotation, QueryFilter filter, Overlaps found) {
        Require.finite("An overlap's position", position.x(), position.y(), position.z());
        float unit = Require.rotation("An overlap's rotation", rotation);
        Geometry geometry = solid(shape);
        found.clear();
        searcher(filter).overlap(geometry, position, rotation, unit, found);
        return found.count() > 0;
    }

    @Override
    public boolean touching(long entity, Overlaps found) {
        found.clear();
        int slot = colliders.colliderOf(entity);
        if (slot != Searcher.NONE) colliders.touching(slot, found);
        return found.count() > 0;
    }

    private boolean report(Searcher searcher, float distance, Hit hit) {
        if (searcher.slot == Searcher.NONE) {
            hit.set(Entities.NONE, distance, searcher.point.zero(), searcher.normal.zero(), 0);
            return false;
        }
        hit.set(colliders.entity(searcher.slot), distance, searcher.point, searcher.normal, searcher.part);
        return true;
    }

    private Searcher searcher(QueryFilter filter) {
        WeakReference<Searcher> known = mine.get();
        Searcher searcher = known == null ? null : known.get();
        if (searcher == null) {
            searcher = new Searcher(colliders);
            all.add(searcher);
            mine.set(new WeakReference<>(searcher));
        }
        searcher.filter(filter);
        return searcher;
    }

    private static void check(Ray ray, float maxDistance, float most) {
        Vector3fc origin = ray.origin(), direction = ray.direction();
        Require.finite("A ray's origin", origin.x(), origin.y(), origin.z());
        Require.finite("A ray's direction", direction.x(), direction.y(), direction.z());
        if (!(maxDistance >= 0 && maxDistance <= most)) {
            throw new IllegalArgumentException("maxDistance must be from 0 to " + most + ", but is " + maxDistance);
        }
    }

    private static Geometry solid(Shape shape) {
        Geometry geometry = Geometry.of(shape);
        if (!geometry.solid()) {
            throw new IllegalArgumentException("A query needs a shape with a volume, but " + shape + " has none");
        }
        return geometry;
    }
}
