package dev.basalt.locale.internal;

import dev.basalt.app.BasaltException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One {@code .lang} file's messages, in its order, and the translations that it lists. */
public record LanguageFile(String path, Locale language, List<String> translations, Map<String, Template> templates) {
    private static final int VERSION = 1;
    private static final int MAX_KEYS = 200_000;
    private static final Pattern KEY = Pattern.compile("@?[A-Za-z][A-Za-z0-9_.-]{0,199}");
    private static final Pattern TAG = Pattern.compile("[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,4}");

    /** Word processors put no-break spaces around an equals sign. */
    private static final Pattern NO_BREAK_AT_KEY = Pattern.compile("^([@\\w.-]++)\\h*+=\\h*");

    private record Entry(int line, StringBuilder value) {}

    /** Reads a file. A translation's language is given, and a bundle's own file names it. */
    static LanguageFile parse(String path, String text, @Nullable Locale given) {
        Locale language = given;
        List<String> translations = new ArrayList<>();
        Map<String, Template> templates = new LinkedHashMap<>();
        for (Map.Entry<String, Entry> entry : entries(text).entrySet()) {
            String key = entry.getKey(),
                    value = entry.getValue().value.toString().strip();
            try {
                switch (key) {
                    case "@version" -> {
                        if (!value.equals(Integer.toString(VERSION))) {
                            throw new BasaltException("this engine reads version " + VERSION + ", not " + value);
                        }
                    }
                    case "@language" -> {
                        language = locale(value);
                        if (given != null && !given.equals(language)) {
                            throw new BasaltException(
                                    "the file's name says " + given.toLanguageTag() + ", not " + value);
                        }
                    }
                    case "@translations" ->
                        Arrays.stream(value.split("[,\\s]+"))
                                .filter(tag -> !tag.isEmpty())
                                .forEach(tag -> {
                                    locale(tag);
                                    translations.add(tag);
                                });
                    default -> {
                        if (key.startsWith("@")) {
                            throw new BasaltException("the settings are @language, @translations and @version");
                        }
                        // Translators leave what they have not done empty, and that must fall back.
                        if (given == null || !value.isEmpty()) templates.put(key, Template.parse(value));
                    }
                }
            } catch (BasaltException e) {
                throw new BasaltException("line " + entry.getValue().line + ": " + key + ": " + e.getMessage(), e);
            }
        }
        if (language == null) {
            throw new BasaltException("it names no language; begin it with a line such as @language = en");
        }
        return new LanguageFile(path, language, translations, Collections.unmodifiableMap(templates));
    }

    static boolean isTag(String text) {
        return TAG.matcher(text).matches();
    }

    static Locale locale(String tag) {
        if (!isTag(tag)) throw new BasaltException("a language is a tag such as en or pt-BR, not \"" + tag + "\"");
        return Locale.forLanguageTag(tag);
    }

    private static Map<String, Entry> entries(String text) {
        Map<String, Entry> entries = new LinkedHashMap<>();
        Entry open = null;
        int number = 0, depth = 0;
        for (String line : text.lines().toList()) {
            number++;
            String content = NO_BREAK_AT_KEY.matcher(line.strip()).replaceFirst("$1=");
            // Inside braces, a line that begins with # is the number of a plural.
            if (content.isEmpty() || (content.startsWith("#") && (depth <= 0 || line.startsWith("#")))) continue;
            int equals = content.indexOf('=');
            String key = equals < 0 ? "" : content.substring(0, equals).strip();
            boolean named = KEY.matcher(key).matches();
            if (open != null && Character.isWhitespace(line.charAt(0)) && (depth > 0 || !named)) {
                open.value.append(' ').append(content);
            } else if (named) {
                depth = 0;
                open = new Entry(number, new StringBuilder(content.substring(equals + 1)));
                Entry earlier = entries.put(key, open);
                if (earlier != null) {
                    throw new BasaltException("line " + number + ": " + key + " is already on line " + earlier.line);
                }
                if (entries.size() > MAX_KEYS) throw new BasaltException("it has over " + MAX_KEYS + " keys");
            } else {
                throw new BasaltException("line " + number + ": expected \"key = words\", with a key of ASCII letters,"
                        + " digits, dots and dashes; indent a line that continues the one before");
            }
            for (int i = 0; i < content.length(); i++) {
                char c = content.charAt(i);
                if (c == '\\') i++;
                depth += c == '{' ? 1 : c == '}' ? -1 : 0;
            }
        }
        return entries;
    }
}
