package dev.basalt.app;

import dev.basalt.app.internal.UserFolders;
import java.nio.file.Path;

/**
 * A game's identity, which names its window, its folders and its log.
 *
 * @param organization who makes it
 * @param name what it is called
 * @param version which release this is; all releases share their folders
 */
public record GameInfo(String organization, String name, String version) {
    /** Refuses blank parts. */
    public GameInfo {
        if (organization.isBlank() || name.isBlank() || version.isBlank()) {
            throw new IllegalArgumentException("A game's organization, name and version must not be blank");
        }
    }

    /**
     * Returns the folder for the player's saves, settings and logs, where the platform expects it. The system property
     * {@code basalt.dataHome} puts it elsewhere. It may not exist yet.
     */
    public Path dataFolder() {
        return UserFolders.ofThisProcess().data(organization, name);
    }

    /** Returns the folder for files that can be made again. It may not exist yet. */
    public Path cacheFolder() {
        return UserFolders.ofThisProcess().cache(organization, name);
    }

    /** Returns the file that {@link Engine#run} logs to. */
    public Path logFile() {
        return dataFolder().resolve("logs").resolve(UserFolders.fileName(name) + ".log");
    }
}
