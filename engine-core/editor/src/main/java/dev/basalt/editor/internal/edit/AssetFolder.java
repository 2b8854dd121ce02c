package dev.basalt.editor.internal.edit;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.AssetSource;
import dev.basalt.save.internal.shared.Stored;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds where an asset is to be written: among the project's sources, never in what a build has copied. */
public final class AssetFolder {
    private static final List<String> USUAL_PLACES = List.of("src/main/resources/assets", "assets");
    /** How far above a class path entry, such as {@code build/classes/java/main}, its project may be. */
    private static final int MAX_LEVELS = 4;

    private final AssetManager assets;
    private final @Nullable Path root;

    /** A folder that the first save may be yet to make. */
    private record Source(Path root) implements AssetSource {
        @Override
        public Optional<AssetSource.File> find(String path) throws IOException {
            return Files.isDirectory(root) ? AssetSource.folder(root).find(path) : Optional.empty();
        }

        @Override
        public List<String> list() throws IOException {
            return Files.isDirectory(root) ? AssetSource.folder(root).list() : List.of();
        }
    }

    /** Puts the folder before the class path, so that what was saved is read without a build. */
    public AssetFolder(App app, @Nullable Path given) {
        assets = app.world().resource(AssetManager.class);
        root = given != null ? given.toAbsolutePath() : find();
        if (root != null) assets.mount(new Source(root));
    }

    private static @Nullable Path find() {
        String working = System.getProperty("basalt.assets");
        if (working != null) return Path.of(working).toAbsolutePath();
        String launcher = System.getProperty("basalt.root");
        if (launcher != null) return Path.of(launcher, "assets").toAbsolutePath();
        Path project = classPath()
                .map(AssetFolder::projectOf)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        Path base = project != null ? project : Path.of("").toAbsolutePath();
        return USUAL_PLACES.stream()
                .map(base::resolve)
                .filter(Files::isDirectory)
                .findFirst()
                .orElse(isProject(base) ? base.resolve(USUAL_PLACES.get(0)) : null);
    }

    private static Stream<Path> classPath() {
        return Pattern.compile(Pattern.quote(File.pathSeparator))
                .splitAsStream(System.getProperty("java.class.path", ""))
                .filter(entry -> !entry.isEmpty())
                .map(entry -> Path.of(entry).toAbsolutePath().normalize());
    }

    private static @Nullable Path projectOf(Path entry) {
        Path folder = entry.getParent();
        for (int level = 0; folder != null && level < MAX_LEVELS; level++, folder = folder.getParent()) {
            if (isProject(folder)) return folder;
        }
        return null;
    }

    private static boolean isProject(Path folder) {
        return Stream.of("pom.xml", "build.gradle", "build.gradle.kts")
                .map(folder::resolve)
                .anyMatch(Files::isRegularFile);
    }

    Optional<Path> fileOf(Asset<?> asset) {
        Path read = assets.exists(asset.file()) ? Path.of(assets.location(asset)) : null;
        if (read != null
                && read.isAbsolute()
                && Files.isRegularFile(read)
                && classPath().noneMatch(read::startsWith)) {
            return Optional.of(read);
        }
        return Optional.ofNullable(root).map(folder -> folder.resolve(asset.file()));
    }

    Path write(Asset<?> asset, String text) {
        Path file = fileOf(asset)
                .orElseThrow(() -> new BasaltException("Cannot save " + asset
                        + ", since the game's asset folder is unknown. Start the game with -Dbasalt.assets=FOLDER."));
        Stored.write(file, text);
        return file;
    }
}
