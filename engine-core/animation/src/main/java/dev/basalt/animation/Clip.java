package dev.basalt.animation;

import dev.basalt.asset.Asset;
import dev.basalt.asset.ModelData;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A model's animation, and how to play it.
 *
 * @param name its name in the file, or else its index
 * @param file another model to take it from, whose nodes are matched by name; or null for the entity's own
 * @param speed how many of its seconds pass in one of the game's
 * @param loops whether it starts again at its end, rather than holding its last pose
 */
public record Clip(String name, @Nullable Asset<ModelData> file, float speed, boolean loops, List<Mark> marks)
        implements Motion {
    /** A moment, in the clip's own seconds, at which an {@link AnimationEvent} is sent. */
    public record Mark(float seconds, String name) {}

    /** Checks the speed. */
    public Clip {
        if (!(speed > 0 && Float.isFinite(speed))) {
            throw new IllegalArgumentException("The speed of the clip " + name + " must be above 0, not " + speed);
        }
        marks = List.copyOf(marks);
    }

    /** Returns a clip of the entity's own model, which loops. */
    public static Clip of(String name) {
        return new Clip(name, null, 1, true, List.of());
    }

    /** Returns this clip, taken from another file. */
    public Clip from(Asset<ModelData> other) {
        return new Clip(name, other, speed, loops, marks);
    }

    /** Returns this clip at another speed. */
    public Clip speed(float factor) {
        return new Clip(name, file, factor, loops, marks);
    }

    /** Returns this clip, played once. */
    public Clip once() {
        return new Clip(name, file, speed, false, marks);
    }

    /** Returns this clip with one more marked moment. */
    public Clip event(float seconds, String event) {
        return new Clip(
                name,
                file,
                speed,
                loops,
                Stream.concat(marks.stream(), Stream.of(new Mark(seconds, event)))
                        .toList());
    }
}
