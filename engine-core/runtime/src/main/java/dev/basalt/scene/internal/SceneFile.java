package dev.basalt.scene.internal;

import dev.basalt.app.Engine;
import dev.basalt.save.internal.tree.BadValue;
import dev.basalt.save.internal.tree.JsonText;
import dev.basalt.save.internal.tree.Scalars;
import dev.basalt.save.internal.tree.Tree;
import java.nio.ByteBuffer;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One scene file as it was typed: its entities in a flat list, parents first, with nothing yet known of their types. */
final class SceneFile {
    static final int VERSION = 1;
    static final int MAX_BYTES = 64 << 20;

    private static final List<String> KEYS = List.of("version", "versions", "resources", "entities");
    private static final List<String> EDITS_KEYS =
            List.of("version", "versions", "resources", "materials", "changes", "entities");
    private static final List<String> ENTITY_KEYS =
            List.of("id", "name", "prefab", "components", "overrides", "children");

    /** One entity. The parent is an index into the entries, or -1. */
    record Entry(Tree tree, int parent) {
        @Nullable
        String text(String key) {
            Tree field = tree.find(key);
            return field == null ? null : field.text();
        }

        Map<String, Tree> object(String key) {
            return fieldsOf(tree, key);
        }
    }

    final Tree root;
    final List<Entry> entries = new ArrayList<>();
    final Map<String, Tree> resources;
    /** Whether it is a game's edits file, which alone has changes and materials, and refers outside itself. */
    final boolean edits;

    final Map<String, Tree> changes;
    final Map<String, Tree> materials;
    private final Map<String, Integer> versions = new HashMap<>();
    private final Map<String, Integer> byId = new HashMap<>();
    private final Map<String, List<Integer>> byName = new HashMap<>();

    /** Reads a file, which messages call by the name that is given. */
    SceneFile(ByteBuffer content, String name, boolean edits) {
        this.edits = edits;
        root = JsonText.parse(content, name, MAX_BYTES);
        Tree version = root.find("version");
        if (version != null && Scalars.toInt(version) > VERSION) {
            throw new BadValue(
                    version,
                    "it is in version " + version.brief() + " of the scene format, and Basalt " + Engine.VERSION
                            + " reads up to version " + VERSION + ". Update the game.");
        }
        root.allowOnly(edits ? EDITS_KEYS : KEYS, edits ? "an edits file" : "a scene");
        changes = fieldsOf(root, "changes");
        materials = fieldsOf(root, "materials");
        fieldsOf(root, "versions").forEach((schema, number) -> versions.put(schema, Scalars.toInt(number)));
        resources = fieldsOf(root, "resources");
        addAll(root.find("entities"), -1);
    }

    private static Map<String, Tree> fieldsOf(Tree owner, String key) {
        Tree field = owner.find(key);
        return field == null ? Map.of() : field.fields();
    }

    private void addAll(@Nullable Tree list, int parent) {
        if (list == null) return;
        for (Tree tree : list.items()) {
            for (String key : tree.fields().keySet()) {
                if (key.contains(".")) throw new BadValue(tree.get(key), "put \"" + key + "\" inside \"components\"");
            }
            tree.allowOnly(ENTITY_KEYS, "an entity");
            Entry entry = new Entry(tree, parent);
            int index = entries.size();
            entries.add(entry);
            String id = entry.text("id");
            if (id != null) addId(id, tree.get("id"), index);
            String name = entry.text("name");
            if (name != null) {
                byName.computeIfAbsent(canonical(name), key -> new ArrayList<>())
                        .add(index);
            }
            if (tree.find("overrides") != null && tree.find("prefab") == null) {
                throw new BadValue(tree.get("overrides"), "only an entity with a \"prefab\" can have \"overrides\"");
            }
            addAll(tree.find("children"), index);
        }
    }

    private void addId(String id, Tree at, int index) {
        if (!isLabel(id)) throw new BadValue(at, "an id must not be empty, hold a / or begin with #");
        Integer earlier = byId.put(canonical(id), index);
        if (earlier != null) throw new BadValue(at, "the id \"" + id + "\" is taken, on line " + lineOf(earlier));
    }

    static boolean isLabel(String text) {
        return !text.isEmpty() && !text.contains("/") && !text.startsWith("#");
    }

    /** Accents can be typed in two ways that look the same. */
    static String canonical(String label) {
        return Normalizer.normalize(label, Normalizer.Form.NFC);
    }

    /** A file that does not say was written when every version was 1. */
    int versionOf(String schema) {
        return versions.getOrDefault(schema, 1);
    }

    /** Returns what refers to an entry: its id, else its name if that is its alone, else its number. */
    String label(int index) {
        String id = entries.get(index).text("id");
        if (id != null) return canonical(id);
        String name = canonical(Objects.requireNonNullElse(entries.get(index).text("name"), ""));
        boolean unique =
                isLabel(name) && !byId.containsKey(name) && List.of(index).equals(byName.get(name));
        return unique ? name : "#" + index;
    }

    /** Returns the entry that a label refers to, or -1. */
    int find(String label, Tree at) {
        if (label.matches("#[0-9]{1,9}")) {
            int index = Integer.parseInt(label.substring(1));
            return index < entries.size() ? index : -1;
        }
        Integer withId = byId.get(canonical(label));
        if (withId != null) return withId;
        List<Integer> named = byName.getOrDefault(canonical(label), List.of());
        if (named.size() > 1) {
            throw new BadValue(
                    at,
                    "\"" + label + "\" is the name of the entities on lines " + lineOf(named.get(0)) + " and "
                            + lineOf(named.get(1)) + "; give the one that is meant an \"id\"");
        }
        return named.isEmpty() ? -1 : named.get(0);
    }

    List<String> labels() {
        return Stream.concat(byId.keySet().stream(), byName.keySet().stream()).toList();
    }

    private int lineOf(int index) {
        return Objects.requireNonNull(entries.get(index).tree.place()).line();
    }
}
