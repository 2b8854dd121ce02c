package dev.basalt.save;

import dev.basalt.ecs.Service;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * The player's saved games: a service. A save holds all simulated state, so a loaded game goes on exactly as the saved
 * one would have.
 *
 * <p>{@link #save} and {@link #load} may be called from anywhere. In set-up, a tick or a frame they take effect as it ends.
 * Failures are logged, and complete the future with a {@link dev.basalt.app.BasaltException} that is fit to show. A
 * tick must not look at a result, which depends on the disk, and no system may wait for one.
 */
@Service
public interface Saves {
    /** Saves to a slot, with no metadata. */
    default CompletableFuture<SaveInfo> save(String slot) {
        return save(slot, Map.of());
    }

    /**
     * Copies the world, and writes it in the background. The slot's last save is kept as its previous one.
     *
     * @param slot up to 60 characters that every file system accepts in a name
     * @param metadata what a menu should show, such as the chapter
     */
    CompletableFuture<SaveInfo> save(String slot, Map<String, String> metadata);

    /**
     * Replaces the world's state with a slot's. If the save is damaged its previous one loads, with a warning. After a
     * failure the world is as it was.
     */
    CompletableFuture<SaveInfo> load(String slot);

    /** Returns the names of the slots, the latest first. */
    List<String> slots();

    /**
     * Reads what a menu shows of a slot, without its world.
     *
     * @throws dev.basalt.app.BasaltException if it is missing, damaged, or from a newer version
     */
    SaveInfo info(String slot);

    /** Deletes a slot with its previous save, and returns whether there was one. */
    boolean delete(String slot);

    /** Returns the folder of the slots, which may not exist yet. */
    Path folder();

    /** Saves to any file, and waits. Allowed only between ticks and frames. */
    SaveInfo write(Path file);

    /** Loads any file at once. Allowed only between ticks and frames. */
    SaveInfo read(Path file);

    /**
     * Calls a hook after each load. It may rebuild local state, or change the world that an older version of the game
     * saved. If it throws, the load is undone.
     */
    void onLoad(Consumer<SaveInfo> hook);
}
