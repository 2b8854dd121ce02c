package dev.basalt.input;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes and reads bindings. Settings files hold this form, so it and the controls' names are permanent. */
final class BindingText {
    private static final int MAX_DEPTH = 32;
    private static final List<Control> CONTROLS = Stream.<Control[]>of(
                    Key.values(),
                    MouseButton.values(),
                    MouseAxis.values(),
                    GamepadButton.values(),
                    GamepadAxis.values())
            .flatMap(Arrays::stream)
            .toList();

    private final String text;
    private int at;

    private BindingText(String text) {
        this.text = text;
    }

    static String format(Binding binding) {
        if (binding instanceof Control control) return device(control) + ":" + lowerName(control);
        if (binding instanceof Composite.Pair pair) {
            return "pair(" + format(pair.low()) + ", " + format(pair.high()) + ")";
        }
        String inner = format(Composite.inner(binding));
        if (binding instanceof Composite.Chord chord) {
            return "while_held(" + inner + ", " + format(chord.modifier()) + ")";
        }
        if (binding instanceof Composite.Scaled scaled) {
            return "times(" + inner + ", " + shortest(scaled.factor()) + ")";
        }
        if (binding instanceof Composite.Rate rate) return "per_second(" + inner + ", " + shortest(rate.rate()) + ")";
        return (((Composite.Half) binding).upper() ? "positive(" : "negative(") + inner + ")";
    }

    static String label(Binding binding) {
        if (binding instanceof Control control) {
            String words = control instanceof Key ? lowerName(control).replace("digit_", "") : format(control);
            return Arrays.stream(words.split("[_:]", -1))
                    .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                    .collect(Collectors.joining(" "));
        }
        if (binding instanceof Composite.Pair pair) return label(pair.low()) + " / " + label(pair.high());
        String inner = label(Composite.inner(binding));
        if (binding instanceof Composite.Chord chord) return label(chord.modifier()) + " + " + inner;
        if (binding instanceof Composite.Half half) return inner + (half.upper() ? "+" : "-");
        return inner;
    }

    static Binding parse(String text) {
        BindingText parser = new BindingText(text);
        Binding binding = parser.binding(0);
        parser.skipSpaces();
        if (parser.at < text.length()) throw parser.error(parser.at, "expected the end");
        return binding;
    }

    private Binding binding(int depth) {
        skipSpaces();
        int start = at;
        if (depth > MAX_DEPTH) throw error(start, "it is nested more than " + MAX_DEPTH + " deep");
        String word = word();
        if (!accept('(')) return control(word, start);
        Binding first = binding(depth + 1);
        Binding result = switch (word) {
            case "pair" -> Binding.pair(first, secondBinding(depth));
            case "while_held" -> first.whileHeld(secondBinding(depth));
            case "times" -> first.times(secondNumber());
            case "per_second" -> first.perSecond(secondNumber());
            case "positive" -> first.positive();
            case "negative" -> first.negative();
            default -> throw error(start, "expected pair, while_held, times, per_second, positive or negative");
        };
        expect(')');
        return result;
    }

    private Control control(String word, int start) {
        for (Control control : CONTROLS) {
            if (format(control).equals(word)) return control;
        }
        throw error(
                start, "expected a control such as key:space, mouse:left or gamepad:south, but found '" + word + "'");
    }

    private Binding secondBinding(int depth) {
        expect(',');
        return binding(depth + 1);
    }

    private float secondNumber() {
        expect(',');
        skipSpaces();
        int start = at;
        try {
            return new BigDecimal(word()).floatValue();
        } catch (NumberFormatException e) {
            throw error(start, "expected a number such as 0.5");
        }
    }

    private String word() {
        int start = at;
        while (at < text.length() && "(),".indexOf(text.charAt(at)) < 0 && !Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return text.substring(start, at).toLowerCase(Locale.ROOT);
    }

    private boolean accept(char symbol) {
        skipSpaces();
        boolean found = at < text.length() && text.charAt(at) == symbol;
        if (found) at++;
        return found;
    }

    private void expect(char symbol) {
        if (!accept(symbol)) throw error(at, "expected '" + symbol + "'");
    }

    private void skipSpaces() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) at++;
    }

    private IllegalArgumentException error(int index, String problem) {
        return new IllegalArgumentException("Bad binding '" + text + "' at column " + (index + 1) + ": " + problem);
    }

    private static String device(Control control) {
        if (control instanceof Key) return "key";
        return control instanceof MouseButton || control instanceof MouseAxis ? "mouse" : "gamepad";
    }

    private static String lowerName(Control control) {
        return ((Enum<?>) control).name().toLowerCase(Locale.ROOT);
    }

    /** The fewest digits that read back exactly. Float.toString will not do: its choice changed in JDK 19. */
    private static String shortest(float value) {
        for (int digits = 1; ; digits++) {
            BigDecimal rounded = new BigDecimal(value, new MathContext(digits));
            if (rounded.floatValue() == value) {
                return rounded.stripTrailingZeros().toPlainString();
            }
        }
    }
}
