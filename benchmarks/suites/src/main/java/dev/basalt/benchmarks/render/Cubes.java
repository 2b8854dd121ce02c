package dev.basalt.benchmarks.render;

import com.sun.management.OperatingSystemMXBean;
import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Time;
import dev.basalt.asset.Color;
import dev.basalt.asset.Materials;
import dev.basalt.asset.Meshes;
import dev.basalt.camera.Camera;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.graphics.AntiAliasing;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.Quality;
import dev.basalt.graphics.RenderStats;
import dev.basalt.graphics.Sky;
import dev.basalt.graphics.ToneMapping;
import dev.basalt.math.Maths;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.function.IntSupplier;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * One whole frame of 100,000 unlit cubes: move them all, update world matrices, cull, upload and draw. Each engine runs
 * on one thread and draws offscreen, and its driver's threads are its own to use.
 */
public class Cubes {
    @Component("bench.drift")
    record Drift(float x, float y, float z) {}

    static final class Move {
        @Each
        void move(TransformMut place, DriftView drift, Time time) {
            place.position(
                    wrap(place.positionX() + drift.x() * time.dt()),
                    wrap(place.positionY() + drift.y() * time.dt()),
                    wrap(place.positionZ() + drift.z() * time.dt()));
        }

        private static float wrap(float value) {
            float side = 2 * CubeField.REACH;
            return value > CubeField.REACH ? value - side : value < -CubeField.REACH ? value + side : value;
        }
    }

    /** Totals, which JMH sums over the measured iterations. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Totals {
        public long frames;
        public long drawn;
        /** Of the thread that runs the engine. */
        public long engineCpuNanos;
        /** Of all threads, the driver's included. */
        public long processCpuNanos;

        private final OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        private long processStart;

        @Setup(Level.Iteration)
        public void reset() {
            frames = 0;
            drawn = 0;
            engineCpuNanos = 0;
            processCpuNanos = 0;
        }

        void count(IntSupplier frame, long engineThread) {
            // Between two frames the driver works on, so the process's clock is never stopped.
            if (frames++ == 0) processStart = system.getProcessCpuTime();
            long before = threads.getThreadCpuTime(engineThread);
            int cubes = frame.getAsInt();
            engineCpuNanos += threads.getThreadCpuTime(engineThread) - before;
            processCpuNanos = system.getProcessCpuTime() - processStart;
            CubeField.checkDrawn(cubes);
            drawn += cubes;
        }
    }

    @State(Scope.Thread)
    public static class Basalt implements IntSupplier {
        private App app;

        @Setup
        public void start() {
            app = App.start(
                    Basalt::build,
                    LaunchOptions.of(LaunchOptions.Mode.OFFSCREEN)
                            .size(CubeField.WIDTH, CubeField.HEIGHT)
                            .threads(1));
            // New entities count as still at first, and the counts of those come from the device, two frames late.
            for (int i = 0; i < 4; i++) getAsInt();
        }

        private static void build(App game) {
            World world = game.world();
            world.resource(Environment.class).sky(Sky.solid(Color.BLACK));
            world.resource(GraphicsSettings.class)
                    .quality(Quality.MINIMAL)
                    .toneMapping(ToneMapping.NONE)
                    .antiAliasing(AntiAliasing.OFF);
            world.spawn(new Transform(), Camera.perspective(Maths.radians(45)).range(0.1f, 1000));
            CubeField field = CubeField.create();
            float[] p = field.positions();
            float[] v = field.velocities();
            Mesh cube = Mesh.of(Meshes.CUBE, Materials.UNLIT);
            for (int i = 0; i < p.length; i += 3) {
                world.spawn(Transform.at(p[i], p[i + 1], p[i + 2]), new Drift(v[i], v[i + 1], v[i + 2]), cube);
            }
            game.add(Stage.UPDATE, new Move());
        }

        @Override
        public int getAsInt() {
            app.tick();
            app.frame();
            return app.world().resource(RenderStats.class).drawn();
        }

        @TearDown
        public void stop() {
            app.close();
        }
    }

    @State(Scope.Thread)
    public static class InJme {
        private JmePeer peer;

        @Setup
        public void start() throws IOException, ReflectiveOperationException {
            peer = new JmePeer(CubeField.create());
        }

        @TearDown
        public void stop() throws Exception {
            peer.close();
        }
    }

    @Benchmark
    @SuppressWarnings("deprecation") // Thread.threadId() needs JDK 19.
    public void basalt(Basalt state, Totals totals) {
        totals.count(state, Thread.currentThread().getId());
    }

    @Benchmark
    public void jme(InJme state, Totals totals) {
        totals.count(state.peer.frame(), state.peer.threadId());
    }
}
