package dev.basalt.locale.internal;

import com.ibm.icu.number.NumberFormatter;
import com.ibm.icu.text.MessagePattern;
import com.ibm.icu.text.MessagePatternUtil;
import dev.basalt.app.BasaltException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** A message's checked pattern, and the type of each argument in the order of first use. */
public record Template(MessagePatternUtil.MessageNode pattern, Map<String, Type> arguments) {
    /** What an argument must be. */
    public enum Type {
        ANY("Object"),
        COUNT("long"),
        NUMBER("double"),
        TIME("java.time.Instant");

        final String java;

        Type(String java) {
            this.java = java;
        }
    }

    private static final int MAX_LENGTH = 16_384;
    private static final int MAX_DEPTH = 16;
    private static final Pattern NAME = Pattern.compile("[A-Za-z][A-Za-z0-9_]*");
    private static final Set<String> PLURALS = Set.of("zero", "one", "two", "few", "many", "other");
    private static final Set<String> LENGTHS = Set.of("", "short", "medium", "long", "full");

    /**
     * ICU quotes with apostrophes, which translators trip over. So what must be literal passes through its parser as a
     * noncharacter: this one, plus the place in {@link #LITERALS}.
     */
    private static final char HIDDEN = 0xfdd0;

    private static final String LITERALS = "{}#'";

    static Template parse(String text) {
        if (text.length() > MAX_LENGTH) throw new BasaltException("it has over " + MAX_LENGTH + " characters");
        try {
            MessagePatternUtil.MessageNode pattern = MessagePatternUtil.buildMessageNode(hide(text));
            Map<String, Type> arguments = new LinkedHashMap<>();
            collect(pattern, arguments);
            return new Template(pattern, arguments);
        } catch (IllegalArgumentException | IndexOutOfBoundsException | ArithmeticException e) {
            throw new BasaltException(reveal(String.valueOf(e.getMessage())), e);
        }
    }

    static String reveal(String text) {
        String revealed = text;
        for (int i = 0; i < LITERALS.length(); i++) {
            revealed = revealed.replace((char) (HIDDEN + i), LITERALS.charAt(i));
        }
        return revealed;
    }

    static String styleOf(MessagePatternUtil.ArgNode argument) {
        return Objects.requireNonNullElse(argument.getSimpleStyle(), "").strip();
    }

    /** Returns the ICU skeleton of a number's style. */
    static String skeleton(String style) {
        if (style.startsWith("::")) return style.substring(2);
        return switch (style) {
            case "" -> ".###";
            case "integer" -> "precision-integer";
            case "percent" -> "percent scale/100 precision-integer";
            default -> throw new BasaltException("a number's style is integer, percent or a ::skeleton, not " + style);
        };
    }

    private static String hide(String text) {
        StringBuilder out = new StringBuilder();
        int depth = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            depth += c == '{' ? 1 : c == '}' ? -1 : 0;
            if (depth > MAX_DEPTH) throw new BasaltException("its braces are over " + MAX_DEPTH + " deep");
            if (depth < 0) throw new BasaltException("a } closes nothing; write \\} to show one");
            if (c != '\\') {
                out.append(c == '\'' ? (char) (HIDDEN + LITERALS.indexOf(c)) : c);
                continue;
            }
            char escaped = ++i < text.length() ? text.charAt(i) : '?';
            out.append(
                    switch (escaped) {
                        case 'n' -> '\n';
                        case 't' -> '\t';
                        case 's' -> ' ';
                        case '\\', '=' -> escaped;
                        case '{', '}', '#' -> (char) (HIDDEN + LITERALS.indexOf(escaped));
                        default ->
                            throw new BasaltException("a backslash must come before one of n t s \\ = { } #;"
                                    + " type any other character as it is");
                    });
        }
        if (depth > 0) throw new BasaltException("a { is never closed; write \\{ to show one");
        return out.toString();
    }

    private static void collect(MessagePatternUtil.MessageNode message, Map<String, Type> arguments) {
        for (MessagePatternUtil.MessageContentsNode part : message.getContents()) {
            if (!(part instanceof MessagePatternUtil.ArgNode argument)) continue;
            String name = argument.getName();
            if (!NAME.matcher(name).matches()) {
                throw new BasaltException(
                        "an argument has a name of ASCII letters, such as {count}, not {" + name + "}");
            }
            arguments.merge(name, typeOf(argument), (a, b) -> {
                if (a != b && a != Type.ANY && b != Type.ANY && (a == Type.TIME || b == Type.TIME)) {
                    throw new BasaltException("{" + name + "} is used both as a number and as a time");
                }
                return a.compareTo(b) > 0 ? a : b;
            });
            if (argument.getComplexStyle() == null) continue;
            for (MessagePatternUtil.VariantNode variant :
                    argument.getComplexStyle().getVariants()) {
                boolean plural = argument.getArgType().hasPluralStyle();
                if (plural && !variant.isSelectorNumeric() && !PLURALS.contains(variant.getSelector())) {
                    throw new BasaltException("a plural's cases are =N, zero, one, two, few, many and other, not "
                            + variant.getSelector());
                }
                collect(variant.getMessage(), arguments);
            }
        }
    }

    private static Type typeOf(MessagePatternUtil.ArgNode argument) {
        if (argument.getArgType() == MessagePattern.ArgType.NONE) return Type.ANY;
        String style = styleOf(argument);
        return switch (argument.getTypeName()) {
            case "select" -> Type.ANY;
            case "plural", "selectordinal" -> Type.COUNT;
            case "number" -> {
                if (style.length() > 100) throw new BasaltException("a number's style has over 100 characters");
                NumberFormatter.forSkeleton(skeleton(style));
                yield style.equals("integer") ? Type.COUNT : Type.NUMBER;
            }
            case "date", "time" -> {
                if (!LENGTHS.contains(style)) {
                    throw new BasaltException(
                            "the style of a date or time is short, medium, long or full, not " + style);
                }
                yield Type.TIME;
            }
            default ->
                throw new BasaltException(
                        "an argument's kind is number, plural, selectordinal, select, date or time, not "
                                + argument.getTypeName());
        };
    }
}
