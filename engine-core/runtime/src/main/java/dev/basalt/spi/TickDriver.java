package dev.basalt.spi;

import dev.basalt.app.App;
import java.util.Map;

/** Runs an app's ticks in its place, as a network session does: it may wait for a peer, or run a tick again. */
public interface TickDriver {
    /**
     * Called once in each frame, after the plugins' {@code beforeFrame}, to call {@link App#tick} as often as it likes.
     *
     * @param due how many ticks real time has made due, which may be none
     * @param remaining how many more ticks may count before the run ends
     * @return how many more ticks now count towards {@code --ticks}
     */
    long runTicks(int due, long remaining);

    /** Returns whether it is holding ticks back. Frames then show the last tick, rather than sway between two. */
    boolean isWaiting();

    /** Returns whether ticks must follow real time even without a window. */
    boolean isPaced();

    /** Returns what {@code --report} is to hold under {@code network}: numbers, text, records, lists and maps. */
    Map<String, Object> report();
}
