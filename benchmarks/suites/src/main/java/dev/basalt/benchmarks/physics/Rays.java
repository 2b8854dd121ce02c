package dev.basalt.benchmarks.physics;

import com.github.stephengold.joltjni.NarrowPhaseQuery;
import com.github.stephengold.joltjni.RRayCast;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.RayCastResult;
import com.github.stephengold.joltjni.Vec3;
import dev.basalt.math.Maths;
import dev.basalt.math.Ray;
import dev.basalt.math.Rng;
import dev.basalt.physics.Hit;
import dev.basalt.physics.Physics;
import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Rays from all sides into the pile, once it has settled. Both engines get the same poses, and must agree. */
public class Rays {
    static final int RAYS = 10_000;

    private static final float REACH = 60;

    @State(Scope.Benchmark)
    public static class Pile {
        final Ray[] rays = new Ray[RAYS];
        final float[] distances = new float[RAYS];
        final Hit hit = new Hit();
        BasaltRun run;

        @Setup
        public void settle() {
            run = new BasaltRun(Blueprint.pile(), 1);
            for (int i = 0; i < 300; i++) run.step();
            Rng random = new Rng(5);
            for (int i = 0; i < RAYS; i++) {
                float around = random.range(0, Maths.TAU), out = random.range(0, 25), y = random.range(12, 20);
                float x = out * Maths.cos(around), z = out * Maths.sin(around);
                rays[i] = new Ray().set(x, y, z, random.range(-10, 10) - x, 1 - y, random.range(-10, 10) - z);
            }
        }

        void cast() {
            Physics physics = run.app.world().resource(Physics.class);
            for (int i = 0; i < RAYS; i++) {
                physics.raycast(rays[i], REACH, hit);
                distances[i] = hit.distance();
            }
        }

        @TearDown
        public void close() {
            run.close();
        }
    }

    /** Jolt's rays and results are native objects. Making them is left out of its time, as is taking locks. */
    @State(Scope.Benchmark)
    public static class InJolt {
        final RRayCast[] rays = new RRayCast[RAYS];
        final RayCastResult[] results = new RayCastResult[RAYS];
        final float[] distances = new float[RAYS];
        JoltRun run;
        NarrowPhaseQuery query;

        @Setup
        public void copy(Pile pile) {
            run = new JoltRun(pile.run, 1, JoltRun.Tuning.DEFAULTS);
            query = run.system.getNarrowPhaseQueryNoLock();
            for (int i = 0; i < RAYS; i++) {
                Vector3fc from = pile.rays[i].origin(),
                        by = pile.rays[i].direction().mul(REACH, new Vector3f());
                rays[i] = new RRayCast(new RVec3(from.x(), from.y(), from.z()), new Vec3(by.x(), by.y(), by.z()));
            }
        }

        /** A result cannot be reset, and a used one would shorten the next ray. */
        @Setup(Level.Invocation)
        public void renew() {
            for (RayCastResult result : results) {
                if (result != null) result.close();
            }
            Arrays.setAll(results, i -> new RayCastResult());
        }

        @TearDown
        public void check(Pile pile) {
            pile.cast();
            int differing = 0;
            for (int i = 0; i < RAYS; i++) {
                if (Math.abs(distances[i] - pile.distances[i]) > 0.01f) differing++;
            }
            run.close();
            // A ray that grazes an edge may round either way.
            if (differing > RAYS / 1000) {
                throw new IllegalStateException("The engines differ on " + differing + " rays");
            }
        }
    }

    @Benchmark
    public void basalt(Pile pile) {
        pile.cast();
    }

    @Benchmark
    public void jolt(InJolt jolt) {
        for (int i = 0; i < RAYS; i++) {
            jolt.query.castRay(jolt.rays[i], jolt.results[i]);
            jolt.distances[i] = REACH * jolt.results[i].getFraction();
        }
    }
}
