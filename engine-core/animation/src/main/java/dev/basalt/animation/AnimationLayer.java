package dev.basalt.animation;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A state machine whose pose is laid over those of the layers before it. It starts in its first state.
 *
 * @param mask the nodes that it moves, each with all below it; or empty for all
 * @param weight the parameter that says how much it counts, from 0 to 1; or empty for always in full
 * @param additive whether it adds how its pose differs from its first frame, rather than replacing the pose below
 */
public record AnimationLayer(
        List<State> states, List<Transition> transitions, List<String> mask, String weight, boolean additive) {
    /** In a transition, stands for every state but the one that it leads to. */
    public static final String ANY = "*";

    /** A motion with a name, which is unique in its graph. */
    public record State(String name, Motion motion) {}

    /**
     * A way between states. In each tick a layer takes the first that is open.
     *
     * @param seconds the length of the crossfade
     * @param when what opens it; or null for when the fade would end just as the present motion does
     */
    public record Transition(
            String from, String to, float seconds, @Nullable Predicate<Animator> when) {}

    /** Copies the lists. */
    public AnimationLayer {
        states = List.copyOf(states);
        transitions = List.copyOf(transitions);
        mask = List.copyOf(mask);
    }

    /** Returns a layer with its first state. */
    public static AnimationLayer of(String state, Motion motion) {
        return new AnimationLayer(List.of(new State(state, motion)), List.of(), List.of(), "", false);
    }

    /** Returns this layer with another state. */
    public AnimationLayer state(String name, Motion motion) {
        return new AnimationLayer(plus(states, new State(name, motion)), transitions, mask, weight, additive);
    }

    /** Returns this layer with a transition that is taken when a condition on the animator holds. */
    public AnimationLayer transition(String from, String to, float seconds, Predicate<Animator> when) {
        return with(new Transition(from, to, seconds, when));
    }

    /** Returns this layer with a transition that is taken as a state's motion ends. */
    public AnimationLayer after(String from, String to, float seconds) {
        return with(new Transition(from, to, seconds, null));
    }

    /** Returns this layer limited to these nodes and all below them. */
    public AnimationLayer mask(String... nodes) {
        return new AnimationLayer(states, transitions, List.of(nodes), weight, additive);
    }

    /** Returns this layer with its weight taken from a parameter. */
    public AnimationLayer weight(String parameter) {
        return new AnimationLayer(states, transitions, mask, parameter, additive);
    }

    /** Returns this layer as an additive one. */
    public AnimationLayer added() {
        return new AnimationLayer(states, transitions, mask, weight, true);
    }

    private AnimationLayer with(Transition transition) {
        Animator.checkFade(transition.seconds);
        return new AnimationLayer(states, plus(transitions, transition), mask, weight, additive);
    }

    private static <T> List<T> plus(List<T> list, T item) {
        return Stream.concat(list.stream(), Stream.of(item)).toList();
    }
}
