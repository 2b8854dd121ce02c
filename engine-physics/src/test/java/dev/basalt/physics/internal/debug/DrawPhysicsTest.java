package dev.basalt.physics.internal.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Color;
import dev.basalt.graphics.DebugLines;
import dev.basalt.physics.Body;
import dev.basalt.physics.Collider;
import dev.basalt.physics.PhysicsDebug;
import dev.basalt.physics.internal.Simulation;
import dev.basalt.physics.internal.geometry.Convex;
import dev.basalt.physics.internal.geometry.Pose;
import dev.basalt.physics.internal.geometry.RandomShapes;
import dev.basalt.transform.Transform;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class DrawPhysicsTest {
    private record Line(Vector3f from, Vector3f to, Color color) {}

    /** Returns a sink that keeps straight lines and ignores the rest. */
    private static DebugLines recorder(List<Line> drawn) {
        return (DebugLines) Proxy.newProxyInstance(
                DebugLines.class.getClassLoader(), new Class<?>[] {DebugLines.class}, (proxy, method, a) -> {
                    if (method.isDefault()) return InvocationHandler.invokeDefault(proxy, method, a);
                    if (method.getName().equals("line")) {
                        drawn.add(new Line(
                                new Vector3f((float) a[0], (float) a[1], (float) a[2]),
                                new Vector3f((float) a[3], (float) a[4], (float) a[5]),
                                (Color) a[6]));
                    }
                    return null;
                });
    }

    @Test
    void outlinesLieOnTheirShapes() {
        Random random = new Random(1);
        for (int kind = 0; kind < RandomShapes.KINDS; kind++) {
            Convex shape = RandomShapes.convex(random, kind);
            Pose pose = new Pose().set(new Vector3f(1, 2, 3), RandomShapes.rotation(random));
            List<Line> drawn = new ArrayList<>();
            new Wireframe().draw(shape, pose, new Vector3f(), recorder(drawn), Color.RED);
            assertThat(drawn)
                    .hasSizeGreaterThanOrEqualTo(12)
                    .allSatisfy(line ->
                            assertThat(RandomShapes.field(shape, pose, line.to)).isCloseTo(0, within(1e-4f)));
        }
    }

    @Test
    void aRestingBoxShowsANormalAtEachCorner() {
        try (App app = App.start(game -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS))) {
            app.world().spawn(new Transform(), Collider.plane());
            app.world().spawn(Transform.at(5, 0.5f, 0), Collider.box(1, 1, 1), Body.dynamic());
            for (int i = 0; i < 5; i++) app.tick();
            List<Line> drawn = new ArrayList<>();
            new DrawPhysics()
                    .draw(
                            new PhysicsDebug().show(PhysicsDebug.Layer.CONTACTS),
                            app.world().resource(Simulation.class).scene,
                            true,
                            new Vector3f(),
                            recorder(drawn));
            assertThat(drawn).hasSize(4).allSatisfy(line -> {
                assertThat(line.from.distance(5, 0, 0)).isCloseTo(0.707f, within(0.005f));
                assertThat(Math.abs(line.to.y)).isCloseTo(0.25f, within(0.005f));
            });
        }
    }
}
