package dev.basalt.animation;

import dev.basalt.asset.Asset;
import dev.basalt.ecs.Component;
import dev.basalt.model.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Poses the nodes of its entity's {@link Model} in each tick's {@code ANIMATION} stage.
 *
 * <pre>{@code
 * world.spawn(Model.of(Assets.FOX), Animator.playing("Walk"));
 *
 * @Each
 * void animate(BodyView body, Animator animator) {
 *     animator.set("speed", body.velocity().length());
 * }
 * }</pre>
 *
 * <p>It holds states and parameters by name, so a save still loads after its graph has changed. A state that has gone gives
 * way to its layer's first.
 */
@Component("basalt.animator")
public final class Animator {
    @Nullable
    Asset<AnimationGraph> graph;

    float speed = 1;
    final List<Parameter> parameters = new ArrayList<>();
    final List<String> triggers = new ArrayList<>();
    /** One for each layer's present state, and those that are still fading out. */
    final List<Track> tracks = new ArrayList<>();

    final List<Track> requests = new ArrayList<>();

    /** What was worked out for the entity's model and this graph. */
    transient @Nullable Object binding;

    static final class Parameter {
        String name = "";
        float value;
    }

    static final class Track {
        String state = "";
        /** How many times its motion has played. */
        double phase;

        boolean leaving;
        float weight;
        /** The seconds in which its weight would rise from 0 to 1. */
        float fade;

        Track() {}

        Track(String state, float fade) {
            this.state = state;
            this.fade = fade;
        }
    }

    Animator() {}

    /** Returns an animator that follows a graph. */
    public static Animator of(Asset<AnimationGraph> graph) {
        Animator animator = new Animator();
        animator.graph = Objects.requireNonNull(graph, "An Animator needs a graph");
        return animator;
    }

    /** Returns an animator with no graph, to which each of the model's clips is a state that loops. */
    public static Animator playing(String clipNameOrIndex) {
        return new Animator().play(clipNameOrIndex, 0);
    }

    /** Fades to a state in the next step, whatever the transitions say. It does nothing if that is the present one. */
    public Animator play(String state, float fadeSeconds) {
        checkFade(fadeSeconds);
        if (!requests.isEmpty() || !isIn(state)) requests.add(new Track(state, fadeSeconds));
        return this;
    }

    /** Returns whether a state is its layer's present one, as it is from the start of its fade. */
    public boolean isIn(String state) {
        return Stepper.present(this, state) != null;
    }

    /** Returns how many times a present state's motion has played, or 0 for any other state. */
    public double progress(String state) {
        Track track = Stepper.present(this, state);
        return track == null ? 0 : track.phase;
    }

    /** Sets a parameter, for blends, layer weights and transitions. */
    public Animator set(String parameter, float value) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException("The parameter " + parameter + " cannot be " + value);
        }
        Parameter found = find(parameter);
        if (found == null) {
            found = new Parameter();
            found.name = parameter;
            parameters.add(found);
        }
        found.value = value;
        return this;
    }

    /** Returns a parameter, which is 0 until it is set. */
    public float get(String parameter) {
        Parameter found = find(parameter);
        return found == null ? 0 : found.value;
    }

    /** Raises a flag for transitions, until the end of the next step. */
    public Animator trigger(String name) {
        if (!triggers.contains(name)) triggers.add(name);
        return this;
    }

    /** Returns whether a flag is raised. */
    public boolean triggered(String name) {
        return triggers.contains(name);
    }

    /** Sets how fast all its motions and fades run. At 0 it holds its pose. */
    public Animator speed(float factor) {
        if (!(factor >= 0 && factor <= 1000)) {
            throw new IllegalArgumentException("An animator's speed must be from 0 to 1000, not " + factor);
        }
        speed = factor;
        return this;
    }

    static void checkFade(float seconds) {
        if (!(seconds >= 0 && Float.isFinite(seconds))) {
            throw new IllegalArgumentException("A fade cannot take " + seconds + " seconds");
        }
    }

    private @Nullable Parameter find(String name) {
        for (int i = 0; i < parameters.size(); i++) {
            if (parameters.get(i).name.equals(name)) return parameters.get(i);
        }
        return null;
    }
}
