package dev.basalt.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Bounds;
import dev.basalt.asset.Color;
import dev.basalt.asset.Materials;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.ModelData;
import dev.basalt.camera.Camera;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.MeshView;
import dev.basalt.graphics.Sun;
import dev.basalt.transform.Hierarchy;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.WorldTransformView;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ModelTest {
    private static final Asset<ModelData> ROBOT = Asset.model("robot");

    @AutoClose
    final App app = start(1);

    private final World world = app.world();

    static final class Factory {
        @Run
        void build(Commands commands) {
            commands.spawn(Model.of(ROBOT));
            commands.spawn(Transform.at(1, 0, 0));
        }
    }

    private static App start(int threads) {
        return App.start(
                app -> app.world().resource(AssetManager.class).add("robot", robot("Hand")),
                LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(threads));
    }

    /** A mirrored body of one primitive, under which is a hand of two primitives in three instances. */
    private static ModelData robot(String handName) {
        var cube = new ModelData.Primitive(Meshes.CUBE, Materials.DEFAULT, Map.of(0, Materials.UNLIT));
        var camera = new ModelData.Camera("", false, 1, 0, 0.5f, Float.POSITIVE_INFINITY);
        var light = new ModelData.Light("", ModelData.Light.Kind.DIRECTIONAL, Color.RED, 2, 1, 0, 0);
        var instances = List.of(pose(0, 1), pose(1, 1), pose(2, 1));
        return new ModelData(
                List.of(
                        new ModelData.Node(
                                "Body",
                                pose(10, -1),
                                List.of(1),
                                0,
                                -1,
                                List.of(),
                                List.of(),
                                List.of(Meshes.CONE),
                                camera,
                                light),
                        new ModelData.Node(
                                handName, pose(2, 1), List.of(), 1, -1, List.of(), instances, List.of(), null, null)),
                List.of(
                        new ModelData.Scene("", List.of(), Bounds.ZERO),
                        new ModelData.Scene("", List.of(0), Bounds.ZERO)),
                1,
                List.of(
                        new ModelData.Mesh("", List.of(cube), List.of()),
                        new ModelData.Mesh("", List.of(cube, cube), List.of())),
                List.of(),
                List.of(),
                List.of(),
                List.of("Glowing"),
                List.of());
    }

    private static ModelData.Pose pose(float x, float scaleX) {
        return new ModelData.Pose(new Vector3f(x, 0, 0), new Quaternionf(), new Vector3f(scaleX, 1, 1));
    }

    @Test
    void aModelSpawnsAsAHierarchyOfNamedEntitiesAndKeepsItsMirroring() {
        long robot = world.spawn(Transform.at(0, 5, 0), Model.of(ROBOT));
        long hand = Model.node(world, robot, "Hand");
        assertThat(world.get(hand, Parent.class).id()).isEqualTo(world.named("Body"));
        assertThat(world.get(world.named("Body"), Mesh.class).data())
                .as("the rest pose")
                .isEqualTo(Meshes.CONE);
        assertThat(world.resource(Hierarchy.class).children(hand)).hasSize(6);
        app.tick();
        Matrix4x3f placed = world.query(WorldTransformView.class).get(hand).getInterpolated(1, new Matrix4x3f());
        assertThat(placed.getTranslation(new Vector3f())).isEqualTo(new Vector3f(8, 5, 0));
        assertThat(placed.determinant()).isEqualTo(-1);
        assertThatThrownBy(() -> Model.node(world, robot, "Foot")).hasMessageContainingAll("Foot", "[Body, Hand]");
    }

    @Test
    void insertingAnotherReplacesTheNodesAndLeavesOtherChildren() {
        long robot = world.spawn(Model.of(ROBOT));
        long hat = world.spawn(new Parent(robot));
        assertThat(world.has(world.named("Body"), Camera.class)).isFalse();
        world.insert(
                robot, Model.of(ROBOT).variant(0).tint(Color.RED).cameras(true).lights(true));
        long body = world.named("Body");
        assertThat(world.query(MeshView.class).count()).isEqualTo(7);
        assertThat(world.get(body, Mesh.class)).isEqualTo(new Mesh(Meshes.CONE, Materials.UNLIT, Color.RED));
        assertThat(world.get(body, Camera.class).near()).isEqualTo(0.5f);
        assertThat(world.get(body, Sun.class)).isEqualTo(new Sun(Color.RED, 2));
        world.insert(robot, Model.of(ROBOT).scene(0));
        assertThat(world.resource(Hierarchy.class).descendants(robot)).containsExactly(hat);
    }

    @Test
    void removingOrDespawningLeavesNothing() {
        world.remove(world.spawn(Model.of(ROBOT)), Model.class);
        world.despawn(world.spawn(Model.of(ROBOT)));
        assertThat(world.entityCount()).isEqualTo(1);
    }

    @Test
    void aBadModelLeavesTheWorldAsItWas() {
        long before = world.hash();
        assertThatThrownBy(() -> world.spawn(Model.of(Asset.model("lost.glb"))))
                .hasMessageContaining("lost.glb: no such file");
        assertThatThrownBy(() -> world.spawn(Model.of(ROBOT).variant(3))).hasMessageContaining("has no variant 3");
        assertThat(world.hash()).isEqualTo(before);
    }

    @Test
    void aLocalModelTouchesNoSimulatedState() {
        long before = world.hash();
        long robot = world.spawn(new Local(), Model.of(ROBOT));
        assertThat(Entities.isLocal(Model.node(world, robot, "Hand"))).isTrue();
        assertThat(world.hash()).isEqualTo(before);
    }

    @Test
    void modelsSpawnedInTicksGiveOneHashWithAnyThreadsAndAfterARestore() {
        try (App other = start(4)) {
            for (App each : List.of(app, other)) {
                each.add(Stage.UPDATE, new Factory());
                each.tick();
            }
            Snapshot snapshot = world.snapshot();
            app.tick();
            world.restore(snapshot);
            app.tick();
            other.tick();
            assertThat(world.entityCount()).isEqualTo(20);
            assertThat(world.hash()).isEqualTo(other.world().hash());
        }
    }

    @Test
    void aReloadRespawnsNodesOnlyIfTheyHaveChanged() {
        long robot = world.spawn(Model.of(ROBOT));
        long local = world.spawn(new Local(), Model.of(ROBOT));
        long hand = Model.node(world, robot, "Hand");
        world.resource(AssetManager.class).add("robot", robot("Hand"));
        app.frame();
        assertThat(world.isAlive(hand)).isTrue();
        world.resource(AssetManager.class).add("robot", robot("Claw"));
        app.frame();
        assertThat(world.isAlive(hand)).isFalse();
        assertThat(List.of(Model.node(world, robot, "Claw"), Model.node(world, local, "Claw")))
                .allMatch(world::isAlive);
    }
}
