package dev.basalt.render.vulkan.internal.residency;

import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Owned;

/** An asset's copy on the device, which is filled a slice at a time. It lets go of the asset's data when full. */
interface Resident extends Owned {
    /** The device memory that it takes. It may grow with the first upload. */
    long bytes();

    /** Returns whether any work in the background that must come before the upload is done, after waiting if asked. */
    default boolean prepared(boolean wait) {
        return true;
    }

    /** Records the copying of at most {@code allowance} more bytes, and returns how many. */
    long upload(Frame frame, long allowance);

    boolean complete();
}
