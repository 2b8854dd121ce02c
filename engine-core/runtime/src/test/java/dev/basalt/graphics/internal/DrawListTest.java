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
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.graphics.DebugLines;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.MeshView;
import dev.basalt.graphics.Sun;
import dev.basalt.graphics.internal.shared.DrawList;
import dev.basalt.graphics.internal.shared.Instances;
import dev.basalt.graphics.internal.shared.LineBuffer;
import dev.basalt.graphics.internal.shared.Look;
import dev.basalt.graphics.internal.shared.RestingInstances;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import dev.basalt.transform.WorldTransformView;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The extraction of instances, the sun and debug lines, none of which needs a device. */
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
            Mesh mesh = Mesh.of(
                            meshes.get(random.nextInt(3)), random.nextBoolean() ? Materials.DEFAULT : Materials.UNLIT)
                    .tint(new Color(random.nextFloat(), 0, 2.5f, i % 10 == 0 ? 0.5f : 1));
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
    void followsRandomChangesBetweenTwoTicks() {
        List<Long> entities = scatter(2500);
        Random random = new Random(11);
        boolean[] stirring = {true};
        app.add(Stage.UPDATE, "Stir", current -> {
            for (int i = 0; i < 700 && stirring[0]; i += 2) {
                long entity = entities.get(i);
                if (Entities.isLocal(entity) || !current.isAlive(entity)) continue;
                Query<TransformMut> places = current.query(TransformMut.class).includeDisabled();
                places.get(entity).set(places.get(entity).get().rotated(0, 1, 0, 0.8f));
                places.get(entity).positionX(places.get(entity).positionX() + spread(random, 2));
            }
        });
        Snapshot snapshot = world.snapshot();
        for (int frame = 0; frame < 120; frame++) {
            stirring[0] = frame < 30;
            for (int i = 0; i < 20 && frame % 40 < 8; i++) disturb(entities, random);
            if (frame == 20) entities.addAll(scatter(3000));
            if (frame == 10) snapshot = world.snapshot();
            if (frame == 110) world.restore(snapshot);
            app.advance(HALF_A_TICK);
            if (frame % 10 < 2) assertMatchesTheWorld();
        }
    }

    private void disturb(List<Long> entities, Random random) {
        long entity = entities.get(random.nextInt(entities.size()));
        if (!world.isAlive(entity)) return;
        switch (random.nextInt(7)) {
            case 0 -> world.despawn(entity);
            case 1 -> world.setEnabled(entity, random.nextBoolean());
            case 2 -> world.remove(entity, Mesh.class);
            case 3 -> world.insert(entity, Mesh.of(Meshes.CONE).tint(new Color(0.25f, 0, 0, random.nextInt(2))));
            case 4 -> world.insert(entity, new Name("moved to another table"));
            case 5 ->
                world.insert(entity, Transform.at(spread(random, 9), 0, -9).scaled(-1, 1, 1));
            default ->
                assets.add(
                        "far off centre",
                        MeshData.builder(0, 0, 0, spread(random, 9), 0, 1, 4, 2, 0)
                                .build());
        }
    }

    /** Every enabled mesh is one instance with its own matrix, and none that is in view can be culled. */
    private void assertMatchesTheWorld() {
        Map<Long, int[]> instances = new HashMap<>();
        RestingInstances resting = list.resting();
        for (int slot = 0; slot < resting.pageCount() * RestingInstances.PAGE; slot++) {
            int[] words = Arrays.copyOfRange(resting.words(), slot * Instances.WORDS, (slot + 1) * Instances.WORDS);
            if (words[Instances.BATCH] == Instances.NO_BATCH) continue;
            assertThat(instances.put(resting.entity(slot), words)).isNull();
            assertInsideItsBoxes(words, slot / RestingInstances.PAGE * RestingInstances.PAGE_FLOATS);
        }
        assertThat(instances).hasSize(resting.count());
        IntArrayList selected = new IntArrayList();
        ActiveCamera camera = world.resource(ActiveCamera.class);
        list.moving().select(IntStream.range(0, 6).mapToObj(camera::plane).toArray(Vector4fc[]::new), selected);
        for (int i = 0; i < list.moving().count(); i++) {
            int[] words = new int[Instances.MOVING_WORDS];
            list.moving().write(i, false, words, 0);
            assertThat(instances.put(list.moving().entity(i), words)).isNull();
            Bounds box =
                    assets.load(list.look(words[Instances.BATCH] / 2).mesh()).bounds();
            if (margin(matrix(words, 0), box) > 0 && !selected.contains(i)) throw new AssertionError(i + " is culled");
        }
        assertThat(instances).hasSize(world.query(MeshView.class).count());
        float alpha = world.resource(FrameTime.class).alpha();
        for (MeshView mesh : world.query(MeshView.class)) {
            int[] words = Objects.requireNonNull(instances.get(mesh.entity()));
            Look look = list.look(words[Instances.BATCH] / 2);
            Matrix4x3f place =
                    world.query(WorldTransformView.class).get(mesh.entity()).getInterpolated(alpha, new Matrix4x3f());
            boolean right = matrix(words, 0).equals(place, 1e-4f)
                    && look.mesh().equals(mesh.data())
                    && look.material() == assets.load(mesh.material())
                    && words[Instances.BATCH] % 2 == (place.determinant() < 0 ? 1 : 0)
                    && words[Instances.TINT] == Instances.pack(mesh.tintR(), mesh.tintG())
                    && Instances.seeThrough(words, 0) == (mesh.tintA() < 1);
            if (!right) throw new AssertionError("The instance of " + Entities.describe(mesh.entity()) + " is wrong");
        }
    }

    private void assertInsideItsBoxes(int[] words, int box) {
        Look look = list.look(words[Instances.BATCH] / 2);
        Bounds placed = assets.load(look.mesh()).bounds().transformed(new Matrix4f(matrix(words, 0)));
        float[] low = {placed.minX(), placed.minY(), placed.minZ()};
        float[] high = {placed.maxX(), placed.maxY(), placed.maxZ()};
        float[] boxes = list.resting().boxes();
        for (int axis = 0; axis < 3; axis++) {
            float least = Math.max(
                    boxes[box + axis] - boxes[box + 4 + axis], look.restingMin().get(axis));
            float most = Math.min(
                    boxes[box + axis] + boxes[box + 4 + axis], look.restingMax().get(axis));
            if (low[axis] < least - 1e-3f || high[axis] > most + 1e-3f) {
                throw new AssertionError(placed + " sticks out");
            }
        }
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

    private static Matrix4x3f matrix(int[] words, int at) {
        Matrix4x3f matrix = new Matrix4x3f();
        Vector4f row = new Vector4f();
        for (int i = 0; i < Instances.MATRIX; i++) {
            matrix.setRow(i / 4, row.setComponent(i % 4, Instances.get(words, at + i)));
        }
        return matrix;
    }

    private void step(int frames) {
        for (int i = 0; i < frames; i++) {
            app.tick();
            app.frame();
        }
    }

    @Test
    void onlyWhatChangesLeavesItsPageAndItReturnsOnceStill() {
        long[] crowd = world.spawnBatch(1000, new Transform(), new Mesh());
        step(1);
        assertThat(list.resting().count()).isEqualTo(1000);
        long revision = list.resting().revision();

        // Write access marks every row as changed, though none is.
        world.query(TransformMut.class).forEach(place -> place.positionY(0));
        step(1);
        assertThat(list.resting().revision()).isEqualTo(revision);

        world.query(TransformMut.class).get(crowd[500]).positionY(3);
        step(1);
        assertThat(list.moving().count()).isOne();
        assertThat(IntStream.range(0, list.resting().pageCount())
                        .filter(page -> list.resting().revision(page) > revision))
                .hasSize(1);
        step(2 * TableMirror.CHECK_PERIOD + 1);
        assertThat(list.resting().count()).isEqualTo(1000);
    }

    @Test
    void aMoveOfTheOriginLeavesWhatRestsResting() {
        scatter(2000);
        step(2);
        int resting = list.resting().count();
        world.moveOrigin(1024, 0.1f, -7);
        step(1);
        assertThat(list.resting().count()).isEqualTo(resting).isGreaterThan(1500);
        assertMatchesTheWorld();
    }

    @Test
    void pagesHoldNeighboursWhateverTheOrderOfSpawningAndCloseUpAfterDespawns() {
        List<Integer> cells =
                new ArrayList<>(IntStream.range(0, 128 * 128).boxed().toList());
        Collections.shuffle(cells, new Random(5));
        List<Long> crowd = cells.stream()
                .map(cell -> world.spawn(Transform.at(cell % 128, 0, cell >> 7), new Mesh()))
                .toList();
        step(1);
        assertThat(list.resting().pageCount()).isEqualTo(256);
        for (int page = 0; page < 256; page++) {
            assertThat(list.resting().boxes()[page * RestingInstances.PAGE_FLOATS + 4])
                    .as("half of 8 cells")
                    .isEqualTo(4);
        }
        crowd.subList(2000, crowd.size()).forEach(world::despawn);
        step(1);
        assertThat(IntStream.range(0, list.resting().pageCount())
                        .filter(page -> list.resting().boxes()[page * RestingInstances.PAGE_FLOATS + 7] > 0))
                .hasSize(32);
        assertMatchesTheWorld();
    }

    @Test
    void aMovingInstanceKnowsWhereTheLastFrameDrewIt() {
        long local = world.spawn(Transform.at(0, 0, 0), new Mesh(), new Local());
        long simulated = world.spawn(Transform.at(0, 0, 0), new Mesh());
        app.add(Stage.UPDATE, "Speed up", current -> {
            current.query(TransformMut.class).get(simulated).positionX((float) (current.tick() * current.tick()));
        });
        Map<Long, Float> drawnAt = new HashMap<>(Map.of(local, 0f, simulated, 0f));
        for (int frame = 0; frame < 9; frame++) {
            world.query(TransformMut.class).get(local).positionX(-frame);
            app.advance(HALF_A_TICK * 3 / 2);
            for (int i = 0; i < list.moving().count(); i++) {
                int[] words = new int[Instances.MOVING_WORDS];
                // As a second view would.
                list.moving().write(i, true, words, 0);
                list.moving().write(i, true, words, 0);
                assertThat(matrix(words, Instances.WORDS).m30())
                        .isEqualTo(drawnAt.put(
                                list.moving().entity(i), matrix(words, 0).m30()));
            }
        }
        assertThat(drawnAt.get(local)).isEqualTo(-8);
        assertThat(drawnAt.get(simulated)).isGreaterThan(9);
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

        assertThat(least).as("the smallest object has 16 bytes").isLessThan(30_000);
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
            IntArrayList selected = new IntArrayList();
            list.moving().select(new Vector4fc[] {new Vector4f(1, 0, 0, 0)}, selected);
            assertThat(selected.toIntArray()).isEmpty();
            assertThat(list.resting().count()).isOne();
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
