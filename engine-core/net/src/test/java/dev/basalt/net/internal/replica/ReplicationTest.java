package dev.basalt.net.internal.replica;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.FrameTime;
import dev.basalt.asset.Color;
import dev.basalt.asset.Meshes;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Mesh;
import dev.basalt.net.LinkConditions;
import dev.basalt.net.Networked;
import dev.basalt.net.internal.replica.Party.Machine;
import dev.basalt.net.internal.replica.Yard.Bag;
import dev.basalt.net.internal.replica.Yard.Burning;
import dev.basalt.net.internal.replica.Yard.Mood;
import dev.basalt.net.internal.replica.Yard.Private;
import dev.basalt.net.internal.replica.Yard.Runner;
import dev.basalt.net.internal.replica.Yard.Score;
import dev.basalt.net.internal.replica.Yard.Stuff;
import dev.basalt.physics.Body;
import dev.basalt.physics.BodyType;
import dev.basalt.physics.Collider;
import dev.basalt.physics.Shape;
import dev.basalt.transform.Hierarchy;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import dev.basalt.transform.TransformView;
import dev.basalt.transform.WorldTransformView;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.LongUnaryOperator;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a server has, its clients come to have. */
class ReplicationTest {
    private static final float HALF_STEP = 0.5f / 1024 + 1e-5f;

    @Test
    void everyKindOfFieldArrivesExactlyUnlessQuantisedOrOmitted() {
        try (Party party = new Party()) {
            Machine client = party.join(Party.BAD);
            var stuff = new Stuff(1.3f, 0.1f, Math.PI, -7, Long.MIN_VALUE, true, Mood.CROSS, (short) -300, 0, 42);
            Mesh mesh = Mesh.of(Meshes.SPHERE).tint(Color.srgb(0x336699));
            Collider collider = Collider.capsule(0.3f, 1.1f).friction(0.123f);
            Transform place = Transform.at(1.23456f, 7, -9).rotated(0, 1, 0, 1).scaled(2.5f);
            party.server.world.spawn(new Networked(), place, stuff, mesh, collider, new Burning(), new Private(1));
            party.server.world.spawn(new Stuff());
            party.run(1);

            long copy = client.only(Stuff.class);
            assertThat(client.world.query(StuffView.class).count()).isOne();
            assertThat(client.world.get(copy, Stuff.class))
                    .isEqualTo(
                            new Stuff(1.25f, 0.1f, Math.PI, -7, Long.MIN_VALUE, true, Mood.CROSS, (short) -300, 0, -1));
            assertThat(client.world.get(copy, Mesh.class)).isEqualTo(mesh);
            assertThat(client.world.get(copy, Collider.class)).isEqualTo(collider);
            assertThat(client.world.components(copy)).contains(Burning.class).doesNotContain(Private.class);
            Transform shown = client.world.get(copy, Transform.class);
            assertThat(shown.position().equals(place.position(), HALF_STEP)).isTrue();
            assertThat(shown.rotation().equals(place.rotation(), 1f / 4096)).isTrue();
            assertThat(shown.scale()).isEqualTo(place.scale());
        }
    }

    @Test
    void quantisingKeepsInfinitiesAndNaN() {
        try (Party party = new Party()) {
            Machine client = party.join(LinkConditions.PERFECT);
            long entity = party.server.world.spawn(new Networked(), new Stuff());
            for (float odd : new float[] {Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY, -2}) {
                party.server.world.query(StuffMut.class).get(entity).coarse(odd);
                party.run(0.4);
                assertThat(Float.compare(
                                client.world
                                        .get(client.only(Stuff.class), Stuff.class)
                                        .coarse(),
                                odd))
                        .isZero();
            }
        }
    }

