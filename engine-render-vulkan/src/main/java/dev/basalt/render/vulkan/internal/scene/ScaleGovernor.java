package dev.basalt.render.vulkan.internal.scene;

import java.util.Arrays;

/** Finds the largest render scale at which a software driver draws about ten frames a second. */
final class ScaleGovernor {
    /** Few and far apart, since each change rebuilds the frame graph. */
    private static final float[] SCALES = {1, 0.8f, 2 / 3f, 0.5f, 0.4f, 1 / 3f, 0.25f};

    /**
     * The factor on the detail tolerance at each scale. Once pixels are few, a software driver spends most of a frame on
     * triangles.
     */
    private static final float[] COARSENESS = {1, 1, 1, 1.5f, 2, 2, 2.5f};

    private static final double TARGET_NANOS = 100e6;
    private static final int FIRST_PIXELS = 640 * 360;
    /** A decision takes the median of this many frames, so that one which compiles or loads does not count. */
    private static final int WINDOW = 5;

    private final long[] frames = new long[WINDOW];
    private final long[] waits = new long[WINDOW];
    private int count;
    private int step;

    /** Starts small in a large window, where the first few frames at full size could take many seconds. */
    void start(long pixels) {
        while (step < SCALES.length - 1 && pixels * pixels(step, 0) > FIRST_PIXELS) step++;
    }

    float scale() {
        return SCALES[step];
    }

    float coarseness() {
        return COARSENESS[step];
    }

    /** Notes how long a frame took in all, and how much of that it waited for the device. */
    void note(long frameNanos, long waitedNanos) {
        frames[count] = frameNanos;
        waits[count] = waitedNanos;
        count++;
        // Three very slow frames in a row are enough, since waiting for more would take seconds.
        boolean crawling = count == 3 && Math.min(frames[0], Math.min(frames[1], frames[2])) > 3 * TARGET_NANOS;
        if (count < WINDOW && !crawling) return;
        Arrays.sort(frames, 0, count);
        Arrays.sort(waits, 0, count);
        int typical = crawling ? 0 : WINDOW / 2;
        count = 0;
        double frame = frames[typical];
        int from = step;
        // Fewer pixels do not help a game that is slow for other reasons.
        if (frame > 1.1 * TARGET_NANOS && waits[typical] > 0.3 * frame) {
            while (step < SCALES.length - 1 && frame * pixels(step, from) > 1.1 * TARGET_NANOS) step++;
        } else if (frame > TARGET_NANOS && waits[typical] < 0.1 * frame) {
            step = Math.max(0, step - 1);
        } else {
            while (step > 0 && frame * pixels(step - 1, from) < TARGET_NANOS) step--;
        }
    }

    private static double pixels(int step, int against) {
        double ratio = SCALES[step] / SCALES[against];
        return ratio * ratio;
    }
}
