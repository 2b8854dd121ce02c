package dev.basalt.mixer.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.audio.SoundData;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A sound asset as the mixer knows it. It is asked for once in a frame, however many tracks play it. */
final class Clip {
    private static final Logger LOG = LoggerFactory.getLogger(Clip.class);

    final Asset<SoundData> asset;
    /** Null while it loads, and if it is broken. */
    @Nullable
    SoundData data;

    boolean failed;

    private final AssetManager assets;
    private volatile @Nullable SoundData unplayable;
    private long checkedIn = -1;

    Clip(Asset<SoundData> asset, AssetManager assets) {
        this.asset = asset;
        this.assets = assets;
    }

    @SuppressWarnings("ReferenceEquality") // A reload makes a new object, which deserves another try.
    void refresh(long frame) {
        if (checkedIn == frame) return;
        checkedIn = frame;
        SoundData loaded = assets.get(asset);
        failed = loaded == null ? assets.state(asset) == AssetManager.State.FAILED : loaded == unplayable;
        data = failed ? null : loaded;
    }

    /** Lets go of the data if no track has used it in this frame, so that the asset manager can evict it. */
    void dropUnlessUsedIn(long frame) {
        if (checkedIn != frame) data = null;
    }

    /** Reports a fault that showed only in playing. */
    @SuppressWarnings("ReferenceEquality")
    void fail(SoundData broken, RuntimeException fault) {
        if (unplayable != broken) {
            LOG.warn("{}: {}", assets.location(asset), fault instanceof BasaltException ? fault.getMessage() : fault);
        }
        unplayable = broken;
    }
}
