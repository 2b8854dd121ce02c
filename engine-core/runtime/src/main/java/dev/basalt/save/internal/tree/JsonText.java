package dev.basalt.save.internal.tree;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.basalt.app.BasaltException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** Reads JSON as people type it, with comments and trailing commas, and remembers the line of each value. */
public final class JsonText {
    public static final int MAX_DEPTH = 128;
    private static final int MAX_LONG_DIGITS = 18;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS)
            .enable(JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS)
            .enable(JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS)
            .build();

    private final JsonParser parser;
    private final String file;
    private Tree.Place latest;

    private JsonText(JsonParser parser, String file) {
        this.parser = parser;
        this.file = file;
        latest = new Tree.Place(file, 1);
    }

    /**
     * Reads a file that holds one object.
     *
     * @param file what to call it in each {@link Tree.Place}
     */
    public static Tree parse(ByteBuffer content, String file, int maxBytes) {
        checkSize(content.remaining(), file, maxBytes);
        String text = TypedText.decode(content, file);
        try (JsonParser parser = FACTORY.createParser(text)) {
            return new JsonText(parser, file).document(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void checkSize(long bytes, String file, int maxBytes) {
        if (bytes > maxBytes) {
            throw new BasaltException((file.isEmpty() ? "" : file + ": ") + "has " + bytes + " bytes, and the limit is "
                    + (maxBytes >> 20) + " MiB");
        }
    }

    private Tree document(String text) throws IOException {
        try {
            if (parser.nextToken() == null) {
                throw refusal(latest, "there is nothing in the file; it needs at least { }");
            }
            Tree root = value(here(), 1);
            if (!root.isObject()) throw root.expected("an object in { }");
            if (parser.nextToken() != null) throw refusal(here(), "there is more after the closing }");
            return root;
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation() != null ? e.getLocation() : parser.currentLocation();
            String line = text.lines()
                    .skip(Math.max(0, at.getLineNr() - 1))
                    .findFirst()
                    .orElse("");
            throw refusal(new Tree.Place(file, at.getLineNr()), explain(e.getOriginalMessage(), line));
        }
    }

    private Tree value(Tree.Place place, int depth) throws IOException {
        if (depth > MAX_DEPTH) throw refusal(place, "values are nested too deeply; the limit is " + MAX_DEPTH);
        Object value = switch (parser.currentToken()) {
            case START_OBJECT -> fields(depth);
            case START_ARRAY -> items(depth);
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_STRING -> parser.getText();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number();
            default -> null;
        };
        return new Tree(value, Tree.Hint.NONE, place);
    }

    private Object number() throws IOException {
        String text = parser.getText();
        boolean small = parser.currentToken() == JsonToken.VALUE_NUMBER_INT && text.length() <= MAX_LONG_DIGITS;
        return small && !text.equals("-0") ? Long.valueOf(text) : new Tree.Decimal(text);
    }

    private Map<String, Tree> fields(int depth) throws IOException {
        Map<String, Tree> fields = new LinkedHashMap<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String name = parser.currentName();
            Tree.Place place = here();
            parser.nextToken();
            Tree earlier = fields.put(name, value(place, depth + 1));
            if (earlier != null) {
                int first = Objects.requireNonNull(earlier.place()).line();
                throw refusal(place, "\"" + name + "\" is given twice, first on line " + first + "; remove one");
            }
        }
        return fields;
    }

    private List<Tree> items(int depth) throws IOException {
        List<Tree> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) items.add(value(here(), depth + 1));
        return items;
    }

    private Tree.Place here() {
        int line = parser.currentTokenLocation().getLineNr();
        if (line != latest.line()) latest = new Tree.Place(file, line);
        return latest;
    }

    /** Names the usual slips, and otherwise keeps the parser's words without its advice to programmers. */
    private static String explain(String message, String line) {
        if (message.matches("(?s).*(code (821[67]|822[012]|171|187|39)\\b|token '[\u2018-\u201e]).*")) {
            return "names and text go in straight double quotes (\"), not in curly or single ones";
        }
        if (message.matches("(?s).*code (160|8203|8239|12288|65279)\\b.*")) {
            return "there is a no-break or invisible space; replace it with a plain one";
        }
        if (message.contains("double-quote")
                && Pattern.compile(":\\s*-?\\d+,\\d").matcher(line).find()) {
            return "a number has a decimal comma; write a point, as in 1.5";
        }
        if (message.startsWith("Unrecognized character escape")) {
            return "a backslash in text must be doubled; in a path, write / instead";
        }
        if (message.startsWith("Unexpected end-of-input")) {
            return "the file ends before all of its brackets, quotes or comments are closed";
        }
        if (message.matches("(?s)(Non-standard|Unrecognized) token '[-+]?(NaN|Infinity)'.*")) {
            return "write NaN and Infinity in quotes";
        }
        return message.replaceAll("(?s)( \\(for \\w+ starting at|: enable `|, from `| \\(not recognized as one).*", "");
    }

    private static BadValue refusal(Tree.Place place, String problem) {
        return new BadValue(new Tree(null, Tree.Hint.NONE, place), problem);
    }
}
