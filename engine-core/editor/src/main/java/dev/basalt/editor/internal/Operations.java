package dev.basalt.editor.internal;

import dev.basalt.input.Key;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Every operation of the editor, in menu order, and their hotkeys. The layout file keeps those that were rebound. */
public final class Operations {
    private final Map<String, Operation> byId = new LinkedHashMap<>();
    private final Consumer<Runnable> guard;
    private @Nullable Consumer<Chord> listener;

    /** @param guard runs an action, and reports what it refuses */
    Operations(Consumer<Runnable> guard) {
        this.guard = guard;
    }

    public Operation add(String menu, String label, @Nullable Chord chord, Runnable action) {
        Operation operation = new Operation(menu, label, chord, () -> guard.accept(action));
        if (byId.putIfAbsent(operation.id(), operation) != null) {
            throw new IllegalArgumentException("There are two operations called " + operation.id());
        }
        return operation;
    }

    public Collection<Operation> all() {
        return Collections.unmodifiableCollection(byId.values());
    }

    /** Returns the operation with an id such as {@code Edit/Undo}. */
    public Operation get(String id) {
        return Objects.requireNonNull(byId.get(id), id);
    }

    /** Gives an operation a hotkey or none. Another that had it loses it. */
    public void rebind(Operation operation, @Nullable Chord chord) {
        for (Operation other : byId.values()) {
            if (Objects.equals(other.chord(), chord)) other.bind(null);
        }
        operation.bind(chord);
    }

    public void resetHotkeys() {
        byId.values().forEach(operation -> operation.bind(operation.defaultChord()));
    }

    /** Hands the next chord to a listener in place of running it, or with null stops waiting. Escape stops it too. */
    public void listen(@Nullable Consumer<Chord> next) {
        listener = next;
    }

    public boolean isListening() {
        return listener != null;
    }

    /** Returns the operation that has a hotkey. */
    public Optional<Operation> boundTo(Chord chord) {
        return byId.values().stream().filter(one -> chord.equals(one.chord())).findFirst();
    }

    /** Acts on a chord that the user pressed. */
    public void press(Chord chord) {
        Consumer<Chord> waiting = listener;
        listener = null;
        if (waiting == null) boundTo(chord).ifPresent(Operation::run);
        if (waiting != null && chord.key() != Key.ESCAPE) waiting.accept(chord);
    }
}
