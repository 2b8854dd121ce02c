package dev.basalt.animation;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.AnimationClip;
import dev.basalt.asset.AnimationClip.Channel;
import dev.basalt.asset.AnimationClip.Interpolation;
import dev.basalt.asset.AnimationClip.Property;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Bounds;
import dev.basalt.asset.ModelData;
import dev.basalt.ecs.World;
import dev.basalt.model.Model;
import dev.basalt.transform.Transform;
import dev.basalt.transform.WorldTransform;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.AfterEach;

/** A headless app, and models for it that are a chain of nodes, each a metre above the last. */
abstract class Puppets {
    static final List<String> NODES = List.of("hips", "spine", "chest", "head");

    final App app = App.start(
            unused -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1));
    final World world = app.world();
    final AssetManager assets = world.resource(AssetManager.class);

    static Channel linear(int node, Property property, float seconds, float... values) {
        return new Channel(node, property, Interpolation.LINEAR, new float[] {0, seconds}, values);
    }

    /** Moves a node along X from one place to another. */
    static Channel slide(int node, float seconds, float from, float to) {
        return linear(node, Property.POSITION, seconds, from, 1, 0, to, 1, 0);
    }

    static Channel turn(int node, float seconds, Quaternionfc from, Quaternionfc to) {
        return linear(
                node,
                Property.ROTATION,
                seconds,
                from.x(),
                from.y(),
                from.z(),
                from.w(),
                to.x(),
                to.y(),
                to.z(),
                to.w());
    }

    static AnimationClip clip(String name, Channel... channels) {
        return new AnimationClip(name, List.of(channels));
    }

    Asset<ModelData> model(AnimationClip... clips) {
        return model("puppet", NODES, clips);
    }

    Asset<ModelData> model(String path, List<String> names, AnimationClip... clips) {
        List<ModelData.Node> nodes = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            boolean last = i == names.size() - 1;
            ModelData.Pose pose = new ModelData.Pose(new Vector3f(0, 1, 0), new Quaternionf(), new Vector3f(1));
            nodes.add(new ModelData.Node(
                    names.get(i),
                    pose,
                    last ? List.of() : List.of(i + 1),
                    ModelData.NONE,
                    ModelData.NONE,
                    last ? List.of(0f, 0f) : List.of(),
                    List.of(),
                    List.of(),
                    null,
                    null));
        }
        ModelData.Scene scene = new ModelData.Scene("", List.of(0), new Bounds(0, 0, 0, 1, 4, 1));
        return assets.add(
                path,
                new ModelData(
                        nodes,
                        List.of(scene),
                        0,
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of(clips),
                        List.of(),
                        List.of()));
    }

    long spawn(Asset<ModelData> model, AnimationGraph graph) {
        return world.spawn(Model.of(model), Animator.of(assets.add("graph", graph)));
    }

    Transform node(long model, String name) {
        return world.get(Model.node(world, model, name), Transform.class);
    }

    Vector3fc place(long entity) {
        return world.get(entity, WorldTransform.class).position();
    }

    Animator animator(long entity) {
        return world.get(entity, Animator.class);
    }

    void ticks(int count) {
        for (int i = 0; i < count; i++) app.tick();
    }

    @AfterEach
    void stop() {
        app.close();
    }
}
