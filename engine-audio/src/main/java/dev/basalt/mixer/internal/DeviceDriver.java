package dev.basalt.mixer.internal;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Steps playback in real time on a thread of its own, so that streams and fades go on through a slow frame. */
final class DeviceDriver implements Driver {
    private static final Logger LOG = LoggerFactory.getLogger(DeviceDriver.class);
    private static final long STEP_NANOS = TimeUnit.MILLISECONDS.toNanos(5);
    private static final long SECONDS_TO_STOP = 2;
    /** After a suspend, the sounds go on from where they were, as the game does. */
    private static final double LONGEST_STEP_SECONDS = 1;

    private final Playback playback;
    private final Thread thread = new Thread(this::run, "basalt-audio");
    private volatile boolean stopping;

    DeviceDriver(Playback playback) {
        this.playback = playback;
        // Opening here, and not on the thread, means that the first frame's sounds are heard from their start.
        playback.connect();
        thread.setDaemon(true);
        thread.start();
    }

    private void run() {
        try (playback) {
            long last = System.nanoTime();
            while (!stopping || playback.windDown()) {
                LockSupport.parkNanos(STEP_NANOS);
                long now = System.nanoTime();
                double seconds = Math.min(LONGEST_STEP_SECONDS, (now - last) / 1e9);
                playback.elapse(seconds);
                playback.steer((float) seconds);
                last = now;
            }
        } catch (RuntimeException e) {
            LOG.error("The mixer failed, so the game goes on without sound", e);
        }
    }

    @Override
    public void afterFrame(float seconds) {
        // If the thread has failed, the clock must still run, or no sound would ever end and be forgotten.
        if (!thread.isAlive()) playback.elapse(seconds);
        LockSupport.unpark(thread);
    }

    @Override
    public void close() {
        stopping = true;
        try {
            // A sound server that hangs must not keep the game from ending.
            thread.join(TimeUnit.SECONDS.toMillis(SECONDS_TO_STOP));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
