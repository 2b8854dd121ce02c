package dev.basalt.app.internal;

import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Where each platform keeps a user's files.
 *
 * @param properties looks up a system property
 * @param environment looks up an environment variable
 */
public record UserFolders(
        Function<String, @Nullable String> properties, Function<String, @Nullable String> environment) {
    public static UserFolders ofThisProcess() {
        return new UserFolders(System::getProperty, System::getenv);
    }

    /** Returns a name as one path element that every platform accepts. */
    public static String fileName(String name) {
        String safe = name.strip().replaceAll("[\\p{Cntrl}/\\\\:*?\"<>|]", "_").replaceAll("^\\.|\\.$", "_");
        return safe.matches("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?") ? "_" + safe : safe;
    }

    public Path data(String organization, String game) {
        String override = properties.apply("basalt.dataHome");
        Path root = override != null
                ? Path.of(override)
                : root("APPDATA", "AppData/Roaming", "Library/Application Support", "XDG_DATA_HOME", ".local/share");
        return root.resolve(fileName(organization)).resolve(fileName(game));
    }

    public Path cache(String organization, String game) {
        if (properties.apply("basalt.dataHome") != null) {
            return data(organization, game).resolve("cache");
        }
        return root("LOCALAPPDATA", "AppData/Local", "Library/Caches", "XDG_CACHE_HOME", ".cache")
                .resolve(fileName(organization))
                .resolve(fileName(game));
    }

    private Path root(
            String windowsVariable, String windowsFolder, String macFolder, String xdgVariable, String xdgFolder) {
        String system = Objects.requireNonNullElse(properties.apply("os.name"), "");
        Path home = Path.of(Objects.requireNonNullElse(properties.apply("user.home"), "."));
        if (system.startsWith("Mac")) return home.resolve(macFolder);
        boolean windows = system.startsWith("Windows");
        String chosen = environment.apply(windows ? windowsVariable : xdgVariable);
        return chosen != null && Path.of(chosen).isAbsolute()
                ? Path.of(chosen)
                : home.resolve(windows ? windowsFolder : xdgFolder);
    }
}
