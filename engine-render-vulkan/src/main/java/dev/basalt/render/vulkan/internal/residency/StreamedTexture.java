package dev.basalt.render.vulkan.internal.residency;

import dev.basalt.asset.Asset;
import dev.basalt.asset.TextureData;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Gpu;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** A texture whose copy begins at the mip that {@link Residency} chooses for it. */
final class StreamedTexture extends Holding<TextureData, GpuTexture> {
    /** The frame in which a material last said how large it shows the texture. */
    long demandedIn = -2;

    /** The texels a side that this frame's materials can show, and that the last frame's could. */
    float texels;

    float lastTexels;

    /** The level that the copy should begin with. */
    int target;

    /** Null while the data loads, and if the device cannot show it. */
    @Nullable
    TexturePlan plan;

    private final Gpu gpu;
    private final Executor workers;
    private final boolean srgb;
    private int planVersion;
    private boolean planned;

    StreamedTexture(Asset<TextureData> asset, boolean srgb, Gpu gpu, Uploads uploads, Executor workers) {
        super(asset, uploads);
        this.srgb = srgb;
        this.gpu = gpu;
        this.workers = workers;
    }

    void demand(float wanted) {
        if (demandedIn != uploads.frameNumber) {
            lastTexels = demandedIn == uploads.frameNumber - 1 ? texels : 0;
            texels = 0;
            demandedIn = uploads.frameNumber;
        }
        texels = Math.max(texels, wanted);
        replan();
    }

    /** The level that the newest copy of the present data begins with, or one past the coarsest if there is none. */
    int heldLevel(TexturePlan of) {
        GpuTexture newest = arriving == null ? ready : arriving;
        return newest == null || version != planVersion ? of.coarsest() + 1 : newest.firstLevel;
    }

    /** The memory that it takes at its target, with the copy that it draws until that has arrived. */
    long cost(TexturePlan of) {
        boolean replaced = ready != null && (readyVersion != planVersion || target < ready.firstLevel);
        return of.bytes(target) + (replaced ? Objects.requireNonNull(ready).bytes() : 0);
    }

    /** Drops the mips above the target at once, by copying the others on the device. */
    void shed(Frame frame) {
        if (arriving != null && arriving.firstLevel < target) {
            uploads.release(arriving);
            arriving = null;
            version = readyVersion;
        }
        GpuTexture old = ready;
        if (old == null || readyVersion != planVersion || old.firstLevel >= target) return;
        ready = old.from(frame, target);
        uploads.residentBytes += ready.bytes();
        uploads.release(old);
    }

    @Nullable
    GpuTexture request(Frame frame) {
        replan();
        if (demandedIn != uploads.frameNumber) target = 0;
        TexturePlan of = plan;
        if (of == null) {
            if (planned) refresh(data -> GpuTexture.create(gpu, asset.path(), data, srgb));
            return use(frame);
        }
        target = Math.max(of.finest(), Math.min(of.coarsest(), target));
        if (heldLevel(of) > target && !uploads.cutShort) {
            TextureData data = uploads.assets.get(asset);
            // If it was reloaded a moment ago, the plan is for other data, and the next frame makes a new one.
            if (data != null && uploads.assets.version(asset) == planVersion) {
                start(GpuTexture.start(gpu, asset.path(), data, srgb, of, target, workers), planVersion);
            }
        }
        return use(frame);
    }

    private void replan() {
        // A first load changes the version too, so the data is asked for until the two agree.
        for (int latest = uploads.assets.version(asset); !planned || latest != planVersion; ) {
            TextureData data = uploads.assets.get(asset);
            if (data == null) return;
            plan = TexturePlan.of(gpu, data, srgb);
            planVersion = latest;
            planned = true;
            latest = uploads.assets.version(asset);
        }
    }
}
