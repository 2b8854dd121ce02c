package dev.basalt.ecs;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A label by which {@link World#named} finds an entity. To rename an entity, insert another. */
@Read
@Component("basalt.name")
public final class Name {
    private String text;

    /** Creates a label, which need not be unique. */
    public Name(String text) {
        this.text = Objects.requireNonNull(text, "A name needs text");
    }

    Name() {
        this("");
    }

    /** Returns the label. */
    public String text() {
        return text;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Name name && text.equals(name.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
