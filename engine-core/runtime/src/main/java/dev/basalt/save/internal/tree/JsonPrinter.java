package dev.basalt.save.internal.tree;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** Writes JSON for people to read and diff. The text is the same on every JDK and in every locale. */
public final class JsonPrinter {
    /** What fits in so many columns stays on one line. */
    private static final int WIDTH = 110;

    private final StringBuilder out = new StringBuilder();

    private JsonPrinter() {}

    /** Returns a whole file. */
    public static String print(Tree tree) {
        JsonPrinter printer = new JsonPrinter();
        printer.block(tree, 0);
        return printer.out.append('\n').toString();
    }

    public static String line(Tree tree) {
        JsonPrinter printer = new JsonPrinter();
        printer.inline(tree);
        return printer.out.toString();
    }

    private void block(Tree tree, int depth) {
        if (!holdsObject(tree) && (depth > 0 || isEmpty(tree))) {
            int start = out.length();
            inline(tree);
            boolean numbers = tree.isList() && tree.items().stream().allMatch(Tree::isNumber);
            if (numbers || isEmpty(tree) || out.length() - start + 2 * depth <= WIDTH) return;
            out.setLength(start);
        }
        String indent = "\n" + "  ".repeat(depth + 1);
        out.append(tree.isObject() ? '{' : '[');
        if (tree.isObject()) {
            tree.fields().forEach((name, field) -> {
                out.append(indent);
                quote(name);
                out.append(": ");
                block(field, depth + 1);
                out.append(',');
            });
        } else {
            for (Tree item : tree.items()) {
                out.append(indent);
                block(item, depth + 1);
                out.append(',');
            }
        }
        out.setLength(out.length() - 1);
        out.append('\n').append("  ".repeat(depth)).append(tree.isObject() ? '}' : ']');
    }

    private static Collection<Tree> children(Tree tree) {
        if (tree.isObject()) return tree.fields().values();
        return tree.isList() ? tree.items() : List.of();
    }

    private static boolean isEmpty(Tree tree) {
        return children(tree).isEmpty();
    }

    private static boolean holdsObject(Tree tree) {
        return children(tree).stream().anyMatch(child -> child.isObject() || holdsObject(child));
    }

    private void inline(Tree tree) {
        Object value = tree.value();
        if (tree.isObject()) {
            String separator = "{ ";
            for (Map.Entry<String, Tree> field : tree.fields().entrySet()) {
                out.append(separator);
                quote(field.getKey());
                out.append(": ");
                inline(field.getValue());
                separator = ", ";
            }
            out.append(tree.fields().isEmpty() ? "{}" : " }");
        } else if (tree.isList()) {
            String separator = "";
            out.append('[');
            for (Tree item : tree.items()) {
                out.append(separator);
                inline(item);
                separator = ", ";
            }
            out.append(']');
        } else if (value instanceof String text) {
            quote(text);
        } else if (value instanceof Float number) {
            // The JDK's own digits changed in release 19.
            real(NumberOutput.toString(number.floatValue(), true), Float.isFinite(number));
        } else if (value instanceof Double number) {
            real(NumberOutput.toString(number.doubleValue(), true), Double.isFinite(number));
        } else {
            out.append(value instanceof Tree.Decimal decimal ? decimal.text() : value);
        }
    }

    private void real(String digits, boolean finite) {
        if (finite) {
            out.append(digits, 0, digits.length() - (digits.endsWith(".0") ? 2 : 0));
        } else {
            quote(digits);
        }
    }

    private void quote(String text) {
        out.append('"');
        text.codePoints().forEach(c -> {
            if (c == '"' || c == '\\') {
                out.append('\\').appendCodePoint(c);
            } else if (c == '\n') {
                out.append("\\n");
            } else if (c < ' ' || Character.getType(c) == Character.SURROGATE) {
                out.append("\\u").append(HexFormat.of().toHexDigits((char) c));
            } else {
                out.appendCodePoint(c);
            }
        });
        out.append('"');
    }
}
