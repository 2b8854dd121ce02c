package dev.basalt.benchmarks.render;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Color;
import dev.basalt.asset.Materials;
import dev.basalt.asset.Meshes;
import dev.basalt.camera.Camera;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.World;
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
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * Frames of cubes that stand still, seen by a camera that turns, so that nothing can be kept from the last frame. The
 * cubes fill a square at one density, and the camera sees 100 metres, so both sizes draw about as many.
 */
public class StillCubes {
    private static final float SPACING = 4;
    private static final float TURN_PER_FRAME = 0.01f;

    /** Totals, which JMH sums over the measured iterations. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Totals {
        public long frames;
        public long drawn;

        /** The CPU time of the engine's thread for a whole frame, which leaves out its waits for the driver. */
        public long cpuNanos;

        @Setup(Level.Iteration)
        public void reset() {
            frames = 0;
            drawn = 0;
            cpuNanos = 0;
        }
    }

    @State(Scope.Thread)
    public static class Field {
        @Param({"100", "1000"})
        public int side;

        private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        private App app;
        private long camera;

        @Setup
        public void start() {
            app = App.start(
                    this::build,
                    LaunchOptions.of(LaunchOptions.Mode.OFFSCREEN)
                            .size(CubeField.WIDTH, CubeField.HEIGHT)
                            .threads(1));
            for (int i = 0; i < 4; i++) {
                app.tick();
                app.frame();
            }
        }

        private void build(App game) {
            World world = game.world();
            world.resource(Environment.class).sky(Sky.solid(Color.BLACK));
            world.resource(GraphicsSettings.class).quality(Quality.MINIMAL).toneMapping(ToneMapping.NONE);
            camera = world.spawn(
                    Transform.at(0, 3, 0), Camera.perspective(Maths.radians(45)).range(0.1f, 100), new Local());
            Mesh cube = Mesh.of(Meshes.CUBE, Materials.UNLIT);
            for (int row = 0; row < side; row++) {
                for (int column = 0; column < side; column++) {
                    world.spawn(Transform.at((column - side / 2f) * SPACING, 0, (row - side / 2f) * SPACING), cube);
                }
            }
        }

        @TearDown
        public void stop() {
            app.close();
        }
    }

    @Benchmark
    public void basalt(Field field, Totals totals) {
        World world = field.app.world();
        field.app.tick();
        world.query(TransformMut.class).get(field.camera).rotate(0, 1, 0, TURN_PER_FRAME);
        long before = field.threads.getCurrentThreadCpuTime();
        field.app.frame();
        totals.cpuNanos += field.threads.getCurrentThreadCpuTime() - before;

        RenderStats stats = world.resource(RenderStats.class);
        // The view's triangle covers 460 cubes' ground.
        if (stats.meshes() != field.side * field.side || stats.drawn() < 400 || stats.drawn() > 550) {
            throw new IllegalStateException(stats.drawn() + " of " + stats.meshes() + " cubes were drawn");
        }
        totals.frames++;
        totals.drawn += stats.drawn();
    }
}
