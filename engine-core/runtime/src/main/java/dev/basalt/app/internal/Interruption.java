package dev.basalt.app.internal;

import java.util.Arrays;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Turns Ctrl-C into a quit, and holds the JVM open while the run writes its files and stops its plugins. */
public final class Interruption implements AutoCloseable {
    private final CountDownLatch finished = new CountDownLatch(1);
    private final Thread hook;
    private volatile @Nullable Runnable quit;

    public Interruption(long secondsToStop) {
        hook = new Thread(() -> stop(secondsToStop), "basalt-stop");
        Runtime.getRuntime().addShutdownHook(hook);
    }

    public void quits(Runnable run) {
        quit = run;
    }

    private void stop(long seconds) {
        Runnable running = quit;
        // A game that called System.exit is blocked in it, and would never finish.
        if (running == null || someThreadIsExiting()) return;
        running.run();
        try {
            if (!finished.await(seconds, TimeUnit.SECONDS)) System.err.println("error: The game did not stop in time.");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static boolean someThreadIsExiting() {
        return Thread.getAllStackTraces().values().stream()
                .flatMap(Arrays::stream)
                .anyMatch(frame -> frame.getClassName().equals("java.lang.Runtime")
                        && frame.getMethodName().equals("exit"));
    }

    @Override
    public void close() {
        finished.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyShuttingDown) {
            // The hook is running, and has just been released.
        }
    }
}
