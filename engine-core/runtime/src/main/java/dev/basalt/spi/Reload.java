package dev.basalt.spi;

import dev.basalt.ecs.Snapshot;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One change of a running game's code, as a {@link Reloadable} sees it. */
public interface Reload {
    /** Returns whether a class, or an object's class, is leaving, or belongs to a plugin that starts again. */
    boolean isOld(@Nullable Object objectOrClass);

    /**
     * Takes a snapshot across the reload, as a save would. Call this in {@link Reloadable#beforeReload}, and ask the
     * result in {@link Reloadable#afterReload}, where it throws a {@code BasaltException} if the new code cannot read it.
     */
    Supplier<Snapshot> carry(Snapshot snapshot);
}
