package dev.basalt.render.vulkan.internal.residency;

import dev.basalt.asset.AssetManager;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Frames;
import org.jspecify.annotations.Nullable;

/** What all copies share: the frame's allowance, and the count of their memory. */
final class Uploads {
    final AssetManager assets;
    long frameNumber;
    long residentBytes;
    long uploadedBytes;

    /** Whether the allowance ran out before some upload had finished. */
    boolean cutShort;

    /** Whether some upload had to wait for work in the background. */
    boolean deferred;

    private final Frames frames;
    private long allowance;
    private boolean patient;

    Uploads(Frames frames, AssetManager assets) {
        this.frames = frames;
        this.assets = assets;
    }

    void allow(long bytes, boolean waits) {
        allowance = bytes;
        patient = waits;
        cutShort = false;
        deferred = false;
    }

    /** Uploads as much of a copy as may be, and returns whether it is whole. */
    boolean advance(Frame frame, Resident copy) {
        if (!copy.prepared(patient)) {
            deferred = true;
            return false;
        }
        long before = copy.bytes();
        long bytes = copy.upload(frame, allowance);
        residentBytes += copy.bytes() - before;
        allowance -= bytes;
        uploadedBytes += bytes;
        cutShort |= !copy.complete();
        return copy.complete();
    }

    void release(@Nullable Resident copy) {
        if (copy == null) return;
        residentBytes -= copy.bytes();
        frames.retire(copy);
    }
}
