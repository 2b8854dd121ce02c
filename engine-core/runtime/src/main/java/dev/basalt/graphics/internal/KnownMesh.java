package dev.basalt.graphics.internal;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Bounds;
import dev.basalt.asset.MeshData;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import org.joml.Vector3f;

/** What culling keeps of a mesh: its box, and the materials that it is drawn in. The vertices may be evicted. */
final class KnownMesh {
    final Asset<MeshData> asset;
    /** By the material's id. */
    final Long2ObjectOpenHashMap<Look> looks = new Long2ObjectOpenHashMap<>();
    /** False while the mesh loads. */
    boolean ready;
    /** Whether an entity has had this mesh since the last refresh. Threads race to set it, harmlessly. */
    boolean used = true;

    float centerX;
    float centerY;
    float centerZ;
    float halfX;
    float halfY;
    float halfZ;
    /** Of a sphere around the mesh's origin that holds its box; NaN, which culls it, while it loads. */
    float radiusSquared = Float.NaN;

    private int version;

    KnownMesh(Asset<MeshData> asset) {
        this.asset = asset;
    }

    /** Follows a load or a reload. */
    void refresh(AssetManager assets) {
        int latest = assets.version(asset);
        if (ready && latest == version) return;
        MeshData data = assets.get(asset);
        if (data == null) return;
        Bounds box = data.bounds();
        halfX = box.maxX() / 2 - box.minX() / 2;
        halfY = box.maxY() / 2 - box.minY() / 2;
        halfZ = box.maxZ() / 2 - box.minZ() / 2;
        centerX = box.minX() + halfX;
        centerY = box.minY() + halfY;
        centerZ = box.minZ() + halfZ;
        radiusSquared =
                Vector3f.lengthSquared(Math.abs(centerX) + halfX, Math.abs(centerY) + halfY, Math.abs(centerZ) + halfZ);
        version = latest;
        ready = true;
    }
}
