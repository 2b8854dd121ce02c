package dev.basalt.ai;

import dev.basalt.ai.internal.Signatures;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.joml.Vector3fc;

/**
 * A node of a behaviour tree, with all that is below it. It is immutable, so one can serve many agents and stand in
 * several places of a tree. A {@link Brain} runs it.
 *
 * <pre>{@code
 * Behaviour guard = priority(
 *         sequence(act(Guard::strike), waitSeconds(1)).onlyIf(mind -> mind.seesFocusWithin(2)),
 *         chase(1.5f),
 *         sequence(investigate(), waitSeconds(2)),
 *         patrol(gate, tower));
 * }</pre>
 *
 * <p>In each tick a node succeeds, fails, or is still running. Its code must keep what it knows on the {@link
 * Blackboard} or in components, never in a captured variable.
 */
public abstract class Behaviour {
    /** How a node's turn ended. */
    public enum Status {
        /** It is done. */
        SUCCESS,
        /** It could not be done. */
        FAILURE,
        /** It goes on in the next tick. */
        RUNNING
    }

    final Behaviour[] children;
    /** How many nodes after this one each child comes, parents first. */
    final int[] offsets;

    final int size;
    final long shape;

    Behaviour(String kind, Behaviour... children) {
        this.children = children.clone();
        offsets = new int[children.length];
        int nodes = 1;
        long hash = kind.hashCode();
        for (int i = 0; i < children.length; i++) {
            Behaviour child = Objects.requireNonNull(children[i], () -> "A child of " + kind + " is null");
            offsets[i] = nodes;
            nodes = Math.addExact(nodes, child.size);
            hash = Signatures.mix(hash, child.shape);
        }
        size = nodes;
        shape = hash;
    }

    abstract Status step(Thinking mind, int at, boolean starting);

    /** Returns whether it may change the world itself. */
    boolean acts() {
        return false;
    }

    /** Called when it is stopped while running. */
    void interrupted(Thinking mind, int at) {}

    /** Runs its children in turn until one fails, and succeeds if none does. It resumes at the one that is running. */
    public static Behaviour sequence(Behaviour... children) {
        return new Composites.InTurn("sequence", Status.SUCCESS, children);
    }

    /** Tries its children in turn until one succeeds, and fails if none does. It resumes at the one that is running. */
    public static Behaviour selector(Behaviour... children) {
        return new Composites.InTurn("selector", Status.FAILURE, children);
    }

    /**
     * A selector that starts from its first child in every tick, so an earlier child interrupts a later one. That happens
     * before the earlier one's first action, so let it begin with its checks.
     */
    public static Behaviour priority(Behaviour... children) {
        return new Composites.Priority(children);
    }

    /** Runs all its children side by side, and succeeds when all have. When one fails, it interrupts the rest and fails. */
    public static Behaviour parallel(Behaviour... children) {
        return new Composites.Together("parallel", false, children);
    }

    /** Runs all its children side by side, and ends as the first to end does, interrupting the rest. */
    public static Behaviour race(Behaviour... children) {
        return new Composites.Together("race", true, children);
    }

    /** Runs one of its children, picked with the world's random numbers each time that it starts. */
    public static Behaviour oneOf(Behaviour... children) {
        return new Composites.OneOf(children);
    }

    /** Succeeds if a condition holds, and otherwise fails. The condition must change nothing. */
    public static Behaviour check(Predicate<Mind> condition) {
        Objects.requireNonNull(condition, "A check needs a condition");
        return new Leaves.Task("check", false, mind -> condition.test(mind) ? Status.SUCCESS : Status.FAILURE);
    }

    /** Does something, and succeeds. */
    public static Behaviour act(Consumer<Mind> action) {
        Objects.requireNonNull(action, "An act needs an action");
        return new Leaves.Task("act", true, mind -> {
            action.accept(mind);
            return Status.SUCCESS;
        });
    }

    /** Calls a function in each tick until that says it has succeeded or failed. */
    public static Behaviour task(Function<Mind, Status> step) {
        return new Leaves.Task("task", true, Objects.requireNonNull(step, "A task needs a function"));
    }

    /** Succeeds after a time. */
    public static Behaviour waitSeconds(float seconds) {
        return waitSeconds(seconds, seconds);
    }

