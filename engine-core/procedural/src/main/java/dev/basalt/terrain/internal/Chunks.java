package dev.basalt.terrain.internal;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Bounds;
import dev.basalt.asset.Material;
import dev.basalt.asset.MeshData;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Origin;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Mesh;
import dev.basalt.terrain.TerrainLayer;
import dev.basalt.transform.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a quadtree of chunks around the camera, and a local entity for each leaf. A chunk gives way to its four children
 * only when all are built, so the ground has no holes while workers catch up. Offscreen it waits for them instead, which
 * makes pictures repeatable.
 */
public final class Chunks {
    /** A chunk is split while the camera is within this many of its sides. */
    private static final double SPLIT = 1.5;
    /** And joined again only this much further out, so that a hovering camera does not rebuild it. */
    private static final double HYSTERESIS = 1.15;

    private final World world;
    private final AssetManager assets;
    private final Origin origin;
    private final ChunkMesher mesher;
    private final Workers workers;
    private final Asset<Material> material;
    private final boolean waits;
    private final float viewDistance;
    private final float detail;
    private final int topLevel;
    private final List<Chunk> roots = new ArrayList<>();
    private final Vector3d eye = new Vector3d();

    public Chunks(
            App app, ChunkMesher mesher, List<TerrainLayer> layers, Workers workers, float viewDistance, float detail) {
        this.mesher = mesher;
        this.workers = workers;
        this.viewDistance = viewDistance;
        this.detail = detail;
        world = app.world();
        assets = world.resource(AssetManager.class);
        origin = world.resource(Origin.class);
        material = LayerMaterial.of(layers, assets);
        waits = app.options().mode() == LaunchOptions.Mode.OFFSCREEN;
        int level = 0;
        while (mesher.size(level) * SPLIT * detail < viewDistance / 2 || mesher.size(level) < viewDistance / 8) level++;
        topLevel = level;
    }

    public void update() {
        eye.set(world.resource(ActiveCamera.class).position()).add(origin.x(), origin.y(), origin.z());
        for (int i = roots.size() - 1; i >= 0; i--) {
            if (roots.get(i).distanceOnTheMap() > viewDistance * HYSTERESIS) {
                roots.remove(i).drop();
            }
        }
        double size = mesher.size(topLevel);
        for (long row = index(eye.z - viewDistance, size); row <= index(eye.z + viewDistance, size); row++) {
            for (long column = index(eye.x - viewDistance, size);
                    column <= index(eye.x + viewDistance, size);
                    column++) {
                if (distanceOnTheMap(size, column, row) <= viewDistance && !hasRoot(column, row)) {
                    roots.add(new Chunk(topLevel, column, row));
                }
            }
        }
        for (int i = 0; i < roots.size(); i++) {
            if (roots.get(i).isReady()) roots.get(i).refine();
        }
    }

    private boolean hasRoot(long column, long row) {
        for (int i = 0; i < roots.size(); i++) {
            if (roots.get(i).column == column && roots.get(i).row == row) return true;
        }
        return false;
    }

    private static long index(double coordinate, double size) {
        return (long) Math.floor(coordinate / size);
    }

    private double distanceOnTheMap(double size, long column, long row) {
        double dx = Math.max(0, Math.abs((column + 0.5) * size - eye.x) - size / 2);
        double dz = Math.max(0, Math.abs((row + 0.5) * size - eye.z) - size / 2);
        return Math.sqrt(dx * dx + dz * dz);
    }

    private final class Chunk {
        final long column;
        final long row;
        private final int level;
        private final FutureTask<MeshData> mesh;
        private final List<Chunk> children = new ArrayList<>(4);
        private @Nullable Asset<MeshData> shown;
        private long entity = Entities.NONE;

        Chunk(int level, long column, long row) {
            this.level = level;
            this.column = column;
            this.row = row;
            mesh = workers.start(() -> mesher.build(level, column, row));
        }

        boolean isReady() {
            return waits || mesh.isDone();
        }

        double distanceOnTheMap() {
            return Chunks.this.distanceOnTheMap(mesher.size(level), column, row);
        }

        void refine() {
            Bounds bounds = Workers.finish(mesh).bounds();
            double across = distanceOnTheMap();
            double above = Math.max(0, Math.max(eye.y - bounds.maxY(), bounds.minY() - eye.y));
            double reach = mesher.size(level) * SPLIT * detail * (children.isEmpty() ? 1 : HYSTERESIS);
            if (level == 0 || across * across + above * above > reach * reach) {
                dropChildren();
            } else if (children.isEmpty()) {
                for (int i = 0; i < 4; i++) {
                    children.add(new Chunk(level - 1, 2 * column + (i & 1), 2 * row + (i >> 1)));
                }
            }
            boolean split = !children.isEmpty();
            for (int i = 0; i < children.size(); i++) split &= children.get(i).isReady();
            if (split) {
                hide();
                for (int i = 0; i < 4; i++) children.get(i).refine();
            } else if (shown == null) {
                show();
            }
        }

        void drop() {
            mesh.cancel(false);
            hide();
            dropChildren();
        }

        private void dropChildren() {
            for (int i = 0; i < children.size(); i++) children.get(i).drop();
            children.clear();
        }

        private void show() {
            shown = assets.add("basalt/terrain/" + level + "/" + column + "/" + row, Workers.finish(mesh));
            double size = mesher.size(level);
            Transform corner = Transform.at(
                    (float) (column * size - origin.x()), (float) -origin.y(), (float) (row * size - origin.z()));
            entity = world.spawn(corner, Mesh.of(shown, material), new Local());
        }

        private void hide() {
            if (shown == null) return;
            world.despawn(entity);
            assets.remove(shown);
            shown = null;
        }
    }
}
