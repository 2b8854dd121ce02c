package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Bounds;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Materials;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.ModelData;
import dev.basalt.asset.Sampler;
import dev.basalt.asset.TextureBinding;
import dev.basalt.asset.TextureData;
import dev.basalt.graphics.AntiAliasing;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.MorphWeights;
import dev.basalt.graphics.Sun;
import dev.basalt.math.Maths;
import dev.basalt.model.Model;
import dev.basalt.model.Skin;
import dev.basalt.model.SkinView;
import dev.basalt.transform.Transform;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeformationTest extends StudioTest {
    private static final float[] NOTHING = {};
    private static final float[] STRIP = {
        -0.1f, 0, 0, 0.1f, 0, 0, -0.1f, 0.4f, 0, 0.1f, 0.4f, 0, -0.1f, 0.8f, 0, 0.1f, 0.8f, 0
    };

    private static MeshData.Builder strip(float[] positions) {
        return MeshData.builder(positions)
                .indices(0, 1, 2, 2, 1, 3, 2, 3, 4, 4, 3, 5)
                .smoothNormals();
    }

    private static ModelData.Node node(String name, float y, List<Integer> children, int mesh, List<Float> weights) {
        var pose = new ModelData.Pose(new Vector3f(0, y, 0), new Quaternionf(), new Vector3f(1));
        return new ModelData.Node(name, pose, children, mesh, mesh, weights, List.of(), List.of(), null, null);
    }

    /** An arm of two joints and two primitives. Its morph target widens the tip, and its elbow is shared evenly. */
    private long arm(Asset<Material> material) {
        MeshData mesh = strip(STRIP)
                .skin(
                        4,
                        new int[] {0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0},
                        new float[] {1, 0, 0, 0, 1, 0, 0, 0, 0.5f, 0.5f, 0, 0, 0.5f, 0.5f, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0
                        })
                .morphTarget(
                        new float[] {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -0.2f, 0, 0, 0.2f, 0, 0}, NOTHING, NOTHING)
                .build();
        var primitive = new ModelData.Primitive(add(mesh), material, Map.of());
        return world.spawn(Model.of(add(new ModelData(
                List.of(
                        node("Skin", 7, List.of(), 0, List.of(0f)),
                        node("Shoulder", 0, List.of(2), -1, List.of()),
                        node("Elbow", 0.4f, List.of(), -1, List.of())),
                List.of(new ModelData.Scene("", List.of(0, 1), Bounds.ZERO)),
                0,
                List.of(new ModelData.Mesh("", List.of(primitive, primitive), List.of())),
                List.of(),
                List.of(new ModelData.Skin(
                        "", List.of(1, 2), List.of(new Matrix4f(), new Matrix4f().translation(0, -0.4f, 0)))),
                List.of(),
                List.of(),
                List.of()))));
    }

    @ParameterizedTest
    @ValueSource(floats = {1, -1})
    void aPosedModelCoversWhatTheSameSumsInJavaDo(float mirror) {
        long arm = arm(Materials.UNLIT);
        shoot().shows(32, 10, Color.WHITE);

        world.insert(arm, placed(0.2f, -0.3f, 0, mirror, 1, 1));
        world.insert(Model.node(world, arm, "Elbow"), Transform.at(0, 0.4f, 0).rotated(0, 0, 1, 1.2f));
        world.get(Model.node(world, arm, "Skin"), MorphWeights.class).set(0, 0.75f);
        app.tick();
        Picture posed = shoot();

        Matrix4f elbow = new Matrix4f().translation(0, 0.4f, 0).rotateZ(1.2f).translate(0, -0.4f, 0);
        float[] expected = new float[STRIP.length];
        for (int vertex = 0; vertex < 6; vertex++) {
            Vector3f rest = new Vector3f(STRIP[3 * vertex] * (vertex < 4 ? 1 : 2.5f), STRIP[3 * vertex + 1], 0);
            rest.lerp(elbow.transformPosition(rest, new Vector3f()), (vertex >> 1) / 2f);
            for (int axis = 0; axis < 3; axis++) expected[3 * vertex + axis] = rest.get(axis);
        }
        world.despawn(arm);
        world.spawn(
                placed(0.2f, -0.3f, 0, mirror, 1, 1),
                Mesh.of(add(strip(expected).build()), Materials.UNLIT));
        assertThat(posed.count(Color.WHITE)).isGreaterThan(100);
        assertThat(posed.pixels()).isEqualTo(shoot().pixels());
    }

    @Test
    void normalsTurnWithTheJointsAndCullingFollowsThem() {
        world.spawn(Transform.at(1, 0, 1).lookingAt(0, 0, 0), new Sun(Color.WHITE, 2));
        long arm = arm(Materials.DEFAULT);
        world.insert(arm, Transform.at(50, 0, 0));
        app.tick();
        shoot();
        assertThat(stats.drawn()).isZero();
        Transform turned = Transform.at(0, 0, 0).rotated(0, 1, 0, 0.7f);
        world.insert(Model.node(world, arm, "Shoulder"), Transform.at(-50, 0, 0).rotated(0, 1, 0, 0.7f));
        app.tick();
        int lit = shoot().rgb(32, 20);

        world.despawn(arm);
        world.spawn(turned, Mesh.of(add(strip(STRIP).build())));
        shoot().shows(32, 20, Color.srgb(lit));
        assertThat(lit & 0xff).isGreaterThan(150);
    }

    @Test
    void morphWeightsMoveAPlainMeshOutOfItsOwnBox() {
        float[] far = STRIP.clone();
        float[] back = new float[STRIP.length];
        for (int i = 0; i < far.length; i += 3) {
            far[i] += 30;
            back[i] = -15;
        }
        MeshData mesh = strip(far)
                .morphTarget(NOTHING, NOTHING, NOTHING)
                .morphTarget(back, NOTHING, NOTHING)
                .build();
        long entity = world.spawn(new Transform(), Mesh.of(add(mesh), Materials.UNLIT));
        shoot().shows(32, 20, BACKGROUND);
        world.insert(entity, MorphWeights.of(1, 2, 5));
        shoot().shows(32, 20, Color.WHITE);
        world.remove(entity, MorphWeights.class);
        shoot().shows(32, 20, BACKGROUND);
    }

    @Test
    void aShadowFollowsThePose() {
        settings.set(Feature.SUN_SHADOWS, true).shadowDistance(8);
        // The sun stands at 45 degrees, so the shadow lies half a metre to the left.
        world.spawn(Transform.at(1, 0, 1).lookingAt(0, 0, 0), new Sun(Color.WHITE, 2));
        world.spawn(placed(0, 0, -0.5f, 2, 2, 1), Mesh.of(Meshes.QUAD));
        long arm = arm(Materials.DEFAULT);
        assertThat(shoot().shows(16, 11, Color.BLACK).rgb(8, 19)).isNotZero();
        world.insert(Model.node(world, arm, "Elbow"), Transform.at(0, 0.4f, 0).rotated(0, 0, 1, Maths.HALF_PI));
        app.tick();
        assertThat(shoot().shows(6, 19, Color.BLACK).rgb(16, 11)).isNotZero();
    }

    @Test
    void motionVectorsFollowTheLastFramesPose() {
        settings.antiAliasing(AntiAliasing.TAA);
        TextureData stripes = TextureData.of(16, 16, (x, y) -> Color.WHITE.times(x / 2 % 2 == 0 ? 0.2f : 0));
        Material material = Material.builder()
                .unlit(true)
                .texture(
                        Material.Slot.BASE_COLOR,
                        TextureBinding.of(add(stripes))
                                .sampler(Sampler.PIXELATED)
                                .tiled(4, 4))
                .build();
        float[] pixelToTheRight = new float[12];
        for (int i = 0; i < 12; i += 3) pixelToTheRight[i] = 1f / SIZE;
        MeshData sheet = assets.load(Meshes.QUAD).toBuilder()
                .morphTarget(pixelToTheRight, NOTHING, NOTHING)
                .build();
        long entity = world.spawn(placed(0, 0, 0, 2, 2, 2), Mesh.of(add(sheet), add(material)), new MorphWeights());
        // It moves for twelve frames and then stops. With no vectors, or stale ones, stripes of two pixels blur to
        // grey.
        for (int frame = 0; frame < 18; frame++) {
            world.insert(entity, MorphWeights.of(Math.min(frame, 12)));
            Picture picture = shoot();
            if (frame < 12) continue;
            assertThat(Pixels.at(picture, 32, 32).g()
                            - Pixels.at(picture, 34, 32).g())
                    .isGreaterThan(0.12f);
        }
    }

    @Test
    void aSkinWithNoModelIsDrawnAsItWasBound() {
        long arm = arm(Materials.UNLIT);
        Mesh mesh = world.get(world.query(SkinView.class).first(), Mesh.class);
        world.spawn(new Transform(), mesh, new Skin(arm, 0));
        world.insert(arm, Transform.at(0.5f, 0, 0));
        app.tick();
        shoot().shows(48, 20, Color.WHITE).shows(32, 20, BACKGROUND);
        world.despawn(arm);
        shoot().shows(48, 20, BACKGROUND).shows(32, 20, Color.WHITE);
    }
}
