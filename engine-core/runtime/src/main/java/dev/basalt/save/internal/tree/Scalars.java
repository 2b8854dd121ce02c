package dev.basalt.save.internal.tree;

import dev.basalt.asset.Color;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads numbers, booleans, characters, enums and colours, and says what is wrong with those that are not. */
public final class Scalars {
    private static final Pattern HEX_COLOR = Pattern.compile("#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?");
    private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "-Infinity");
    private static final double LONG_RANGE = 0x1p63;

    private Scalars() {}

    /** Reads a value of a boxed type. A stored float is rounded for a field that has become an integer. */
    static Object read(Tree tree, Class<?> box) {
        if (box == Float.class) return toFloat(tree);
        if (box == Double.class) return toDouble(tree);
        if (box == Integer.class) return toInt(tree);
        if (box == Long.class) return toLong(tree);
        if (box == Short.class) return (short) within(tree, Short.MIN_VALUE, Short.MAX_VALUE);
        if (box == Byte.class) return (byte) within(tree, Byte.MIN_VALUE, Byte.MAX_VALUE);
        if (box == Boolean.class) return toBoolean(tree);
        if (box != Character.class) return tree.text();
        if (tree.text().length() != 1) throw tree.expected("one character");
        return tree.text().charAt(0);
    }

    static boolean isScalar(Class<?> box) {
        return box == String.class
                || box == Boolean.class
                || box == Character.class
                || (Number.class.isAssignableFrom(box) && box.getPackageName().equals("java.lang"));
    }

    public static boolean toBoolean(Tree tree) {
        if (tree.value() instanceof Boolean flag) return flag;
        throw tree.expected("true or false");
    }

    static float toFloat(Tree tree) {
        if (tree.value() instanceof Number number) return number.floatValue();
        float value = Float.parseFloat(digits(tree));
        if (Float.isInfinite(value) && tree.isNumber()) throw tree.expected("a number that fits a float");
        return value;
    }

    static double toDouble(Tree tree) {
        if (tree.value() instanceof Number number) return number.doubleValue();
        double value = Double.parseDouble(digits(tree));
        if (Double.isInfinite(value) && tree.isNumber()) throw tree.expected("a number that fits a double");
        return value;
    }

    public static int toInt(Tree tree) {
        return (int) within(tree, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    public static long toLong(Tree tree) {
        if (tree.value() instanceof Long whole) return whole;
        // This comes first, since it also keeps an exponent of a billion away from BigDecimal.
        double near = toDouble(tree);
        if (!(Math.abs(near) <= LONG_RANGE)) throw tree.expected("a whole number that fits a long");
        if (!(tree.value() instanceof Tree.Decimal decimal)) return Math.round(near);
        try {
            return new BigDecimal(decimal.text()).longValueExact();
        } catch (ArithmeticException | NumberFormatException e) {
            throw tree.expected("a whole number");
        }
    }

    private static long within(Tree tree, long min, long max) {
        long value = toLong(tree);
        if (value < min || value > max) throw tree.expected("a whole number from " + min + " to " + max);
        return value;
    }

    private static String digits(Tree tree) {
        if (tree.value() instanceof Tree.Decimal decimal) return decimal.text();
        if (!(tree.value() instanceof String text)) throw tree.expected("a number");
        if (NOT_FINITE.contains(text)) return text;
        throw tree.expected(
                text.matches("-?\\d+,\\d+")
                        ? "a number with a decimal point and no quotes"
                        : "a number, without quotes");
    }

    static Object constant(Tree tree, Class<?> type) {
        String name = tree.text();
        List<Enum<?>> constants = Arrays.stream(type.getEnumConstants())
                .<Enum<?>>map(each -> (Enum<?>) each)
                .toList();
        for (Enum<?> constant : constants) {
            if (constant.name().equals(name)) return constant;
        }
        for (Enum<?> constant : constants) {
            var field = Objects.requireNonNull(Members.call(() -> type.getField(constant.name())));
            if (constant.name().equalsIgnoreCase(name)
                    || Members.aliasesOf(field).contains(name)) return constant;
        }
        throw new BadValue(
                tree,
                "there is no " + type.getSimpleName() + " called " + tree.brief()
                        + Spelling.suggest(
                                name, constants.stream().map(Enum::name).toList()));
    }

    static Color color(Tree tree) {
        String text = tree.text();
        if (!HEX_COLOR.matcher(text).matches()) throw tree.expected("an sRGB colour such as \"#ff8000\"");
        Color opaque = Color.srgb(HexFormat.fromHexDigits(text, 1, 7));
        return text.length() == 7 ? opaque : opaque.alpha(HexFormat.fromHexDigits(text, 7, 9) / 255f);
    }

    /** Returns a colour as it would be typed, or null if that would lose any of it. */
    static @Nullable Tree hex(Color color) {
        String alpha = color.a() == 1 ? "" : HexFormat.of().toHexDigits((byte) Math.round(color.a() * 255));
        Tree hex = Tree.of("#" + HexFormat.of().toHexDigits(color.toSrgb()).substring(2) + alpha);
        return color(hex).equals(color) ? hex : null;
    }
}
