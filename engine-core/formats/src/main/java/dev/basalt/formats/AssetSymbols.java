package dev.basalt.formats;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetLoader;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.AssetSource;
import dev.basalt.formats.internal.SymbolSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The build step that decodes every file in a game's asset folder and writes a class {@code Assets} with a typed
 * constant for each. It is a program and not an annotation processor because a build runs the compiler only when a
 * source has changed, and because it needs the game's loaders and their native libraries.
 */
public final class AssetSymbols {
    private AssetSymbols() {}

    /**
     * Takes the asset folder, the folder for generated sources and a package, then any number of {@code
     * extension=com.example.Type} for files whose loader is part of the game and so not yet compiled.
     */
    public static void main(String[] args) {
        var types = new HashMap<String, String>();
        for (int i = 3; i < args.length; i++) {
            String[] pair = args[i].split("=", 2);
            if (pair.length == 2) types.put(pair[0].toLowerCase(Locale.ROOT), pair[1]);
        }
        if (args.length != types.size() + 3) {
            System.err.println("Usage: AssetSymbols ASSET_FOLDER OUTPUT_FOLDER PACKAGE [EXTENSION=TYPE]...");
            System.exit(2);
        }
        try {
            generate(Path.of(args[0]), Path.of(args[1]), args[2], types);
        } catch (BasaltException e) {
            String.valueOf(e.getMessage()).lines().forEach(line -> System.err.println("[ERROR] " + line));
            System.exit(1);
        }
    }

    /**
     * Checks the folder and writes {@code Assets.java}. It decodes nothing if no file has changed since it last
     * succeeded, and leaves the source untouched if the symbols are the same, so that nothing is recompiled.
     *
     * @throws BasaltException with a line for each invalid file
     */
    public static void generate(Path folder, Path output, String packageName, Map<String, String> ownTypes) {
        Path source = output.resolve(packageName.replace('.', '/')).resolve("Assets.java");
        Path record = output.resolve(packageName + ".checked");
        try (var assets = new AssetManager()) {
            assets.mount(AssetSource.folder(folder));
            SortedMap<String, String> stamps = list(folder);
            String state = System.getProperty("java.class.path") + '\n' + new TreeMap<>(ownTypes) + '\n' + stamps;
            if (Files.exists(source) && holds(record, state)) return;
            var parts = new HashMap<String, SymbolSource.Members>();
            String text = SymbolSource.write(packageName, check(assets, stamps.keySet(), ownTypes, parts), parts);
            Files.createDirectories(source.getParent());
            if (!holds(source, text)) Files.writeString(source, text);
            Files.writeString(record, state);
        } catch (IOException | UncheckedIOException e) {
            throw new BasaltException("cannot generate " + source + ": " + e, e);
        }
    }

    private static boolean holds(Path file, String text) throws IOException {
        return Files.exists(file) && Files.readString(file).equals(text);
    }

    /** Returns each file's size and time by its path. Hidden files are left out. */
    private static SortedMap<String, String> list(Path folder) throws IOException {
        var stamps = new TreeMap<String, String>();
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String path = folder.toUri().relativize(file.toUri()).getPath().replace("#", "%23");
                if (path.startsWith(".") || path.contains("/.")) continue;
                stamps.put(path, Files.size(file) + " " + Files.getLastModifiedTime(file));
            }
        }
        return stamps;
    }

    /** Returns the name of each asset's type by its path, and adds its named parts to {@code parts}. */
    private static SortedMap<String, String> check(
            AssetManager assets,
            Set<String> paths,
            Map<String, String> ownTypes,
            Map<String, SymbolSource.Members> parts) {
        Set<String> loadable = assets.loaders().stream()
                .flatMap(loader -> loader.extensions().stream())
                .collect(Collectors.toSet());
        var types = new TreeMap<String, String>();
        List<String> errors = new ArrayList<>();
        for (String path : paths) {
            String extension = path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
            try {
                if (ownTypes.containsKey(extension)) {
                    types.put(path, ownTypes.get(extension));
                } else if (loadable.contains(extension)) {
                    Asset<?> asset = Inspection.of(assets, path).asset();
                    loadWhatPartsName(assets, asset);
                    types.put(path, asset.type().getCanonicalName());
                    parts.put(path, namedParts(assets, assets.loaderFor(path), path));
                }
            } catch (BasaltException e) {
                errors.add(e.getMessage());
            }
        }
        if (!errors.isEmpty()) throw new BasaltException(String.join("\n", errors));
        return types;
    }

    private static <T> SymbolSource.Members namedParts(AssetManager assets, AssetLoader<T> loader, String path) {
        Asset<T> asset = Asset.of(loader.type(), path);
        T value = assets.load(asset);
        return new SymbolSource.Members(loader.symbols(value), loader.declarations(asset, value));
    }

    /** A build is stricter than {@code inspect}: a game must not ship with a texture that would show as the fallback. */
    private static void loadWhatPartsName(AssetManager assets, Asset<?> asset) {
        try {
            for (Asset<?> part : assets.dependencies(asset)) {
                assets.dependencies(part).forEach(assets::load);
            }
        } catch (BasaltException e) {
            throw new BasaltException(assets.location(asset) + ": needs " + e.getMessage(), e);
        }
    }
}
