package dev.basalt.locale;

import dev.basalt.asset.Asset;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * A key of a bundle with its arguments, which becomes words only when it is shown. The build makes a constant or a
 * method for each key, such as {@code Assets.Texts.embers(3)}.
 *
 * @param arguments by name: numbers, {@link java.time.Instant}s, other messages, or anything else as its string
 */
public record Message(Asset<MessageBundle> bundle, String key, Map<String, Object> arguments) {
    /** Copies the arguments. */
    public Message {
        arguments = Map.copyOf(arguments);
    }

    /** Returns a message with no arguments. */
    public static Message of(Asset<MessageBundle> bundle, String key) {
        return new Message(bundle, key, Map.of());
    }

    /** Returns this message with an argument. A string is shown as it is: nothing in it is ever interpreted. */
    public Message with(String name, Object value) {
        Map<String, Object> more = new HashMap<>(arguments);
        more.put(name, Objects.requireNonNull(value, name));
        return new Message(bundle, key, more);
    }
}
