package dev.basalt.graphics.internal;

import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Material;
import dev.basalt.asset.Materials;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.ecs.Query;
import dev.basalt.graphics.MeshView;
import dev.basalt.graphics.spi.DrawList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Sorts what survived culling into the draw list: opaque instances by look, and then blended ones by depth. */
final class Batcher {
    private static final int NEAR_PLANE = 4;
    private static final Comparator<Look> BY_MATERIAL =
            Comparator.<Look>comparingLong(look -> look.handle.id()).thenComparingLong(look -> look.mesh.asset.id());

    private final AssetManager assets;
    /** By id. Culling's threads read it, and only {@link #beginFrame} and {@link #fill} change it. */
    private final Long2ObjectOpenHashMap<KnownMesh> meshes = new Long2ObjectOpenHashMap<>();
    /** The meshes that this frame met for the first time, and so could not cull. */
    private final Set<KnownMesh> fresh = new HashSet<>();

    private final Predicate<KnownMesh> forgetOrRefresh = this::forgetOrRefresh;
    private final ObjectArrayList<Look> active = new ObjectArrayList<>();
    // For each blended instance: its look, its range, and its index there.
    private final List<Look> blendedLooks = new ArrayList<>();
    private final List<Survivors> blendedRanges = new ArrayList<>();
    private final IntArrayList blendedIndices = new IntArrayList();
    /** A depth that sorts far to near in the high half, and an index into the lists above in the low. */
    private final LongArrayList blendedOrder = new LongArrayList();

    Batcher(AssetManager assets) {
        this.assets = assets;
    }

    void beginFrame() {
        meshes.values().removeIf(forgetOrRefresh);
    }

    @Nullable
    KnownMesh known(long meshId) {
        return meshes.get(meshId);
    }

    void fill(List<Survivors> ranges, Query<MeshView> components, ActiveCamera camera, DrawList list) {
        int rows = 0;
        int inView = 0;
        for (int i = 0; i < ranges.size(); i++) {
            rows += ranges.get(i).rows;
            inView += classify(ranges.get(i), components, camera);
        }
        list.begin(rows, inView);
        placeOpaque(ranges, list);
        placeBlended(list);
        for (int i = 0; i < active.size(); i++) {
            active.get(i).active = false;
            active.get(i).material = null;
        }
        active.clear();
        fresh.clear();
    }

    private boolean forgetOrRefresh(KnownMesh mesh) {
        if (!mesh.used) return true;
        mesh.used = false;
        mesh.refresh(assets);
        return false;
    }

    /** Finds each survivor's look, and returns how many will be drawn. */
    private int classify(Survivors range, Query<MeshView> components, ActiveCamera camera) {
        float[] instances = range.instances;
        int drawn = 0;
        Look look = null;
        for (int i = 0; i < range.count; i++) {
            range.looks[i] = null;
            int at = i * Instances.FLOATS;
            if (look == null
                    || range.meshIds[i] != range.meshIds[i - 1]
                    || range.materialIds[i] != range.materialIds[i - 1]) {
                look = lookOf(range, i, components);
            }
            if (look.material == null || !look.mesh.ready) continue;
            if (!fresh.isEmpty() && fresh.contains(look.mesh) && !Instances.inView(instances, at, look.mesh, camera)) {
                continue;
            }
            drawn++;
            if (look.blends || instances[at + Instances.TINT + 3] < 1) {
                float depth = Instances.distance(instances, at, look.mesh, camera.plane(NEAR_PLANE));
                blendedOrder.add((long) sortable(-depth) << Integer.SIZE | blendedLooks.size());
                blendedLooks.add(look);
                blendedRanges.add(range);
                blendedIndices.add(i);
            } else {
                range.looks[i] = look;
                look.slots[range.mirrored[i] ? 1 : 0]++;
            }
        }
        return drawn;
    }

    private Look lookOf(Survivors range, int index, Query<MeshView> components) {
        KnownMesh mesh = meshes.get(range.meshIds[index]);
        if (mesh == null) {
            mesh = new KnownMesh(components.get(range.entities[index]).data());
            mesh.refresh(assets);
            meshes.put(range.meshIds[index], mesh);
            fresh.add(mesh);
        }
        Look look = mesh.looks.get(range.materialIds[index]);
        if (look == null) {
            look = new Look(
                    mesh,
                    Objects.requireNonNullElse(
                            components.get(range.entities[index]).material(), Materials.DEFAULT));
            mesh.looks.put(range.materialIds[index], look);
        }
        if (!look.active) {
            look.active = true;
            look.material = assets.get(look.handle);
            look.blends = look.material != null
                    && (look.material.alphaMode() == Material.AlphaMode.BLEND || look.material.transmission() > 0);
            Arrays.fill(look.slots, 0);
            active.add(look);
        }
        return look;
    }

    private void placeOpaque(List<Survivors> ranges, DrawList list) {
        active.unstableSort(BY_MATERIAL);
        for (int i = 0; i < active.size(); i++) {
            Look look = active.get(i);
            for (int side = 0; side < 2 && look.material != null; side++) {
                if (look.slots[side] > 0) {
                    look.slots[side] = list.add(look.mesh.asset, look.material, side == 1, false, look.slots[side]);
                }
            }
        }
        for (int r = 0; r < ranges.size(); r++) {
            Survivors range = ranges.get(r);
            for (int i = 0; i < range.count; i++) {
                Look look = range.looks[i];
                if (look != null) copy(range, i, list, look.slots[range.mirrored[i] ? 1 : 0]++);
            }
        }
    }

    private void placeBlended(DrawList list) {
        Arrays.sort(blendedOrder.elements(), 0, blendedOrder.size());
        for (int i = 0; i < blendedOrder.size(); i++) {
            int entry = (int) blendedOrder.getLong(i);
            Look look = blendedLooks.get(entry);
            Survivors range = blendedRanges.get(entry);
            int index = blendedIndices.getInt(entry);
            copy(
                    range,
                    index,
                    list,
                    list.add(look.mesh.asset, Objects.requireNonNull(look.material), range.mirrored[index], true, 1));
        }
        blendedOrder.clear();
        blendedLooks.clear();
        blendedRanges.clear();
        blendedIndices.clear();
    }

    private static void copy(Survivors range, int index, DrawList list, int place) {
        System.arraycopy(
                range.instances,
                index * Instances.FLOATS,
                list.instances(),
                place * Instances.FLOATS,
                Instances.FLOATS);
    }

    /** An int that orders as the float does. */
    private static int sortable(float value) {
        int bits = Float.floatToRawIntBits(value);
        return bits ^ (bits >> 31 & Integer.MAX_VALUE);
    }
}