    /** Succeeds after a random time between two. */
    public static Behaviour waitSeconds(float least, float most) {
        if (amount("A wait", least) > amount("A wait", most)) {
            throw new IllegalArgumentException("A wait cannot be from " + least + " to " + most + " seconds");
        }
        return new Leaves.Wait(least, most);
    }

    /** Succeeds once a condition holds. */
    public static Behaviour waitUntil(Predicate<Mind> condition) {
        Objects.requireNonNull(condition, "A wait needs a condition");
        return new Leaves.Task("wait until", false, mind -> condition.test(mind) ? Status.SUCCESS : Status.RUNNING);
    }

    /** Walks to within a distance of the point or the entity that the blackboard has under a name. It fails if there is none, or no way. */
    public static Behaviour moveTo(String name, float within) {
        return new Errands.MoveTo(name, amount("A distance", within))
                .onlyIf(mind -> mind.board().has(name));
    }

    /**
     * Walks from point to point and round again for ever, passing over any that it cannot reach. After an interruption it
     * goes on to the one that it was heading for.
     *
     * @param points measured from where the origin was when the game began
     */
    public static Behaviour patrol(Vector3fc... points) {
        return new Errands.Patrol(points);
    }

    /** Walks to one random place within a radius of where it is. */
    public static Behaviour wander(float radius) {
        return new Errands.Wander(amount("A radius", radius));
    }

    /** Walks to within a distance of the agent's focus, or waits as near as it can get. It fails when that is not in sight. */
    public static Behaviour chase(float within) {
        return new Errands.Chase(amount("A distance", within)).asLongAs(Mind::seesFocus);
    }

    /**
     * Walks to where the agent's focus was last seen or heard, or as near as it can get, and there forgets it unless it is
     * in sight. It fails if the agent has no trace, or that fades on the way.
     */
    public static Behaviour investigate() {
        return new Errands.Investigate().asLongAs(mind -> mind.awareness().isAlert());
    }

    /** Runs until the agent's focus is a distance away. It fails when that is forgotten or dead, or the agent is cornered. */
    public static Behaviour flee(float beyond) {
        return new Errands.Flee(amount("A distance", beyond))
                .asLongAs(mind -> Float.isFinite(mind.distanceTo(mind.focus())));
    }

    /** Returns this, starting only if a condition holds; otherwise it fails. */
    public final Behaviour onlyIf(Predicate<Mind> condition) {
        return new Decorators.Guard(this, condition, false);
    }

    /** Returns this with a condition that is checked in every tick. When that does not hold, this is interrupted and fails. */
    public final Behaviour asLongAs(Predicate<Mind> condition) {
        return new Decorators.Guard(this, condition, true);
    }

    /** Returns this with success and failure swapped. */
    public final Behaviour inverted() {
        return new Decorators.Outcome(this, Status.FAILURE);
    }

    /** Returns this, succeeding even if it fails. */
    public final Behaviour optional() {
        return new Decorators.Outcome(this, Status.SUCCESS);
    }

    /** Returns this run until it has succeeded so many times, or has failed. It starts at most once in a tick. */
    public final Behaviour repeat(int times) {
        return new Decorators.Repeat(this, Status.SUCCESS, times);
    }

    /** Returns this run until it succeeds, or has failed so many times. It starts at most once in a tick. */
    public final Behaviour retry(int attempts) {
        return new Decorators.Repeat(this, Status.FAILURE, attempts);
    }

    /** Returns this run again whenever it ends, at most once in a tick. */
    public final Behaviour forever() {
        return new Decorators.Forever(this);
    }

    /** Returns this, interrupted and failing if it takes longer than a time. */
    public final Behaviour timeout(float seconds) {
        return new Decorators.Timeout(this, amount("A timeout", seconds));
    }

    /** Returns this, failing at once for a time after it has succeeded, or has been running and stopped. */
    public final Behaviour cooldown(float seconds) {
        return new Decorators.Cooldown(this, amount("A cooldown", seconds));
    }

    /** Returns this with something to do when it is interrupted, as opposed to ending by itself. */
    public final Behaviour onInterrupt(Consumer<Mind> action) {
        return new Decorators.OnInterrupt(this, action);
    }

    /** Returns this with a name, which {@link Brain#activity} gives while it runs. */
    public final Behaviour named(String name) {
        return new Decorators.Named(this, name);
    }

    private static float amount(String what, float value) {
        if (!(value >= 0 && value <= 1e9f)) throw new IllegalArgumentException(what + " cannot be " + value);
        return value;
    }
}
