package dev.basalt.animation.internal;

import dev.basalt.animation.AnimationGraph;
import dev.basalt.animation.AnimationLayer;
import dev.basalt.animation.Blend;
import dev.basalt.animation.Clip;
import dev.basalt.app.BasaltException;
import dev.basalt.asset.AnimationClip;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.ModelData;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A graph bound to a model, which all the entities with both share. Binding checks every name. */
public final class Rig {
    public final Skeleton skeleton;
    public final List<Layer> layers = new ArrayList<>();
    /** The nodes that any clip moves. The others are left to the game. */
    public final int[] moved;

    /** Those of the moved nodes that a clip scales, and those with morph weights. */
    public final int[] scaled, morphed;

    public final @Nullable RootTravel root;

    private final Map<String, State> states = new LinkedHashMap<>();
    private final String file;

    /** A layer, the moved nodes within its mask, and the places in a pose of their scales and morph weights that change. */
    public record Layer(AnimationLayer spec, int[] nodes, int[] extras) {}

    /** A state as a blend, of which a lone clip is the simplest. */
    public record State(int layer, Blend blend, BoundClip[] clips, boolean loops) {}

    public Rig(Asset<ModelData> model, @Nullable AnimationGraph given, AssetManager assets) {
        file = model.path();
        skeleton = new Skeleton(assets.require(model), file);
        AnimationGraph graph = given != null ? given : everyClip();
        for (int layer = 0; layer < graph.layers().size(); layer++) {
            for (AnimationLayer.State state : graph.layers().get(layer).states()) {
                Blend blend =
                        state.motion() instanceof Clip clip ? Blend.along("").at(0, clip) : (Blend) state.motion();
                BoundClip[] clips = blend.points().stream()
                        .map(point -> bind(point.clip(), assets))
                        .toArray(BoundClip[]::new);
                states.put(
                        state.name(),
                        new State(
                                layer,
                                blend,
                                clips,
                                blend.points().stream()
                                        .allMatch(point -> point.clip().loops())));
            }
        }
        moved = nodesIn(clip -> clip.moves);
        scaled = nodesIn(clip -> clip.scales);
        morphed = IntStream.of(moved)
                .filter(node -> skeleton.morphs[node] < skeleton.morphs[node + 1])
                .toArray();
        for (AnimationLayer layer : graph.layers()) {
            List<Integer> tops = layer.mask().stream().map(skeleton::require).toList();
            IntPredicate within =
                    node -> tops.isEmpty() || tops.stream().anyMatch(top -> skeleton.isAtOrBelow(node, top));
            int[] nodes = IntStream.of(moved).filter(within).toArray();
            layers.add(new Layer(
                    layer,
                    nodes,
                    IntStream.concat(
                                    IntStream.of(scaled)
                                            .filter(within)
                                            .map(node -> node * Skeleton.STRIDE + Skeleton.SCALE)
                                            .flatMap(at -> IntStream.range(at, at + 3)),
                                    IntStream.of(morphed)
                                            .filter(within)
                                            .flatMap(node ->
                                                    IntStream.range(skeleton.morphs[node], skeleton.morphs[node + 1])))
                            .toArray()));
        }
        root = graph.rootNode().isEmpty() ? null : new RootTravel(skeleton, graph.rootNode(), graph.rootTurns());
        for (int i = 0; given == null && i < skeleton.model.animations().size(); i++) {
            states.putIfAbsent(
                    Integer.toString(i),
                    require(graph.layers().get(0).states().get(i).name()));
        }
    }

    private int[] nodesIn(Function<BoundClip, boolean[]> flags) {
        return IntStream.range(0, skeleton.nodes)
                .filter(node -> states.values().stream()
                        .flatMap(state -> Stream.of(state.clips))
                        .anyMatch(clip -> flags.apply(clip)[node]))
                .toArray();
    }

    public @Nullable State find(String name) {
        return states.get(name);
    }

    public State require(String name) {
        State state = states.get(name);
        if (state != null) return state;
        throw new BasaltException(
                file + ": its animator has nothing called '" + name + "' to play, only " + states.keySet());
    }

    /** A clip with no name of its own goes by its index. */
    private AnimationGraph everyClip() {
        List<AnimationLayer.State> all = new ArrayList<>();
        List<String> names = clipNames(skeleton.model);
        if (names.isEmpty()) throw new BasaltException(file + ": has no animation");
        for (int i = 0; i < names.size(); i++) {
            String name =
                    names.get(i).isEmpty() || names.indexOf(names.get(i)) < i ? Integer.toString(i) : names.get(i);
            all.add(new AnimationLayer.State(name, Clip.of(name)));
        }
        return AnimationGraph.of(new AnimationLayer(all, List.of(), List.of(), "", false));
    }

    private BoundClip bind(Clip clip, AssetManager assets) {
        ModelData source = clip.file() == null ? skeleton.model : assets.require(clip.file());
        String where = clip.file() == null ? file : clip.file().path();
        List<String> names = clipNames(source);
        int index = names.indexOf(clip.name());
        if (index < 0 && clip.name().matches("\\d{1,9}")) index = Integer.parseInt(clip.name());
        if (index < 0 || index >= names.size()) {
            throw new BasaltException(where + ": has no animation called '" + clip.name() + "', only " + names);
        }
        BoundClip bound = new BoundClip(source.animations().get(index), source, skeleton);
        for (Clip.Mark mark : clip.marks()) {
            if (!(mark.seconds() >= 0 && mark.seconds() <= bound.duration)) {
                throw new BasaltException(where + ": the event " + mark.name() + " is at " + mark.seconds() + " s, but "
                        + clip.name() + " lasts " + bound.duration + " s");
            }
        }
        return bound;
    }

    private static List<String> clipNames(ModelData model) {
        return model.animations().stream().map(AnimationClip::name).toList();
    }
}
