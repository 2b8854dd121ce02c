package dev.basalt.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Meshes;
import dev.basalt.ecs.Disabled;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Mesh;
import dev.basalt.physics.Body;
import dev.basalt.physics.Collider;
import dev.basalt.scene.InScene;
import dev.basalt.scene.Locked;
import dev.basalt.scene.SceneData;
import dev.basalt.scene.Scenes;
import dev.basalt.scene.internal.shared.MaterialValues;
import dev.basalt.transform.Hierarchy;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavingTest extends Yard {
    private static final String LEVEL_TEXT = """
            // A level.
            { "resources": { "yard.rules": { "kicks": 0 } },
              "entities": [ { "name": "gate", "components": { "basalt.transform": {} } },
                            { "id": "light", "prefab": "lamp.scene", "overrides": { "shade": null } },
                            { "components": { "basalt.transform": { "position": 3 }, "yard.link": { "target": "light/bulb" } } } ] }
            """;

    private Path editsFile() {
        return folder.resolve("edits/the-yard.edits");
    }

    private void useLevel() throws IOException {
        Files.writeString(folder.resolve(LEVEL.path()), LEVEL_TEXT);
        extra = game -> {
            game.world().resource(Scenes.class).add(LEVEL);
            game.world()
                    .spawn(
                            new Name("guard"),
                            InScene.of(LEVEL),
                            new Parent(game.world().named("gate")));
        };
        reopen();
    }

    /** Describes a world with no ids, which differ from run to run, by naming each entity for all else that it has. */
    private static List<String> contents(World world) {
        List<String> lines = new ArrayList<>();
        for (long entity : world.query(TransformView.class).includeDisabled().entities()) {
            lines.add(own(world, entity)
                    + " in "
                    + (world.has(entity, Parent.class)
                            ? own(world, world.get(entity, Parent.class).id())
                            : "")
                    + " to "
                    + (world.has(entity, Link.class)
                            ? own(world, world.get(entity, Link.class).target())
                            : ""));
        }
        lines.add("lives " + world.resource(Rules.class).lives);
        lines.add(MaterialValues.of(world.resource(AssetManager.class).load(PAINT))
                .toString());
        Collections.sort(lines);
        return lines;
    }

    private static String own(World world, long entity) {
        StringBuilder text = new StringBuilder();
        for (Class<?> type :
                List.of(Name.class, Transform.class, Mesh.class, Collider.class, Disabled.class, Locked.class)) {
            if (world.has(entity, type)) text.append(world.get(entity, type));
        }
        if (world.has(entity, Body.class)) text.append("body");
        if (world.has(entity, Bag.class)) text.append(world.get(entity, Bag.class).items);
        if (world.has(entity, Link.class)) {
            text.append(world.get(entity, Link.class).strength());
        }
        return text.toString();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void randomEditsComeBackInTheEditorAndInTheGame(long seed) {
        Random random = new Random(seed);
        for (int round = 0; round < 3; round++) {
            for (int i = 0; i < 25; i++) attempt(randomEdit(random));
            List<String> edited = contents(world);
            assertThat(session.save()).containsExactly(editsFile());
            assertThat(session.isDirty()).isFalse();
            try (App game = startWithoutEditor()) {
                assertThat(contents(game.world())).containsExactlyElementsOf(edited);
            }
            reopen();
            assertThat(contents(world)).containsExactlyElementsOf(edited);
            assertThat(session.save()).isEmpty();
        }
    }

    @Test
    void theFileHoldsOnlyWhatChanged() throws IOException {
        session.apply(Edit.move(v(0, 1, 0), named("post")));
        session.apply(Edit.delete(crates()[1]));
        session.apply(Edit.create("flag", new Parent(named("cart"))));
        session.save();
        assertThat(Files.readString(editsFile())
                        .replaceAll("\\s+", " ")
                        .replace('"', '\'')
                        .trim())
                .isEqualTo("{ 'version': 1, 'changes': { 'body+collider+mesh at 0.1 1.6 0': null,"
                        + " 'post': { 'basalt.transform': { 'position': [-10, 1, 0] } } },"
                        + " 'entities': [ { 'name': 'flag', 'components': { 'basalt.parent': { 'id': '@cart' },"
                        + " 'basalt.transform': {} } } ] }");
    }

    @Test
    void changesFindTheirEntitiesAfterTheCodeHasChanged() {
        session.apply(Edit.rename(crates()[2], "third"));
        session.apply(Edit.fields(named("post"), "basalt.mesh", "{\"tint\": \"#00ff00\"}"));
        session.save();
        first = game -> game.world().spawnBatch(5, new Transform());
        extra = game -> game.world().insert(game.world().named("post"), Mesh.of(Meshes.SPHERE), Transform.at(7, 7, 7));
        reopen();
        assertThat(positionOf(named("third")).y).isCloseTo(2.7f, within(1e-5f));
        assertThat(world.get(named("post"), Mesh.class))
                .isEqualTo(Mesh.of(Meshes.SPHERE).tint(Color.GREEN));
    }

    @Test
    void aChangeWhoseEntityIsGoneIsKeptForWhenItReturns() {
        session.apply(Edit.move(v(0, 1, 0), named("post")));
        session.apply(Edit.create("flag", new Parent(named("post"))));
        session.save();
        extra = game -> game.world().despawn(game.world().named("post"));
        reopen();
        assertThat(world.has(named("flag"), Parent.class)).isFalse();
        session.apply(Edit.create("other"));
        session.save();
        extra = game -> {};
        reopen();
        assertThat(positionOf(named("post")).y).isEqualTo(1);
    }

    @Test
    void anInstanceIsSavedAsOneAndFollowsItsPrefab() throws IOException {
        long lamp = session.apply(Edit.instantiate(LAMP, Transform.at(4, 0, 0)))[0];
        session.apply(Edit.all("Vary", Edit.delete(named("shade")), Edit.rename(named("bulb"), "flame")));
        session.apply(Edit.duplicate(lamp));
        session.apply(Edit.unpack(session.apply(Edit.duplicate(lamp))));
        session.save();
        Path prefab = folder.resolve(LAMP.path());
        Files.writeString(prefab, Files.readString(prefab).replace("[0, 2, 0]", "[0, 5, 0]"));
        reopen();

        Hierarchy hierarchy = world.resource(Hierarchy.class);
        assertThat(Stream.of("lamp", "lamp 2", "lamp 3")
                        .map(name -> positionOf(hierarchy.children(named(name))[0]).y))
                .containsExactly(5f, 5f, 2f);
        assertThat(named("shade")).isEqualTo(Entities.NONE);
        assertThat(world.get(named("lamp 2"), Link.class).target())
                .isEqualTo(hierarchy.children(named("lamp 2"))[0]);
    }

    @Test
    void anEntityBecomesAPrefabAndAnInstanceCanBeSavedOverItsOwn() {
        Asset<SceneData> prefab = session.savePrefab(named("cart"), "props/cart");
        long cart = session.apply(Edit.instantiate(prefab, Transform.at(0, 0, 9)))[0];
        long wheel = world.get(cart, Link.class).target();
        assertThat(positionOf(wheel).distance(positionOf(named("wheel")).add(-10, -1, 9)))
                .isLessThan(1e-5f);

        session.apply(Edit.rename(wheel, "tyre"));
        session.savePrefab(cart, prefab.path());
        long later = session.apply(Edit.instantiate(prefab, new Transform()))[0];
        assertThat(world.get(world.get(later, Link.class).target(), Name.class).text())
                .isEqualTo("tyre");
        assertThatThrownBy(() -> session.savePrefab(cart, "../outside.scene")).isInstanceOf(BasaltException.class);
    }

    @Test
    void aScenesEntitiesGoBackToItsFileAndThoseOfCodeDoNot() throws IOException {
        useLevel();
        session.apply(Edit.move(v(0, 1, 0), named("guard")));
        assertThat(session.save()).containsExactly(editsFile());
        assertThat(folder.resolve(LEVEL.path())).hasContent(LEVEL_TEXT);

        Rules rules = new Rules();
        rules.lives = 8;
        session.apply(Edit.all(
                "Several",
                Edit.resource(rules),
                Edit.duplicate(named("lamp")),
                Edit.create("well"),
                Edit.rename(named("bulb"), "lit")));
        session.apply(Edit.set(named("post"), new Link(named("well"), 1)));
        assertThat(session.dryRun(Edit.set(named("well"), new Link(named("post"), 1)))
                        .orElseThrow())
                .contains("is saved in level.scene");
        List<String> edited = contents(world);
        assertThat(session.save()).containsExactly(folder.resolve(LEVEL.path()), editsFile());
        assertThat(Files.readString(folder.resolve(LEVEL.path())))
                .contains("well", "\"lives\": 8", "lamp 2")
                .doesNotContain("guard");
        reopen();
        assertThat(contents(world)).containsExactlyElementsOf(edited);
    }

    @Test
    void anEntityGoesToTheFileOfItsNewParent() throws IOException {
        useLevel();
        session.apply(Edit.reparent(named("cart"), named("lamp")));
        session.apply(Edit.delete(world.query(LinkView.class)
                .with(InScene.class)
                .without(Name.class)
                .entities()));
        List<String> edited = contents(world);
        session.save();
        assertThat(Files.readString(editsFile())).contains("lamp.scene", "@cart");
        reopen();
        assertThat(contents(world)).containsExactlyElementsOf(edited);
    }

    @Test
    void savingDuringPlayWritesTheEditedSceneAndLeavesTheGameAlone() {
        session.apply(Edit.create("one"));
        List<String> edited = contents(world);
        for (int i = 0; i < 20; i++) timeline.step();
        session.apply(Edit.create("in play"));
        long playing = world.hash();
        session.save();
        assertThat(world.hash()).isEqualTo(playing);
        reopen();
        assertThat(contents(world)).isEqualTo(edited);
    }

    @Test
    void aSaveThatFailsSaysWhyAndKeepsTheWork() throws IOException {
        Files.writeString(folder.resolve("edits"), "in the way");
        session.apply(Edit.create("one"));
        assertThatThrownBy(session::save).isInstanceOf(BasaltException.class).hasMessageContaining("is in the way");
        assertThat(session.isDirty()).isTrue();
    }

    @Test
    void unsavedWorkSurvivesAGameThatDiesWithoutClosing() throws IOException {
        useLevel();
        session.apply(Edit.move(v(1, 0, 0), named("gate")));
        session.apply(Edit.all("Several", Edit.delete(named("post")), Edit.material(PAINT, Material.of(Color.BLUE))));
        List<String> edited = contents(world);
        timeline.step();

        App dead = app;
        app = startWithoutEditor();
        try (dead) {
            // The offer outlasts a run that never answers it.
            reopen();
            reopen();
            assertThat(named("post")).isNotEqualTo(Entities.NONE);
            assertThat(session.hasRecovery()).isTrue();
            session.recover();
        }
        assertThat(contents(world)).containsExactlyElementsOf(edited);
        assertThat(session.isDirty()).isTrue();
        assertThat(folder.resolve(LEVEL.path())).hasContent(LEVEL_TEXT);

        session.save();
        reopen();
        assertThat(session.hasRecovery()).isFalse();
        assertThat(contents(world)).containsExactlyElementsOf(edited);
    }

    @Test
    void workThatWasUndoneOrDiscardedIsNotOffered() {
        session.apply(Edit.create("one"));
        session.undo();
        reopen();
        assertThat(session.hasRecovery()).isFalse();
        session.apply(Edit.create("one"));
        reopen();
        session.discardRecovery();
        session.apply(Edit.create("two"));
        session.discardRecovery();
        reopen();
        assertThat(session.hasRecovery()).isFalse();
    }

    @Test
    void aBrokenEditsFileIsRefusedByItsLine() throws IOException {
        Files.createDirectories(folder.resolve("edits"));
        Files.writeString(editsFile(), "{\n\"chagnes\": {} }");
        assertThatThrownBy(this::startWithoutEditor)
                .hasMessageContainingAll("the-yard.edits", "line 2", "did you mean \"changes\"");
    }
}
