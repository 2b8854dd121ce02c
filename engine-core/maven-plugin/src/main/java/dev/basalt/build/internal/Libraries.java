package dev.basalt.build.internal;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Fills a package's {@code lib} and {@code natives}. */
final class Libraries {
    /** Artists' working files, which no loader reads. */
    private static final Pattern LEFT_OUT = Pattern.compile("(?i)(.*/)?\\..*|.*(~|\\.(blend\\d*|psd|xcf|kra))");

    private static final Pattern NATIVE = Pattern.compile(".*\\.(so|dll|dylib)");

    /** One date for every entry, so that the same files give the same checksum. */
    private static final LocalDateTime DATE = LocalDateTime.of(2000, 1, 1, 0, 0);

    private Libraries() {}

    /** Returns the jars in {@code lib}. The first is {@code game.jar}, whose manifest names the others. */
    static List<Path> write(Recipe recipe, Path lib, Path natives) throws IOException {
        List<Path> jars = new ArrayList<>(List.of(lib.resolve("game.jar"), lib.resolve("assets.jar")));
        for (Path jar : recipe.jars()) {
            String name = jar.getFileName().toString();
            if (name.matches("lwjgl.*-natives-.*\\.jar")) {
                unpackNatives(jar, natives);
            } else if (name.endsWith(".jar")) {
                // Two groups may each have an artifact of one name.
                jars.add(Files.copy(
                        jar, lib.resolve(jars.contains(lib.resolve(name)) ? jars.size() + "-" + name : name)));
            }
        }
        var assets = new TreeMap<String, Path>();
        shippedAssets(recipe.assets()).forEach((path, file) -> assets.put("assets/" + path, file));
        pack(jars.get(1), assets, manifest());

        var classes = new TreeMap<String, Path>();
        for (Path folder : recipe.classFolders()) Folders.files(folder).forEach(classes::putIfAbsent);
        classes.keySet().removeAll(assets.keySet());
        classes.remove(JarFile.MANIFEST_NAME);
        Manifest manifest = manifest();
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, recipe.mainClass());
        manifest.getMainAttributes().put(Attributes.Name.IMPLEMENTATION_VERSION, recipe.version());
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        jars.stream()
                                .skip(1)
                                .map(jar -> lib.toUri().relativize(jar.toUri()).toASCIIString())
                                .collect(Collectors.joining(" ")));
        pack(jars.get(0), classes, manifest);
        return jars;
    }

    static SortedMap<String, Path> shippedAssets(Path folder) throws IOException {
        SortedMap<String, Path> files = Folders.files(folder);
        files.keySet().removeIf(LEFT_OUT.asMatchPredicate());
        return files;
    }

    private static Manifest manifest() {
        var manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        return manifest;
    }

    private static void pack(Path jar, SortedMap<String, Path> files, Manifest manifest) throws IOException {
        try (var zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
            begin(zip, JarFile.MANIFEST_NAME);
            manifest.write(zip);
            // The engine finds a file whose name differs in case only in a jar that has this folder.
            if (!files.subMap("assets/", "assets0").isEmpty()) begin(zip, "assets/");
            for (Map.Entry<String, Path> file : files.entrySet()) {
                begin(zip, file.getKey());
                Files.copy(file.getValue(), zip);
            }
        }
    }

    private static void begin(ZipOutputStream zip, String name) throws IOException {
        var entry = new ZipEntry(name);
        entry.setTimeLocal(DATE);
        zip.putNextEntry(entry);
    }

    /** LWJGL would otherwise unpack them into a temporary folder on the player's machine, which may forbid programs. */
    private static void unpackNatives(Path jar, Path natives) throws IOException {
        Files.createDirectories(natives);
        try (var zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : zip.stream()
                    .filter(it -> NATIVE.matcher(it.getName()).matches())
                    .toList()) {
                if (!entry.getName().startsWith(platformFolder())) continue;
                try (InputStream in = zip.getInputStream(entry)) {
                    Files.copy(in, natives.resolve(Path.of(entry.getName()).getFileName()));
                }
            }
        }
    }

    private static String platformFolder() {
        return (Jvm.WINDOWS ? "windows/" : Jvm.MAC ? "macos/" : "linux/")
                + (System.getProperty("os.arch").equals("aarch64") ? "arm64/" : "x64/");
    }
}
