package dev.basalt.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Color;
import dev.basalt.ecs.Origin;
import dev.basalt.ecs.World;
import dev.basalt.math.Ray;
import dev.basalt.math.Rng;
import dev.basalt.physics.Body;
import dev.basalt.physics.Collider;
import dev.basalt.physics.Hit;
import dev.basalt.physics.Physics;
import dev.basalt.procedural.Heights;
import dev.basalt.procedural.Noise;
import dev.basalt.transform.OriginAnchor;
import dev.basalt.transform.Transform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TerrainTest {
    private static final Noise HILLS = Noise.simplex(1).fractal(4).sized(90);

    private static App start(Heights heights) {
        return App.start(
                app -> app.add(Terrain.of(heights, TerrainLayer.of(Color.GREEN)).solidRange(40)),
                LaunchOptions.of(LaunchOptions.Mode.HEADLESS));
    }

    private static void ticks(App app, int count) {
        for (int i = 0; i < count; i++) app.tick();
    }

    @ParameterizedTest
    @ValueSource(floats = {0, -100_000})
    void raysMeetTheGroundWhereItsHeightSays(float x) {
        try (App app = start((a, b) -> 12 * HILLS.at(a, b))) {
            World world = app.world();
            long anchor = world.spawn(Transform.at(x, 0, 0), new CellAnchor(), new OriginAnchor(128));
            ticks(app, 2);
            float here = world.get(anchor, Transform.class).position().x();
            Rng rng = new Rng(1);
            Hit hit = new Hit();
            for (int i = 0; i < 200; i++) {
                float a = here + rng.range(-28f, 28f), b = rng.range(-28f, 28f);
                assertThat(world.resource(Physics.class).raycast(new Ray().set(a, 50, b, 0, -1, 0), 100, hit))
                        .isTrue();
                assertThat(hit.point().y())
                        .isCloseTo(world.resource(Terrain.class).heightAt(a, b), within(1e-3f));
                assertThat(hit.point().y())
                        .isCloseTo(12 * HILLS.at(world.resource(Origin.class).x() + a, b), within(0.8f));
            }
        }
    }

    /** A solid ball rolls down a slope of angle a with an acceleration of 5/7 g sin a. */
    @ParameterizedTest
    @ValueSource(floats = {0, 100_000})
    void aBallRollsAcrossCellsAndMovesOfTheOriginAsOnOneSlope(float start) {
        try (App app = start((x, z) -> (float) (-0.1 * (x - start)))) {
            World world = app.world();
            long ball = world.spawn(
                    Transform.at(start, 2.01f, 9),
                    Body.dynamic().damping(0, 0),
                    Collider.sphere(2),
                    new CellAnchor(),
                    new OriginAnchor(64));
            ticks(app, 1200);
            double travelled = world.resource(Origin.class).x()
                    + world.get(ball, Transform.class).position().x()
                    - start;
            double angle = Math.atan(0.1);
            assertThat(travelled)
                    .isCloseTo(5 / 7.0 * 9.81 * Math.sin(angle) * Math.cos(angle) * 200, withinPercentage(2));
            assertThat(world.query(CellView.class).count()).isLessThan(10);
        }
    }

    @Test
    void namesThePlaceOfABadHeight() {
        try (App app = start((x, z) -> x == 6 && z == 4 ? Float.NaN : 0)) {
            app.world().spawn(new CellAnchor());
            assertThatThrownBy(app::tick).hasRootCauseMessage("The terrain's height at x 6.0, z 4.0 is NaN");
        }
    }
}
