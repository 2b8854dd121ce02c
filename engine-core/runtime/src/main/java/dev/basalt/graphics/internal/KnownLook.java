package dev.basalt.graphics.internal;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Bounds;
import dev.basalt.asset.Material;
import dev.basalt.asset.Materials;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.MeshColumns;
import dev.basalt.graphics.internal.shared.Deformation;
import dev.basalt.graphics.internal.shared.Look;
import dev.basalt.graphics.internal.shared.MeshLayout;
import java.util.Arrays;
import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A look, with what is kept of its assets. The vertices themselves may be evicted. */
final class KnownLook implements Look {
    private static final MeshLayout UNKNOWN = new MeshLayout(MeshData.Topology.TRIANGLES, false, false, false, 0);

    /** The share of a mesh's radius by which a material's code may move its vertices without their being culled. */
    private static final float DISPLACEMENT = 0.25f;

    /** The handles' numbers as columns hold them; 0 is no asset. */
    final long meshId;

    final long materialId;
    final Vector3f center = new Vector3f();
    final Vector3f halfSize = new Vector3f();

    /** Of a sphere around the mesh's origin that holds its box; NaN, which culls it, while it loads. */
    float radius = Float.NaN;

    /** How many rows have it. */
    int users;

    boolean faded;
    int meshVersion;

    /** Whether this frame found that its resting instances were placed by a box or a material that it has no more. */
    boolean outdated;

    private final int id;
    private final Asset<MeshData> mesh;
    private final Asset<Material> handle;
    private final @Nullable Deformation deformation;
    private final int[] resting = new int[2];
    private final Vector3f restingMin = new Vector3f();
    private final Vector3f restingMax = new Vector3f();
    private float restingScale;
    private MeshLayout layout = UNKNOWN;
    private Material material = Material.DEFAULT;
    private Bounds box = Bounds.ZERO;
    private int materialVersion;
    private boolean wasRemoved;
    private boolean meshReady;
    private boolean materialReady;

    KnownLook(int id, MeshColumns meshes, int row, Mesh component, @Nullable Deformation deformation) {
        this.id = id;
        this.deformation = deformation;
        meshId = meshes.data()[row];
        materialId = meshes.material()[row];
        mesh = Objects.requireNonNullElse(component.data(), Meshes.CUBE);
        handle = Objects.requireNonNullElse(component.material(), Materials.DEFAULT);
    }

    /** Follows loads and reloads. */
    void refresh(AssetManager assets) {
        outdated = false;
        if (meshId == 0) return;
        // Versions are read before the data, so that a reload between the two is seen next frame.
        int latest = assets.version(mesh);
        // An asset that was removed together with its entities is not missing: they are found gone after this.
        boolean removed = (latest == 0 && meshVersion != 0) || (assets.version(handle) == 0 && materialVersion != 0);
        boolean spared = removed && !wasRemoved;
        wasRemoved = removed;
        if (spared) return;
        MeshData data = meshReady && latest == meshVersion ? null : assets.get(mesh);
        if (data != null) {
            outdated = ready();
            box = data.bounds();
            meshReady = true;
            meshVersion = latest;
            layout = MeshLayout.of(data);
        }
        latest = assets.version(handle);
        Material loaded = materialReady && latest == materialVersion ? null : assets.get(handle);
        if (loaded != null) {
            boolean wasSorted = sorted();
            float oldMargin = margin();
            materialReady = true;
            materialVersion = latest;
            material = loaded;
            outdated |= sorted() != wasSorted || margin() != oldMargin;
        }
        // A deformed look's box comes from its pose.
        if ((data != null || loaded != null) && deformation == null) {
            enclose(box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ());
        }
    }

    /** Sets the box, with room for what the material's own code does to the vertices. */
    void enclose(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        if (!ready()) return;
        halfSize.set(maxX / 2 - minX / 2, maxY / 2 - minY / 2, maxZ / 2 - minZ / 2);
        halfSize.add(minX, minY, minZ, center);
        halfSize.add(margin(), margin(), margin());
        radius = Vector3f.length(
                Math.abs(center.x) + halfSize.x, Math.abs(center.y) + halfSize.y, Math.abs(center.z) + halfSize.z);
    }

    private float margin() {
        return material.shader().vertexCode() == null ? 0 : DISPLACEMENT * box.radius();
    }

    void addResting(int side, Vector3fc min, Vector3fc max, float scale) {
        if (resting[0] + resting[1] == 0) {
            restingMin.set(min);
            restingMax.set(max);
            restingScale = 0;
        }
        resting[side]++;
        restingMin.min(min);
        restingMax.max(max);
        restingScale = Math.max(restingScale, scale);
    }

    void clearResting() {
        Arrays.fill(resting, 0);
    }

    void removeResting(int side) {
        resting[side]--;
    }

    @Override
    public int id() {
        return id;
    }

    @Override
    public Asset<MeshData> mesh() {
        return mesh;
    }

    @Override
    public boolean ready() {
        return meshReady && materialReady;
    }

    @Override
    public Material material() {
        return material;
    }

    @Override
    public MeshLayout layout() {
        return layout;
    }

    @Override
    public Vector3fc center() {
        return center;
    }

    @Override
    public Vector3fc halfSize() {
        return halfSize;
    }

    @Override
    public boolean sorted() {
        return material.alphaMode() == Material.AlphaMode.BLEND || material.transmission() > 0;
    }

    @Override
    public boolean faded() {
        return faded;
    }

    @Override
    public int resting(boolean mirrored) {
        return resting[mirrored ? 1 : 0];
    }

    @Override
    public Vector3fc restingMin() {
        return restingMin;
    }

    @Override
    public Vector3fc restingMax() {
        return restingMax;
    }

    @Override
    public float restingScale() {
        return restingScale;
    }

    @Override
    public @Nullable Deformation deformation() {
        return deformation;
    }
}
