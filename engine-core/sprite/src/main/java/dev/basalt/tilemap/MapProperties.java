package dev.basalt.tilemap;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Color;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * Custom properties by name. A value is a {@link String}, {@link Long}, {@link Double}, {@link Boolean}, {@link Color},
 * or for a class more properties. A file is its asset path, and a reference to an object is that object's id.
 *
 * <p>Each getter returns its second argument if there is no such property, and throws a {@link BasaltException} that names
 * the property if it is of another type.
 */
public record MapProperties(Map<String, Object> values) {
    /** No properties. */
    public static final MapProperties NONE = new MapProperties(Map.of());

    /** Copies the values, in the order of their names. */
    public MapProperties {
        values = Collections.unmodifiableMap(new TreeMap<>(values));
    }

    /** Returns a string, a file or an enum. */
    public String text(String name, String absent) {
        return get(name, String.class, "a string", absent);
    }

    /** Returns a float or an int. */
    public float number(String name, float absent) {
        return values.containsKey(name)
                ? get(name, Number.class, "a number", absent).floatValue()
                : absent;
    }

    /** Returns an int, or the id of an object. */
    public int integer(String name, int absent) {
        if (!values.containsKey(name)) return absent;
        return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, get(name, Long.class, "an int", 0L)));
    }

    /** Returns a bool. */
    public boolean flag(String name, boolean absent) {
        return get(name, Boolean.class, "a bool", absent);
    }

    /** Returns a colour. */
    public Color color(String name, Color absent) {
        return get(name, Color.class, "a color", absent);
    }

    /** Returns the members of a class, which are none if there is no such property. */
    public MapProperties members(String name) {
        return get(name, MapProperties.class, "a class", NONE);
    }

    /** Returns these properties, and for the names that they lack those of another. */
    public MapProperties over(MapProperties defaults) {
        if (defaults.values.isEmpty()) return this;
        if (values.isEmpty()) return defaults;
        Map<String, Object> merged = new HashMap<>(defaults.values);
        values.forEach((name, value) -> merged.merge(
                name,
                value,
                (below, above) -> above instanceof MapProperties own && below instanceof MapProperties inherited
                        ? own.over(inherited)
                        : above));
        return new MapProperties(merged);
    }

    private <T> T get(String name, Class<T> type, String described, T absent) {
        Object value = values.get(name);
        if (value == null) return absent;
        if (type.isInstance(value)) return type.cast(value);
        throw new BasaltException("the property '" + name + "' must be " + described + ", but is '" + value
                + "'; change its type in Tiled");
    }
}
