package dev.basalt.module.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.app.GameInfo;
import dev.basalt.save.internal.tree.BadValue;
import dev.basalt.save.internal.tree.JsonText;
import dev.basalt.save.internal.tree.Tree;
import dev.basalt.save.internal.tree.TreeReader;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * What a module says of itself. docs/modules.md gives the format.
 *
 * @param jar its file, or null for the game on the class path
 * @param entry its game's or its plugin's class, or null if it has only assets and libraries
 * @param after the modules that load first if they are there
 */
record Manifest(
        String id,
        String version,
        String description,
        @Nullable Path jar,
        boolean isGame,
        @Nullable String entry,
        Range engine,
        SortedMap<String, Range> requires,
        List<String> after) {
    static final String PATH = "META-INF/basalt/module.json";

    private static final int FORMAT = 1;
    private static final int MAX_BYTES = 1 << 16;
    private static final Pattern ID = Pattern.compile("[a-z0-9][a-z0-9._-]{0,63}");
    private static final List<String> FIELDS =
            List.of("format", "id", "version", "description", "engine", "game", "plugin", "requires", "after");

    static Manifest of(Path jar) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            ZipEntry entry = zip.getEntry(PATH);
            if (entry == null) throw new BasaltException(jar + " is not a module: it has no " + PATH);
            return read(zip.getInputStream(entry), jar + "!/" + PATH, jar);
        } catch (IOException e) {
            throw new BasaltException(jar + " cannot be read as a jar: " + e.getMessage(), e);
        }
    }

    /** Returns the manifest of the game on the class path, which without one is called as its identity says. */
    static Manifest of(Game game, ClassLoader classes) {
        try {
            for (URL url : Collections.list(classes.getResources(PATH))) {
                try (InputStream in = url.openStream()) {
                    Manifest manifest = read(in, url.toString(), null);
                    if (manifest.isGame && game.getClass().getName().equals(manifest.entry)) return manifest;
                }
            }
        } catch (IOException e) {
            throw new BasaltException("Cannot read " + PATH + ": " + e.getMessage(), e);
        }
        GameInfo info = game.info();
        String id = info.name()
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9._]+", "-")
                .replaceAll("^[-._]+|-$", "");
        Range any = Range.of(Tree.of("*"));
        return new Manifest(
                id.isEmpty() ? "game" : id, info.version(), "", null, true, null, any, new TreeMap<>(), List.of());
    }

    static Manifest read(InputStream in, String file, @Nullable Path jar) throws IOException {
        Tree root = JsonText.parse(ByteBuffer.wrap(in.readNBytes(MAX_BYTES + 1)), file, MAX_BYTES);
        Tree format = root.get("format");
        int number = new TreeReader().read(format, Integer.class);
        if (number < 1) throw format.expected("the format's version, " + FORMAT);
        if (number > FORMAT) {
            throw new BadValue(
                    format,
                    "has format " + number + ", and Basalt " + Engine.VERSION + " reads up to format " + FORMAT
                            + ". Update the game.");
        }
        root.allowOnly(FIELDS, "a manifest");
        Tree version = root.get("version");
        if (Version.parse(version.text()) == null) throw version.expected("a version, such as \"1.0.2\"");
        Tree game = root.find("game");
        Tree plugin = root.find("plugin");
        if (game != null && plugin != null) {
            throw new BadValue(plugin, "a module has a \"game\" or a \"plugin\", not both");
        }
        Tree entry = game != null ? game : plugin;
        if (entry != null && !entry.text().matches("[\\p{javaJavaIdentifierPart}.]+")) {
            throw entry.expected("a class's name, such as \"com.example.Fireworks\"");
        }
        SortedMap<String, Range> requires = new TreeMap<>();
        Tree needed = root.find("requires");
        if (needed != null) needed.fields().forEach((id, range) -> requires.put(id(id, range), Range.of(range)));
        Tree after = root.find("after");
        Tree description = root.find("description");
        return new Manifest(
                id(root.get("id").text(), root.get("id")),
                version.text(),
                description == null ? "" : description.text(),
                jar,
                game != null,
                entry == null ? null : entry.text(),
                Range.of(root.get("engine")),
                requires,
                after == null
                        ? List.of()
                        : after.items().stream()
                                .map(item -> id(item.text(), item))
                                .toList());
    }

    private static String id(String text, Tree place) {
        if (ID.matcher(text).matches()) return text;
        throw new BadValue(
                place,
                Tree.of(text).brief() + " is not a module's id. Use up to 64 small letters, digits,"
                        + " dots, hyphens and underscores, and begin with a letter or a digit.");
    }

    @Override
    public String toString() {
        return id + " " + version + " (" + (jar == null ? "the running game" : jar) + ")";
    }
}
