package dev.basalt.save.internal;

import dev.basalt.app.BasaltException;
import org.jspecify.annotations.Nullable;

/** A file whose bytes are not those that were written, so that an older copy may serve in its place. */
public final class DamagedFile extends BasaltException {
    DamagedFile(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