    /** The model is the server's own world, read through the public API. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void afterAnyChurnOverABadLinkClientsHaveWhatTheServerHas(int seed) {
        try (Party party = new Party(false, (app, replication) -> replication.bandwidth(8000))) {
            Machine early = party.join(new LinkConditions(75, 40, 0.25f, 0.1f, 0.1f));
            var random = new SplittableRandom(seed);
            var alive = new LongArrayList();
            for (int frame = 0; frame < 240; frame++) {
                for (int i = 0; i < 6; i++) churn(party.server.world, alive, random);
                party.frame();
            }
            Machine late = party.join(Party.BAD);
            party.run(4);

            assertThat(describe(party.server.world)).hasSizeGreaterThan(30);
            assertThat(describe(early.world)).isEqualTo(describe(party.server.world));
            assertThat(describe(late.world)).isEqualTo(describe(party.server.world));
        }
    }

    private static void churn(World world, LongArrayList alive, SplittableRandom random) {
        alive.removeIf(entity -> !world.isAlive(entity));
        int choice = alive.isEmpty() ? 0 : random.nextInt(11);
        long entity = alive.isEmpty() ? 0 : alive.getLong(random.nextInt(alive.size()));
        long other = alive.isEmpty() ? 0 : alive.getLong(random.nextInt(alive.size()));
        switch (choice) {
            case 0, 1 -> {
                long made = world.spawn(new Networked(), new Transform(), Stuff.friendOf(other));
                world.query(StuffMut.class).get(made).big(made);
                alive.add(made);
            }
            case 2 -> world.despawn(entity);
            case 3 -> world.insert(entity, new Burning());
            case 4 -> world.remove(entity, Burning.class);
            case 5 -> world.query(StuffMut.class).includeDisabled().get(entity).friend(other);
            case 6 -> {
                Bag bag = new Bag();
                bag.items.add("x".repeat(random.nextInt(8) == 0 ? 3000 : 3) + random.nextInt(100));
                world.insert(entity, bag);
            }
            case 7 -> world.setEnabled(entity, random.nextInt(4) > 0);
            case 8 -> {
                boolean childless = world.resource(Hierarchy.class).children(entity).length == 0;
                if (entity != other && childless) world.insert(entity, new Parent(other));
            }
            default ->
                world.query(TransformMut.class).includeDisabled().get(entity).translate(0.25f, 0, -0.5f);
        }
    }

    /** Names each enabled entity by its id on the server, which it carries in a field. */
    private static Map<Long, String> describe(World world) {
        Query<StuffView> all = world.query(StuffView.class);
        LongUnaryOperator name =
                entity -> all.contains(entity) ? all.get(entity).big() : 0;
        Map<Long, String> found = new TreeMap<>();
        for (long entity : all.entities()) {
            found.put(
                    name.applyAsLong(entity),
                    world.get(entity, Transform.class).position() + " "
                            + name.applyAsLong(all.get(entity).friend()) + " " + world.has(entity, Burning.class) + " "
                            + (world.has(entity, Parent.class)
                                    ? name.applyAsLong(
                                            world.get(entity, Parent.class).id())
                                    : 0)
                            + (world.has(entity, Bag.class)
                                    ? world.get(entity, Bag.class).items.hashCode()
                                    : 0));
        }
        return found;
    }

    @Test
    void referencesReachCopiesAndWhatSetupMadeAndFollowATargetThatComesIntoView() {
        try (Party party = new Party(false, (app, replication) -> replication.interest(30))) {
            World server = party.server.world;
            // These make the server's ids differ from the client's.
            server.spawnBatch(10, new Private(0));
            Machine client = party.join(Party.BAD);
            long far = server.spawn(new Networked(), Transform.at(100, 0, 0), new Burning());
            Bag bag = new Bag();
            bag.keeper = far;
            server.spawn(new Networked(), Stuff.friendOf(far), bag);
            server.spawn(new Networked(), Stuff.friendOf(party.server.game.wall), new Runner(0, 0));
            party.run(1);
            long holder = client.only(Bag.class);
            assertThat(client.world.get(client.only(Runner.class), Stuff.class).friend())
                    .isEqualTo(client.game.wall);
            assertThat(client.world.get(holder, Stuff.class).friend()).isEqualTo(Entities.NONE);

            for (int visit = 0; visit < 2; visit++) {
                server.insert(far, Transform.at(10, 0, 0));
                party.run(1);
                long copy = client.only(Burning.class);
                assertThat(copy).isNotEqualTo(far);
                assertThat(client.world.get(holder, Stuff.class).friend()).isEqualTo(copy);
                assertThat(client.world.get(holder, Bag.class).keeper).isEqualTo(copy);
                server.insert(far, Transform.at(100, 0, 0));
                party.run(1);
                assertThat(client.world.isAlive(copy)).isFalse();
            }
        }
    }

