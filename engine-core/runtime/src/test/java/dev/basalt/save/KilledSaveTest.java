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
import java.util.concurrent.locks.LockSupport;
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
    private static final int GAME_KILLS = Integer.getInteger("basalt.gameKills", 3);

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
        try (App app = Farm.start(new Farm())) {
            Saves saves = app.world().resource(Saves.class);
            Path file = folder.resolve("slot").resolve("farm.save");
            List<Long> hashes = new ArrayList<>();
            for (String name : List.of("old", "new")) {
                hashes.add(Farm.run(app, 20));
                saves.write(folder.resolve(name));
                saves.write(file);
            }
            Random random = new Random(200);
            Set<Long> found = new HashSet<>();
            int leftovers = 0;
            for (int kill = 0; kill < KILLS + GAME_KILLS; kill++) {
                killWhileSaving(kill < GAME_KILLS ? Saver.class : Replacer.class, file, random.nextInt(10_000_000));
                for (Path whole : List.of(file.resolveSibling("farm.save.previous"), file)) {
                    saves.read(whole);
                    assertThat(app.world().hash()).as("after kill %d", kill).isIn(hashes);
                }
                found.add(app.world().hash());
                leftovers += file.getParent().toFile().list().length - 2;
            }
            assertThat(found).as("both the old and the new save were met").hasSize(2);
            assertThat(leftovers).as("kills fell in the middle of writes").isGreaterThan(KILLS / 10);
            saves.write(file);
            assertThat(file.getParent().toFile().list()).containsExactlyInAnyOrder("farm.save", "farm.save.previous");
        }
    }

    private void killWhileSaving(Class<?> main, Path file, long nanos) throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-Dbasalt.dataHome=" + folder,
                        "-cp",
                        System.getProperty("java.class.path"),
                        main.getName(),
                        file.toString(),
                        folder.resolve("old").toString(),
                        folder.resolve("new").toString())
                .redirectError(folder.resolve("errors").toFile())
                .start();
        try (BufferedReader output = process.inputReader()) {
            assertThat(output.readLine())
                    .as(Files.readString(folder.resolve("errors")))
                    .isEqualTo("saving");
            LockSupport.parkNanos(nanos);
            assertThat(process.isAlive()).isTrue();
            process.destroyForcibly();
        } finally {
            process.destroyForcibly().waitFor();
        }
    }
}
