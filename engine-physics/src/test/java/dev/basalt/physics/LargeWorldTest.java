package dev.basalt.physics;

import static dev.basalt.physics.Lab.UNDAMPED;
import static dev.basalt.physics.Lab.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.World;
import dev.basalt.math.Maths;
import dev.basalt.math.Ray;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A moving origin, and terrain in cells. */
class LargeWorldTest {
    private static final float FAR = 102_400;

    /** Returns a sleeping crate on a child collider, a swinging ball, a walker on a platform, and a car. */
    private static long[] populate(Lab lab, float x) {
        World world = lab.world;
        long cell = world.spawn(Transform.at(x, 0, 0), Collider.box(400, 2, 400));
        world.spawn(new Parent(cell), Transform.at(5.3f, 1.5f, 0), Collider.box(3, 1, 3));
        long crate = lab.cube(x + 5.25f, 2.5f, 0), ball = lab.spawn(x + 12, 6, 0, UNDAMPED, Collider.sphere(0.2f));
        world.spawn(Joint.hinge(Entities.NONE, ball, v(x + 10, 6, 0), v(0, 0, 1)));
        lab.spawn(x - 10, 2, 0, Body.kinematic().velocity(0, 0, 1), Collider.box(9, 1, 9));
        long hero = world.spawn(Transform.at(x - 10, 3.5f, 0), Collider.capsule(0.4f, 1.8f), new CharacterController());
        long car = world.spawn(
                Transform.at(x, 1.5f, 0),
                Collider.box(1.8f, 0.5f, 4),
                Body.dynamic().mass(1200),
                new Vehicle());
        for (int i = 0; i < 4; i++) {
            world.spawn(
                    new Parent(car),
                    Wheel.at(i < 2 ? -0.8f : 0.8f, 0, i % 2 == 0 ? -1.3f : 1.3f, 0.35f)
                            .driven(true));
        }
        world.query(VehicleMut.class).get(car).throttle(1);
        return new long[] {crate, ball, hero, car};
    }

    @Test
    void aSceneFarOutBehavesAsAtTheOriginWhichCanMoveWithoutASign() {
        try (Lab near = new Lab();
                Lab far = new Lab()) {
            long[] model = populate(near, 0), moved = populate(far, FAR);
            far.world.moveOrigin(FAR, 0, 0);
            near.tick(90);
            far.tick(90);
            far.events.clear();
            far.world.moveOrigin(-64, 32, 128);
            Hit hit = new Hit();
            far.world.resource(Physics.class).raycast(new Ray().set(69.3f, 0, -128, 0, -1, 0), 99, hit);
            assertThat(hit.entity()).isEqualTo(moved[0]);
            for (int tick = 0; tick < 90; tick++) {
                near.tick(1);
                far.tick(1);
                assertThat(far.body(moved[0]).asleep()).isTrue();
            }
            assertThat(far.events).isEmpty();
            for (int i = 0; i < model.length; i++) {
                assertThat(far.position(moved[i])
                                .distance(near.position(model[i]).add(64, -32, -128, v(0, 0, 0))))
                        .as("body %d", i)
                        .isLessThan(0.005f);
            }
        }
    }

    private static Shape hills(float middle, int columns, float roughness) {
        float[] heights = new float[columns * 17];
        for (int i = 0; i < heights.length; i++) {
            int column = i % columns, row = i / columns;
            float x = middle + column - (columns - 1) / 2f;
            heights[i] = -0.1f * x + roughness * Maths.cos(0.7f * x) * Maths.cos(0.3f * (row - 8));
        }
        return Shape.heightField(columns, 17, 1, heights);
    }

    @ParameterizedTest
    @CsvSource({
        "sphere, 0, 3",
        "sphere, 0, 20",
        "box, 0, 3",
        "box, 0, 20",
        "sphere, -0.2, 3",
        "sphere, 0.2, 3",
        "box, -0.1, 3",
        "box, 0.1, 3"
    })
    void aBodyCrossesFromOneCellToTheNextAsOverOneField(String kind, float roughness, float speed) {
        try (Lab whole = new Lab();
                Lab cells = new Lab()) {
            whole.world.spawn(Collider.of(hills(0, 65, roughness)));
            for (int x = -16; x <= 16; x += 32) {
                cells.world.spawn(Transform.at(x, 0, 0), Collider.of(hills(x, 33, roughness)));
            }
            Collider collider =
                    kind.equals("box") ? Collider.box(0.6f, 0.6f, 0.6f).friction(0) : Collider.sphere(0.3f);
            Transform start = Transform.at(-2.2f, 0.525f, 0.3f).rotated(0, 0, 1, -0.0997f);
            Body body = UNDAMPED.velocity(speed, -speed / 10, 0);
            long model = whole.world.spawn(start, body, collider), crossing = cells.world.spawn(start, body, collider);
            while (whole.position(model).x() < 2) {
                whole.tick(1);
                cells.tick(1);
            }
            assertThat(cells.position(crossing).distance(whole.position(model))).isLessThan(0.03f);
            assertThat(cells.body(crossing).velocity().length())
                    .isCloseTo(whole.body(model).velocity().length(), within(0.05f));
        }
    }
}
