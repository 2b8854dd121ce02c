package dev.basalt.save.internal.tree;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A value in the shape of JSON.
 *
 * @param value null, a Boolean, Long, Float, Double, {@link Decimal} or String, a list of trees, a map of names to
 *     trees, or in place of a list of numbers an int, long, float or byte array
 * @param place where it was typed, if it was; for a field, that is where its name stands
 */
public record Tree(
        @Nullable Object value, Hint hint, @Nullable Place place) {
    public static final Tree NULL = of(null);

    /** What JSON has no words for. Saves store the ordinal. */
    public enum Hint {
        NONE,
        /** A set or map that sorts its keys. */
        SORTED,
        /** A set or map in no order. */
        HASHED,
        /** A handle that may be large and is often repeated, so that a save holds it once. */
        SHARED,
        /** An object that lists only the fields which changed. */
        PARTIAL
    }

    /** A line of a file, from 1. The file is empty if it is the one that a message is about. */
    public record Place(String file, int line) {
        @Override
        public String toString() {
            return (file.isEmpty() ? "" : file + ", ") + "line " + line;
        }
    }

    /** A number as it was typed, so that it is rounded only once, when its type is known. */
    public record Decimal(String text) {}

    public static Tree of(@Nullable Object value) {
        return new Tree(value, Hint.NONE, null);
    }

    public static Tree object() {
        return of(new LinkedHashMap<String, Tree>());
    }

    public Tree hinted(Hint other) {
        return new Tree(value, other, place);
    }

    public boolean isNull() {
        return value == null;
    }

    public boolean isObject() {
        return value instanceof Map<?, ?>;
    }

    public boolean isList() {
        return value instanceof List<?> || (value != null && value.getClass().isArray());
    }

    public boolean isNumber() {
        return value instanceof Number || value instanceof Decimal;
    }

    @SuppressWarnings("unchecked") // No other map is ever stored.
    public Map<String, Tree> fields() {
        if (value instanceof Map<?, ?> map) return (Map<String, Tree>) map;
        throw expected("an object in { }");
    }

    @SuppressWarnings("unchecked") // No other list is ever stored.
    public List<Tree> items() {
        if (value instanceof List<?> list) return (List<Tree>) list;
        if (value == null || !isList()) throw expected("a list in [ ]");
        List<Tree> items = new ArrayList<>();
        for (int i = 0; i < Array.getLength(value); i++) {
            Number number = (Number) Array.get(value, i);
            items.add(number instanceof Float ? of(number) : of(number.longValue()));
        }
        return items;
    }

    public String text() {
        if (value instanceof String text) return text;
        throw expected("text in quotes");
    }

    public @Nullable Tree find(String name) {
        return fields().get(name);
    }

    public Tree get(String name) {
        Tree field = find(name);
        if (field == null) throw new BadValue(this, "\"" + name + "\" is missing");
        return field;
    }

    /** Sets a field of an object, and returns the object. */
    public Tree put(String name, Tree field) {
        fields().put(name, field);
        return this;
    }

    /** Returns a copy that shares no object or list with this one, but for the descriptions of handles. */
    public Tree copy() {
        if (hint == Hint.SHARED) return this;
        if (value instanceof List<?>) {
            return new Tree(new ArrayList<>(items().stream().map(Tree::copy).toList()), hint, place);
        }
        if (!isObject()) return this;
        Tree copy = new Tree(new LinkedHashMap<String, Tree>(), hint, place);
        fields().forEach((name, field) -> copy.put(name, field.copy()));
        return copy;
    }

    /** Returns whether two trees hold the same values in the same order, wherever they were typed. */
    public boolean same(Tree other) {
        if (isObject() && other.isObject()) {
            return List.copyOf(fields().keySet())
                            .equals(List.copyOf(other.fields().keySet()))
                    && fields().entrySet().stream()
                            .allMatch(field -> field.getValue().same(other.get(field.getKey())));
        }
        if (value instanceof List<?> && other.value instanceof List<?>) {
            List<Tree> mine = items();
            List<Tree> theirs = other.items();
            return mine.size() == theirs.size()
                    && IntStream.range(0, mine.size()).allMatch(i -> mine.get(i).same(theirs.get(i)));
        }
        return Objects.deepEquals(value, other.value);
    }

    /** Refuses a field of any other name. */
    public void allowOnly(List<String> names, String owner) {
        fields().forEach((name, field) -> {
            if (!names.contains(name)) {
                throw new BadValue(field, owner + " has no \"" + name + "\"" + Spelling.suggest(name, names));
            }
        });
    }

    public BadValue expected(String what) {
        return new BadValue(this, "expected " + what + ", but found " + brief());
    }

    /** Returns the value in a few words, for a message. */
    public String brief() {
        if (isObject()) return "an object";
        if (isList()) return "a list of " + items().size();
        String text = JsonPrinter.line(this);
        return text.length() > 60 ? text.substring(0, 57) + "..." : text;
    }
}
