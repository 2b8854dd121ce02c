package dev.basalt.timing;

import dev.basalt.ecs.Component;
import dev.basalt.ecs.Read;
import dev.basalt.timing.internal.SequenceProgress;
import dev.basalt.timing.internal.Ticks;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Steps that an entity takes one after another, as a coroutine would. Its actions and conditions are names from {@link
 * Cues}, so a sequence can be saved or rolled back at any step.
 *
 * <pre>{@code
 * static final Sequence DOOR = Sequence.start()
 *         .waitUntil("door.approached")
 *         .run("door.creak")
 *         .play(Tween.moveBy(0, 3, 0).over(2))
 *         .waitSeconds(5)
 *         .play(Tween.moveBy(0, -3, 0).over(2))
 *         .forever();
 * }</pre>
 *
 * <p>A sequence is an immutable component. In each tick it takes steps until it has to wait. It is removed at its end,
 * and its entity is despawned if that leaves it empty. Remove or replace it to stop early.
 */
@Read
@Component(value = "basalt.sequence", requires = SequenceProgress.class)
public final class Sequence {
    List<Step> steps = List.of();

    enum Kind {
        RUN,
        WAIT,
        WAIT_UNTIL,
        START_TWEEN,
        START_TRACK,
        REPEAT,
        FOREVER
    }

    /** Each kind uses one or two fields. */
    static final class Step {
        Kind kind = Kind.WAIT;
        String cue = "";
        double seconds;

        @Nullable
        Tween tween;

        @Nullable
        CameraTrack track;

        int times;
        List<Step> steps = List.of();
    }

    Sequence() {}

    /** Returns a sequence with no steps. */
    public static Sequence start() {
        return new Sequence();
    }

    /** Returns this sequence, followed by an action. */
    public Sequence run(String action) {
        return and(Kind.RUN, step -> step.cue = action);
    }

    /** Returns this sequence, followed by a pause. What is left over of a tick shortens the next pause. */
    public Sequence waitSeconds(float seconds) {
        return pause(Ticks.duration(seconds, "A wait"));
    }

    /** Returns this sequence, followed by a pause until a condition holds. That is tested in each tick. */
    public Sequence waitUntil(String condition) {
        return and(Kind.WAIT_UNTIL, step -> step.cue = condition);
    }

    /** Returns this sequence, followed by a tween's start, on the sequence's entity unless it names another. */
    public Sequence begin(Tween tween) {
        return and(Kind.START_TWEEN, step -> step.tween = tween);
    }

    /** Returns this sequence, followed by a camera track's start. */
    public Sequence begin(CameraTrack track) {
        return and(Kind.START_TRACK, step -> step.track = track);
    }

    /** Returns this sequence, followed by a tween's start and a pause until its end. */
    public Sequence play(Tween tween) {
        if (tween.legs() < 0) throw new IllegalArgumentException("That tween never ends. Use begin rather than play.");
        return begin(tween).pause((double) tween.seconds * tween.legs());
    }

    /** Returns this sequence, followed by a camera track's start and a pause until its end. */
    public Sequence play(CameraTrack track) {
        return begin(track).pause(track.seconds());
    }

    /** Returns this sequence, followed by another a number of times. */
    public Sequence repeat(int times, Sequence body) {
        if (times < 0) throw new IllegalArgumentException("Cannot repeat steps " + times + " times");
        return and(Kind.REPEAT, step -> {
            step.times = times;
            step.steps = body.steps;
        });
    }

    /** Returns this sequence, followed by another. */
    public Sequence then(Sequence next) {
        return repeat(1, next);
    }

    /** Returns a sequence that repeats all of this one without end, starting at most once in a tick. */
    public Sequence forever() {
        if (steps.isEmpty()) throw new IllegalStateException("Give the sequence steps before calling forever");
        return start().and(Kind.FOREVER, step -> step.steps = steps);
    }

    private Sequence pause(double seconds) {
        return and(Kind.WAIT, step -> step.seconds = seconds);
    }

    private Sequence and(Kind kind, Consumer<Step> fill) {
        if (SequencePlayer.length(steps) == SequencePlayer.ENDLESS) {
            throw new IllegalStateException("This sequence never ends, so no step can follow it");
        }
        Step step = new Step();
        step.kind = kind;
        fill.accept(step);
        Sequence longer = new Sequence();
        longer.steps = Stream.concat(steps.stream(), Stream.of(step)).toList();
        return longer;
    }
}
