package dev.basalt.app;

import org.jspecify.annotations.Nullable;

/**
 * An error that a user can mend, such as a broken file or a missing driver. The message names the cause and the
 * remedy; the engine prints it with no stack trace and exits with status 1.
 */
public class BasaltException extends RuntimeException {
    /** Creates an error whose message is fit to show as it is. */
    public BasaltException(String message) {
        super(message);
    }

    /** Creates an error whose message is fit to show as it is, keeping the cause for the log. */
    public BasaltException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
