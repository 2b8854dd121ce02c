package dev.basalt.examples.net;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Games in separate processes, on real sockets. They keep to real time and mostly wait, so all trials run at once. */
class SeparateProcessesTest {
    private static final ExecutorService THREADS = Executors.newCachedThreadPool();

    private static Future<?> duel;
    private static Future<?> arena;
    private static Future<?> shooting;

    private interface Trial {
        void run() throws IOException;
    }

    @BeforeAll
    static void startAll(@TempDir Path folder) {
        duel = start(new DuelTrial(folder.resolve("duel"))::run);
        arena = start(new ArenaTrial(folder.resolve("arena"))::run);
        shooting = start(new ShootingTrial(folder.resolve("shooting"))::run);
    }

    /** Each trial ends its own processes, within the patience of a {@link GameProcess}. */
    @AfterAll
    static void awaitAll() throws InterruptedException {
        THREADS.shutdown();
        THREADS.awaitTermination(10, TimeUnit.MINUTES);
    }

    @Test
    void duelPeersAgreeOnEachOf3000TicksAndAKilledPeerIsNamed() throws Throwable {
        passes(duel);
    }

    @Test
    void arenaClientsThatJoinLateOrReconnectMatchADedicatedServerTwoSecondsAfterAllComesToRest() throws Throwable {
        passes(arena);
    }

    @Test
    void shotsAtWhereALaggingClientSawItsTargetHitAndAKilledClientOrServerIsNamed() throws Throwable {
        passes(shooting);
    }

    private static Future<?> start(Trial trial) {
        return THREADS.submit(() -> {
            trial.run();
            return null;
        });
    }

    private static void passes(Future<?> trial) throws Throwable {
        try {
            trial.get();
        } catch (ExecutionException e) {
            throw e.getCause();
        }
    }
}
