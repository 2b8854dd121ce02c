package dev.basalt.graphics.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.basalt.app.App;
import dev.basalt.app.FrameTime;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Bounds;
import dev.basalt.asset.Color;
import dev.basalt.asset.Materials;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.camera.Camera;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.graphics.DebugLines;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.Sun;
import dev.basalt.graphics.spi.DrawBatch;
import dev.basalt.graphics.spi.DrawList;
import dev.basalt.graphics.spi.LineBuffer;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import dev.basalt.transform.WorldTransformView;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Culling, batching, the sun and debug lines, none of which needs a device. */
class DrawListTest {
    private static final long HALF_A_TICK = 1_000_000_000L / 120 + 1;

    private App app;
    private World world;
    private AssetManager assets;
    private DrawList list;

    @BeforeEach
    void start() {
        start(2);
    }

    private void start(int threads) {
        app = App.start(
                unused -> {},
                LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(threads).validate(true));
        GraphicsPlugin graphics = new GraphicsPlugin();
        graphics.fillDrawList(app);
        app.add(Stage.INPUT, "BeginTickLines", unused -> graphics.beforeTick(app));
        world = app.world();
        assets = world.resource(AssetManager.class);
        list = world.resource(DrawList.class);
        world.spawn(
                Transform.at(1, 2, 3).lookingAt(5, 0, -9),
                Camera.perspective(0.9f).range(1, 25));
    }

    @AfterEach
    void stop() {
        app.close();
    }

    /** Scatters meshes that are turned, unevenly scaled, mirrored, sheared by a parent, off-centre and local. */
    private List<Long> scatter(int count) {
        Random random = new Random(7);
        List<Asset<MeshData>> meshes = List.of(
                Meshes.CUBE,
                Meshes.PLANE,
                assets.add(
                        "far off centre",
                        MeshData.builder(4, 0, 0, 5, 0, 1, 4, 2, 0).build()));
        List<Long> entities = new ArrayList<>();
        long shearer = world.spawn(Transform.at(0, 0, 0).scaled(1.5f, 0.4f, 1));
        for (int i = 0; i < count; i++) {
            Transform place = Transform.at(spread(random, 30), spread(random, 15), spread(random, 30))
                    .rotated(spread(random, 1), 1, spread(random, 1), spread(random, 3))
                    .scaled(spread(random, 3), spread(random, 1), spread(random, 2));
            // The tint carries the index, by which an instance is traced back to its entity.
            Mesh mesh = Mesh.of(
                            meshes.get(random.nextInt(3)), random.nextBoolean() ? Materials.DEFAULT : Materials.UNLIT)
                    .tint(new Color(i, 0, 0, i % 10 == 0 ? 0.5f : 1));
            entities.add(
                    switch (i % 7) {
                        case 0 -> world.spawn(place, mesh, new Parent(shearer));
                        case 1 -> world.spawn(place, mesh, new Local());
                        default -> world.spawn(place, mesh);
                    });
        }
        return entities;
    }

    private static float spread(Random random, float reach) {
        return (2 * random.nextFloat() - 1) * reach;
    }

    @Test
    void agreesWithBruteForceBetweenTwoTicks() {
        List<Long> entities = scatter(12_000);
        app.add(Stage.UPDATE, "Stir", current -> {
            for (TransformMut place :
                    current.query(TransformMut.class).with(Mesh.class).without(Local.class)) {
                place.set(place.get().rotated(0, 1, 0, 0.8f));
                place.positionX(place.positionX() + 2);
            }
        });
        // The first frame meets every mesh for the first time, and so takes another path.
        for (int frame = 0; frame < 4; frame++) {
            app.advance(HALF_A_TICK);
            assertMatchesBruteForce(entities, world.resource(FrameTime.class).alpha());
        }
    }