    @Test
    void interestGoesByTheTopOfAFamilyAndDoesNotFlickerAtTheEdge() {
        try (Party party = new Party(true, (app, replication) -> replication.interest(20))) {
            Machine client = party.join(LinkConditions.PERFECT);
            World server = party.server.world;
            long parent = server.spawn(new Networked(), Transform.at(21, 1, 0), new Burning());
            server.spawn(new Networked(), Transform.at(500, 0, 0), new Parent(parent), new Stuff());
            server.spawn(new Networked().everywhere(true), Transform.at(900, 0, 0), new Bag());
            List<Integer> seen = new ArrayList<>();
            for (float x : new float[] {21, 19, 21, 23}) {
                server.insert(parent, Transform.at(x, 1, 0));
                party.run(0.5);
                assertThat(client.count(Stuff.class)).isEqualTo(client.count(Burning.class));
                seen.add(client.count(Burning.class));
            }
            assertThat(seen).containsExactly(0, 1, 1, 0);
            assertThat(client.count(Bag.class)).isOne();
        }
    }

    @Test
    void aThousandEntitiesAtRestCostNothing() {
        try (Party party = new Party()) {
            Machine client = party.join(Party.SLOW);
            party.run(2);
            long alone = bytesInASecond(party, client);
            for (int i = 0; i < 1000; i++) {
                party.server.world.spawn(new Networked(), Transform.at(i, 0, 9), Mesh.of(Meshes.CUBE), new Burning());
            }
            party.run(2);
            assertThat(client.count(Burning.class)).isEqualTo(1000);
            // Only the headers grow, as their numbers do.
            assertThat(bytesInASecond(party, client)).isLessThanOrEqualTo(alone + 30 * 3);
            assertThat(alone).isLessThan(30 * 16);
        }
    }

    private static long bytesInASecond(Party party, Machine client) {
        long before = client.received();
        party.run(1);
        return client.received() - before;
    }

    @Test
    void whenBandwidthIsShortTheNearAndTheImportantComeFirstAndNoneStarves() {
        try (Party party = new Party(true, (app, replication) -> replication.bandwidth(12_000))) {
            Machine client = party.join(Party.SLOW);
            for (int i = 0; i < 300; i++) {
                Networked mark = new Networked().priority(i == 298 ? 100 : 1);
                party.server.world.spawn(mark, Transform.at(0, 5, -i), new Runner(1, 1000));
            }
            party.run(3);
            assertThat(bytesInASecond(party, client) + 30 * Subscriber.PACKET_OVERHEAD)
                    .isBetween(11_000L, 12_100L);

            float[] behind = new float[300];
            for (int sample = 0; sample < 30; sample++) {
                party.run(0.05);
                float truth = party.server
                        .place(party.server.world.query(RunnerView.class).first())
                        .x();
                for (TransformView at : client.world.query(TransformView.class).with(Runner.class)) {
                    behind[Math.round(-at.positionZ())] += (truth - at.positionX()) / 30;
                }
            }
            assertThat(behind[0]).isLessThan(0.25f);
            assertThat(behind[298]).isLessThan(0.25f);
            assertThat(behind[299]).isBetween(0.4f, 1.5f);
        }
    }

    @Test
    void resourcesFollowTheServer() {
        try (Party party = new Party()) {
            party.server.world.resource(Score.class).hits = 3;
            Machine client = party.join(Party.BAD);
            assertThat(client.world.resource(Score.class).hits).isEqualTo(3);
            party.server.world.resource(Score.class).hits = 4;
            party.run(1);
            assertThat(client.world.resource(Score.class).hits).isEqualTo(4);
        }
    }

