package dev.basalt.sprite.internal.tiled;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Color;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An element of Tiled's XML. Its getters refuse a bad value with the element's name and line. */
final class Element {
    /** Keeps sums of places far from overflow, and floats exact to a pixel. */
    static final int MAX_EXTENT = 1 << 24;

    final String name;
    final Map<String, String> attributes = new HashMap<>();
    final List<Element> children = new ArrayList<>();
    String text = "";

    /** 0 in JSON, where an id or a name has to do. */
    private final int line;

    Element(String name, int line) {
        this.name = name;
        this.line = line;
    }

    boolean has(String attribute) {
        return attributes.containsKey(attribute);
    }

    String text(String attribute, String absent) {
        return attributes.getOrDefault(attribute, absent);
    }

    /** Tiled 1.9 called it class, and the others type. */
    String type() {
        return text("class", text("type", ""));
    }

    float number(String attribute, float absent) {
        String value = attributes.get(attribute);
        return value == null ? absent : number(attribute, value);
    }

    float number(String what, String value) {
        try {
            float parsed = Float.parseFloat(value);
            if (Math.abs(parsed) <= MAX_EXTENT) return parsed;
        } catch (NumberFormatException e) {
            // Refused below.
        }
        throw bad(what + " must be a number within " + MAX_EXTENT + " of zero, not '" + brief(value) + "'");
    }

    int integer(String attribute, int absent, int least, int most) {
        String value = attributes.get(attribute);
        if (value == null && absent < least) throw bad(attribute + " is missing");
        return value == null ? absent : (int) whole(attribute, value, least, most);
    }

    long whole(String what, String value, long least, long most) {
        try {
            long parsed = Long.parseLong(value.strip());
            if (parsed >= least && parsed <= most) return parsed;
        } catch (NumberFormatException e) {
            // Refused below.
        }
        throw bad(what + " must be a whole number from " + least + " to " + most + ", not '" + brief(value) + "'");
    }

    int cell(String value) {
        return (int) whole("a tile", value, 0, 0xffffffffL);
    }

    boolean flag(String attribute, boolean absent) {
        return switch (text(attribute, absent ? "1" : "0").strip()) {
            case "1", "true" -> true;
            case "0", "false" -> false;
            default -> throw bad(attribute + " must be 0, 1, true or false, not '" + brief(text(attribute, "")) + "'");
        };
    }

    /** Reads #RRGGBB or #AARRGGBB, in which the hash is optional. */
    @Nullable
    Color color(String attribute) {
        String digits = text(attribute, "").strip().replaceFirst("^#", "");
        if (digits.isEmpty()) return null;
        if (!digits.matches("(\\p{XDigit}{2}){3,4}")) {
            throw bad(attribute + " must be a colour such as #80ff8000, not '" + brief(digits) + "'");
        }
        int value = Integer.parseUnsignedInt(digits, 16);
        return Color.srgb(value).alpha(digits.length() == 6 ? 1 : (value >>> 24) / 255f);
    }

    String oneOf(String attribute, String... allowed) {
        String value = text(attribute, allowed[0]);
        if (List.of(allowed).contains(value)) return value;
        throw bad(attribute + " '" + brief(value) + "' is none of "
                + String.join(", ", allowed).replaceFirst("^, ", ""));
    }

    @Nullable
    Element child(String called) {
        for (Element child : children) {
            if (child.name.equals(called)) return child;
        }
        return null;
    }

    List<Element> all(String called) {
        return children.stream().filter(child -> child.name.equals(called)).toList();
    }

    BasaltException bad(String problem) {
        String which = has("name") && !text("name", "").isEmpty()
                ? " '" + brief(text("name", "")) + "'"
                : has("id") ? " " + brief(text("id", "")) : "";
        return new BasaltException((line > 0 ? "line " + line + ": " : "") + name + which + ": " + problem);
    }

    private static String brief(String value) {
        return value.length() > 40 ? value.substring(0, 40) + "..." : value;
    }
}
