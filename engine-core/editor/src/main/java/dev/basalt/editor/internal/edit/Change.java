package dev.basalt.editor.internal.edit;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What an edit does.
 *
 * @param overwrites what it sets outright, if it does: of two changes with an equal one, the later leaves no trace of
 *     the earlier
 * @param repeatable whether doing it again from the same state is quick, and sure to give the same result
 */
public record Change(
        String label, Consumer<Editing> action, @Nullable Object overwrites, boolean repeatable) {
    public static Change all(String label, List<Change> parts) {
        List<Object> overwritten =
                parts.stream().map(Change::overwrites).filter(Objects::nonNull).toList();
        return new Change(
                label,
                editing -> parts.forEach(part -> part.action.accept(editing)),
                overwritten.size() == parts.size() ? overwritten : null,
                parts.stream().allMatch(Change::repeatable));
    }

    boolean replaces(Change earlier) {
        return overwrites != null && overwrites.equals(earlier.overwrites);
    }
}
