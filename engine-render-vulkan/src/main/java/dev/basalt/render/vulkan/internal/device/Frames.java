package dev.basalt.render.vulkan.internal.device;

import java.util.Arrays;

/** The frames in flight: the CPU records one while the device draws the one before. */
public final class Frames implements Owned {
    public static final int IN_FLIGHT = 2;

    private final Gpu gpu;
    private final Frame[] frames = new Frame[IN_FLIGHT];
    private int slot;
    private long waitedNanos;

    public Frames(Gpu gpu) {
        this.gpu = gpu;
        Arrays.setAll(frames, i -> new Frame(gpu));
    }

    /** Waits for the oldest frame, and starts recording into it. */
    public Frame begin() {
        slot = (slot + 1) % IN_FLIGHT;
        finish(frames[slot]);
        frames[slot].begin();
        return frames[slot];
    }

    /** Hands the frame that was last begun to the device. */
    public void submit() {
        // A software driver, or one with a full queue, may draw before it returns.
        long start = System.nanoTime();
        frames[slot].submit();
        waitedNanos += System.nanoTime() - start;
    }

    /** Closes an object once no frame begun so far can be using it. */
    public void retire(Owned object) {
        frames[slot].retired.add(object);
    }

    /** Waits for everything that was submitted. */
    public void finishAll() {
        for (int i = 1; i <= IN_FLIGHT; i++) finish(frames[(slot + i) % IN_FLIGHT]);
    }

    /** The total time spent waiting for the device. */
    public long waitedNanos() {
        return waitedNanos;
    }

    private void finish(Frame frame) {
        long start = System.nanoTime();
        frame.finish();
        waitedNanos += System.nanoTime() - start;
    }

    @Override
    public void close() {
        gpu.waitIdle();
        for (Frame frame : frames) frame.close();
    }
}
