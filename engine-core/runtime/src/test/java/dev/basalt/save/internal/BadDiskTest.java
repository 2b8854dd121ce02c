package dev.basalt.save.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.save.Farm;
import dev.basalt.save.Saves;
import dev.basalt.save.internal.tree.ByteReader;
import dev.basalt.save.internal.tree.ByteWriter;
import dev.basalt.save.internal.tree.SchemaCatalog;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever the disk does, the message is clear, the running world is untouched and the last save stands. */
class BadDiskTest {
    private final App app = Farm.start(new Farm());
    private final Saves saves = app.world().resource(Saves.class);

    @TempDir
    Path folder;

    private Path file;
    private byte[] good;
    private long running;

    @BeforeEach
    void saveOnce() throws IOException {
        file = folder.resolve("farm.save");
        Farm.run(app, 12);
        saves.write(file);
        good = Files.readAllBytes(file);
        running = Farm.run(app, 3);
    }

    @AfterEach
    void close() {
        assertThat(app.world().hash()).isEqualTo(running);
        app.close();
    }

    private void assertWritingFails(SafeFile.Disk disk, String cause) throws IOException {
        SaveService service = new SaveService(new Archive(app, new SchemaCatalog(), disk), side -> Optional.empty());
        assertThatThrownBy(() -> service.write(file))
                .isInstanceOf(BasaltException.class)
                .hasMessageContainingAll("Cannot write " + file, cause, "The old file is unchanged");
        service.close();
        assertThat(file).hasBinaryContent(good);
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files).containsExactly(file);
        }
    }

    @Test
    void aWriteThatFailsHalfwayIsReportedAndTheOldFileStands() throws IOException {
        for (long room : new long[] {0, 10, 100, good.length / 2, good.length - 1, Long.MAX_VALUE}) {
            assertWritingFails(FullDisk.withRoomFor(room), "the disk is full");
        }
    }

    @Test
    void aReadOnlyFolderIsReported() throws IOException {
        // The superuser, whom no permission stops, gets the same error from a stand-in.
        boolean locked = folder.toFile().setWritable(false) && !Files.isWritable(folder);
        SafeFile.Disk denying = path -> {
            throw new AccessDeniedException(path.toString());
        };
        try {
            assertWritingFails(locked ? SafeFile.Disk.REAL : denying, "may be read-only");
        } finally {
            folder.toFile().setWritable(true);
        }
    }

    @Test
    void aFolderOrAFileInTheWayIsReported() {
        assertThatThrownBy(() -> saves.write(folder)).hasMessageContaining("it is a folder");
        assertThatThrownBy(() -> saves.write(file.resolve("inside.save"))).hasMessageContaining("is not a folder");
        assertThatThrownBy(() -> saves.read(folder)).hasMessageContaining("it is a folder");
    }

    @Test
    void everyTruncationIsRefused() throws IOException {
        for (int length = 0; length < good.length; length++) {
            Files.write(file, Arrays.copyOf(good, length));
            assertThatThrownBy(() -> saves.read(file))
                    .isInstanceOf(DamagedFile.class)
                    .hasMessageContainingAll(file.toString(), length == 0 ? "is empty" : "is cut short");
        }
    }

    @Test
    void aFlippedBitInAnyByteIsRefused() throws IOException {
        Random random = new Random(6);
        for (int at = 0; at < good.length; at++) {
            byte[] bad = good.clone();
            bad[at] ^= (byte) (1 << random.nextInt(8));
            Files.write(file, bad);
            assertThatThrownBy(() -> saves.read(file))
                    .as("byte %d", at)
                    .isInstanceOf(DamagedFile.class)
                    .hasMessageContaining("damaged");
        }
    }

    @Test
    void aNewerFormatIsRefusedByName() throws IOException {
        FileKind.SAVE.preamble(2).get(good, 0, FileKind.PREAMBLE_BYTES);
        Files.write(file, good);
        assertThatThrownBy(() -> saves.read(file))
                .hasMessageContainingAll("version 2 of the save format", "up to version 1");
    }

    @Test
    void nonsenseBehindAGoodChecksumFailsCleanlyOrLoads() throws IOException {
        byte[] world = ByteWriter.collect(out -> WorldWriter.write(app.world().snapshot(), out));
        Archive archive = new Archive(app, new SchemaCatalog(), SafeFile.Disk.REAL);
        FileHeader header = FileHeader.of(app, Map.of());
        Random random = new Random(7);
        int refused = 0;
        for (int round = 0; round < 1000; round++) {
            byte[] bad = world.clone();
            bad[random.nextInt(bad.length)] = (byte) random.nextInt();
            try {
                SectionReader.naming(file, () -> archive.read(ByteReader.of(bad), header, new HashSet<>()));
            } catch (BasaltException e) {
                assertThat(e).hasMessageNotContaining("memory");
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }
}
