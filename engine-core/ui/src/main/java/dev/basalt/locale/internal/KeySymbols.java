package dev.basalt.locale.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.locale.Message;
import dev.basalt.locale.MessageBundle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** Writes a bundle's typed keys as Java: a constant for a plain message, and a method for one with arguments. */
final class KeySymbols {
    private static final String MESSAGE = Message.class.getName();

    /** About what fits the 64 KB of a class's initialiser. */
    private static final int MAX_CONSTANTS = 5000;

    private static final Set<String> RESERVED = Set.of(("abstract assert boolean break byte case catch char class const"
                    + " continue default do double else enum extends false final finally float for goto if implements"
                    + " import instanceof int interface long native new null package private protected public return"
                    + " short static strictfp super switch synchronized this throw throws transient true try void"
                    + " volatile while yield equals wait dev")
            .split(" "));

    private KeySymbols() {}

    static List<String> of(String path, LanguageFile file) {
        List<String> lines = new ArrayList<>();
        Map<String, String> taken = new HashMap<>();
        lines.add("private static final Asset<" + MessageBundle.class.getName() + "> bundle =");
        lines.add("        Asset.of(" + MessageBundle.class.getName() + ".class, \"" + path.replace("\"", "\\\"")
                + "\");");
        file.templates().forEach((key, template) -> {
            String[] words = key.split("[._-]+|(?<=[a-z])(?=[A-Z])");
            boolean constant = template.arguments().isEmpty();
            String symbol = constant ? String.join("_", words).toUpperCase(Locale.ROOT) : legal(camel(words));
            String other = taken.put(symbol, key);
            if (other != null) {
                throw new BasaltException(path + ": the keys " + other + " and " + key + " would both be called "
                        + symbol + "; rename one");
            }
            String made = MESSAGE + ".of(bundle, \"" + key + "\")";
            lines.add("");
            if (constant) {
                lines.add("public static final " + MESSAGE + " " + symbol + " = " + made + ";");
                return;
            }
            StringJoiner parameters = new StringJoiner(", ");
            StringBuilder arguments = new StringBuilder();
            template.arguments().forEach((name, type) -> {
                String parameter = name.equals("bundle") ? name + '_' : legal(name);
                parameters.add(type.java + " " + parameter);
                arguments
                        .append(".with(\"")
                        .append(name)
                        .append("\", ")
                        .append(parameter)
                        .append(')');
            });
            lines.add("public static " + MESSAGE + " " + symbol + "(" + parameters + ") {");
            lines.add("    return " + made + arguments + ";");
            lines.add("}");
        });
        if (taken.size() > MAX_CONSTANTS) {
            throw new BasaltException(path + ": over " + MAX_CONSTANTS + " keys do not fit a class; split the bundle");
        }
        return lines;
    }

    private static String camel(String[] words) {
        StringBuilder name = new StringBuilder();
        for (String word : words) {
            String lower = word.toLowerCase(Locale.ROOT);
            name.append(name.isEmpty() ? lower : Character.toUpperCase(lower.charAt(0)) + lower.substring(1));
        }
        return name.toString();
    }

    private static String legal(String name) {
        return RESERVED.contains(name) ? name + '_' : name;
    }
}