    @Test
    void whatAClientDoesToACopyIsPutBack() {
        try (Party party = new Party()) {
            Machine client = party.join(LinkConditions.PERFECT);
            party.server.world.spawn(new Networked(), Transform.at(1, 2, 3), new Burning(), new Stuff());
            party.run(1);
            client.world.query(TransformMut.class).get(client.only(Stuff.class)).translate(5, 0, 0);
            client.world.remove(client.only(Stuff.class), Burning.class);
            party.run(0.05);
            assertThat(client.place(client.only(Burning.class))).isEqualTo(new Vector3f(1, 2, 3));
            client.world.despawn(client.only(Stuff.class));
            party.run(0.05);
            assertThat(client.count(Stuff.class)).isOne();
        }
    }

    @Test
    void aFallingBodyIsOnlyShownOnAClientAndEndsWhereTheServersDoes() {
        try (Party party = new Party()) {
            Machine client = party.join(Party.BAD);
            Transform start = Transform.at(5, 3, -5).rotated(1, 0, 0, 0.6f);
            long crate = party.server.world.spawn(
                    new Networked(), start, Body.dynamic(), Collider.box(1, 1, 1), new Burning());
            party.until(() -> party.server.world.get(crate, Body.class).asleep());
            party.run(2);
            long copy = client.only(Burning.class);
            assertThat(client.world.get(copy, Body.class).type()).isEqualTo(BodyType.KINEMATIC);
            assertThat(client.place(copy).equals(party.server.place(crate), HALF_STEP))
                    .isTrue();
        }
    }

    @Test
    void aShapeTooLargeForADatagramGoesOnTheStream() {
        try (Party party = new Party()) {
            Machine client = party.join(Party.BAD);
            float[] heights = new float[100 * 100];
            for (int i = 0; i < heights.length; i++) heights[i] = i % 7;
            Collider ground = Collider.of(Shape.heightField(100, 100, 1, heights));
            party.server.world.spawn(new Networked(), Transform.at(0, -50, 0), ground, new Burning());
            party.until(() -> client.count(Burning.class) == 1);
            assertThat(client.world.get(client.only(Burning.class), Collider.class))
                    .isEqualTo(ground);
            assertThat(client.received()).isBetween(40_000L, 60_000L);
        }
    }

    @Test
    void othersMoveSmoothlyOverABadLinkAndATeleportIsNeverShownOnTheWay() {
        try (Party party = new Party()) {
            Machine client = party.join(Party.BAD);
            long runner = party.server.world.spawn(new Networked(), Transform.at(0, 5, 0), new Runner(6, 1e6f));
            party.run(3);
            long copy = client.only(Runner.class);
            int uneven = 0;
            for (int frame = 0; frame < 600; frame++) {
                float before = shownX(client, copy);
                party.frame();
                float step = shownX(client, copy) - before;
                assertThat(step).isBetween(0f, 0.15f);
                if (Math.abs(step - 0.1f) > 0.012f) uneven++;
            }
            assertThat(uneven).isLessThan(30);

            party.server.world.query(TransformMut.class).get(runner).teleport(1000, 5, 0);
            for (int frame = 0; frame < 60; frame++) {
                party.frame();
                assertThat(shownX(client, copy) < 200 || shownX(client, copy) >= 1000)
                        .isTrue();
            }
            assertThat(shownX(client, copy)).isGreaterThan(1000);
        }
    }

    @Test
    void theFirstStepsAfterALongRestAreShownAtTheirTrueSpeed() {
        try (Party party = new Party()) {
            Machine client = party.join(Party.SLOW);
            long runner = party.server.world.spawn(new Networked(), Transform.at(0, 5, 0), new Runner(0, 1e6f));
            party.run(5);
            long copy = client.only(Runner.class);
            party.server.world.insert(runner, new Runner(6, 1e6f));
            party.until(() -> shownX(client, copy) > 0);
            assertThat(shownX(client, copy)).isLessThan(0.11f);
            party.run(0.05);
            float before = shownX(client, copy);
            party.run(0.25);
            assertThat(shownX(client, copy) - before).isCloseTo(1.5f, within(0.02f));
        }
    }

    static float shownX(Machine client, long entity) {
        float alpha = client.world.resource(FrameTime.class).alpha();
        WorldTransformView place = client.world.query(WorldTransformView.class).get(entity);
        return place.getInterpolated(alpha, new Matrix4x3f()).m30();
    }
}