    private void assertMatchesBruteForce(List<Long> entities, float alpha) {
        Map<Integer, Integer> instanceOf = new HashMap<>();
        for (int b = 0; b < list.batchCount(); b++) {
            DrawBatch batch = list.batch(b);
            for (int i = batch.first(); i < batch.first() + batch.count(); i++) {
                int index = (int) list.instances()[i * Instances.FLOATS + Instances.TINT];
                Mesh mesh = world.get(entities.get(index), Mesh.class);
                assertThat(instanceOf.put(index, i)).isNull();
                assertThat(List.of(batch.mesh(), batch.material(), batch.mirrored(), batch.blended()))
                        .isEqualTo(List.of(
                                mesh.data(),
                                assets.load(mesh.material()),
                                matrix(i).determinant() < 0,
                                mesh.tint().a() < 1));
            }
        }
        Query<WorldTransformView> places = world.query(WorldTransformView.class);
        for (int index = 0; index < entities.size(); index++) {
            Matrix4x3f place = places.get(entities.get(index)).getInterpolated(alpha, new Matrix4x3f());
            float margin = margin(
                    place,
                    assets.load(world.get(entities.get(index), Mesh.class).data())
                            .bounds());
            Integer instance = instanceOf.get(index);
            if (Math.abs(margin) > 1e-3f) {
                assertThat(instance != null).as("entity %d", index).isEqualTo(margin > 0);
            }
            if (instance != null) {
                assertThat(matrix(instance).equals(place, 1e-4f))
                        .as("matrix %d", index)
                        .isTrue();
            }
        }
        assertThat(list.meshCount()).isEqualTo(entities.size());
        assertThat(list.instanceCount()).isEqualTo(instanceOf.size()).isBetween(500, 5000);
    }

    /** Negative if all eight corners, in clip space, lie beyond one of its faces. */
    private float margin(Matrix4x3f place, Bounds box) {
        float[] best = new float[6];
        Arrays.fill(best, Float.NEGATIVE_INFINITY);
        for (int corner = 0; corner < 8; corner++) {
            Vector4f p = new Vector4f(
                            (corner & 1) == 0 ? box.minX() : box.maxX(),
                            (corner & 2) == 0 ? box.minY() : box.maxY(),
                            (corner & 4) == 0 ? box.minZ() : box.maxZ(),
                            1)
                    .mul(place)
                    .mul(world.resource(ActiveCamera.class).viewProjection());
            float[] inside = {p.w + p.x, p.w - p.x, p.w + p.y, p.w - p.y, p.z, p.w - p.z};
            for (int face = 0; face < 6; face++) best[face] = Math.max(best[face], inside[face]);
        }
        Arrays.sort(best);
        return best[0];
    }

    private Matrix4x3f matrix(int instance) {
        Matrix4x3f matrix = new Matrix4x3f();
        for (int row = 0; row < 3; row++) {
            int at = instance * Instances.FLOATS + 4 * row;
            matrix.setRow(row, new Vector4f(Arrays.copyOfRange(list.instances(), at, at + 4)));
        }
        return matrix;
    }

    @Test
    void opaqueInstancesMakeOneBatchForEachLookAndBlendedOnesRunFromFarToNear() {
        scatter(3000);
        app.frame();

        List<DrawBatch> batches =
                IntStream.range(0, list.batchCount()).mapToObj(list::batch).toList();
        assertThat(batches.subList(0, 12))
                .as("3 meshes, 2 materials, 2 windings")
                .noneMatch(DrawBatch::blended);
        assertThat(batches.subList(12, batches.size())).isNotEmpty().allMatch(DrawBatch::blended);
        List<Float> nearness = new ArrayList<>();
        for (DrawBatch batch : batches.subList(12, batches.size())) {
            for (int i = batch.first(); i < batch.first() + batch.count(); i++) {
                Vector3f center = matrix(i)
                        .transformPosition(assets.load(batch.mesh()).bounds().center());
                nearness.add(world.resource(ActiveCamera.class).view().transformPosition(center).z);
            }
        }
        assertThat(nearness).isSorted();
    }

    @Test
    void theListIsTheSameWithAnyNumberOfThreads() {
        List<float[]> results = new ArrayList<>();
        for (int threads : new int[] {1, 4}) {
            stop();
            start(threads);
            scatter(30_000);
            app.frame();
            app.frame();
            results.add(Arrays.copyOf(list.instances(), list.instanceCount() * Instances.FLOATS));
        }
        assertThat(results.get(0)).isNotEmpty().isEqualTo(results.get(1));
    }

