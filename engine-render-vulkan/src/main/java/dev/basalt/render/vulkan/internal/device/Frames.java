package dev.basalt.render.vulkan.internal.device;

import dev.basalt.render.vulkan.internal.graph.CompiledGraph;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The frames in flight: the CPU records one while the device draws the one before. */
public final class Frames implements Owned {
    public static final int IN_FLIGHT = 2;

    private final Gpu gpu;
    private final Frame[] frames = new Frame[IN_FLIGHT];
    private int slot;
    private long waitedNanos;
    private boolean timed;
    private Map<String, Long> passNanos = Map.of();

    public Frames(Gpu gpu) {
        this.gpu = gpu;
        Arrays.setAll(frames, i -> new Frame(gpu));
    }

    /** Waits for the oldest frame, and starts recording into it. */
    public Frame begin() {
        slot = (slot + 1) % IN_FLIGHT;
        finish(frames[slot]);
        frames[slot].begin(timed);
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

    /** Sets whether the frames begun from now on time their passes. */
    public void timePasses(boolean on) {
        timed = on;
        if (!on) passNanos = Map.of();
    }

    /** The passes of the latest finished frame that was timed. */
    public Map<String, Long> passNanos() {
        return passNanos;
    }

    /** The graphs that the frame last begun has run. The list is reused. */
    public List<CompiledGraph<?>> graphs() {
        return frames[slot].graphs;
    }

    private void finish(Frame frame) {
        long start = System.nanoTime();
        if (frame.finish() && timed) {
            Map<String, Long> nanos = frame.timer.read();
            if (!nanos.isEmpty()) passNanos = nanos;
        }
        waitedNanos += System.nanoTime() - start;
    }

    @Override
    public void close() {
        gpu.waitIdle();
        for (Frame frame : frames) frame.close();
    }
}
