package dev.basalt.render.vulkan.internal.residency;

import dev.basalt.asset.Asset;
import dev.basalt.render.vulkan.internal.device.Frame;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The copies of one asset: the one that is drawn, and the one that will replace it once it is whole. */
class Holding<D, R extends Resident> {
    final Asset<D> asset;
    final Uploads uploads;

    @Nullable
    R ready;

    @Nullable
    R arriving;

    /** Of the asset, when the newest copy was started. */
    int version;

    /** Of the asset, when {@link #ready} was started. */
    int readyVersion;

    long lastDrawn;

    Holding(Asset<D> asset, Uploads uploads) {
        this.asset = asset;
        this.uploads = uploads;
    }

    /** Starts a copy if there is none of the asset's present data. */
    final void refresh(Function<D, R> starter) {
        // Read before the data, so that a reload between the two is seen next frame.
        int latest = uploads.assets.version(asset);
        if (latest == version && (ready != null || arriving != null)) return;
        D data = uploads.assets.get(asset);
        if (data != null && !uploads.cutShort) start(starter.apply(data), latest);
    }

    final void start(R copy, int ofVersion) {
        uploads.release(arriving);
        arriving = copy;
        version = ofVersion;
        uploads.residentBytes += copy.bytes();
    }

    /** Counts as drawn, continues any upload, and returns the copy to draw. */
    final @Nullable R use(Frame frame) {
        lastDrawn = uploads.frameNumber;
        if (arriving != null && uploads.advance(frame, arriving)) {
            uploads.release(ready);
            ready = arriving;
            readyVersion = version;
            arriving = null;
        }
        return ready;
    }

    final long bytes() {
        return (ready == null ? 0 : ready.bytes()) + (arriving == null ? 0 : arriving.bytes());
    }

    final void evict() {
        uploads.release(ready);
        uploads.release(arriving);
        ready = null;
        arriving = null;
    }
}
