package dev.basalt.ai;

import java.util.Arrays;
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
 * Behavior guard = priority(
 *         sequence(act(Guard::strike), waitSeconds(1)).onlyIf(mind -> mind.seesFocusWithin(2)),
 *         chase(1.5f),
 *         sequence(investigate(), waitSeconds(2)),
 *         patrol(gate, tower));
 * }</pre>
 *
 * <p>In each tick a node succeeds, fails, or is still running. Its code must keep what it knows on the {@link
 * Blackboard} or in components, never in a captured variable.
 */
public final class Behavior {
    /** How a node's turn ended. */
    public enum Status {
        /** It is done. */
        SUCCESS,
        /** It could not be done. */
        FAILURE,
        /** It goes on in the next tick. */
        RUNNING
    }

    final Node node;

    private Behavior(Node node) {
        this.node = node;
    }

    /** Runs its children in turn until one fails, and succeeds if none does. It resumes at the one that is running. */
    public static Behavior sequence(Behavior... children) {
        return new Behavior(new Composites.InTurn("sequence", Status.SUCCESS, nodes(children)));
    }

    /** Tries its children in turn until one succeeds, and fails if none does. It resumes at the one that is running. */
    public static Behavior selector(Behavior... children) {
        return new Behavior(new Composites.InTurn("selector", Status.FAILURE, nodes(children)));
    }

    /**
     * A selector that starts from its first child in every tick, so an earlier child interrupts a later one. That happens
     * before the earlier one's first action, so let it begin with its checks.
     */
    public static Behavior priority(Behavior... children) {
        return new Behavior(new Composites.Priority(nodes(children)));
    }

    /** Runs all its children side by side, and succeeds when all have. When one fails, it interrupts the rest and fails. */
    public static Behavior parallel(Behavior... children) {
        return new Behavior(new Composites.Together("parallel", false, nodes(children)));
    }

    /** Runs all its children side by side, and ends as the first to end does, interrupting the rest. */
    public static Behavior race(Behavior... children) {
        return new Behavior(new Composites.Together("race", true, nodes(children)));
    }

    /** Runs one of its children, picked with the world's random numbers each time that it starts. */
    public static Behavior oneOf(Behavior... children) {
        return new Behavior(new Composites.OneOf(nodes(children)));
    }

    /** Succeeds if a condition holds, and otherwise fails. The condition must change nothing. */
    public static Behavior check(Predicate<Mind> condition) {
        Objects.requireNonNull(condition, "A check needs a condition");
        return new Behavior(
                new Leaves.Task("check", false, mind -> condition.test(mind) ? Status.SUCCESS : Status.FAILURE));
    }

    /** Does something, and succeeds. */
    public static Behavior act(Consumer<Mind> action) {
        Objects.requireNonNull(action, "An act needs an action");
        return new Behavior(new Leaves.Task("act", true, mind -> {
            action.accept(mind);
            return Status.SUCCESS;
        }));
    }

    /** Calls a function in each tick until that says it has succeeded or failed. */
    public static Behavior task(Function<Mind, Status> step) {
        return new Behavior(new Leaves.Task("task", true, Objects.requireNonNull(step, "A task needs a function")));
    }

    /** Succeeds after a time. */
    public static Behavior waitSeconds(float seconds) {
        return waitSeconds(seconds, seconds);
    }

    /** Succeeds after a random time between two. */
    public static Behavior waitSeconds(float least, float most) {
        if (amount("A wait", least) > amount("A wait", most)) {
            throw new IllegalArgumentException("A wait cannot be from " + least + " to " + most + " seconds");
        }
        return new Behavior(new Leaves.Wait(least, most));
    }

    /** Succeeds once a condition holds. */
    public static Behavior waitUntil(Predicate<Mind> condition) {
        Objects.requireNonNull(condition, "A wait needs a condition");
        return new Behavior(
                new Leaves.Task("wait until", false, mind -> condition.test(mind) ? Status.SUCCESS : Status.RUNNING));
    }

    /** Walks to within a distance of the point or the entity that the blackboard has under a name. It fails if there is none, or no way. */
    public static Behavior moveTo(String name, float within) {
        return new Behavior(new Errands.MoveTo(name, amount("A distance", within)))
                .onlyIf(mind -> mind.board().has(name));
    }

