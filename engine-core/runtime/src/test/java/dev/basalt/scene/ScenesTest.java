package dev.basalt.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.Time;
import dev.basalt.asset.Asset;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.Stage;
import dev.basalt.save.Farm;
import dev.basalt.save.Saves;
import dev.basalt.transform.Hierarchy;
import dev.basalt.transform.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.Lock;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ScenesTest extends SceneFixture {
    private Asset<SceneData> town;
    private Asset<SceneData> cave;

    @BeforeEach
    void writeScenes() {
        town = scene("town.scene", """
                { "name": "cart", "components": { "keep.lock": { "key": "hero" } }, "children": [
                  { "name": "hero", "components": { "basalt.persistent": {} }, "children": [{ "name": "hat" }] }] }
                """);
        cave = scene("cave.scene", "{ \"name\": \"bat\" }");
    }

    private boolean has(String name) {
        return world.named(name) != Entities.NONE;
    }

    @Test
    void switchingAddingAndRemovingCallHooksInOrder() {
        List<String> calls = new ArrayList<>();
        scenes.onEnter(town, w -> calls.add("enter town " + has("cart")));
        scenes.onExit(town, w -> calls.add("exit town " + has("cart")));
        scenes.onEnter(cave, w -> calls.add("enter cave " + has("cart")));
        scenes.onExit(cave, w -> calls.add("exit cave " + has("bat")));
        scenes.switchTo(town);
        scenes.switchTo(cave);
        scenes.add(town);
        scenes.add(town);
        assertThat(scenes.active()).containsExactly(cave, town);
        scenes.remove(cave);
        scenes.remove(cave);
        assertThat(calls)
                .containsExactly(
                        "enter town true", "exit town true", "enter cave false", "enter town true", "exit cave true");
        assertThat(has("bat")).isFalse();
    }

    @Test
    void whatOutlivesASceneIsNotMadeTwice() {
        scenes.switchTo(town);
        long hero = world.named("hero");
        long score = world.spawn();
        long arrow = world.spawn(InScene.of(town));
        scenes.switchTo(cave);
        assertThat(List.of(has("cart"), world.isAlive(arrow), world.isAlive(score), has("hat")))
                .containsExactly(false, false, true, true);
        world.despawn(world.named("hat"));
        scenes.switchTo(town);
        assertThat(world.query(Name.class)).extracting(Name::text).containsExactlyInAnyOrder("cart", "hero");
        assertThat(world.get(world.named("cart"), Lock.class).key()).isEqualTo(hero);
    }

    static final class Portal {
        @Run
        void open(Time time, Scenes scenes) {
            if (time.tick() == 2) scenes.switchTo(Asset.scene("cave.scene"));
            if (time.tick() == 4) scenes.switchTo(Asset.scene("none.scene"));
        }

        @Each
        void refuse(SceneFailed failed, Commands commands) {
            commands.spawn(new Name(failed.scene().path()));
        }
    }

    @Test
    void aTickChangesSceneAsItEndsAndHearsOfAFailure() {
        scenes.switchTo(town);
        app.add(Stage.UPDATE, new Portal());
        Farm.run(app, 2);
        Snapshot before = world.snapshot();
        app.tick();
        assertThat(scenes.active()).containsExactly(cave);
        long after = Farm.run(app, 3);
        assertThat(List.of(has("bat"), has("none.scene"))).containsOnly(true);
        assertThat(scenes.error()).get().asString().contains("none.scene: no such file");
        world.restore(before);
        assertThat(scenes.active()).containsExactly(town);
        assertThat(Farm.run(app, 4)).isEqualTo(after);
    }

    @Test
    void aSaveFromAnEnterHookHoldsTheWholeChange() {
        Saves saves = world.resource(Saves.class);
        scenes.onEnter(cave, w -> saves.save("entering"));
        scenes.onEnter(cave, w -> w.spawn(new Name("echo")));
        app.add(Stage.UPDATE, new Portal());
        long entered = Farm.run(app, 3);
        saves.load("entering").join();
        assertThat(world.hash()).isEqualTo(entered);
        assertThat(saves.delete("entering")).isTrue();
    }

    @Test
    void aHookThatFailsLeavesTheWorldAsItWas() {
        scenes.switchTo(town);
        long before = world.hash();
        scenes.onEnter(cave, w -> {
            scenes.add(town);
            throw new IllegalStateException("dark");
        });
        assertThatThrownBy(() -> scenes.switchTo(cave)).hasMessage("dark");
        assertThat(world.hash()).isEqualTo(before);
        assertThat(parentOf(world.named("hero"))).isEqualTo(world.named("cart"));
    }

    @Test
    void aPrefabSpawnsFromCodeWithWhatIsGivenInPlaceOfItsOwn() {
        Asset<SceneData> door = file("door.scene", DOOR);
        long first = world.spawn(Transform.at(5, 0, 0), Prefab.of(door));
        long second = world.spawn(Prefab.of(door), new Local());
        assertThat(world.get(first, Transform.class)).isEqualTo(Transform.at(5, 0, 0));
        assertThat(world.get(second, Transform.class).scale().y()).isEqualTo(2);
        for (long root : List.of(first, second)) {
            assertThat(parentOf(world.get(root, Lock.class).key())).isEqualTo(root);
            assertThat(world.resource(Hierarchy.class).descendants(root)).hasSize(3);
        }
        int before = world.entityCount();
        assertThatThrownBy(() -> world.spawn(Prefab.of(scene("two.scene", "{}, {}"))))
                .hasMessageContaining("one entity at the top");
        assertThat(world.entityCount()).isEqualTo(before);
    }

    @Test
    void instancesShareNoObject() {
        Asset<SceneData> chest =
                scene("chest.scene", "{ \"components\": { \"keep.chest\": { \"loot\": [\"gold\"] } } }");
        world.get(world.spawn(Prefab.of(chest)), Chest.class).loot.clear();
        assertThat(world.get(world.spawn(Prefab.of(chest)), Chest.class).loot).containsExactly("gold");
    }
}
