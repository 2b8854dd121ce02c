package dev.basalt.ai.internal;

import dev.basalt.ai.NavMesh;
import dev.basalt.ai.NavMeshView;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Jobs;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Origin;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Service;
import dev.basalt.ecs.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the baked form of each {@link NavMesh} a function of the world's state. It hashes the level rather than tracking
 * changes, so that neither history nor a restore can make two runs differ.
 */
@Service
public final class NavMeshes {
    /** Whole meshes kept for each entity, so that rolling back over a change does not stitch again. */
    private static final int KEPT = 4;

    private final World world;
    private final Query<NavMeshView> settings;
    private final Scenery scenery;
    private final List<Entry> entries = new ArrayList<>();

    private boolean begun;

    private static final class Entry {
        final long entity;
        final Bakery bakery;
        final Map<Long, Polygons> recent = new LinkedHashMap<>(16, 0.75f, true);
        long signature;

        @Nullable
        Polygons polygons;

        Entry(long entity, Bakery bakery) {
            this.entity = entity;
            this.bakery = bakery;
        }
    }

    public NavMeshes(World world) {
        this.world = world;
        settings = world.query(NavMeshView.class).without(Local.class);
        scenery = new Scenery(world);
    }

    public boolean isNeeded() {
        return !entries.isEmpty() || settings.first() != Entities.NONE;
    }

    /** Returns an entity's mesh, or for {@link Entities#NONE} the one with the lowest id; or null if there is none. */
    public @Nullable Polygons of(long entity) {
        for (int i = 0; i < entries.size(); i++) {
            if (entity == Entities.NONE || entries.get(i).entity == entity) return entries.get(i).polygons;
        }
        return null;
    }

    /** Returns a mesh as the level is now. */
    public synchronized @Nullable Polygons current(long entity) {
        refresh();
        return of(entity);
    }

    /** Returns a mesh as the level was when this tick began, also to a scripted player who asks before any system has run. */
    public @Nullable Polygons asOfTick(long entity) {
        return begun ? of(entity) : current(entity);
    }

    /** Holds the meshes as they are now until {@link #release}. */
    public void hold() {
        refresh();
        begun = true;
    }

    public void release() {
        begun = false;
    }

    /** Returns how many tiles have been baked for the meshes that there are now. */
    public int bakes() {
        return entries.stream().mapToInt(entry -> entry.bakery.bakes()).sum();
    }

    public synchronized void refresh() {
        for (int i = entries.size() - 1; i >= 0; i--) {
            if (!settings.contains(entries.get(i).entity)) entries.remove(i);
        }
        for (NavMeshView mesh : settings) {
            Entry entry = entryOf(mesh.entity());
            long signature = signature(mesh);
            if (entry.polygons != null && entry.signature == signature) continue;
            Polygons polygons = entry.recent.get(signature);
            if (polygons == null) {
                List<Piece> pieces = new ArrayList<>();
                scenery.scan(mesh.mask(), pieces);
                polygons = entry.bakery.bake(
                        world.get(entry.entity, NavMesh.class),
                        scenery.positionOf(entry.entity),
                        world.resource(Origin.class),
                        pieces);
                entry.recent.put(signature, polygons);
                if (entry.recent.size() > KEPT) {
                    entry.recent.remove(entry.recent.keySet().iterator().next());
                }
            }
            entry.polygons = polygons;
            entry.signature = signature;
        }
    }

    private Entry entryOf(long entity) {
        int at = 0;
        while (at < entries.size() && entries.get(at).entity < entity) at++;
        if (at == entries.size() || entries.get(at).entity != entity) {
            entries.add(at, new Entry(entity, new Bakery(world.resource(Jobs.class))));
        }
        return entries.get(at);
    }

    private long signature(NavMeshView mesh) {
        long hash = Signatures.mix(scenery.scan(mesh.mask(), null), mesh.sizeX(), mesh.sizeY());
        hash = Signatures.mix(
                Signatures.mix(hash, mesh.sizeZ(), mesh.cellSize()), mesh.agentRadius(), mesh.agentHeight());
        Vector3fc center = scenery.positionOf(mesh.entity());
        hash = Signatures.mix(Signatures.mix(hash, mesh.stepHeight(), mesh.maxSlope()), center.x(), center.y());
        Origin origin = world.resource(Origin.class);
        hash = Signatures.mix(Signatures.mix(hash, center.z(), 0f), Double.doubleToLongBits(origin.x()));
        return Signatures.mix(
                Signatures.mix(hash, Double.doubleToLongBits(origin.y())), Double.doubleToLongBits(origin.z()));
    }
}
