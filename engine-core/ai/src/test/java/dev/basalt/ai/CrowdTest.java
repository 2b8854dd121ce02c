package dev.basalt.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.ai.NavAgent.Progress;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Query;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import dev.basalt.math.Rotations;
import dev.basalt.physics.Body;
import dev.basalt.physics.CharacterController;
import dev.basalt.physics.Collider;
import dev.basalt.physics.Shape;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformView;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CrowdTest extends Fixture {
    private final List<Long> crowd = new ArrayList<>();
    private float closest = Float.MAX_VALUE;

    private long send(float x, float z, float toX, float toZ) {
        long agent = world.spawn(Transform.at(x, 0, z), NavAgent.of(0.4f, 3).goingTo(toX, 0, toZ));
        crowd.add(agent);
        return agent;
    }

    /** Returns the seconds until all have arrived, and notes how close any two came. */
    private float gather(float mostSeconds) {
        Query<NavAgentView> agents = world.query(NavAgentView.class);
        return tickUntil(mostSeconds, () -> {
            List<Vector3f> places = crowd.stream().map(this::position).toList();
            for (int a = 0; a < places.size(); a++) {
                for (int b = 0; b < a; b++) {
                    closest = Math.min(closest, places.get(a).distance(places.get(b)));
                }
            }
            return crowd.stream().allMatch(agent -> agents.get(agent).arrived());
        });
    }

    @Test
    void aLoneAgentSpeedsUpCruisesAndStopsOnTheSpot() {
        ground(24);
        long agent = world.spawn(
                Transform.at(-9, 0, 0), NavAgent.of(0.4f, 3).acceleration(2).goingTo(9, 0, 0));
        crowd.add(agent);
        tick(60);
        assertThat(orders(agent).pace()).isCloseTo(2, within(1e-3f));
        // Distance over speed, plus what starting and stopping lose.
        assertThat(1 + gather(10)).isCloseTo(18 / 3f + 3 / 2f, within(0.25f));
        tick(60);
        assertThat(position(agent).distance(at(9, 0))).isLessThan(0.03f);
        assertThat(orders(agent).pace()).isZero();
        assertThat(world.query(TransformView.class).get(agent).getForward(new Vector3f()).x)
                .isCloseTo(1, within(1e-3f));
    }

    @Test
    void agentsFollowTheirPathsAmongWallsInNearlyTheLeastTime() {
        Random random = new Random(7);
        FloorPlan plan = FloorPlan.random(random, 14, 40);
        ground(40);
        plan.build(this);
        NavPath path = new NavPath();
        long agent = agent(-19, -19);
        for (int trip = 0; trip < 25; trip++) {
            Vector3f goal = plan.openPlace(random, 40);
            navigation.findPath(position(agent), goal, path);
            orders(agent).goTo(goal);
            tickUntil(path.length() / 3 * 1.05f + 0.6f, () -> {
                assertThat(plan.clearance(position(agent), position(agent))).isGreaterThan(0.2);
                return orders(agent).arrived();
            });
            assertThat(position(agent).distance(goal)).isLessThan(0.05f);
        }
    }

    @Test
    void aPathOfMoreCornersThanARouteHoldsIsWalkedToItsEnd() {
        ground(24);
        for (int i = 0; i < 7; i++) wall(3 * i - 9, i % 2 == 0 ? -9 : 9, 0.4f, 22);
        NavPath path = new NavPath();
        navigation.findPath(at(-11, 0), at(11, 0), path);
        assertThat(path.count()).isGreaterThan(12);
        send(-11, 0, 11, 0);
        assertThat(gather(30)).isLessThan(path.length() / 3 * 1.15f);
    }

    @Test
    void twoWhoMeetHeadOnPassWithoutTouching() {
        ground(24);
        send(-6, 0, 6, 0);
        send(6, 0, -6, 0);
        assertThat(gather(10)).isLessThan(5);
        assertThat(closest).isGreaterThan(0.79f);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 8, 40})
    void aCircleSwapsSides(int count) {
        ground(24);
        for (int i = 0; i < count; i++) {
            float x = 9 * Maths.cos(i * Maths.TAU / count), z = 9 * Maths.sin(i * Maths.TAU / count);
            send(x, z, -x, -z);
        }
        assertThat(gather(40)).isLessThan(20);
        assertThat(closest).as("those who are slowed may brush by a fifth").isGreaterThan(0.62f);
    }

    @Test
    void twoGroupsPassThroughOneDoorFromBothSides() {
        ground(24);
        wall(0, 7.3f, 0.6f, 12);
        wall(0, -7.3f, 0.6f, 12);
        for (int i = 0; i < 20; i++) {
            float x = 5 + 1.5f * Math.floorDiv(i, 5), z = 2 * (i % 5) - 4;
            send(x, z, -x, z);
            send(-x, z, x, z);
        }
        assertThat(gather(90)).isLessThan(40);
        assertThat(closest).isGreaterThan(0.55f);
    }

    @Test
    void twoWhoMeetInAPassageForOneGetPastInTheEnd() {
        ground(24);
        wall(0, 6.7f, 10, 12);
        wall(0, -6.7f, 10, 12);
        send(-8, 0, 8, 0);
        send(8, 0, -8, 0);
        assertThat(gather(40)).isLessThan(30);
    }

    @Test
    void aBusyTownKeepsFlowing() {
        ground(40);
        for (int i = 0; i < 16; i++) wall(i % 4 * 10 - 15, Math.floorDiv(i, 4) * 10 - 15, 4, 4);
        Rng rng = new Rng(3);
        Vector3f point = new Vector3f();
        for (int i = 0; i < 300; i++) {
            navigation.randomPoint(at(0, 0), 28, rng, point);
            crowd.add(agent(point.x, point.z));
        }
        NavPath path = new NavPath();
        float planned = 0;
        for (int second = 0; second < 45; second++) {
            for (long agent : crowd) {
                if (orders(agent).progress() == Progress.MOVING) continue;
                navigation.randomPoint(at(0, 0), 28, rng, point);
                navigation.findPath(position(agent), point, path);
                orders(agent).goTo(point.x, 0, point.z, 1);
                if (second >= 30) planned += path.length();
            }
            tick(60);
        }
        assertThat(planned / crowd.size() / 15)
                .as("the speed at which journeys get done, of 3 m/s")
                .isGreaterThan(1.8f);
    }

    @Test
    void aCrowdWithOneDestinationComesToRestAroundIt() {
        ground(24);
        for (int i = 0; i < 30; i++) send(-10 + i % 5, Math.floorDiv(i, 5) * 1.5f - 4, 5, 0);
        gather(15);
        tick(180);
        for (long agent : crowd) {
            assertThat(orders(agent).pace()).isLessThan(0.05f);
            assertThat(position(agent).distance(at(5, 0))).isLessThan(4.5f);
        }
    }

    @Test
    void agentsSpawnedOnOneSpotSpreadOut() {
        ground(12);
        for (int i = 0; i < 9; i++) crowd.add(agent(0, 0));
        tick(120);
        for (long a : crowd) {
            for (long b : crowd) {
                if (a != b) assertThat(position(a).distance(position(b))).isGreaterThan(0.75f);
            }
        }
    }

    @Test
    void anObstacleIsWalkedRoundAndNotPushed() {
        ground(24);
        long barrel = world.spawn(Transform.at(0, 0.9f, 0), new NavObstacle(1)), agent = send(-6, 0, 6, 0);
        tickUntil(6, () -> {
            assertThat(position(agent).distance(at(0, 0))).isGreaterThan(1.39f);
            return orders(agent).arrived();
        });
        assertThat(position(barrel)).isEqualTo(new Vector3f(0, 0.9f, 0));
    }

    @Test
    void aGoalThatIsTakenIsReachedByTouchingItsTaker() {
        ground(24);
        long barrel = world.spawn(Transform.at(0, 0.9f, 0), new NavObstacle(1));
        send(-6, 0, 0.2f, 0);
        orders(send(6, 3, 0, 0)).follow(barrel, 0);
        gather(5);
        tick(60);
        assertThat(crowd).allSatisfy(agent -> {
            assertThat(position(agent).length()).isBetween(1.39f, 1.7f);
            assertThat(orders(agent).pace()).isZero();
        });
    }

    @Test
    void aFollowerKeepsItsDistanceRoundAWallAndStopsWhenItsTargetDies() {
        ground(24);
        wall(0, 0, 0.4f, 10);
        long target = world.spawn(Transform.at(1, 0.9f, 0)), agent = agent(-1, 0);
        orders(agent).follow(target, 3);
        assertThat(tickUntil(6, () -> orders(agent).arrived()))
                .as("it was near, but behind a wall")
                .isGreaterThan(2);
        assertThat(position(agent).distance(at(1, 0))).isCloseTo(3, within(0.1f));
        for (int i = 0; i < 240; i++) {
            put(target, 1 + i / 30f, -i / 30f);
            tick(1);
        }
        assertThat(position(agent).distance(at(9, -8))).isCloseTo(3, within(0.5f));
        world.despawn(target);
        tick(30);
        assertThat(orders(agent).progress()).isEqualTo(Progress.IDLE);
        assertThat(orders(agent).pace()).isZero();
    }

    @Test
    void oneWhoFleesRunsAlongAWallAndKnowsWhenItIsCornered() {
        ground(24);
        long threat = world.spawn(Transform.at(9, 0, 0)), agent = agent(11, 0);
        orders(agent).flee(threat, 8);
        tickUntil(4, () -> orders(agent).arrived());
        assertThat(position(agent).distance(at(9, 0))).isGreaterThan(8);
        put(agent, 11.5f, 11.5f);
        put(threat, 7, 7);
        orders(agent).flee(threat, 30);
        tickUntil(2, () -> orders(agent).progress() == Progress.UNREACHABLE);
    }

    @Test
    void steeringSlidesAlongAWall() {
        ground(24);
        wall(3, 0, 1, 30);
        long agent = agent(0, -8);
        orders(agent).steer(2, 1);
        tick(300);
        assertThat(position(agent).x).isBetween(1.85f, 2.15f);
        assertThat(position(agent).z).isCloseTo(-3, within(0.15f));
        assertThat(orders(agent).velocityX()).isCloseTo(0, within(0.01f));
    }

    @Test
    void anAgentWaitsAtAShutDoorAndGoesOnWhenItOpens() {
        ground(24);
        long door = wall(0, 0, 0.4f, 30), agent = send(-6, 0, 6, 0);
        tickUntil(4, () -> orders(agent).progress() == Progress.UNREACHABLE);
        assertThat(position(agent).x).isBetween(-0.9f, -0.55f);
        world.despawn(door);
        tick(30);
        wall(3, 0, 0.4f, 6);
        gather(5);
        assertThat(position(agent).distance(at(6, 0))).isLessThan(0.05f);
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "character", "kinematic", "dynamic"})
    void everyKindOfBodyGetsRoundAWallAndUpARamp(String kind) {
        ground(24);
        wall(-3, 0, 0.4f, 8);
        world.spawn(
                new Transform(),
                Collider.of(
                        Shape.hull(0, 0, -3, 0, 0, 3, 6, 2, -3, 6, 2, 3, 10, 2, -3, 10, 2, 3, 10, 0, -3, 10, 0, 3)));
        long agent = world.spawn(
                Transform.at(-8, 0.92f, 0),
                Collider.capsule(0.4f, 1.8f).friction(0),
                NavAgent.of(0.4f, 3).lift(0.9f).goingTo(8, 2, 0));
        switch (kind) {
            case "character" -> world.insert(agent, new CharacterController());
            case "kinematic" -> world.insert(agent, Body.kinematic());
            case "dynamic" -> world.insert(agent, Body.dynamic().locks(Body.ROTATION));
            default -> {}
        }
        tickUntil(8, () -> orders(agent).arrived());
        tick(30);
        assertThat(position(agent).distance(8, 2.9f, 0)).isLessThan(0.1f);
    }

    @Test
    void aCharacterStopsWhenItIsNoLongerAnAgent() {
        ground(24);
        long agent = world.spawn(
                Transform.at(-8, 0.92f, 0),
                Collider.capsule(0.4f, 1.8f),
                new CharacterController(),
                NavAgent.of(0.4f, 3).lift(0.9f).goingTo(8, 0, 0));
        tick(60);
        world.remove(agent, NavAgent.class);
        float x = position(agent).x;
        tick(60);
        assertThat(position(agent).x).isGreaterThan(-6).isCloseTo(x, within(1e-3f));
    }

    @Test
    void anAgentFacesWhatItIsToldAtItsOwnRate() {
        ground(12);
        long agent = world.spawn(new Transform(), new NavAgent().turnRate(1));
        orders(agent).facing(world.spawn(Transform.at(-5, 3, 0)));
        tick(60);
        assertThat(Rotations.yaw(world.get(agent, Transform.class).rotation())).isCloseTo(1, within(1e-3f));
        tick(60);
        assertThat(Rotations.yaw(world.get(agent, Transform.class).rotation())).isCloseTo(Maths.HALF_PI, within(1e-3f));
    }

    @Test
    void searchesAreSpreadOverTicksAndNoneStarves() {
        ground(40);
        wall(0, 0, 0.4f, 34);
        for (int i = 0; i < 200; i++) send(-3 - 1.5f * (i % 10), Math.floorDiv(i, 10) * 1.5f - 15, 10, 0);
        tick(1);
        assertThat(crowd.stream().filter(agent -> orders(agent).pace() > 0).count())
                .isEqualTo(32);
        tick(6);
        assertThat(crowd).allMatch(agent -> orders(agent).pace() > 0);
    }

    @Test
    void aJourneyGoesOnAcrossAMoveOfTheOriginAndATeleport() {
        ground(24);
        wall(0, 0, 0.4f, 10);
        long agent = send(-6, 0, 6, 0);
        tick(60);
        world.moveOrigin(1024, 0, -1024);
        gather(6);
        assertThat(position(agent).distance(at(-1018, 1024))).isLessThan(0.05f);
        put(agent, -1030, 1024);
        tick(1);
        gather(7);
        assertThat(position(agent).distance(at(-1018, 1024))).isLessThan(0.05f);
    }

    @Test
    void anAgentOffTheMeshStaysAndSaysSo() {
        long agent = send(30, 0, 0, 0);
        tick(1);
        assertThat(orders(agent).progress()).isEqualTo(Progress.OFF_MESH);
        ground(12);
        tick(10);
        assertThat(position(agent)).isEqualTo(at(30, 0));
        put(agent, 5, 0);
        gather(3);
    }

    @Test
    void badInputIsRefusedByName() {
        long agent = agent(0, 0), other = world.spawn(new Transform());
        assertThatThrownBy(() -> orders(agent).goTo(Float.NaN, 0, 0)).hasMessageContaining("destination");
        assertThatThrownBy(() -> orders(agent).follow(other, -1)).hasMessageContaining("distance");
        assertThat(orders(agent).order()).isEqualTo(NavAgent.Order.STOP);
        assertThatThrownBy(() -> world.insert(agent, new Parent(other))).hasMessageContaining("cannot have a Parent");
        assertThatThrownBy(() -> world.spawn(new Parent(other), new NavAgent()))
                .hasMessageContaining("cannot have a Parent");
        assertThatThrownBy(() -> world.spawn(new Local(), new NavAgent())).hasMessageContaining("local");
    }
}