    @Test
    void aFrameMakesNoGarbageForEachEntity() {
        stop();
        start(1);
        scatter(30_000);
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // Buffers grow in the first frames, and pass from range to range.
        long least = Long.MAX_VALUE;
        for (int frame = 0; frame < 20; frame++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            app.frame();
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(least).as("the smallest object has 16 bytes").isLessThan(4L * list.instanceCount());
    }

    @Test
    void skipsWhatIsDisabledOrHasNoMeshOrNoPlace() {
        Transform inView = Transform.at(5, 0, -9);
        world.setEnabled(world.spawn(inView, new Mesh()), false);
        world.spawn(inView, new Mesh(null, Materials.DEFAULT, Color.WHITE));
        world.spawn(inView, new Mesh(Meshes.CUBE, null, Color.WHITE));
        long lost = world.spawn(inView, new Mesh());
        world.query(TransformMut.class).get(lost).positionX(Float.NaN);
        app.tick();

        for (int frame = 0; frame < 2; frame++) {
            app.frame();
            assertThat(list.instanceCount()).isOne();
            assertThat(list.batch(0).material()).isSameAs(assets.load(Materials.DEFAULT));
        }
    }

    @Test
    void theBrightestSunReplacesTheDefaultOne() {
        app.frame();
        assertThat(list.sunlight().x).isEqualTo(new Sun().intensity());

        world.resource(Environment.class).defaultSun(false);
        app.frame();
        assertThat(list.sunlight()).isEqualTo(new Vector3f());

        world.spawn(Transform.at(0, 0, 0), new Sun(Color.WHITE, 1));
        world.spawn(Transform.at(3, 4, 0).lookingAt(0, 0, 0).scaled(2), new Sun(Color.RED, 5));
        app.frame();
        assertThat(list.sunlight()).isEqualTo(new Vector3f(5, 0, 0));
        assertThat(list.toSun().distance(0.6f, 0.8f, 0)).isLessThan(1e-5f);
    }

    @Test
    void aTicksLinesLastUntilTheNextTickAndAFramesForOneFrame() {
        DebugLines lines = world.resource(DebugLines.class);
        app.add(Stage.UPDATE, "InTick", unused -> lines.box(new Vector3f(), new Vector3f(1), Color.RED));
        app.add(Stage.FRAME_UPDATE, "InFrame", unused -> lines.line(0, 0, 0, 1, 1, 1, Color.BLUE));

        app.tick();
        app.tick();
        for (int frame = 0; frame < 3; frame++) {
            app.frame();
            assertThat(list.lines().vertexCount()).isEqualTo(2 * (12 + 1));
        }
    }

    @Test
    void shapesLieWhereTheyAreAskedFor() {
        DebugLines lines = world.resource(DebugLines.class);
        Vector3f center = new Vector3f(1, 2, 3);

        lines.sphere(center, 2, Color.RED);
        assertThat(drawnPoints()).hasSizeGreaterThan(90).allMatch(p -> Math.abs(p.distance(center) - 2) < 1e-4f);

        lines.circle(center, new Vector3f(5, 5, 0), 1, Color.RED);
        assertThat(drawnPoints()).isNotEmpty().allMatch(p -> Math.abs(p.x + p.y - 3) < 1e-4f);

        lines.box(new Vector3f(), center, Color.RED);
        assertThat(new HashSet<>(drawnPoints())).hasSize(8).contains(new Vector3f(), center);

        lines.arrow(new Vector3f(), center, Color.RED);
        assertThat(drawnPoints()).hasSize(10).allMatch(p -> p.length() <= center.length());

        lines.grid(center, 4, 0.5f, Color.RED);
        assertThat(drawnPoints()).hasSize(20).contains(new Vector3f(0, 2, 2), new Vector3f(2, 2, 4));

        lines.axes(new Matrix4x3f().translation(center), 2);
        lines.arrow(center, new Vector3f(Float.NaN), Color.RED);
        assertThat(drawnPoints()).hasSize(6).contains(new Vector3f(3, 2, 3), new Vector3f(1, 2, 5));
    }

    private List<Vector3f> drawnPoints() {
        app.frame();
        float[] floats = list.lines().vertices();
        return IntStream.range(0, list.lines().vertexCount())
                .map(vertex -> vertex * LineBuffer.VERTEX_FLOATS)
                .mapToObj(at -> new Vector3f(floats[at], floats[at + 1], floats[at + 2]))
                .toList();
    }
}
