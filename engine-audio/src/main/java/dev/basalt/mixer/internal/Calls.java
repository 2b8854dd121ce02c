package dev.basalt.mixer.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/** The calls of {@code Audio} since the last frame, from any thread. */
final class Calls {
    /**
     * One call.
     *
     * @param starts whether it starts a voice, which must come before whatever else that tick does to the voice
     */
    record Call(long tick, boolean starts, long voice, Consumer<Tracks> action) {}

    /** Parallel systems call in any order, and the mix should not depend on it. Calls outside ticks come last. */
    private static final Comparator<Call> ORDER = Comparator.<Call>comparingLong(call -> call.tick & Long.MAX_VALUE)
            .thenComparing(call -> !call.starts)
            .thenComparingLong(Call::voice);

    private final List<Call> waiting = new ArrayList<>();

    synchronized void add(Call call) {
        waiting.add(call);
    }

    /** Drops the calls of ticks that a restore has undone before any frame heard them. */
    synchronized void undoFrom(long tick) {
        waiting.removeIf(call -> call.tick >= tick);
    }

    synchronized void applyTo(Tracks tracks) {
        waiting.sort(ORDER);
        for (int i = 0; i < waiting.size(); i++) waiting.get(i).action.accept(tracks);
        waiting.clear();
    }
}
