package dev.basalt.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.save.internal.SafeFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Kills a process that does nothing but replace a save, and loads what it leaves.
 *
 * <p>Starting a game 200 times would take minutes, so the process writes the bytes of two real saves in turn, through
 * the class that every save goes through. A few more rounds kill a whole game.
 */
class KilledSaveTest {
    private static final int KILLS = 200;
    private static final int LANES = 2;
    /** In each lane. */
    private static final int GAME_KILLS = Integer.getInteger("basalt.gameKills", 1);

    @TempDir
    Path folder;

    static final class Replacer {
        public static void main(String[] args) throws IOException {
            Path file = Path.of(args[0]);
            byte[][] saves = {Files.readAllBytes(Path.of(args[1])), Files.readAllBytes(Path.of(args[2]))};
            for (int round = 0; ; round++) {
                try (SafeFile out = new SafeFile(file, SafeFile.Disk.REAL)) {
                    if (round == 1) System.out.println("saving");
                    byte[] bytes = saves[round % 2];
                    for (int at = 0; at < bytes.length; at += 64) {
                        out.write(ByteBuffer.wrap(bytes, at, Math.min(64, bytes.length - at)));
                    }
                    out.commit(Path.of(args[0] + ".previous"));
                }
            }
        }
    }

    static final class Saver {
        public static void main(String[] args) {
            App app = Farm.start(new Farm());
            Saves saves = app.world().resource(Saves.class);
            for (int round = 0; ; round++) {
                saves.read(Path.of(args[1 + round % 2]));
                saves.write(Path.of(args[0]));
                if (round == 0) System.out.println("saving");
            }
        }
    }

    @Test
    void aWholeSaveLoadsAfterEachKill() throws Exception {
        List<Long> hashes = new ArrayList<>();
        try (App app = Farm.start(new Farm())) {
            for (String name : List.of("old", "new")) {
                hashes.add(Farm.run(app, 20));
                app.world().resource(Saves.class).write(folder.resolve(name));
            }
        }
        ExecutorService lanes = Executors.newFixedThreadPool(LANES);
        try {
            List<Callable<Boolean>> jobs = IntStream.range(0, LANES)
                    .<Callable<Boolean>>mapToObj(lane -> () -> killRepeatedly(lane, hashes))
                    .toList();
            for (Future<Boolean> lane : lanes.invokeAll(jobs)) {
                assertThat(lane.get())
                        .as("some kills fell in the middle of a write")
                        .isTrue();
            }
        } finally {
            lanes.shutdown();
        }
    }

    private boolean killRepeatedly(int lane, List<Long> hashes) throws Exception {
        Path slot = folder.resolve("lane " + lane);
        Path file = slot.resolve("farm.save");
        Random random = new Random(lane);
        Set<Long> found = new HashSet<>();
        boolean interrupted = false;
        try (App app = Farm.start(new Farm())) {
            Saves saves = app.world().resource(Saves.class);
            saves.read(folder.resolve("old"));
            saves.write(file);
            for (int kill = 0; kill < KILLS / LANES + GAME_KILLS; kill++) {
                killWhileSaving(kill < GAME_KILLS ? Saver.class : Replacer.class, file, random.nextInt(10_000_000));
                for (Path whole : List.of(slot.resolve("farm.save.previous"), file)) {
                    saves.read(whole);
                    assertThat(app.world().hash()).as("after kill %d", kill).isIn(hashes);
                }
                found.add(app.world().hash());
                interrupted |= slot.toFile().list().length > 2;
            }
            assertThat(found).as("both the old and the new save were met").hasSize(2);
            saves.write(file);
            assertThat(slot.toFile().list()).containsExactlyInAnyOrder("farm.save", "farm.save.previous");
        }
        return interrupted;
    }

    private void killWhileSaving(Class<?> main, Path file, long nanos) throws Exception {
        Path errors = Path.of(file.getParent() + ".log");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Xmx256m",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-Dbasalt.dataHome=" + folder,
                        "-cp",
                        System.getProperty("java.class.path"),
                        main.getName(),
                        file.toString(),
                        folder.resolve("old").toString(),
                        folder.resolve("new").toString())
                .redirectError(errors.toFile())
                .start();
        try (BufferedReader output = process.inputReader()) {
            assertThat(output.readLine()).as(Files.readString(errors)).isEqualTo("saving");
            LockSupport.parkNanos(nanos);
            assertThat(process.isAlive()).isTrue();
            process.destroyForcibly();
        } finally {
            process.destroyForcibly().waitFor();
        }
    }
}
