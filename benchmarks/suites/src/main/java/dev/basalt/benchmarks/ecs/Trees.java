package dev.basalt.benchmarks.ecs;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.transform.Hierarchy;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import dev.basalt.transform.WorldTransform;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * A whole tick of an app with 10,000 trees of 100 nodes, four levels deep, in which a random 1% of the roots move, or
 * all do. The bare arrays do the same sums for every node, and keep the previous matrices for interpolation as a tick
 * does.
 */
public class Trees {
    static final int TREES = 10_000;
    static final int TREE_NODES = 100;
    static final int NODES = TREES * TREE_NODES;

    /** The root has 3 children, each of those 4, and each of those 7. */
    private static int parentInTree(int node) {
        if (node < 4) return 0;
        return node < 16 ? 1 + (node - 4) / 4 : 4 + (node - 16) / 7;
    }

    private static Transform pose(int node) {
        return Transform.at(node, 1, 0).rotated(0, 1, 0, 0.1f * node);
    }

    private static final class Forest {
        final long[] roots = new long[TREES];
        final SplittableRandom random = new SplittableRandom(1);
        final App app;
        final Query<TransformMut> transforms;

        Forest() {
            app = App.start(
                    unused -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1));
            transforms = app.world().query(TransformMut.class);
            long[] nodes = new long[TREE_NODES];
            for (int tree = 0; tree < TREES; tree++) {
                nodes[0] = app.world().spawn(pose(0));
                roots[tree] = nodes[0];
                for (int node = 1; node < TREE_NODES; node++) {
                    nodes[node] = app.world().spawn(pose(node), new Parent(nodes[parentInTree(node)]));
                }
            }
        }

        void check() {
            World world = app.world();
            long[] below = world.resource(Hierarchy.class).descendants(roots[0]);
            float rootHeight = world.get(roots[0], Transform.class).position().y();
            float leafHeight = world.get(below[below.length - 1], WorldTransform.class)
                    .position()
                    .y();
            Components.check(Math.abs(leafHeight - rootHeight - 3) < 0.01f, "place the leaves");
        }
    }

    @State(Scope.Thread)
    public static class Basalt {
        private final Forest forest = new Forest();

        @TearDown
        public void check() {
            forest.check();
        }
    }

    @State(Scope.Thread)
    public static class Bare {
        /** Position, rotation and scale. */
        final float[][] local = new float[10][NODES];
        /** The X, Y and Z axes, and the position. The last row is the identity, which is the roots' parent. */
        final float[][] world = new float[12][NODES + 1];

        final float[][] previous = new float[12][NODES];
        final int[] parents = new int[NODES];

        @Setup
        public void setUp() {
            for (int i = 0; i < NODES; i++) {
                int node = i % TREE_NODES;
                parents[i] = node == 0 ? NODES : i - node + parentInTree(node);
                Transform pose = pose(node);
                float[] values = {
                    node, 1, 0, 0, pose.rotation().y(), 0, pose.rotation().w(), 1, 1, 1
                };
                for (int field = 0; field < values.length; field++) local[field][i] = values[field];
            }
            for (int axis = 0; axis < 3; axis++) world[4 * axis][NODES] = 1;
        }

        @TearDown
        public void check() {
            Components.check(Math.abs(world[10][TREE_NODES - 1] - local[1][0] - 3) < 0.01f, "place the leaves");
        }
    }

    @Benchmark
    public void basalt(Basalt state) {
        Forest forest = state.forest;
        for (int i = 0; i < TREES / 100; i++) {
            forest.transforms.get(forest.roots[forest.random.nextInt(TREES)]).translate(0, 0.25f, 0);
        }
        forest.app.tick();
    }

    @Benchmark
    public void allDirty(Basalt state) {
        for (long root : state.forest.roots) state.forest.transforms.get(root).translate(0, 0.25f, 0);
        state.forest.app.tick();
    }

    /** G1 starts every large array at the same offset in a page, which makes this loop four times slower. */
    @Benchmark
    @Fork(jvmArgsPrepend = "-XX:+UseParallelGC")
    public void arrays(Bare state) {
        for (int root = 0; root < NODES; root += TREE_NODES) state.local[1][root] += 0.25f;
        for (int field = 0; field < 12; field++) {
            System.arraycopy(state.world[field], 0, state.previous[field], 0, NODES);
        }
        for (int from = 0; from < NODES; from += 4000) {
            compose(state.local, state.world, state.parents, from, from + 4000);
        }
    }

    private static void compose(float[][] local, float[][] world, int[] parents, int from, int to) {
        float[] m0 = world[0], m1 = world[1], m2 = world[2], m3 = world[3], m4 = world[4], m5 = world[5];
        float[] m6 = world[6], m7 = world[7], m8 = world[8], m9 = world[9], m10 = world[10], m11 = world[11];
        for (int i = from; i < to; i++) {
            float x = local[3][i], y = local[4][i], z = local[5][i], w = local[6][i];
            float x2 = x + x, y2 = y + y, z2 = z + z;
            float xx = x * x2, yy = y * y2, zz = z * z2, xy = x * y2, xz = x * z2, yz = y * z2;
            float wx = w * x2, wy = w * y2, wz = w * z2;
            float sx = local[7][i], sy = local[8][i], sz = local[9][i];
            float ax = (1 - yy - zz) * sx, ay = (xy + wz) * sx, az = (xz - wy) * sx;
            float bx = (xy - wz) * sy, by = (1 - xx - zz) * sy, bz = (yz + wx) * sy;
            float cx = (xz + wy) * sz, cy = (yz - wx) * sz, cz = (1 - xx - yy) * sz;
            float px = local[0][i], py = local[1][i], pz = local[2][i];
            int p = parents[i];
            float u = m0[p], v = m3[p], t = m6[p];
            m0[i] = u * ax + v * ay + t * az;
            m3[i] = u * bx + v * by + t * bz;
            m6[i] = u * cx + v * cy + t * cz;
            m9[i] = u * px + v * py + t * pz + m9[p];
            u = m1[p];
            v = m4[p];
            t = m7[p];
            m1[i] = u * ax + v * ay + t * az;
            m4[i] = u * bx + v * by + t * bz;
            m7[i] = u * cx + v * cy + t * cz;
            m10[i] = u * px + v * py + t * pz + m10[p];
            u = m2[p];
            v = m5[p];
            t = m8[p];
            m2[i] = u * ax + v * ay + t * az;
            m5[i] = u * bx + v * by + t * bz;
            m8[i] = u * cx + v * cy + t * cz;
            m11[i] = u * px + v * py + t * pz + m11[p];
        }
    }
}
