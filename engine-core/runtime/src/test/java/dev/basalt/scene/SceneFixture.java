package dev.basalt.scene;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.AssetSource;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Resource;
import dev.basalt.ecs.World;
import dev.basalt.save.Fields;
import dev.basalt.save.Migration;
import dev.basalt.transform.Parent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** An app whose assets are the files that a test writes. */
abstract class SceneFixture {
    @Component("keep.lock")
    record Lock(int code, float stiffness, @EntityRef long key) {
        Lock() {
            this(1234, 1, Entities.NONE);
        }
    }

    @Component("keep.chest")
    static final class Chest {
        final List<String> loot = new ArrayList<>();

        @EntityRef
        List<Long> guards = new ArrayList<>();
    }

    @Component(value = "keep.torch", version = 2)
    record Torch(float hours) {
        @Migration(from = 1)
        static void fromMinutes(Fields old) {
            old.set("hours", old.number("minutes", 60) / 60).remove("minutes");
        }
    }

    @Resource("keep.rules")
    static final class Rules {
        int lives = 3;
        boolean curfew;
    }

    static final String DOOR = """
            { "entities": [{
              "name": "door",
              "components": { "basalt.transform": { "scale": [1, 2, 0.1] }, "keep.lock": { "code": 7, "key": "handle" } },
              "children": [
                { "name": "handle", "components": { "basalt.mesh": { "tint": "#ff8000" } } },
                { "name": "sign", "children": [{ "components": { "basalt.sun": {} } }] }
              ]
            }] }
            """;

    @TempDir
    Path folder;

    App app;
    World world;
    Scenes scenes;
    AssetManager assets;

    @BeforeEach
    void start() {
        app = newApp();
        world = app.world();
        scenes = world.resource(Scenes.class);
        assets = world.resource(AssetManager.class);
    }

    @AfterEach
    void close() {
        app.close();
    }

    App newApp() {
        return App.start(
                game -> game.world().resource(AssetManager.class).mount(AssetSource.folder(folder)),
                LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1));
    }

    Asset<SceneData> file(String name, String text) {
        try {
            Files.writeString(folder.resolve(name), text);
            return Asset.scene(name);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes a scene that has these entities. */
    Asset<SceneData> scene(String name, String entities) {
        return file(name, "{ \"entities\": [" + entities + "] }");
    }

    long parentOf(long entity) {
        return world.get(entity, Parent.class).id();
    }
}
