package dev.basalt.ai;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.ecs.Component;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs a {@link Behavior} for its entity, once in each tick, and from the top again after it ends. The tree is shared
 * code; the brain holds only how far it has got, so it is saved and rolled back like any component. If the tree has
 * another shape when a save is loaded, it starts afresh.
 *
 * <pre>{@code
 * Asset<Behavior> guard = assets.add("behaviours/guard", priority(fight, investigate(), wander(10)));
 * world.spawn(Transform.at(0, 0, 0), NavAgent.of(0.4f, 3), new Senses(), Brain.of(guard));
 * }</pre>
 */
@Component(value = "basalt.brain", requires = Blackboard.class)
public final class Brain {
    @Nullable
    Asset<Behavior> behaviour;

    /** A hash of the shape of the tree that {@link #state} is for. */
    long shape;
    /** Two for each node, parents first: the tick in which it started plus one, or 0 if it is not running; and a value of its own. */
    long[] state = new long[0];

    String activity = "";

    Brain() {}

    /** Returns a brain for a tree that was registered with {@link AssetManager#add} during set-up. */
    public static Brain of(Asset<Behavior> behaviour) {
        Brain brain = new Brain();
        brain.behaviour = Objects.requireNonNull(behaviour, "A Brain needs a behaviour");
        return brain;
    }

    /** Returns the name of the innermost {@linkplain Behavior#named named} node that is running, or an empty string. */
    public String activity() {
        return activity;
    }
}
