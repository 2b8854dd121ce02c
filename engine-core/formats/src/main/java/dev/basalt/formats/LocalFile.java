package dev.basalt.formats;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.AssetSource;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;

/** Makes a file that a user names into an asset. Unlike a game's assets, it may refer to files beside or above it. */
public final class LocalFile {
    private LocalFile() {}

    /** Mounts the drive that the file is on, and returns the file's asset path. */
    public static String mount(AssetManager assets, String file) {
        Path absolute;
        try {
            absolute = Path.of(file).toAbsolutePath();
        } catch (InvalidPathException e) {
            throw new BasaltException(
                    file + ": is not a path that this system can open; check that the locale is UTF-8");
        }
        Path root = absolute.getRoot();
        // A scene's paths begin at its game's asset root, which is its own folder or one above. The nearest wins.
        if (file.toLowerCase(Locale.ROOT).endsWith(".scene")) {
            Path inner = absolute.normalize();
            for (int depth = 1; depth < inner.getNameCount(); depth++) {
                Path folder = root.resolve(inner.subpath(0, depth));
                if (Files.isDirectory(folder)) assets.mount(AssetSource.folder(folder));
            }
        }
        assets.mount(AssetSource.folder(root));
        return root.relativize(absolute).toString().replace("#", "%23");
    }
}
