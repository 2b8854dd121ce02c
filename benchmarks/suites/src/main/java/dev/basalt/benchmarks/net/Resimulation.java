package dev.basalt.benchmarks.net;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.internal.shared.ConfirmedTicks;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import dev.basalt.net.internal.rollback.History;
import dev.basalt.physics.Body;
import dev.basalt.physics.Collider;
import dev.basalt.physics.PhysicsSettings;
import dev.basalt.transform.Transform;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * What a wrong guess costs a match: a restore, then eight ticks of 200 bodies with a snapshot and a hash after each,
 * against the same eight ticks alone. No body sleeps, and both must end with the hash of a run that never went back.
 */
public class Resimulation {
    static final int BODIES = 200;
    private static final int TICKS = 8;
    private static final int SETTLING_TICKS = 150;

    @Benchmark
    public long basalt(Pen pen) {
        pen.history.restore(0);
        long hashes = 0;
        for (int state = 1; state <= TICKS; state++) {
            pen.app.tick();
            pen.history.keep(state);
            hashes += pen.history.hash(state);
        }
        return hashes;
    }

    @Benchmark
    public void straight(Uninterrupted pen) {
        for (int i = 0; i < TICKS; i++) pen.app.tick();
    }

    /** Brings the world to where the eight ticks begin, by a tick, so that they pay for nothing that a restore undid. */
    public static class Uninterrupted extends Pen {
        @Setup(Level.Invocation)
        public void goBack() {
            app.world().restore(tickBefore);
            app.tick();
        }
    }

    @State(Scope.Thread)
    public static class Pen {
        /** Whether the bodies are heaped in a pen, or each roll alone, which makes a tick much cheaper. */
        @Param("true")
        public boolean heaped;

        App app;
        History history;
        Snapshot tickBefore;
        long expected;

        @Setup
        public void setUp() {
            app = App.start(
                    this::build, LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1));
            World world = app.world();
            world.resource(PhysicsSettings.class).sleep(false);
            // As in a match. Otherwise the crash recorder would take a snapshot of its own after each restore.
            world.resource(ConfirmedTicks.class).provisional(true);
            for (int i = 0; i < SETTLING_TICKS; i++) app.tick();
            tickBefore = world.snapshot();
            app.tick();
            history = new History(world, TICKS);
            history.keep(0);
            for (int i = 0; i < TICKS; i++) app.tick();
            expected = world.hash();
        }

        @TearDown
        public void check() {
            long found = app.world().hash();
            app.close();
            if (found != expected) {
                throw new IllegalStateException("The ticks came out differently when they ran again");
            }
        }

        /** Balls, boxes and capsules of about 1 m, dropped with a shove on a floor with four walls. */
        private void build(App game) {
            World world = game.world();
            int side = heaped ? 5 : 15;
            float spacing = heaped ? 1.5f : 4, reach = side * spacing / 2 + 0.5f;
            world.spawn(Collider.plane());
            for (int sign = -1; sign <= 1; sign += 2) {
                world.spawn(Transform.at(sign * (reach + 0.5f), 10, 0), Collider.box(1, 20, 2 * reach));
                world.spawn(Transform.at(0, 10, sign * (reach + 0.5f)), Collider.box(2 * reach, 20, 1));
            }
            List<Collider> shapes =
                    List.of(Collider.sphere(0.45f), Collider.box(0.9f, 0.6f, 0.8f), Collider.capsule(0.3f, 1.3f));
            Rng random = new Rng(3);
            for (int i = 0; i < BODIES; i++) {
                int column = i % side, row = i / side % side, layer = i / (side * side);
                world.spawn(
                        Transform.at(
                                        spacing * (column - (side - 1) / 2f),
                                        1 + 1.5f * layer,
                                        spacing * (row - (side - 1) / 2f))
                                .rotated(random.gaussian(), random.gaussian(), 1, random.range(0, Maths.TAU)),
                        Body.dynamic().velocity(random.gaussian(), 0, random.gaussian()),
                        shapes.get(i % shapes.size()));
            }
        }
    }
}
