package dev.basalt.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.Meshes;
import dev.basalt.camera.Camera;
import dev.basalt.ecs.Disabled;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Name;
import dev.basalt.graphics.Mesh;
import dev.basalt.math.Maths;
import dev.basalt.math.Rotations;
import dev.basalt.save.Farm;
import dev.basalt.transform.Hierarchy;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.WorldTransform;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.Lock;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SceneFormatTest extends SceneFixture {
    @Test
    void itReadsAsPeopleTypeIt() {
        scenes.add(file("a.scene", """
                // The hall
                {
                  "resources": { "keep.rules": { "curfew": true } },
                  "entities": [
                    { "name": "chest", /* the good one */
                      "components": {
                        "basalt.transform": { "position": [1, +2, -.5,], "rotation": { "yaw": 90 }, "scale": 2 },
                        "basalt.mesh": { "data": "@basalt/meshes/cone", "tint": "#FF000080" },
                        "basalt.camera": { "projection": "perspective", "far": "Infinity" },
                        "keep.chest": { "loot": ["gold"], "guards": ["guard", null] },
                        "keep.torch": { "minutes": 90 },
                      },
                    },
                    { "id": "guard", "components": { "basalt.parent": { "id": "chest" } } },
                  ],
                }
                """));
        long chest = world.named("chest");
        long guard = scenes.find(Asset.scene("a.scene"), "guard");
        assertThat(world.get(chest, Transform.class))
                .isEqualTo(new Transform(
                        new Vector3f(1, 2, -0.5f),
                        Rotations.yawPitchRoll(Maths.radians(90), 0, 0, new Quaternionf()),
                        new Vector3f(2)));
        assertThat(world.get(chest, Mesh.class)).isEqualTo(Mesh.of(Meshes.CONE).tint(Color.RED.alpha(128 / 255f)));
        assertThat(world.get(chest, Camera.class)).isEqualTo(new Camera().range(0.1f, Float.POSITIVE_INFINITY));
        assertThat(world.get(chest, Chest.class).guards).containsExactly(guard, Entities.NONE);
        assertThat(world.get(chest, Torch.class)).isEqualTo(new Torch(1.5f));
        assertThat(world.get(guard, WorldTransform.class).position()).isEqualTo(new Vector3f(1, 2, -0.5f));
        assertThat(world.resource(Rules.class)).extracting("lives", "curfew").containsExactly(3, true);
        assertThat(assets.warnings(Asset.scene("a.scene")))
                .singleElement()
                .asString()
                .contains("line 11: keep.torch is migrated");
    }

    @Test
    void prefabsNestAndEachLevelOverridesTheOneInside() {
        file("door.scene", DOOR);
        scene("gate.scene", """
                { "prefab": "door.scene", "components": { "keep.lock": { "stiffness": 5 } }, "overrides": { "sign": null },
                  "children": [{ "id": "wicket", "prefab": "door.scene" }] }
                """);
        Asset<SceneData> hall = scene("hall.scene", """
                { "id": "gate", "prefab": "gate.scene",
                  "components": { "basalt.transform": { "position": { "y": 4 } }, "keep.lock": { "code": 8 } },
                  "overrides": {
                    "handle": { "basalt.mesh": { "tint": { "a": 0.5 } } },
                    "wicket": { "keep.lock": null },
                    "wicket/handle": { "keep.lock": { "key": "porter" } } } },
                { "name": "porter", "components": { "keep.lock": { "key": "gate/wicket/sign" } } }
                """);
        scenes.add(hall);
        long gate = scenes.find(hall, "gate");
        long handle = scenes.find(hall, "gate/handle");
        long wicket = scenes.find(hall, "gate/wicket");
        assertThat(world.get(gate, Transform.class))
                .isEqualTo(Transform.at(0, 4, 0).scaled(1, 2, 0.1f));
        assertThat(world.get(gate, Lock.class)).isEqualTo(new Lock(8, 5, handle));
        assertThat(world.get(handle, Mesh.class).tint()).isEqualTo(Color.ORANGE.alpha(0.5f));
        assertThat(world.resource(Hierarchy.class).children(gate)).containsExactly(handle, wicket);
        assertThat(world.has(wicket, Lock.class)).isFalse();
        assertThat(world.get(scenes.find(hall, "gate/wicket/handle"), Lock.class)
                        .key())
                .isEqualTo(world.named("porter"));
        assertThat(parentOf(world.get(world.named("porter"), Lock.class).key())).isEqualTo(wicket);
        assertThat(assets.load(hall).entityCount()).isEqualTo(7);
    }

    @Test
    void hooksSeeReferencesThatAreAlreadyRight() {
        List<String> seen = new ArrayList<>();
        world.onAdd(
                Lock.class,
                entity -> seen.add(world.get(world.get(entity, Lock.class).key(), Name.class)
                        .text()));
        scenes.add(scene("a.scene", """
                { "name": "a", "components": { "keep.lock": { "key": "b" } } },
                { "name": "b", "components": { "keep.lock": { "key": "a" } } }
                """));
        assertThat(seen).containsExactly("b", "a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"componets": {}}                                          | an entity has no "componets"; did you mean "components"?
            {"basalt.mesh": {}}                                        | put "basalt.mesh" inside "components"
            {"components": {"basalt.transform": {"positon": 1}}}       | basalt.transform: there is no field "positon"; did you mean "position"?
            {"components": {"basalt.transform": {"scale": [1,5, 2, 3]}}} | decimals take a point
            {"components": {"basalt.transform": {"rotation": [0, 90, 0]}}} | degrees as in { "yaw": 90 }
            {"components": {"basalt.camera": {"projection": "ortographic"}}} | did you mean "ORTHOGRAPHIC"?
            {"components": {"basalt.camera": {"fieldOfView": 60}}}     | is in radians
            {"components": {"basalt.mesh": {"tint": "red"}}}           | basalt.mesh.tint: expected an sRGB colour
            {"components": {"basalt.mesh": {"data": "../out.glb"}}}    | leaves the asset root
            {"components": {"basalt.transform": {"position": null}}}   | basalt.transform.position needs a value
            {"components": {"basalt.model": {}}}                       | needs an asset
            {"components": {"basalt.model": {"data": "none.glb"}}}     | none.glb: no such file
            {"components": {"basalt.local": {}}}                       | it is local state
            {"components": {"keep.lock": {"code": 1.5}}}               | keep.lock.code: expected a whole number
            {"components": {"keep.lock": {"code": 1e999999999}}}       | keep.lock.code: expected a number that fits
            {"components": {"keep.lock": {"code": "12"}}}              | without quotes
            {"components": {"keep.lock": {"key": "frist"}}}            | did you mean "first"?
            {"components": {"keep.lock": {"key": "twin"}}}             | "twin" is the name of the entities on lines 1 and 1
            {"id": "first"}                                            | the id "first" is taken, on line 1
            {"id": "a", "components": {"basalt.parent": {"id": "a"}}}  | its own ancestor
            {"prefab": "dor.scene"}                                    | there is no prefab dor.scene
            {"prefab": "bad.scene"}                                    | a prefab contains itself: bad.scene > bad.scene
            {"prefab": "door.scene", "overrides": {"handel": {}}}      | did you mean "handle"?
            {"name": "x" "id": "y"}                                    | comma
            """)
    void anErrorGivesTheFileTheLineAndTheNearestNameAndChangesNothing(String entity, String message) {
        file("door.scene", DOOR);
        scenes.add(scene("good.scene", "{\"name\": \"stays\"}"));
        long before = world.hash();
        Asset<SceneData> bad =
                scene("bad.scene", "{\"id\": \"first\"}, {\"name\": \"twin\"}, {\"name\": \"twin\"},\n\n" + entity);
        assertThatThrownBy(() -> scenes.switchTo(bad))
                .isInstanceOf(BasaltException.class)
                .hasMessageContainingAll("bad.scene: line 3: ", message);
        assertThat(world.hash()).isEqualTo(before);
        assertThat(scenes.active()).containsExactly(Asset.scene("good.scene"));
    }

    @Test
    void anErrorInAPrefabGivesThatFilesLine() {
        file("door.scene", DOOR.replace("tint", "tnit"));
        assertThatThrownBy(() -> scenes.add(scene("a.scene", "{\"prefab\": \"door.scene\"}")))
                .hasMessageContaining(
                        "a.scene: door.scene, line 5: basalt.mesh: there is no field \"tnit\"; did you mean \"tint\"?");
    }

    @Test
    void aNewerVersionIsRefusedByName() {
        assertThatThrownBy(() -> scenes.add(file("a.scene", "{\"version\": 2, \"things\": []}")))
                .hasMessageContaining("version 2 of the scene format");
        String newerTorch =
                "{\"versions\": {\"keep.torch\": 3}, \"entities\": [{\"components\": {\"keep.torch\": {}}}]}";
        assertThatThrownBy(() -> scenes.add(file("b.scene", newerTorch)))
                .hasMessageContaining("keep.torch has version 3");
    }

    @Test
    void tooMuchIsRefusedBeforeItIsBuilt() throws IOException {
        scene("0.scene", "{}");
        for (int level = 1; level <= 33; level++) {
            String inner = "{\"prefab\": \"" + (level - 1) + ".scene\"}";
            scene(level + ".scene", "{\"children\": [" + String.join(",", Collections.nCopies(10, inner)) + "]}");
        }
        assertThatThrownBy(() -> scenes.add(Asset.scene("32.scene")))
                .hasMessageContaining("entities, and the limit is 1000000");
        assertThatThrownBy(() -> scenes.add(Asset.scene("33.scene")))
                .hasMessageContaining("too deeply; the limit is 32");
        assertThatThrownBy(() -> scenes.add(scene("deep.scene", "{\"children\": [".repeat(100_000))))
                .hasMessageContaining("the limit is 128");
        try (RandomAccessFile huge =
                new RandomAccessFile(folder.resolve("huge.scene").toFile(), "rw")) {
            huge.setLength(100_000_000);
        }
        assertThatThrownBy(() -> scenes.add(Asset.scene("huge.scene"))).hasMessageContaining("the limit is 67108864");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aMarkWindowsLinesAndOtherScriptsReadAsCleanTextDoes(String charset) throws IOException {
        String text = DOOR.replace("handle", "取っ手").replace("sign", "Вывеска");
        scenes.add(file("clean.scene", text));
        Files.write(
                folder.resolve("saved.scene"),
                ("\ufeff" + text.replace("\n", "\r\n")).getBytes(Charset.forName(charset)));
        scenes.add(Asset.scene("saved.scene"));
        assertThat(scenes.text(Asset.scene("saved.scene")))
                .isEqualTo(scenes.text(Asset.scene("clean.scene")))
                .contains("取っ手");
    }

    @Test
    void theFixtureOfVersion1LoadsAndIsWrittenAgainAsItIs() throws IOException {
        Farm.fixture("door-1.scene", folder);
        String text = Files.readString(Farm.fixture("hall-1.scene", folder));
        Asset<SceneData> hall = Asset.scene("hall-1.scene");
        scenes.add(hall);
        assertThat(world.get(scenes.find(hall, "gate"), Lock.class).code()).isEqualTo(8);
        assertThat(assets.warnings(hall))
                .singleElement()
                .asString()
                .contains("no component \"mod.ghost\"", "kept for re-saving");
        assertThat(scenes.text(hall)).isEqualTo(text);
    }

    @Test
    void whatTheGameChangedIsWrittenAndLoadsAgain() {
        file("door.scene", DOOR);
        Asset<SceneData> hall = scene("hall.scene", "{\"prefab\": \"door.scene\"}, {\"name\": \"gone\"}");
        scenes.add(hall);
        long door = world.named("door");
        world.despawn(world.named("gone"));
        world.despawn(world.named("sign"));
        world.insert(world.named("handle"), Transform.at(0.1f, 0, 0));
        long key = world.spawn(new Parent(world.named("handle")), new Torch(2));
        world.spawn(InScene.of(hall), new Lock(1, Float.NaN, world.spawn()), new Disabled());
        world.insert(door, new Lock(7, 1, key));
        world.remove(world.named("handle"), Mesh.class);
        scenes.write(hall, folder.resolve("again.scene"));
        assertThat(folder.resolve("again.scene")).hasContent("""
                {
                  "version": 1,
                  "versions": { "keep.torch": 2 },
                  "entities": [
                    {
                      "id": "entity-2",
                      "prefab": "door.scene",
                      "components": {
                        "keep.lock": { "key": "entity-1" }
                      },
                      "overrides": {
                        "handle": {
                          "basalt.mesh": null,
                          "basalt.transform": { "position": [0.1, 0, 0] }
                        },
                        "sign": null
                      }
                    },
                    {
                      "id": "entity-1",
                      "components": {
                        "basalt.parent": { "id": "entity-2/handle" },
                        "keep.torch": { "hours": 2 }
                      }
                    },
                    {
                      "components": {
                        "basalt.disabled": {},
                        "keep.lock": { "code": 1, "stiffness": "NaN", "key": null }
                      }
                    }
                  ]
                }
                """);
        scenes.switchTo(Asset.scene("again.scene"));
        assertThat(parentOf(world.get(world.named("door"), Lock.class).key())).isEqualTo(world.named("handle"));
        assertThat(world.named("sign")).isEqualTo(Entities.NONE);
    }

    @Test
    void everyFloatSurvivesItsText() {
        Random random = new Random(9);
        Asset<SceneData> built = Asset.scene("built.scene");
        List<Torch> torches = Stream.concat(
                        Stream.of(-0f, Float.MIN_VALUE, 1e10f),
                        Stream.generate(() -> Float.intBitsToFloat(random.nextInt())))
                .limit(2000)
                .map(Torch::new)
                .toList();
        torches.forEach(torch -> world.spawn(InScene.of(built), torch));
        scenes.add(file("copy.scene", scenes.text(built)));
        for (int i = 0; i < torches.size(); i++) {
            assertThat(world.get(scenes.find(Asset.scene("copy.scene"), "#" + i), Torch.class))
                    .isEqualTo(torches.get(i));
        }
    }
}
