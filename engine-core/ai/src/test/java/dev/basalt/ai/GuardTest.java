package dev.basalt.ai;

import static dev.basalt.ai.Behavior.act;
import static dev.basalt.ai.Behavior.chase;
import static dev.basalt.ai.Behavior.flee;
import static dev.basalt.ai.Behavior.investigate;
import static dev.basalt.ai.Behavior.moveTo;
import static dev.basalt.ai.Behavior.patrol;
import static dev.basalt.ai.Behavior.priority;
import static dev.basalt.ai.Behavior.selector;
import static dev.basalt.ai.Behavior.sequence;
import static dev.basalt.ai.Behavior.waitSeconds;
import static dev.basalt.ai.Behavior.waitUntil;
import static dev.basalt.ai.Behavior.wander;
import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.ai.internal.DrawAi;
import dev.basalt.app.App;
import dev.basalt.app.Game;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.graphics.DebugLines;
import dev.basalt.physics.CharacterController;
import dev.basalt.physics.Collider;
import dev.basalt.save.Saves;
import dev.basalt.transform.Transform;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Senses, trees and navigation together. */
class GuardTest extends Fixture {
    private static final Behavior GUARD = priority(
            sequence(act(mind -> mind.board().add("blows", 1)), waitSeconds(0.5f))
                    .onlyIf(mind -> mind.seesFocusWithin(1.6f))
                    .named("strike"),
            chase(1.5f).named("chase"),
            investigate().named("search"),
            patrol(at(-8, -8), at(-8, 8)).named("patrol"));

    private long spawn(Behavior tree, float x, float z) {
        Asset<Behavior> asset = world.resource(AssetManager.class).add("tree", tree);
        return world.spawn(
                Transform.at(x, 0, z),
                NavAgent.of(0.4f, 3),
                new Senses().sight(12, 2).eyeHeight(1.6f),
                Brain.of(asset));
    }

    @Test
    void aGuardPatrolsHearsSearchesChasesStrikesAndGoesBack() {
        ground(24);
        wall(-4, 0, 0.4f, 21);
        long thief = world.spawn(Transform.at(0, 0, 0), new Noticeable().height(1)), guard = spawn(GUARD, -8, 0);
        List<String> story = new ArrayList<>();
        app.add(Stage.LATE_UPDATE, "story", unused -> {
            String activity = world.get(guard, Brain.class).activity();
            if (!activity.isEmpty()
                    && (story.isEmpty() || !story.get(story.size() - 1).equals(activity))) story.add(activity);
        });
        tickUntil(4, () -> position(guard).z < -7);
        tickUntil(7, () -> position(guard).z > 6);
        world.emit(new NoiseMade(thief, at(0, 0), 30));
        tickUntil(9, () -> world.get(guard, Blackboard.class).number("blows") == 2);
        assertThat(position(guard).length()).isLessThan(1.6f);
        world.despawn(thief);
        tickUntil(12, () -> position(guard).distance(at(-8, 8)) < 1);
        assertThat(String.join(" ", story)).matches("patrol( search chase)+ strike search patrol");
    }

    @Test
    void moveToGoesToAPointOrAnEntityAndFailsWithNoWay() {
        ground(24);
        wall(8, 0, 0.4f, 30);
        Behavior errand = selector(
                sequence(moveTo("there", 1), act(mind -> mind.board().add("done", 1))),
                act(mind -> mind.board().add("failed", 1)));
        long agent = spawn(
                sequence(
                        waitUntil(mind -> mind.board().has("there")),
                        errand,
                        act(mind -> mind.board().clear("there"))),
                0,
                0);
        Blackboard board = world.get(agent, Blackboard.class).set("there", at(0, 6));
        tickUntil(3, () -> board.number("done") == 1);
        assertThat(position(agent).distance(at(0, 5))).isLessThan(0.1f);
        board.setEntity("there", world.spawn(Transform.at(-6, 0, 5)));
        tickUntil(3, () -> board.number("done") == 2);
        board.set("there", at(11, 5));
        tickUntil(6, () -> board.number("failed") == 1);
        assertThat(orders(agent).order()).isEqualTo(NavAgent.Order.STOP);
    }

    @Test
    void aCowardWandersUntilItSeesDangerAndThenKeepsAway() {
        ground(40);
        long coward = spawn(priority(flee(9), wander(3)), 0, 0);
        tickUntil(20, () -> position(coward).length() > 2);
        long wolf = world.spawn(Transform.at(0, 0, 0));
        world.get(coward, Awareness.class).learn(wolf, at(0, 0));
        tickUntil(4, () -> position(coward).length() > 9);
    }

