package dev.basalt.graphics.internal;

import dev.basalt.asset.AssetManager;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.MeshColumns;
import dev.basalt.graphics.MeshView;
import dev.basalt.graphics.internal.shared.Deformation;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The looks that entities have, each for as long as one does. */
final class Looks {
    /** Null where an id is free. */
    final List<@Nullable KnownLook> byId = new ArrayList<>();

    /** Whether this frame found a look {@linkplain KnownLook#outdated outdated}. */
    boolean anyOutdated;

    /** Whether a look finished loading in this frame. */
    boolean anyArrived;

    private final AssetManager assets;
    private final Query<MeshView> components;

    /** The rigid looks, by mesh and then by material. */
    private final Long2ObjectOpenHashMap<Long2ObjectOpenHashMap<KnownLook>> shared = new Long2ObjectOpenHashMap<>();

    private final IntArrayList freeIds = new IntArrayList();

    Looks(World world) {
        assets = world.resource(AssetManager.class);
        components = world.query(MeshView.class);
    }

    KnownLook get(int id) {
        return Objects.requireNonNull(byId.get(id));
    }

    /** Forgets the looks that nothing has, and follows the loads and reloads of the others. */
    void refresh() {
        anyOutdated = false;
        anyArrived = false;
        for (int id = 0; id < byId.size(); id++) {
            KnownLook look = byId.get(id);
            if (look == null) continue;
            if (look.users == 0) {
                forget(look);
                continue;
            }
            boolean wasReady = look.ready();
            look.refresh(assets);
            anyOutdated |= look.outdated;
            anyArrived |= look.ready() != wasReady;
        }
    }

    /** Returns the rigid look of a row. The caller counts itself among its users. */
    KnownLook of(MeshColumns meshes, int row) {
        Long2ObjectOpenHashMap<KnownLook> byMaterial =
                shared.computeIfAbsent(meshes.data()[row], unused -> new Long2ObjectOpenHashMap<>(2));
        KnownLook look = byMaterial.get(meshes.material()[row]);
        if (look == null) {
            look = create(meshes, row, null);
            byMaterial.put(look.materialId, look);
        }
        return look;
    }

    /** Returns a look that no other row shares. */
    KnownLook create(MeshColumns meshes, int row, @Nullable Deformation deformation) {
        int id = freeIds.isEmpty() ? byId.size() : freeIds.popInt();
        Mesh component = components.get(meshes.entities()[row]).get();
        KnownLook look = new KnownLook(id, meshes, row, component, deformation);
        if (id == byId.size()) byId.add(look);
        else byId.set(id, look);
        look.refresh(assets);
        return look;
    }

    private void forget(KnownLook look) {
        byId.set(look.id(), null);
        freeIds.add(look.id());
        if (look.deformation() != null) return;
        Long2ObjectOpenHashMap<KnownLook> byMaterial = shared.get(look.meshId);
        byMaterial.remove(look.materialId);
        if (byMaterial.isEmpty()) shared.remove(look.meshId);
    }
}
