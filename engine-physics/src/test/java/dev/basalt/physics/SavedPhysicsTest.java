package dev.basalt.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.World;
import dev.basalt.math.Rotations;
import dev.basalt.save.Saves;
import dev.basalt.transform.Transform;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedPhysicsTest {
    @TempDir
    Path folder;

    private static App start() {
        return App.start(
                app -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1));
    }

    /** Every kind of shape, falling on every kind of ground, and a pendulum. */
    static App yard() {
        App app = start();
        World world = app.world();
        Random random = new Random(1);
        float[] cloud = new float[90];
        for (int i = 0; i < cloud.length; i++) cloud[i] = random.nextFloat() - 0.5f;
        Quaternionf tilt = Rotations.yawPitchRoll(0.3f, 0.4f, 0.5f, new Quaternionf());
        List<Shape> grounds = List.of(
                Shape.plane(),
                Shape.mesh(
                        new float[] {-9, 0.1f, -2, 9, 0.1f, -2, 9, 0.1f, 2, -9, 0.1f, 2}, new int[] {0, 2, 1, 0, 3, 2}),
                Shape.heightField(2, 2, 9, new float[] {0.1f, 0.1f, 0.1f, 0.1f}));
        List<Shape> solids = List.of(
                Shape.sphere(0.3f),
                Shape.box(0.7f, 0.3f, 0.9f),
                Shape.capsule(0.21f, 0.9f),
                Shape.cylinder(0.3f, 0.7f),
                Shape.hull(cloud).scaled(1.1f),
                Shape.compound(Shape.box(0.2f, 0.9f, 0.2f).rotated(tilt).at(0.1f, 0, 0), Shape.hull(cloud)));
        for (int row = 0; row < grounds.size(); row++) {
            world.spawn(Transform.at(0, 0, 20 * row), Collider.of(grounds.get(row)));
            for (int i = 0; i < solids.size(); i++) {
                world.spawn(
                        Transform.at(1.3f * i - 3, 1, 20 * row),
                        Collider.of(solids.get(i)),
                        Body.dynamic(),
                        new Name(row + "." + i));
            }
        }
        long bob = world.spawn(Transform.at(2, 5, -9), Collider.sphere(0.2f), Body.dynamic(), new Name("bob"));
        world.spawn(Joint.hinge(bob, Entities.NONE, new Vector3f(0, 5, -9), new Vector3f(0, 0, 1)));
        return app;
    }

    static long run(App app, int ticks) {
        for (int i = 0; i < ticks; i++) app.tick();
        return app.world().hash();
    }

    @Test
    void aLoadedWorldGoesOnBitForBitWithShapesThatItNeverMade() {
        try (App app = yard()) {
            for (int ticks : new int[] {0, 5, 60}) {
                run(app, ticks);
                app.world().resource(Saves.class).write(folder.resolve("yard.save"));
                try (App other = start()) {
                    other.world().resource(Saves.class).read(folder.resolve("yard.save"));
                    assertThat(run(other, 30)).isEqualTo(run(app, 30));
                }
            }
        }
    }

    @Test
    void aSaveFromAnEarlierSolverLoadsWhole() throws IOException {
        try (App app = start();
                InputStream fixture = SavedPhysicsTest.class.getResourceAsStream("/fixtures/solver-1.save")) {
            World world = app.world();
            world.resource(Saves.class).read(Files.write(folder.resolve("old.save"), fixture.readAllBytes()));
            assertThat(world.query(BodyView.class).count()).isEqualTo(19);
            assertThat(world.get(world.named("bob"), Body.class).velocity().length())
                    .isGreaterThan(1);
            run(app, 60);
            assertThat(position(world, "bob").distance(0, 5, -9)).isCloseTo(2, within(0.02f));
            for (int row = 0; row < 3; row++) {
                assertThat(position(world, row + ".1").y()).isCloseTo(row == 0 ? 0.15f : 0.25f, within(0.02f));
            }
        }
    }

    private static Vector3fc position(World world, String name) {
        return world.get(world.named(name), Transform.class).position();
    }
}
