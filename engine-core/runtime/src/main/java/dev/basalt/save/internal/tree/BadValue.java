package dev.basalt.save.internal.tree;

import dev.basalt.app.BasaltException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A stored value that does not fit its type. Its message gives the line, if it was typed, and the way to the field. */
public final class BadValue extends BasaltException {
    private final transient Tree.@Nullable Place place;
    private final String problem;
    private final String path;

    public BadValue(Tree at, String problem) {
        this(at.place(), "", problem);
    }

    private BadValue(Tree.@Nullable Place place, String path, String problem) {
        super((place == null ? "" : place + ": ") + (path.isEmpty() ? "" : path + ": ") + problem);
        this.place = place;
        this.path = path;
        this.problem = problem;
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }

    /** Returns this error as seen from the value that holds the bad one under a name. */
    public BadValue within(String name) {
        return new BadValue(place, path.isEmpty() ? name : name + "." + path, problem);
    }
}
