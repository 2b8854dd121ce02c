package dev.basalt.physics;

import static dev.basalt.physics.Lab.DT;
import static dev.basalt.physics.Lab.G;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.ecs.Run;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.math.Maths;
import dev.basalt.math.Rotations;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import org.joml.Quaternionf;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Bodies that the game moves by their transforms, and conveyors. */
class PlatformsTest {
    private final Lab lab = new Lab();

    static final class Script {
        private final Runnable action;

        Script(Runnable action) {
            this.action = action;
        }

        @Run
        void run(World world) {
            action.run();
        }
    }

    @AfterEach
    void close() {
        lab.close();
    }

    private TransformMut place(long entity) {
        return lab.world.query(TransformMut.class).get(entity);
    }

    private long walker(float x) {
        return lab.world.spawn(Transform.at(x, 1.41f, 0), Collider.capsule(0.4f, 1.8f), new CharacterController());
    }

    @ParameterizedTest
    @CsvSource({"UPDATE, false", "UPDATE, true", "ANIMATION, false"})
    void aKinematicBodyCarriesItsLoadToWhereItsTransformIsPut(Stage stage, boolean child) {
        long holder = lab.world.spawn(new Transform());
        long deck = lab.spawn(0, 0, 0, Body.kinematic(), Collider.box(8, 1, 8));
        if (child) lab.world.insert(deck, new Parent(holder));
        long crate = lab.cube(2, 1, 0), hero = walker(-2);
        lab.tick(60);
        lab.app.add(stage, new Script(() -> {
            // It eases through a quarter of a turn while it goes 3 m along X and 2 m up.
            float t = Maths.smoothstep(60, 300, lab.world.tick());
            place(child ? holder : deck).position(3 * t, 2 * t, 0);
            place(child ? holder : deck).rotation(Rotations.axisAngle(0, 1, 0, t * Maths.HALF_PI, new Quaternionf()));
        }));
        lab.tick(120);
        Snapshot underWay = lab.world.snapshot();
        lab.tick(20);
        long hash = lab.world.hash();
        lab.world.restore(underWay);
        lab.tick(20);
        assertThat(lab.world.hash()).isEqualTo(hash);
        lab.tick(190);
        assertThat(lab.position(crate).distance(3, 3, -2)).isLessThan(0.02f);
        assertThat(lab.position(hero).distance(3, 3.41f, 2)).isLessThan(0.02f);
        assertThat(lab.body(deck).velocity().length()).isZero();
        assertThat(lab.body(crate).asleep()).isTrue();
    }

    @ParameterizedTest
    @EnumSource(
            value = Stage.class,
            names = {"UPDATE", "LATE_UPDATE"})
    void aTeleportThrowsNothing(Stage stage) {
        lab.ground();
        long door = lab.spawn(-1.1f, 0.5f, 0, Body.kinematic(), Collider.box(1, 1, 1)), crate = lab.cube(0, 0.5f, 0);
        lab.app.add(stage, new Script(() -> {
            if (lab.world.tick() == 5) place(door).teleport(1.1f, 0.5f, 0);
        }));
        lab.tick(30);
        assertThat(lab.position(crate).distance(0, 0.5f, 0)).isLessThan(0.001f);
    }

    @Test
    void aConveyorStaysAndBringsItsLoadUpToSpeed() {
        long belt = lab.spawn(0, 0, 0, Body.conveyor(2, 0, 0), Collider.box(40, 1, 4));
        long crate = lab.cube(0, 1, 0), hero = walker(-10);
        lab.tick(120);
        assertThat(lab.position(belt).length()).isZero();
        assertThat(lab.position(crate).x()).isCloseTo(4 - 2 * 2 / (2 * 0.6f * G), within(0.02f));
        assertThat(lab.position(hero).x()).isCloseTo(-6, within(4 * DT));
        lab.edit(belt).velocity(0, 0, 0);
        lab.tick(90);
        assertThat(lab.body(crate).asleep()).isTrue();
    }

    @Test
    void aWrittenTransformAddsToAVelocity() {
        long saucer = lab.spawn(0, 0, 0, Body.kinematic().velocity(3, 0, 0), Collider.sphere(1));
        lab.app.add(Stage.UPDATE, new Script(() -> place(saucer).translate(0, DT, 0)));
        lab.tick(60);
        assertThat(lab.position(saucer).distance(3, 1, 0)).isLessThan(1e-4f);
        assertThat(lab.body(saucer).velocity().distance(3, 0, 0)).isZero();
    }
}
