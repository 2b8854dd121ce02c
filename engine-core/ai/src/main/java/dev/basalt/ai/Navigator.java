package dev.basalt.ai;

import dev.basalt.ai.internal.NavMeshes;
import dev.basalt.ai.internal.Planner;
import dev.basalt.ai.internal.Polygons;
import dev.basalt.ai.internal.Spot;
import dev.basalt.app.App;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Answers for one mesh. */
final class Navigator implements Navigation {
    private static final int RANDOM_TRIES = 32;

    private final App app;
    private final NavMeshes meshes;
    private final long entity;

    Navigator(App app, NavMeshes meshes, long entity) {
        this.app = app;
        this.meshes = meshes;
        this.entity = entity;
    }

    @Override
    public boolean nearest(Vector3fc point, float reach, Vector3f dest) {
        checkDistance("reach", reach);
        Spot spot = new Spot();
        if (locate(point, reach, spot) == null) return false;
        dest.set(spot.x, spot.y, spot.z);
        return true;
    }

    @Override
    public boolean findPath(Vector3fc from, Vector3fc to, NavPath path) {
        checkPoint(to);
        Spot start = new Spot();
        Polygons mesh = locate(from, Polygons.REACH, start);
        path.corners.clear();
        return mesh != null && new Planner().plan(mesh, start, to.x(), to.y(), to.z(), 0, path.corners);
    }

    @Override
    public boolean isClear(Vector3fc from, Vector3fc to) {
        checkPoint(to);
        Spot start = new Spot(), end = new Spot();
        Polygons mesh = locate(from, Polygons.REACH, start);
        return mesh != null
                && mesh.locate(to.x(), to.y(), to.z(), mesh.margin, end)
                && mesh.isClear(start, end.x, end.y, end.z, new Spot());
    }

    @Override
    public boolean randomPoint(Vector3fc around, float radius, Rng rng, Vector3f dest) {
        checkDistance("radius", radius);
        Spot start = new Spot(), found = new Spot();
        Polygons mesh = locate(around, Polygons.REACH, start);
        for (int i = 0; mesh != null && i < RANDOM_TRIES; i++) {
            // Later tries keep nearer, in case the radius is far greater than the island.
            float limit = i < RANDOM_TRIES / 2 ? radius : radius / (1 << (i - RANDOM_TRIES / 2));
            float angle = rng.nextFloat() * Maths.TAU, out = limit * Maths.sqrt(rng.nextFloat());
            float x = around.x() + out * Maths.cos(angle), z = around.z() + out * Maths.sin(angle);
            if (mesh.locateAbove(start, x, z, found)) {
                dest.set(found.x, found.y, found.z);
                return true;
            }
        }
        return false;
    }

    @Override
    public Navigation on(long mesh) {
        return new Navigator(app, meshes, mesh);
    }

    @Override
    public void refresh() {
        meshes.refresh();
    }

    /** Returns the mesh, if a point is within reach of it. */
    private @Nullable Polygons locate(Vector3fc point, float reach, Spot dest) {
        checkPoint(point);
        Polygons mesh = app.phase() == App.Phase.TICK ? meshes.asOfTick(entity) : meshes.current(entity);
        return mesh != null && mesh.locate(point.x(), point.y(), point.z(), reach, dest) ? mesh : null;
    }

    private static void checkPoint(Vector3fc point) {
        if (!(point.lengthSquared() < 1e24f)) {
            throw new IllegalArgumentException(
                    "Navigation cannot use the point (" + point.x() + ", " + point.y() + ", " + point.z() + ")");
        }
    }

    private static void checkDistance(String name, float metres) {
        if (!(metres >= 0 && Float.isFinite(metres))) {
            throw new IllegalArgumentException("Navigation cannot use a " + name + " of " + metres);
        }
    }
}
