package dev.basalt.benchmarks.animation;

import dev.basalt.ai.NavAgent;
import dev.basalt.ai.NavAgentMut;
import dev.basalt.ai.NavMesh;
import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.physics.Collider;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformView;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * Agents walk from one random place to the next in a {@link Town}, round its blocks and each other, on one thread.
 * Basalt's side is a whole tick. Each side first runs for 20 seconds of game time. At the end it is checked, so a jam
 * during the measurement fails the case.
 */
public class Crowding {
    static final int AGENTS = 1000;

    private static final int SETTLING_TICKS = 1200;

    @State(Scope.Thread)
    public static class Basalt {
        final Town town = new Town();
        final App app = App.start(
                unused -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1));

        @Setup
        public void setUp() {
            World world = app.world();
            world.spawn(Collider.plane());
            world.spawn(NavMesh.covering(Town.SIDE, 2, Town.SIDE));
            for (int i = 0; i < Town.BLOCKS_ACROSS * Town.BLOCKS_ACROSS; i++) {
                world.spawn(
                        Transform.at(
                                Town.blockAt(i % Town.BLOCKS_ACROSS),
                                Town.BLOCK_HEIGHT / 2,
                                Town.blockAt(i / Town.BLOCKS_ACROSS)),
                        Collider.box(Town.BLOCK, Town.BLOCK_HEIGHT, Town.BLOCK));
            }
            Vector3f point = new Vector3f();
            for (int i = 0; i < AGENTS; i++) {
                Transform start = Transform.at(town.place(point));
                town.nextGoal(point);
                world.spawn(
                        start,
                        NavAgent.of(Town.RADIUS, Town.SPEED)
                                .acceleration(Town.ACCELERATION)
                                .goingTo(point.x, 0, point.z));
            }
            Query<NavAgentMut> agents = world.query(NavAgentMut.class);
            Query<TransformView> places = world.query(TransformView.class).with(NavAgent.class);
            app.add(Stage.UPDATE, "errands", unused -> {
                for (NavAgentMut agent : agents) {
                    places.get(agent.entity()).getPosition(point);
                    if (point.distance(agent.destinationX(), 0, agent.destinationZ()) < Town.NEAR) {
                        agent.goTo(town.nextGoal(point));
                    }
                }
            });
            for (int tick = 0; tick < SETTLING_TICKS; tick++) app.tick();
        }

        @TearDown
        public void check() {
            List<Vector3f> positions = new ArrayList<>();
            for (TransformView place : app.world().query(TransformView.class).with(NavAgent.class)) {
                positions.add(place.getPosition(new Vector3f()));
            }
            town.check(positions, app.world().tick());
        }
    }

    @State(Scope.Thread)
    public static class Detour {
        final Town town = new Town();
        final DetourTown crowd = new DetourTown(town, AGENTS);

        @Setup
        public void setUp() {
            for (int tick = 0; tick < SETTLING_TICKS; tick++) crowd.tick();
        }

        @TearDown
        public void check() {
            town.check(crowd.positions(), crowd.ticks);
        }
    }

    @Benchmark
    public void basalt(Basalt state) {
        state.app.tick();
    }

    @Benchmark
    public void detourCrowd(Detour state) {
        state.crowd.tick();
    }
}
