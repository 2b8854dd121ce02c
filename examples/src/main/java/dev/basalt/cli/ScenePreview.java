package dev.basalt.cli;

import dev.basalt.app.App;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Bounds;
import dev.basalt.asset.MeshData;
import dev.basalt.camera.Camera;
import dev.basalt.camera.CameraView;
import dev.basalt.camera.Framing;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.MeshView;
import dev.basalt.math.Maths;
import dev.basalt.scene.SceneData;
import dev.basalt.scene.Scenes;
import dev.basalt.transform.WorldTransform;
import dev.basalt.transform.WorldTransformView;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** Shows a scene through its own camera, or else from one that orbits it, and enters it again when its files change. */
final class ScenePreview {
    private final Asset<SceneData> scene;
    private int version;

    ScenePreview(Asset<SceneData> scene) {
        this.scene = scene;
    }

    void setup(App app) {
        World world = app.world();
        AssetManager assets = world.resource(AssetManager.class);
        Scenes scenes = world.resource(Scenes.class);
        scenes.switchTo(scene);
        version = assets.version(scene);
        app.add(Stage.FRAME_UPDATE, "follow the file", unused -> {
            if (version == assets.version(scene)) return;
            version = assets.version(scene);
            scenes.switchTo(scene);
        });
        if (world.query(CameraView.class).count() > 0) return;
        Bounds box = bounds(world, assets);
        Framing framing = Framing.box(
                        new Vector3f(box.minX(), box.minY(), box.minZ()),
                        new Vector3f(box.maxX(), box.maxY(), box.maxZ()))
                .angles(Maths.radians(25), Maths.radians(-20))
                .margin(0);
        float aspect = (float) app.options().width() / app.options().height();
        world.spawn(framing.fit(Camera.perspective(Maths.radians(35)), aspect).orbit());
        if (box.radius() > 0) world.resource(GraphicsSettings.class).shadowDistance(12 * box.radius());
    }

    private static Bounds bounds(World world, AssetManager assets) {
        List<Bounds> boxes = new ArrayList<>();
        // A mesh that the game would make in code is missing here, and counts as the stand-in that is drawn.
        for (MeshView mesh : world.query(MeshView.class)) {
            if (mesh.data() != null) assets.prefetch(mesh.data());
        }
        assets.finishLoading();
        for (MeshView mesh : world.query(MeshView.class).with(WorldTransform.class)) {
            MeshData data = mesh.data() == null ? null : assets.get(mesh.data());
            Matrix4x3f place =
                    world.query(WorldTransformView.class).get(mesh.entity()).getMatrix(new Matrix4x3f());
            if (data != null && place.isFinite()) boxes.add(data.bounds().transformed(new Matrix4f(place)));
        }
        return boxes.stream().reduce(Bounds::union).orElse(Bounds.ZERO);
    }
}
