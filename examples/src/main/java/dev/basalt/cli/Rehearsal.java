package dev.basalt.cli;

import dev.basalt.animation.Animator;
import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Time;
import dev.basalt.asset.AnimationClip;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Bounds;
import dev.basalt.asset.ModelData;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.formats.LocalFile;
import dev.basalt.model.Model;
import dev.basalt.model.ModelNodeView;
import dev.basalt.transform.WorldTransformView;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;

/** Plays a clip through unseen, to find the room that it needs. */
final class Rehearsal {
    private static final int POSES = 48;

    private Rehearsal() {}

    /** Returns a box around the model at rest and in every pose. Skins count by their joints, and morphs not at all. */
    static Bounds bounds(String file, String animation) {
        try (App app = App.start(
                unused -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1))) {
            World world = app.world();
            AssetManager assets = world.resource(AssetManager.class);
            Asset<ModelData> model = Asset.model(LocalFile.mount(assets, file));
            ModelData data = assets.require(model);
            long entity = world.spawn(Model.of(model), Animator.playing(animation));
            float longest = (float) data.animations().stream()
                    .mapToDouble(AnimationClip::duration)
                    .max()
                    .orElse(0);
            world.get(entity, Animator.class)
                    .speed(Math.min(
                            1000, longest / POSES / world.resource(Time.class).dt()));
            Set<Integer> joints = data.skins().stream()
                    .flatMap(skin -> skin.joints().stream())
                    .collect(Collectors.toSet());
            Query<WorldTransformView> places = world.query(WorldTransformView.class);
            Bounds all = data.bounds();
            for (int pose = 0; pose < POSES; pose++) {
                app.tick();
                for (ModelNodeView shown : world.query(ModelNodeView.class)) {
                    Matrix4f place =
                            new Matrix4f().set(places.get(shown.entity()).getMatrix(new Matrix4x3f()));
                    if (joints.contains(shown.index())) all = all.union(Bounds.ZERO.transformed(place));
                    ModelData.Node node = data.nodes().get(shown.index());
                    if (node.mesh() == ModelData.NONE || node.skin() != ModelData.NONE) continue;
                    for (ModelData.Primitive part :
                            data.meshes().get(node.mesh()).primitives()) {
                        all = all.union(assets.require(part.geometry()).bounds().transformed(place));
                    }
                }
            }
            return all;
        }
    }
}
