package dev.basalt.sprite.internal.tiled;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.LoadContext;
import dev.basalt.tilemap.MapProperties;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads an element's custom properties. */
final class PropertyReader {
    private PropertyReader() {}

    static MapProperties read(Element owner, LoadContext file) {
        Element list = owner.child("properties");
        if (list == null) return MapProperties.NONE;
        Map<String, Object> values = new HashMap<>();
        for (Element property : list.all("property")) {
            Object value = value(property, file);
            if (value != null) values.put(property.text("name", ""), value);
        }
        return new MapProperties(values);
    }

    /** Returns null for a colour that is not set. */
    private static @Nullable Object value(Element property, LoadContext file) {
        String text = property.text("value", property.text);
        return switch (property.text("type", "string")) {
            case "bool" -> property.flag("value", false);
            case "int", "object" ->
                text.isEmpty() ? 0L : property.whole("its value", text, Long.MIN_VALUE, Long.MAX_VALUE);
            case "float" -> text.isEmpty() ? 0.0 : fraction(property, text);
            case "color" -> property.color("value");
            case "file" -> path(text, file);
            case "class" -> read(property, file);
            default -> text;
        };
    }

    private static double fraction(Element property, String text) {
        try {
            double value = Double.parseDouble(text);
            if (Double.isFinite(value)) return value;
        } catch (NumberFormatException e) {
            // Refused below.
        }
        throw property.bad("its value must be a number, not '" + text + "'");
    }

    private static String path(String reference, LoadContext file) {
        try {
            return reference.isEmpty() ? "" : file.resolve(reference);
        } catch (BasaltException e) {
            file.warn("a file property is left empty: " + e.getMessage());
            return "";
        }
    }
}
