package dev.basalt.benchmarks.animation;

import dev.basalt.animation.AnimationGraph;
import dev.basalt.animation.AnimationLayer;
import dev.basalt.animation.Animator;
import dev.basalt.animation.Blend;
import dev.basalt.animation.Clip;
import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.AnimationClip;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Bounds;
import dev.basalt.asset.ModelData;
import dev.basalt.benchmarks.JmeClasses;
import dev.basalt.ecs.World;
import dev.basalt.math.Maths;
import dev.basalt.model.Model;
import dev.basalt.transform.Transform;
import dev.basalt.transform.WorldTransform;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Characters of 24 joints, each at its own speed, blend two clips that key every joint's position and rotation 30 times a
 * second. Both sides end with each joint's place in its model; Basalt's is a whole tick. Each side's result is checked.
 */
public class Posing {
    static final int CHARACTERS = 1000;

    /** Hips, a spine with a head, two arms and two legs. */
    private static final int[] PARENTS = {
        -1, 0, 1, 2, 3, 4, 3, 6, 7, 8, 9, 3, 11, 12, 13, 14, 0, 16, 17, 18, 0, 20, 21, 22
    };

    private static final int KEYS = 31;
    private static final float SHARE = 0.4f;
    private static final int CHECKED_TICK = 7;

    private static float[] times() {
        float[] times = new float[KEYS];
        for (int key = 0; key < KEYS; key++) times[key] = key / (KEYS - 1f);
        return times;
    }

    private static Transform pose(int clip, int joint, float seconds) {
        float swing = Maths.sin(Maths.TAU * seconds + joint + clip);
        return Transform.at(0.02f * swing, 0.3f, 0).rotated(1, clip, joint % 3, 0.4f * swing);
    }

    /** Compares the x of the first character's last joint with the smooth motion that the keys were taken from. */
    private static void check(double x) {
        Vector3f point = new Vector3f();
        for (int joint = PARENTS.length - 1; joint >= 0; joint = PARENTS[joint]) {
            Transform a = pose(0, joint, CHECKED_TICK / 60f), b = pose(1, joint, CHECKED_TICK / 60f);
            a.rotation().slerp(b.rotation(), SHARE, new Quaternionf()).transform(point);
            point.add(a.position().lerp(b.position(), SHARE, new Vector3f()));
        }
        if (!(Math.abs(x - point.x) < 5e-3)) throw new IllegalStateException("A joint is at " + x + ", not " + point.x);
    }

    private static AnimationClip clip(int clip) {
        List<AnimationClip.Channel> channels = new ArrayList<>();
        for (int joint = 0; joint < PARENTS.length; joint++) {
            float[] keys = keys(clip, joint), positions = new float[3 * KEYS], rotations = new float[4 * KEYS];
            for (int key = 0; key < KEYS; key++) {
                System.arraycopy(keys, 7 * key, positions, 3 * key, 3);
                System.arraycopy(keys, 7 * key + 3, rotations, 4 * key, 4);
            }
            AnimationClip.Interpolation linear = AnimationClip.Interpolation.LINEAR;
            channels.add(new AnimationClip.Channel(joint, AnimationClip.Property.POSITION, linear, times(), positions));
            channels.add(new AnimationClip.Channel(joint, AnimationClip.Property.ROTATION, linear, times(), rotations));
        }
        return new AnimationClip("clip" + clip, channels);
    }

    private static float[] keys(int clip, int joint) {
        FloatBuffer keys = FloatBuffer.allocate(7 * KEYS);
        for (float seconds : times()) {
            Vector3fc p = pose(clip, joint, seconds).position();
            Quaternionfc q = pose(clip, joint, seconds).rotation();
            keys.put(new float[] {p.x(), p.y(), p.z(), q.x(), q.y(), q.z(), q.w()});
        }
        return keys.array();
    }

    private static ModelData skeleton() {
        List<ModelData.Node> nodes = new ArrayList<>();
        for (int joint = 0; joint < PARENTS.length; joint++) {
            int parent = joint;
            List<Integer> children = IntStream.range(0, PARENTS.length)
                    .filter(i -> PARENTS[i] == parent)
                    .boxed()
                    .toList();
            ModelData.Pose rest = new ModelData.Pose(new Vector3f(), new Quaternionf(), new Vector3f(1));
            nodes.add(new ModelData.Node(
                    "joint" + joint,
                    rest,
                    children,
                    ModelData.NONE,
                    ModelData.NONE,
                    List.of(),
                    List.of(),
                    List.of(),
                    null,
                    null));
        }
        List<ModelData.Scene> scenes = List.of(new ModelData.Scene("", List.of(0), new Bounds(0, 0, 0, 1, 1, 1)));
        return new ModelData(
                nodes, scenes, 0, List.of(), List.of(), List.of(), List.of(clip(0), clip(1)), List.of(), List.of());
    }

    @State(Scope.Thread)
    public static class Basalt {
        final App app = App.start(
                unused -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1));

        @Setup
        public void setUp() {
            World world = app.world();
            AssetManager assets = world.resource(AssetManager.class);
            Model model = Model.of(assets.add("skeleton", skeleton()));
            Blend blend = Blend.along("share").at(0, Clip.of("clip0")).at(1, Clip.of("clip1"));
            Asset<AnimationGraph> graph = assets.add("graph", AnimationGraph.of(AnimationLayer.of("move", blend)));
            long[] characters = new long[CHARACTERS];
            Arrays.setAll(
                    characters,
                    i -> world.spawn(
                            model, Animator.of(graph).set("share", SHARE).speed(1 + (float) i / CHARACTERS)));
            for (int tick = 0; tick < CHECKED_TICK; tick++) app.tick();
            check(world.get(Model.node(world, characters[0], "joint23"), WorldTransform.class)
                    .position()
                    .x());
        }
    }

    @State(Scope.Thread)
    public static class Jme {
        DoubleSupplier step;

        @Setup
        public void setUp() throws IOException, ReflectiveOperationException {
            float[][][] clips = new float[2][PARENTS.length][];
            for (int i = 0; i < 2 * PARENTS.length; i++) clips[i % 2][i / 2] = keys(i % 2, i / 2);
            step = (DoubleSupplier) JmeClasses.loader()
                    .loadClass("dev.basalt.benchmarks.jme.JmePoses")
                    .getConstructor(int.class, int[].class, float[].class, float[][][].class, float.class)
                    .newInstance(CHARACTERS, PARENTS, times(), clips, SHARE);
            double x = 0;
            for (int tick = 0; tick < CHECKED_TICK; tick++) x = step.getAsDouble();
            check(x);
        }
    }

    @Benchmark
    public void basalt(Basalt state) {
        state.app.tick();
    }

    @Benchmark
    public double jme(Jme state) {
        return state.step.getAsDouble();
    }
}
