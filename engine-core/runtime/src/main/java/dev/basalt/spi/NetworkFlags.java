package dev.basalt.spi;

import org.jspecify.annotations.Nullable;

/** The flags of a networked game as they were typed, or null where one was not given. */
public record NetworkFlags(
        @Nullable String host,
        @Nullable String join,
        @Nullable String password,
        @Nullable String fingerprint,
        @Nullable String link,
        boolean syncTest) {
    /** No flag at all. */
    public static final NetworkFlags NONE = new NetworkFlags(null, null, null, null, null, false);

    /** Returns whether they ask for what only a networked game can do. */
    public boolean needsNetwork() {
        return host != null || join != null || syncTest;
    }

    /** Leaves the password out, so that no log or crash report has it. */
    @Override
    public String toString() {
        return "NetworkFlags[host=" + host + ", join=" + join + ", link=" + link + ", syncTest=" + syncTest + "]";
    }
}
