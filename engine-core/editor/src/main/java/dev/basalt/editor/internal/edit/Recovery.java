package dev.basalt.editor.internal.edit;

import dev.basalt.app.BasaltException;
import dev.basalt.app.GameInfo;
import dev.basalt.asset.Asset;
import dev.basalt.save.internal.shared.Stored;
import dev.basalt.scene.SceneData;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps the text of each file that has unsaved changes, in the game's data folder, for the next run to offer. Texts
 * rather than a snapshot, since the code may well change between a crash and that run.
 */
final class Recovery implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Recovery.class);
    private static final String VERSION = "1";
    /** Begins the key of a text, before its asset's path. */
    private static final String FILE = "file/";

    /** What an earlier run left. */
    record Offer(Instant time, Map<Asset<SceneData>, String> texts) {}

    private final Path file;
    /** Where an offer waits for its answer, so that this run's own changes do not overwrite it. */
    private final Path offered;

    private final ExecutorService writer = Executors.newSingleThreadExecutor(job -> {
        Thread thread = new Thread(job, "basalt-recovery");
        thread.setDaemon(true);
        return thread;
    });
    private @Nullable Offer offer;

    /** Takes the file that is being edited, since one game may edit several in turn. */
    Recovery(GameInfo game, String edited) {
        String name =
                UUID.nameUUIDFromBytes(edited.getBytes(StandardCharsets.UTF_8)).toString();
        file = game.dataFolder().resolve("recovery").resolve(name + ".properties");
        offered = file.resolveSibling(name + ".offered.properties");
        try {
            if (Files.exists(file)) {
                if (Files.exists(offered)) {
                    Files.move(
                            offered,
                            file.resolveSibling(name + ".earlier.properties"),
                            StandardCopyOption.REPLACE_EXISTING);
                }
                Files.move(file, offered);
            }
            if (Files.exists(offered)) offer = read(offered);
        } catch (IOException | BasaltException | IllegalArgumentException e) {
            LOG.warn("Cannot read the unsaved work in {}: {}", offered, e.getMessage());
        }
    }

    private static Offer read(Path path) throws IOException {
        Properties stored = new Properties();
        stored.load(new StringReader(Files.readString(path)));
        if (!VERSION.equals(stored.getProperty("version"))) {
            throw new BasaltException("it is in another version of the format");
        }
        Map<Asset<SceneData>, String> texts = new LinkedHashMap<>();
        for (String key : new TreeSet<>(stored.stringPropertyNames())) {
            if (key.startsWith(FILE)) texts.put(Asset.scene(key.substring(FILE.length())), stored.getProperty(key));
        }
        return new Offer(Files.getLastModifiedTime(path).toInstant(), texts);
    }

    Optional<Offer> offer() {
        return Optional.ofNullable(offer);
    }

    void dropOffer() {
        offer = null;
        inBackground(() -> delete(offered));
    }

    /** Replaces what is kept. With no texts, nothing is. */
    void keep(Map<Asset<SceneData>, String> texts) {
        Properties stored = new Properties();
        stored.setProperty("version", VERSION);
        texts.forEach((asset, text) -> stored.setProperty(FILE + asset.path(), text));
        inBackground(texts.isEmpty() ? () -> delete(file) : () -> Stored.write(file, textOf(stored)));
    }

    private static String textOf(Properties stored) {
        StringWriter text = new StringWriter();
        try {
            stored.store(text, "Unsaved changes, for the editor to offer when it next opens");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** Waits until what was asked for is on the disk. */
    void flush() {
        CompletableFuture.runAsync(() -> {}, writer).join();
    }

    private void inBackground(Runnable job) {
        writer.execute(() -> {
            try {
                job.run();
            } catch (BasaltException e) {
                LOG.warn("Unsaved work would not survive a crash. {}", e.getMessage());
            }
        });
    }

    private static void delete(Path path) {
        try {
            Files.deleteIfExists(path);
        } catch (IOException e) {
            LOG.warn("Cannot delete {}: {}", path, e.toString());
        }
    }

    @Override
    public void close() {
        flush();
        writer.shutdown();
    }
}
