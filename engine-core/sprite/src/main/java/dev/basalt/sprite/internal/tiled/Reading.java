package dev.basalt.sprite.internal.tiled;

import dev.basalt.app.BasaltException;
import java.util.function.Supplier;

/** Says which of a map's files a fault is in. */
final class Reading {
    private Reading() {}

    static <T> T within(String path, Supplier<T> work) {
        try {
            return work.get();
        } catch (BasaltException e) {
            String message = String.valueOf(e.getMessage());
            throw new BasaltException(message.contains(path) ? message : "in " + path + ": " + message, e);
        }
    }
}
