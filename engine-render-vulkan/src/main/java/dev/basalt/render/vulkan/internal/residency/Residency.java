package dev.basalt.render.vulkan.internal.residency;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.TextureData;
import dev.basalt.asset.TextureFormat;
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
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps what is drawn on the device. Asking for an asset starts or continues its upload, within the frame's allowance;
 * after a reload the old copy serves until the new one is whole. Over the budget, what was drawn longest ago goes
 * first.
 */
public final class Residency implements Owned {
    private static final Logger LOG = LoggerFactory.getLogger(Residency.class);

    private final Gpu gpu;
    private final Frames frames;
    private final AssetManager assets;
    private final Shelf<MeshData, GpuMesh> meshes;
    private final Shelf<TextureData, GpuTexture> colorTextures;
    private final Shelf<TextureData, GpuTexture> dataTextures;

    private long frameNumber;
    private long allowance;
    private boolean cutShort;
    private long residentBytes;
    private long uploadedBytes;
    private boolean warnedOfBudget;

    public Residency(Gpu gpu, Frames frames, AssetManager assets) {
        this.gpu = gpu;
        this.frames = frames;
        this.assets = assets;
        meshes = new Shelf<>((name, data) -> new GpuMesh(gpu, name, data));
        colorTextures = new Shelf<>((name, data) -> GpuTexture.create(gpu, name, data, true));
        dataTextures = new Shelf<>((name, data) -> GpuTexture.create(gpu, name, data, false));
    }

    /** The compressed formats that loaders may leave compressed. */
    public static Set<TextureFormat> compressedFormats(Gpu gpu) {
        return Stream.of(TextureFormat.values())
                .filter(format -> format.compressed() && GpuTexture.canSample(gpu, format))
                .collect(Collectors.toSet());
    }

    public void beginFrame() {
        frameNumber++;
        uploadedBytes = 0;
    }

    /** Lets the requests that follow copy this many bytes. */
    public void allow(long bytes) {
        allowance = bytes;
        cutShort = false;
    }

    /** Whether the allowance ran out before some upload had finished. */
    public boolean cutShort() {
        return cutShort;
    }

    /** The mesh, or null while it loads or uploads. */
    public @Nullable GpuMesh mesh(Frame frame, Asset<MeshData> asset) {
        return meshes.request(frame, asset);
    }

    /** The texture, or null while it loads or uploads. */
    public @Nullable GpuTexture texture(Frame frame, Asset<TextureData> asset, boolean srgb) {
        return (srgb ? colorTextures : dataTextures).request(frame, asset);
    }

    /** Evicts down to the budget, but never what this frame asked for. */
    public void trim() {
        // A quarter of the device is left for render targets and other programs.
        long budget = Math.min(assets.vramBudget(), gpu.memoryBytes / 4 * 3);
        if (residentBytes <= budget) return;
        List<Shelf<?, ?>.Entry> idle = new ArrayList<>();
        meshes.collectIdle(idle);
        colorTextures.collectIdle(idle);
        dataTextures.collectIdle(idle);
        idle.sort(Comparator.comparingLong(entry -> entry.lastDrawn));
        for (int i = 0; i < idle.size() && residentBytes > budget; i++) {
            idle.get(i).evict();
        }
        if (residentBytes > budget && !warnedOfBudget) {
            warnedOfBudget = true;
            LOG.warn("One frame draws {} bytes of meshes and textures, over the budget of {}", residentBytes, budget);
        }
    }

    public long residentBytes() {
        return residentBytes;
    }

    public long uploadedBytes() {
        return uploadedBytes;
    }

    private void release(@Nullable Resident copy) {
        if (copy == null) return;
        residentBytes -= copy.bytes();
        frames.retire(copy);
    }

    /** Hands everything to the frames, which close it once the device is done with it. */
    @Override
    public void close() {
        meshes.evictAll();
        colorTextures.evictAll();
        dataTextures.evictAll();
    }

    /** The copies of one kind of asset. */
    private final class Shelf<D, R extends Resident> {
        private final BiFunction<String, D, R> starter;
        private final Map<Asset<D>, Entry> entries = new HashMap<>();

        Shelf(BiFunction<String, D, R> starter) {
            this.starter = starter;
        }

        @Nullable
        R request(Frame frame, Asset<D> asset) {
            Entry entry = entries.get(asset);
            if (entry == null) {
                entry = new Entry(asset);
                entries.put(asset, entry);
            }
            entry.lastDrawn = frameNumber;
            entry.startIfStale();
            entry.continueUpload(frame);
            return entry.ready;
        }

        void collectIdle(List<Shelf<?, ?>.Entry> idle) {
            for (Entry entry : entries.values()) {
                if (entry.lastDrawn != frameNumber) idle.add(entry);
            }
        }

        void evictAll() {
            List.copyOf(entries.values()).forEach(Entry::evict);
        }

        private final class Entry {
            final Asset<D> asset;

            @Nullable
            R ready;

            @Nullable
            R arriving;
            /** Of the newest copy. */
            int version;

            long lastDrawn;

            Entry(Asset<D> asset) {
                this.asset = asset;
            }

            void startIfStale() {
                // Read before the data, so that a reload between the two is seen next frame.
                int latest = assets.version(asset);
                if (latest == version && (ready != null || arriving != null)) return;
                D data = assets.get(asset);
                if (data == null || cutShort) return;
                R started = starter.apply(asset.path(), data);
                release(arriving);
                arriving = started;
                version = latest;
                residentBytes += started.bytes();
            }

            void continueUpload(Frame frame) {
                R copy = arriving;
                if (copy == null) return;
                long bytes = copy.upload(frame, allowance);
                allowance -= bytes;
                uploadedBytes += bytes;
                if (copy.complete()) {
                    release(ready);
                    ready = copy;
                    arriving = null;
                } else {
                    cutShort = true;
                }
            }

            void evict() {
                release(ready);
                release(arriving);
                entries.remove(asset);
            }
        }
    }
}
