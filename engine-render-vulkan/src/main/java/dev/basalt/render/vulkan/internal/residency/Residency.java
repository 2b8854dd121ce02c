package dev.basalt.render.vulkan.internal.residency;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Material;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.TextureBinding;
import dev.basalt.asset.TextureData;
import dev.basalt.asset.TextureFormat;
import dev.basalt.render.vulkan.internal.device.Background;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Frames;
import dev.basalt.render.vulkan.internal.device.Gpu;
import dev.basalt.render.vulkan.internal.device.Owned;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps what is drawn on the device. Asking for an asset starts or continues its upload, within the frame's allowance;
 * after a reload the old copy serves until the new one is whole. Over the budget, what was drawn longest ago goes
 * first, and then the textures in view lose their largest mips.
 *
 * <p>A view asks for its meshes, then {@linkplain #demand demands} its materials, {@linkplain #fit fits} them, and asks
 * for their textures. A texture that is asked for with no demand is kept whole.
 */
public final class Residency implements Owned {
    private static final Logger LOG = LoggerFactory.getLogger(Residency.class);
    private static final List<Material.Slot> SLOTS = List.of(Material.Slot.values());

    /** Texels kept for each pixel, since a mesh's coordinates are not even and upscaling samples finer mips. */
    private static final float TEXEL_MARGIN = 1.5f;

    private static final int STALE_CHECKS = 32;

    private final Gpu gpu;
    private final Uploads uploads;
    private final ExecutorService workers = Background.threads("basalt-streaming");
    private final Map<Asset<MeshData>, Holding<MeshData, GpuMesh>> meshes = new HashMap<>();
    private final Map<Asset<MeshData>, Holding<MeshData, GpuLevels>> levels = new HashMap<>();
    private final Map<Asset<TextureData>, StreamedTexture> colorTextures = new HashMap<>();
    private final Map<Asset<TextureData>, StreamedTexture> dataTextures = new HashMap<>();
    private final List<Holding<?, ?>> all = new ArrayList<>();
    private final List<StreamedTexture> demanded = new ArrayList<>();
    private final Map<Asset<TextureData>, GpuTexture> provided = new HashMap<>();
    private final MipBudget mips = new MipBudget();
    private int nextChecked;
    private int fits;
    private boolean severalViews;
    private boolean warnedOfBudget;

    public Residency(Gpu gpu, Frames frames, AssetManager assets) {
        this.gpu = gpu;
        uploads = new Uploads(frames, assets);
    }

    /** The compressed formats that loaders may leave compressed. */
    public static Set<TextureFormat> compressedFormats(Gpu gpu) {
        return Stream.of(TextureFormat.values())
                .filter(format -> format.compressed() && GpuTexture.canSample(gpu, format))
                .collect(Collectors.toSet());
    }

    public void beginFrame() {
        uploads.frameNumber++;
        uploads.uploadedBytes = 0;
        severalViews = fits > 1;
        provided.clear();
    }

    /** Lets a texture of the caller's stand for an asset in this frame. */
    public void provide(Asset<TextureData> asset, GpuTexture texture) {
        provided.put(asset, texture);
    }

    /**
     * Lets the requests that follow copy this many bytes.
     *
     * @param patient whether they wait for work in the background, instead of doing without
     */
    public void allow(long bytes, boolean patient) {
        uploads.allow(bytes, patient);
        fits = 0;
    }

    /** Whether the allowance ran out before some upload had finished, or one was not ready to begin. */
    public boolean cutShort() {
        return uploads.cutShort || uploads.deferred;
    }

    /** The mesh, or null while it loads or uploads. */
    public @Nullable GpuMesh mesh(Frame frame, Asset<MeshData> asset) {
        Holding<MeshData, GpuMesh> holding = meshes.get(asset);
        if (holding == null) holding = hold(meshes, new Holding<>(asset, uploads));
        holding.refresh(data -> new GpuMesh(gpu, asset.path(), data));
        return holding.use(frame);
    }

    /** The coarser levels of the mesh that {@link #mesh} has just given, or null if there are none yet. */
    public @Nullable GpuLevels levels(Frame frame, Asset<MeshData> asset) {
        Holding<MeshData, GpuMesh> mesh = meshes.get(asset);
        if (mesh == null || mesh.ready == null || mesh.ready.triangleCount < Simplifier.LEAST_TRIANGLES) return null;
        Holding<MeshData, GpuLevels> holding = levels.get(asset);
        if (holding == null) holding = hold(levels, new Holding<>(asset, uploads));
        holding.refresh(data -> new GpuLevels(gpu, asset.path(), data, workers));
        GpuLevels ready = holding.use(frame);
        return ready != null && holding.readyVersion == mesh.readyVersion && ready.coarsest() > 0 ? ready : null;
    }

    /** Says that a view shows a material so large that one unit of its first texture coordinates covers so many pixels. */
    public void demand(Material material, float pixelsPerUv) {
        for (int i = 0; i < SLOTS.size(); i++) {
            TextureBinding binding = material.texture(SLOTS.get(i));
            if (binding == null || provided.containsKey(binding.image())) continue;
            TextureBinding.UvTransform uv = binding.transform();
            float repeats = Math.min(Math.abs(uv.scaleU()), Math.abs(uv.scaleV()));
            float texels = TEXEL_MARGIN * pixelsPerUv / repeats;
            textureOf(binding.image(), SLOTS.get(i).srgb())
                    .demand(binding.uvSet() == 0 && texels >= 0 ? texels : Float.POSITIVE_INFINITY);
        }
    }

    /** Chooses the mips of the textures that have been demanded, and drops those that there is no room for. */
    public void fit(Frame frame) {
        fits++;
        long since = uploads.frameNumber - (severalViews ? 1 : 0);
        long available = budget();
        demanded.clear();
        for (int i = 0; i < all.size(); i++) {
            Holding<?, ?> holding = all.get(i);
            if (holding instanceof StreamedTexture texture && texture.demandedIn >= uploads.frameNumber - 1) {
                if (texture.demandedIn >= since && texture.plan != null) demanded.add(texture);
            } else if (holding.lastDrawn >= uploads.frameNumber - 1) {
                // Shadows, decals and the sky ask later in the frame, so the last frame stands in for them.
                available -= holding.bytes();
            }
        }
        mips.fit(demanded, available, severalViews);
        for (int i = 0; i < demanded.size(); i++) demanded.get(i).shed(frame);
    }

    /** The texture, or null while it loads or uploads. */
    public @Nullable GpuTexture texture(Frame frame, Asset<TextureData> asset, boolean srgb) {
        GpuTexture drawn = provided.get(asset);
        return drawn == null ? textureOf(asset, srgb).request(frame) : drawn;
    }

    /** Evicts down to the budget, but never what this frame asked for. */
    public void trim() {
        dropStale();
        long budget = budget();
        if (uploads.residentBytes <= budget) return;
        all.sort(Comparator.comparingLong(holding -> -holding.lastDrawn));
        for (int i = all.size() - 1; i >= 0 && uploads.residentBytes > budget; i--) {
            if (all.get(i).lastDrawn == uploads.frameNumber) break;
            evict(i);
        }
        if (uploads.residentBytes > budget && !warnedOfBudget && !cutShort()) {
            warnedOfBudget = true;
            LOG.warn(
                    "One frame needs {} bytes of meshes and textures at their smallest, over the budget of {}",
                    uploads.residentBytes,
                    budget);
        }
    }

    /** Takes a few copies a frame in turn, and frees those that nothing draws if their asset is gone or has changed. */
    private void dropStale() {
        for (int i = Math.min(all.size(), STALE_CHECKS); i > 0; i--) {
            nextChecked = nextChecked <= 0 || nextChecked > all.size() ? all.size() - 1 : nextChecked - 1;
            Holding<?, ?> holding = all.get(nextChecked);
            boolean idle = holding.lastDrawn != uploads.frameNumber;
            if (idle && holding.version != uploads.assets.version(holding.asset) && holding.version != 0) {
                evict(nextChecked);
            }
        }
    }

    private void evict(int index) {
        Holding<?, ?> holding = all.remove(index);
        holding.evict();
        for (Map<?, ?> shelf : List.of(meshes, levels, colorTextures, dataTextures)) {
            shelf.remove(holding.asset, holding);
        }
    }

    public long residentBytes() {
        return uploads.residentBytes;
    }

    /** The part of {@link #residentBytes} that is textures. */
    public long textureBytes() {
        long bytes = 0;
        for (int i = 0; i < all.size(); i++) {
            bytes += all.get(i) instanceof StreamedTexture texture ? texture.bytes() : 0;
        }
        return bytes;
    }

    public long uploadedBytes() {
        return uploads.uploadedBytes;
    }

    /** A quarter of the device is left for render targets and other programs. */
    private long budget() {
        return Math.min(uploads.assets.vramBudget(), gpu.memoryBytes / 4 * 3);
    }

    private StreamedTexture textureOf(Asset<TextureData> asset, boolean srgb) {
        Map<Asset<TextureData>, StreamedTexture> shelf = srgb ? colorTextures : dataTextures;
        StreamedTexture texture = shelf.get(asset);
        return texture == null ? hold(shelf, new StreamedTexture(asset, srgb, gpu, uploads, workers)) : texture;
    }

    private <D, H extends Holding<D, ?>> H hold(Map<Asset<D>, H> shelf, H holding) {
        shelf.put(holding.asset, holding);
        all.add(holding);
        return holding;
    }

    /** Hands everything to the frames, which close it once the device is done with it. */
    @Override
    public void close() {
        Background.stop(workers);
        all.forEach(Holding::evict);
    }
}
