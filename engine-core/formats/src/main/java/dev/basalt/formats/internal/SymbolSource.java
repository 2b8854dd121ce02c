package dev.basalt.formats.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Writes the class {@code Assets}: a constant for each file, and a nested class for each folder. */
public final class SymbolSource {
    /** What goes in one file's class: groups of named parts, and lines of Java. */
    public record Members(Map<String, List<Asset<?>>> groups, List<String> declarations) {
        static final Members NONE = new Members(Map.of(), List.of());
    }

    /** A class's initialiser holds 64 KB of code. Only the glyphs of a large font come near this many parts. */
    private static final int MAX_PARTS = 4000;

    private final StringBuilder out = new StringBuilder();
    private final Map<String, Members> parts;

    private SymbolSource(Map<String, Members> parts) {
        this.parts = parts;
    }

    /** Takes the name of each asset's type, and its groups of named parts, by its path. */
    public static String write(String packageName, SortedMap<String, String> types, Map<String, Members> parts) {
        var source = new SymbolSource(parts);
        source.line(0, "// Generated from the asset folder. Changes made here are lost.");
        source.line(0, "package " + packageName + ";\n");
        source.line(0, "import dev.basalt.asset.Asset;\n");
        source.folder(0, "Assets", "", types, Set.of("Asset"));
        return source.out.toString();
    }

    private void folder(
            int depth, String name, String prefix, SortedMap<String, String> types, Set<String> outerNames) {
        var files = new TreeMap<String, String>();
        var folders = new TreeMap<String, SortedMap<String, String>>();
        types.forEach((path, type) -> {
            int slash = path.indexOf('/');
            if (slash < 0) {
                files.put(path, type);
            } else {
                folders.computeIfAbsent(path.substring(0, slash), key -> new TreeMap<>())
                        .put(path.substring(slash + 1), type);
            }
        });
        line(depth, depth == 0 ? "/** The files in the asset folder. */" : "/** The files in a folder. */");
        line(depth, "public " + (depth == 0 ? "" : "static ") + "final class " + name + " {");
        var stems = new HashMap<String, Integer>();
        for (String file : files.keySet()) stems.merge(constant(stem(file)), 1, Integer::sum);
        var taken = new HashMap<String, String>();
        files.forEach((file, type) -> {
            String constant = constant(stems.getOrDefault(constant(stem(file)), 0) > 1 ? file : stem(file));
            handle(depth + 1, claim(taken, constant, prefix + file), type, prefix + file);
        });
        // Java forbids a class the name of one that encloses it, and a constant would hide a class of its name.
        var enclosing = new HashSet<>(outerNames);
        enclosing.add(name);
        var constants = Set.copyOf(taken.keySet());
        folders.forEach((folder, content) -> {
            String nested = className(folder);
            while (enclosing.contains(nested) || constants.contains(nested)) nested += "_";
            folder(depth + 1, claim(taken, nested, prefix + folder), prefix + folder + '/', content, enclosing);
            line(0, "");
        });
        for (String file : files.keySet()) {
            String nested = className(stem(file));
            while (enclosing.contains(nested) || taken.containsKey(nested)) nested += "_";
            if (parts(depth + 1, nested, parts.getOrDefault(prefix + file, Members.NONE), enclosing)) {
                taken.put(nested, file);
            }
        }
        close(depth, name);
    }

    /** Writes a class for the parts of one file, and returns whether it has any. */
    private boolean parts(int depth, String name, Members file, Set<String> enclosing) {
        var named = new TreeMap<String, SortedMap<String, Asset<?>>>();
        file.groups.forEach((group, members) -> named.put(group, distinctlyNamed(members)));
        named.values().removeIf(members -> members.isEmpty() || members.size() > MAX_PARTS);
        if (named.isEmpty() && file.declarations.isEmpty()) return false;
        line(depth, "/** The named parts of a file. */");
        line(depth, "public static final class " + name + " {");
        for (String declaration : file.declarations) line(declaration.isEmpty() ? 0 : depth + 1, declaration);
        named.forEach((group, members) -> {
            String nested = group;
            while (enclosing.contains(nested) || nested.equals(name)) nested += "_";
            line(depth + 1, "/** The parts of one kind. */");
            line(depth + 1, "public static final class " + nested + " {");
            members.forEach(
                    (constant, part) -> handle(depth + 2, constant, part.type().getCanonicalName(), part.path()));
            close(depth + 1, nested);
        });
        close(depth, name);
        return true;
    }

    /** Leaves out parts whose symbols would clash or say nothing, as those of a font's {@code a}, {@code A} and {@code !}. */
    private static SortedMap<String, Asset<?>> distinctlyNamed(List<Asset<?>> members) {
        var named = new TreeMap<String, Asset<?>>();
        var clashing = new HashSet<>(Set.of(constant("")));
        for (Asset<?> part : members) {
            String label = part.path().substring(part.file().length() + 1);
            String constant = constant(label.substring(label.indexOf('/') + 1));
            if (named.put(constant, part) != null) clashing.add(constant);
        }
        named.keySet().removeAll(clashing);
        return named;
    }

    private void handle(int depth, String constant, String type, String path) {
        String literal = path.replace("\\", "\\\\")
                .replace("\"", "\\\"")
                .replace("\n", "\\n")
                .replace("\r", "\\r");
        line(depth, "public static final Asset<" + type + "> " + constant + " =");
        line(depth + 2, "Asset.of(" + type + ".class, \"" + literal + "\");\n");
    }

    private void close(int depth, String name) {
        line(depth + 1, "private " + name + "() {}");
        line(depth, "}");
    }

    private static String className(String name) {
        return identifier(name, "", word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1));
    }

    private static String claim(Map<String, String> taken, String symbol, String path) {
        String other = taken.put(symbol, path);
        if (other != null) {
            throw new BasaltException(other + " and " + path + " would both be called " + symbol + "; rename one");
        }
        return symbol;
    }

    private static String stem(String file) {
        return file.substring(0, Math.max(0, file.lastIndexOf('.')));
    }

    private static String constant(String name) {
        return identifier(name, "_", word -> word.toUpperCase(Locale.ROOT));
    }

    /** Splits a name into words at punctuation and at camel case, with the accents of Latin letters dropped. */
    private static String identifier(String name, String separator, UnaryOperator<String> casing) {
        String unaccented = Normalizer.normalize(name.replace("%23", " "), Normalizer.Form.NFD)
                .replaceAll("(?<=[A-Za-z])\\p{M}+", "");
        List<String> words = new ArrayList<>(List.of(Normalizer.normalize(unaccented, Normalizer.Form.NFC)
                .split("[^\\p{L}\\p{Nd}]+|(?<=\\p{Ll})(?=\\p{Lu})", -1)));
        words.removeIf(String::isEmpty);
        String joined = words.stream().map(casing).collect(Collectors.joining(separator));
        if (joined.isEmpty()) return "UNNAMED";
        return Character.isJavaIdentifierStart(joined.codePointAt(0)) ? joined : "_" + joined;
    }

    /** Writes ASCII only, so that the compiler's encoding does not matter. */
    private void line(int depth, String text) {
        out.append("    ".repeat(depth));
        text.chars()
                .forEach(c -> out.append(c < 0x7f ? Character.toString(c) : String.format(Locale.ROOT, "\\u%04x", c)));
        out.append('\n');
    }
}