    @Test
    void theDebugViewDrawsEachLayerWhenAsked() {
        ground(12);
        orders(spawn(waitSeconds(9), -4, 0)).goTo(4, 0, 0);
        wall(0, 0, 1, 4);
        tick(2);
        List<Vector3f> ends = new ArrayList<>();
        DebugLines lines = (DebugLines) java.lang.reflect.Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {DebugLines.class}, (proxy, method, args) -> {
                    if (method.getName().equals("line")) ends.add(new Vector3f((Vector3fc) args[1]));
                    return null;
                });
        DrawAi draw = new DrawAi(world, world.resource(dev.basalt.ai.internal.NavMeshes.class));
        assertThat(draw.isNeeded()).isFalse();
        world.resource(AiDebug.class).show(AiDebug.Layer.MESH);
        draw.draw(lines);
        assertThat(ends)
                .hasSizeGreaterThan(12)
                .allMatch(end -> Math.abs(end.x) < 6 && (Math.abs(end.x) > 0.6f || Math.abs(end.z) > 2.1f));
        ends.clear();
        world.resource(AiDebug.class).show(AiDebug.Layer.PATHS);
        draw.draw(lines);
        assertThat(ends.get(ends.size() - 1).distance(at(4, 0))).isLessThan(0.2f);
        long hash = world.hash();
        world.resource(AiDebug.class).toggle().toggle();
        app.frame();
        assertThat(world.hash()).isEqualTo(hash);
    }

    /** Guards of every kind of body after a roaming thief, in a level where a wall comes and goes and the origin moves. */
    private static App town(int threads) {
        Game game = app -> {
            World world = app.world();
            world.spawn(Collider.plane());
            world.spawn(NavMesh.covering(24, 6, 24));
            for (int i = 0; i < 9; i++) {
                world.spawn(Transform.at(i % 3 * 6 - 5, 1, Math.floorDiv(i, 3) * 6 - 5), Collider.box(2, 2, 2));
            }
            AssetManager assets = world.resource(AssetManager.class);
            Asset<Behavior> guard = assets.add("guard", GUARD),
                    roam = assets.add("roam", sequence(wander(12), waitSeconds(0, 0.3f)));
            for (int i = 0; i < 300; i++) {
                long entity = world.spawn(
                        Transform.at(i % 20 - 10, 0.92f, Math.floorDiv(i, 20) * 1.5f - 11),
                        NavAgent.of(0.3f, 3).lift(0.9f),
                        Brain.of(i % 3 == 0 ? guard : roam));
                if (i % 3 == 0) world.insert(entity, new Senses().sight(5, 2).memory(0.5f));
                if (i % 50 == 1) world.insert(entity, new Noticeable());
                if (i % 60 == 0) world.insert(entity, Collider.capsule(0.3f, 1.8f), new CharacterController());
            }
            app.add(Stage.UPDATE, "happenings", now -> {
                if (now.tick() == 30) now.spawn(Transform.at(-2, 1, -2), Collider.box(0.5f, 2, 3), new Name("gate"));
                if (now.tick() == 70) now.despawn(now.named("gate"));
                if (now.tick() == 90) now.moveOrigin(1024, 0, 0);
                if (now.tick() % 25 == 24 && now.tick() < 90) now.emit(new NoiseMade(Entities.NONE, at(3, 3), 8));
            });
        };
        return App.start(game, LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(threads));
    }

    private static List<Long> hashes(App app, int ticks) {
        List<Long> hashes = new ArrayList<>();
        for (int i = 1; i <= ticks; i++) {
            app.tick();
            if (i % 10 == 0) hashes.add(app.world().hash());
        }
        return hashes;
    }

    @Test
    void theHashIsTheSameOnAnyThreadsAndAfterARollbackOrALoad(@TempDir Path folder) {
        Path file = folder.resolve("town.save");
        List<Long> early, late;
        try (App app = town(1)) {
            early = hashes(app, 50);
            Snapshot midway = app.world().snapshot();
            app.world().resource(Saves.class).write(file);
            late = hashes(app, 70);
            app.world().restore(midway);
            assertThat(hashes(app, 70)).as("after a rollback").isEqualTo(late).doesNotHaveDuplicates();
        }
        try (App app = town(4)) {
            assertThat(hashes(app, 50)).as("on 4 threads").isEqualTo(early);
            assertThat(hashes(app, 70)).as("on 4 threads").isEqualTo(late);
        }
        try (App app = town(2)) {
            app.world().resource(Saves.class).read(file);
            assertThat(hashes(app, 70)).as("after a load, on 2 threads").isEqualTo(late);
        }
    }
}
