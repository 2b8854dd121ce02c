package dev.basalt.animation;

import dev.basalt.asset.AssetManager;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * How a kind of character moves. Register it with {@link AssetManager#add} during set-up, and give the handle to any number
 * of {@link Animator}s.
 *
 * @param layers the lowest first
 * @param rootNode the node whose travel along the ground becomes the entity's {@link RootMotion}; or empty for none
 * @param rootTurns whether that node's turning about Y does too
 */
public record AnimationGraph(List<AnimationLayer> layers, String rootNode, boolean rootTurns) {
    /** Refuses two states of one name, and a transition that names a state which its layer lacks. */
    public AnimationGraph {
        layers = List.copyOf(layers);
        Set<String> all = new HashSet<>();
        for (AnimationLayer layer : layers) {
            List<String> names =
                    layer.states().stream().map(AnimationLayer.State::name).toList();
            if (names.isEmpty()) throw new IllegalArgumentException("An animation layer needs a state");
            for (String name : names) {
                if (!all.add(name)) throw new IllegalArgumentException("Two animation states are named " + name);
            }
            for (AnimationLayer.Transition way : layer.transitions()) {
                if (!names.contains(way.to())
                        || !(names.contains(way.from()) || way.from().equals(AnimationLayer.ANY))) {
                    throw new IllegalArgumentException("No transition can lead from " + way.from() + " to " + way.to()
                            + " in a layer of " + names);
                }
            }
        }
    }

    /** Returns a graph of layers, the lowest first. */
    public static AnimationGraph of(AnimationLayer... layers) {
        return new AnimationGraph(List.of(layers), "", false);
    }

    /** Returns this graph with a node's travel, and perhaps its turning, taken out of the pose and given to the entity. */
    public AnimationGraph rootMotion(String node, boolean turns) {
        return new AnimationGraph(layers, node, turns);
    }
}
