package dev.basalt.console.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.console.Console;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a name in the console stands for. A variable is a command whose one argument may be left out. */
final class Command implements Console.Entry {
    private static final Pattern NAME = Pattern.compile("\\p{L}[\\p{L}\\p{N}._-]*");

    final String name;
    final String help;
    /** What the adder gave, by which a reload knows whose it is. */
    final Object origin;

    private final List<Argument> arguments;
    private final boolean optional;
    private final Consumer<List<Object>> action;

    Command(
            String name,
            String help,
            Object origin,
            List<Argument> arguments,
            boolean optional,
            Consumer<List<Object>> action) {
        if (!NAME.matcher(name).matches()) {
            throw new IllegalArgumentException("\"" + name + "\" cannot be typed as a command."
                    + " Begin with a letter, and use only letters, digits, dots, hyphens and underscores.");
        }
        this.name = key(name);
        this.help = help;
        this.origin = origin;
        this.arguments = arguments;
        this.optional = optional;
        this.action = action;
    }

    static String key(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    @Override
    public Console.Entry suggest(String argument, Supplier<? extends Collection<String>> words) {
        arguments.stream()
                .filter(each -> each.name.equals(argument))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(usage() + " has no argument " + argument))
                .suggestions = words;
        return this;
    }

    void run(List<String> words) {
        action.accept(read(words));
    }

    /** Returns the values of the arguments that were given. */
    List<Object> read(List<String> words) {
        List<Object> values = new ArrayList<>();
        int at = 0;
        try {
            for (Argument argument : arguments) {
                if (at == words.size() && optional) break;
                int end = argument.width < 0 ? words.size() : Math.min(words.size(), at + argument.width);
                values.add(argument.read(words.subList(at, end)));
                at = end;
            }
            if (at < words.size()) throw new BasaltException("\"" + words.get(at) + "\" is one word too many");
        } catch (BasaltException e) {
            throw new BasaltException(e.getMessage() + ". Usage: " + usage(), e);
        }
        return values;
    }

    /** Returns what could stand as the word of this index after the name. */
    Collection<String> suggestions(int index) {
        int end = 0;
        for (Argument argument : arguments) {
            end += argument.width;
            if (argument.width < 0 || index < end) return argument.suggestions.get();
        }
        return List.of();
    }

    String usage() {
        return arguments.stream()
                .map(argument -> (optional ? " [%s]" : " <%s>").formatted(argument.usage()))
                .collect(Collectors.joining("", name, ""));
    }

    String describe() {
        return help.isBlank() ? usage() : usage() + " - " + help;
    }
}
