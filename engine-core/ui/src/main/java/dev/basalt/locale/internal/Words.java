package dev.basalt.locale.internal;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.number.NumberFormatter;
import com.ibm.icu.text.DateFormat;
import com.ibm.icu.text.MessagePatternUtil;
import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.ULocale;
import dev.basalt.locale.Message;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fills a template in. It walks the parsed pattern and only ever appends an argument, so none can be taken for syntax. */
public final class Words {
    private static final char LEFT_TO_RIGHT_ISOLATE = 0x2066;
    private static final char FIRST_STRONG_ISOLATE = 0x2068;
    private static final char POP_ISOLATE = 0x2069;

    private final StringBuilder out = new StringBuilder();
    private final Message message;
    private final ULocale language;
    private final Function<Message, String> nested;
    private final Consumer<String> warn;

    private Words(Message message, Locale language, Function<Message, String> nested, Consumer<String> warn) {
        this.message = message;
        this.language = ULocale.forLocale(language);
        this.nested = nested;
        this.warn = warn;
    }

    public static String of(
            Template template,
            Message message,
            Locale language,
            Function<Message, String> nested,
            Consumer<String> warn) {
        Words words = new Words(message, language, nested, warn);
        words.write(template.pattern(), "#");
        return words.out.toString();
    }

    private void write(MessagePatternUtil.MessageNode pattern, String count) {
        for (MessagePatternUtil.MessageContentsNode part : pattern.getContents()) {
            if (part instanceof MessagePatternUtil.TextNode text) {
                out.append(Template.reveal(text.getText()));
            } else if (!(part instanceof MessagePatternUtil.ArgNode argument)) {
                out.append(count);
            } else if (!write(argument, message.arguments().get(argument.getName()), count)) {
                warn.accept(message.bundle() + ": " + message.key() + " was given no fitting value for {"
                        + argument.getName() + "}");
                out.append('{').append(argument.getName()).append('}');
            }
        }
    }

    /** Returns false if the value is missing or of the wrong type. */
    private boolean write(MessagePatternUtil.ArgNode argument, @Nullable Object value, String count) {
        if (value == null) return false;
        String kind = Objects.requireNonNullElse(argument.getTypeName(), ""), style = Template.styleOf(argument);
        if (kind.equals("select")) {
            String choice = value instanceof Enum<?> constant ? constant.name() : value.toString();
            write(variant(argument, Double.NaN, choice), count);
        } else if (argument.getArgType().hasPluralStyle() && value instanceof Number number) {
            double offset = argument.getComplexStyle().getOffset();
            var shown = NumberFormatter.forSkeleton(Template.skeleton(""))
                    .locale(language)
                    .format(offset == 0 ? number : Double.valueOf(number.doubleValue() - offset));
            var type = kind.equals("plural") ? PluralRules.PluralType.CARDINAL : PluralRules.PluralType.ORDINAL;
            String category = PluralRules.forLocale(language, type).select(shown);
            write(variant(argument, number.doubleValue(), category), shown.toString());
        } else if ((kind.isEmpty() || kind.equals("number")) && value instanceof Number number) {
            out.append(NumberFormatter.forSkeleton(Template.skeleton(style))
                    .locale(language)
                    .format(number));
        } else if ((kind.equals("date") || kind.equals("time")) && value instanceof Instant instant) {
            int length = List.of("full", "long", "medium", "short").indexOf(style.isEmpty() ? "medium" : style);
            DateFormat format = kind.equals("date")
                    ? DateFormat.getDateInstance(length, language)
                    : DateFormat.getTimeInstance(length, language);
            out.append(format.format((Object) instant.toEpochMilli()));
        } else if (kind.isEmpty()) {
            isolate(value instanceof Message inner ? nested.apply(inner) : value.toString());
        } else {
            return false;
        }
        return true;
    }

    /** ICU's parser has made sure that there is an {@code other}. */
    private static MessagePatternUtil.MessageNode variant(
            MessagePatternUtil.ArgNode argument, double exact, String name) {
        List<MessagePatternUtil.VariantNode> variants =
                argument.getComplexStyle().getVariants();
        return Stream.<Predicate<MessagePatternUtil.VariantNode>>of(
                        each -> each.isSelectorNumeric() && each.getSelectorValue() == exact,
                        each -> each.getSelector().equalsIgnoreCase(name),
                        each -> each.getSelector().equals("other"))
                .flatMap(wanted -> variants.stream().filter(wanted))
                .findFirst()
                .orElseThrow()
                .getMessage();
    }

    /** Keeps a name in another script, or one with direction marks in it, from reordering the sentence around it. */
    private void isolate(String text) {
        if (!language.isRightToLeft() && text.codePoints().noneMatch(Words::redirects)) {
            out.append(text);
            return;
        }
        out.append(FIRST_STRONG_ISOLATE);
        int depth = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == POP_ISOLATE && depth == 0) continue;
            depth += c == POP_ISOLATE ? -1 : c >= LEFT_TO_RIGHT_ISOLATE && c <= FIRST_STRONG_ISOLATE ? 1 : 0;
            out.append(c);
        }
        out.append(String.valueOf(POP_ISOLATE).repeat(depth + 1));
    }

    private static boolean redirects(int point) {
        int direction = UCharacter.getDirection(point);
        return direction == UCharacter.RIGHT_TO_LEFT
                || direction == UCharacter.RIGHT_TO_LEFT_ARABIC
                || UCharacter.hasBinaryProperty(point, com.ibm.icu.lang.UProperty.BIDI_CONTROL);
    }
}
