package dev.basalt.console.internal;

import dev.basalt.app.BasaltException;
import java.lang.invoke.MethodType;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** One value that is typed: a field of a command's record, or a variable's value. */
final class Argument {
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?");
    private static final List<String> YES = List.of("true", "on", "yes", "1");
    private static final List<String> NO = List.of("false", "off", "no", "0");

    final String name;
    /** How many words it takes, or -1 for all that are left. */
    final int width;

    Supplier<? extends Collection<String>> suggestions = List::of;
    private final Function<List<String>, Object> reader;

    Argument(String name, Class<?> declared) {
        this.name = name;
        Class<?> type = MethodType.methodType(declared).wrap().returnType();
        if (type == List.class) {
            width = -1;
            reader = List::copyOf;
        } else if (type == Vector2fc.class || type == Vector2f.class) {
            width = 2;
            reader = words -> new Vector2f(real(words.get(0)), real(words.get(1)));
        } else if (type == Vector3fc.class || type == Vector3f.class) {
            width = 3;
            reader = words -> new Vector3f(real(words.get(0)), real(words.get(1)), real(words.get(2)));
        } else {
            width = 1;
            Function<String, Object> scalar = scalar(type);
            reader = words -> scalar.apply(words.get(0));
        }
    }

    Object read(List<String> words) {
        if (words.size() < width) {
            throw new BasaltException(
                    width == 1 || words.isEmpty() ? name + " is missing" : name + " takes " + width + " numbers");
        }
        return reader.apply(words);
    }

    String usage() {
        return switch (width) {
            case -1 -> name + "...";
            case 2 -> name + ": x y";
            case 3 -> name + ": x y z";
            default -> name;
        };
    }

    /** Returns a value as it would be typed. */
    static String show(@Nullable Object value) {
        if (value instanceof Enum<?> constant) return constant.name().toLowerCase(Locale.ROOT);
        if (value instanceof Vector2fc v) return show(v.x()) + " " + show(v.y());
        if (value instanceof Vector3fc v) return show(v.x()) + " " + show(v.y()) + " " + show(v.z());
        if (value instanceof List<?> list) {
            return list.stream().map(Argument::show).collect(Collectors.joining(" "));
        }
        if (value instanceof String text) return Words.quoted(text);
        String text = String.valueOf(value);
        return text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
    }

    private Function<String, Object> scalar(Class<?> type) {
        if (type == String.class) return word -> word;
        if (type == Float.class) return this::real;
        if (type == Double.class) return word -> finite(word, Double.parseDouble(decimal(word)));
        if (type == Long.class) return word -> whole(word, Long.MIN_VALUE, Long.MAX_VALUE);
        if (type == Integer.class) return word -> (int) whole(word, Integer.MIN_VALUE, Integer.MAX_VALUE);
        if (type == Short.class) return word -> (short) whole(word, Short.MIN_VALUE, Short.MAX_VALUE);
        if (type == Byte.class) return word -> (byte) whole(word, Byte.MIN_VALUE, Byte.MAX_VALUE);
        if (type == Boolean.class) {
            suggestions = () -> List.of("false", "true");
            return this::truth;
        }
        if (!type.isEnum()) {
            throw new IllegalArgumentException("The console cannot read " + name + ", which is a " + type.getName()
                    + ". Use a number, a boolean, an enum, a string, a vector or a List<String>.");
        }
        List<Object> constants = List.of(type.getEnumConstants());
        List<String> names = constants.stream().map(Argument::show).toList();
        suggestions = () -> names;
        return word -> {
            int index = names.indexOf(word.toLowerCase(Locale.ROOT).replace('-', '_'));
            if (index < 0) throw bad(word, "one of " + String.join(", ", names));
            return constants.get(index);
        };
    }

    private boolean truth(String word) {
        String lower = word.toLowerCase(Locale.ROOT);
        if (!YES.contains(lower) && !NO.contains(lower)) throw bad(word, "true or false");
        return YES.contains(lower);
    }

    private float real(String word) {
        return (float) finite(word, Float.parseFloat(decimal(word)));
    }

    /** Java's own parser would also take "NaN", "1f" and hexadecimal. */
    private String decimal(String word) {
        if (!DECIMAL.matcher(word).matches()) throw bad(word, "a number, such as 1.5");
        return word;
    }

    private double finite(String word, double value) {
        if (Double.isInfinite(value)) throw bad(word, "a smaller number");
        return value;
    }

    private long whole(String word, long min, long max) {
        if (!word.matches("[+-]?\\d+")) throw bad(word, "a whole number");
        try {
            long value = Long.parseLong(word);
            if (value >= min && value <= max) return value;
        } catch (NumberFormatException tooLong) {
            // Refused below, like any other that is out of range.
        }
        throw bad(word, "from " + min + " to " + max);
    }

    private BasaltException bad(String word, String wanted) {
        return new BasaltException(name + " must be " + wanted + ", not \"" + word + "\"");
    }
}