    /**
     * Walks from point to point and round again for ever, passing over any that it cannot reach. After an interruption it
     * goes on to the one that it was heading for.
     *
     * @param points measured from where the origin was when the game began
     */
    public static Behavior patrol(Vector3fc... points) {
        return new Behavior(new Errands.Patrol(points));
    }

    /** Walks to one random place within a radius of where it is. */
    public static Behavior wander(float radius) {
        return new Behavior(new Errands.Wander(amount("A radius", radius)));
    }

    /** Walks to within a distance of the agent's focus, or waits as near as it can get. It fails when that is not in sight. */
    public static Behavior chase(float within) {
        return new Behavior(new Errands.Chase(amount("A distance", within))).asLongAs(Mind::seesFocus);
    }

    /**
     * Walks to where the agent's focus was last seen or heard, or as near as it can get, and there forgets it unless it is
     * in sight. It fails if the agent has no trace, or that fades on the way.
     */
    public static Behavior investigate() {
        return new Behavior(new Errands.Investigate())
                .asLongAs(mind -> mind.awareness().isAlert());
    }

    /** Runs until the agent's focus is a distance away. It fails when that is forgotten or dead, or the agent is cornered. */
    public static Behavior flee(float beyond) {
        return new Behavior(new Errands.Flee(amount("A distance", beyond)))
                .asLongAs(mind -> Float.isFinite(mind.distanceTo(mind.focus())));
    }

    /** Returns this, starting only if a condition holds; otherwise it fails. */
    public Behavior onlyIf(Predicate<Mind> condition) {
        return new Behavior(new Decorators.Guard(node, condition, false));
    }

    /** Returns this with a condition that is checked in every tick. When that does not hold, this is interrupted and fails. */
    public Behavior asLongAs(Predicate<Mind> condition) {
        return new Behavior(new Decorators.Guard(node, condition, true));
    }

    /** Returns this with success and failure swapped. */
    public Behavior inverted() {
        return new Behavior(new Decorators.Outcome(node, Status.FAILURE));
    }

    /** Returns this, succeeding even if it fails. */
    public Behavior optional() {
        return new Behavior(new Decorators.Outcome(node, Status.SUCCESS));
    }

    /** Returns this run until it has succeeded so many times, or has failed. It starts at most once in a tick. */
    public Behavior repeat(int times) {
        return new Behavior(new Decorators.Repeat(node, Status.SUCCESS, times));
    }

    /** Returns this run until it succeeds, or has failed so many times. It starts at most once in a tick. */
    public Behavior retry(int attempts) {
        return new Behavior(new Decorators.Repeat(node, Status.FAILURE, attempts));
    }

    /** Returns this run again whenever it ends, at most once in a tick. */
    public Behavior forever() {
        return new Behavior(new Decorators.Forever(node));
    }

    /** Returns this, interrupted and failing if it takes longer than a time. */
    public Behavior timeout(float seconds) {
        return new Behavior(new Decorators.Timeout(node, amount("A timeout", seconds)));
    }

    /** Returns this, failing at once for a time after it has succeeded, or has been running and stopped. */
    public Behavior cooldown(float seconds) {
        return new Behavior(new Decorators.Cooldown(node, amount("A cooldown", seconds)));
    }

    /** Returns this with something to do when it is interrupted, as opposed to ending by itself. */
    public Behavior onInterrupt(Consumer<Mind> action) {
        return new Behavior(new Decorators.OnInterrupt(node, action));
    }

    /** Returns this with a name, which {@link Brain#activity} gives while it runs. */
    public Behavior named(String name) {
        return new Behavior(new Decorators.Named(node, name));
    }

    private static Node[] nodes(Behavior[] children) {
        return Arrays.stream(children)
                .map(child -> Objects.requireNonNull(child, "A behaviour's child is null").node)
                .toArray(Node[]::new);
    }

    private static float amount(String what, float value) {
        if (!(value >= 0 && value <= 1e9f)) throw new IllegalArgumentException(what + " cannot be " + value);
        return value;
    }
}
