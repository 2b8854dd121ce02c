package dev.basalt.formats.internal;

import dev.basalt.app.BasaltException;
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
    private final StringBuilder out = new StringBuilder();

    private SymbolSource() {}

    /** Takes the name of each asset's type by its path. */
    public static String write(String packageName, SortedMap<String, String> types) {
        var source = new SymbolSource();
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
            line(depth + 1, "public static final Asset<" + type + "> " + claim(taken, constant, prefix + file) + " =");
            line(
                    depth + 3,
                    "Asset.of(" + type + ".class, \""
                            + (prefix + file).replace("\\", "\\\\").replace("\"", "\\\"") + "\");\n");
        });
        // Java forbids a class the name of one that encloses it, and a constant would hide a class of its name.
        var enclosing = new HashSet<>(outerNames);
        enclosing.add(name);
        var constants = Set.copyOf(taken.keySet());
        folders.forEach((folder, content) -> {
            String nested =
                    identifier(folder, "", word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1));
            while (enclosing.contains(nested) || constants.contains(nested)) nested += "_";
            folder(depth + 1, claim(taken, nested, prefix + folder), prefix + folder + '/', content, enclosing);
            line(0, "");
        });
        line(depth + 1, "private " + name + "() {}");
        line(depth, "}");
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
