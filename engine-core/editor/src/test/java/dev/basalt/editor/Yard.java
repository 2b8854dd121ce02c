package dev.basalt.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.Game;
import dev.basalt.app.GameInfo;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.AssetSource;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Meshes;
import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.Resource;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Mesh;
import dev.basalt.input.Bindings;
import dev.basalt.input.Button;
import dev.basalt.input.Input;
import dev.basalt.input.Key;
import dev.basalt.math.Rng;
import dev.basalt.physics.Body;
import dev.basalt.physics.BodyMut;
import dev.basalt.physics.BodyView;
import dev.basalt.physics.Collider;
import dev.basalt.scene.SceneData;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformView;
import dev.basalt.transform.WorldTransform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A small game that is built in code, and a headless editor on it, with a folder of its own for assets. */
abstract class Yard {
    static final Button KICK = Button.of("kick", Key.SPACE);
    static final Asset<Material> PAINT = Asset.of(Material.class, "paint");
    static final Asset<SceneData> LAMP = Asset.scene("lamp.scene");
    static final Asset<SceneData> LEVEL = Asset.scene("level.scene");

    @Component("yard.link")
    record Link(
            @EntityRef long target,
            @Checked(min = 0, max = 1) float strength) {}

    @Component("yard.bag")
    static final class Bag {
        List<String> items = new ArrayList<>();
        Map<String, Integer> counts = new TreeMap<>();
    }

    @Resource("yard.rules")
    static final class Rules {
        int lives = 3;
        int kicks;
    }

    static final class Kicking {
        @Each
        void kick(BodyMut body, Input input, Rules rules, Rng rng) {
            if (!input.of(0).pressed(KICK)) return;
            rules.kicks++;
            body.impulse(rng.range(-1500, 1500), 3000, rng.range(-1500, 1500));
        }
    }

    @TempDir
    Path folder;

    App app;
    World world;
    EditSession session;
    Timeline timeline;
    /** What set-up does after it has built the yard, and before. */
    Consumer<App> extra = game -> {};

    Consumer<App> first = game -> {};

    @BeforeEach
    void openYard() throws IOException {
        Files.writeString(folder.resolve("lamp.scene"), """
                { "entities": [ { "name": "lamp", "components": { "basalt.mesh": {}, "yard.link": { "target": "bulb" } },
                  "children": [ { "name": "bulb", "components": { "basalt.transform": { "position": [0, 2, 0] }, "basalt.mesh": {} } },
                                { "name": "shade", "components": { "basalt.mesh": {} } } ] } ] }
                """);
        open();
    }

    @AfterEach
    void closeYard() {
        app.close();
    }

    void open() {
        app = start(game -> session = EditSession.open(game, folder));
        world = app.world();
        timeline = session.timeline();
    }

    void reopen() {
        app.close();
        open();
    }

    /** Starts the game as a player would have it: with its assets, and no editor. */
    App startWithoutEditor() {
        return start(game -> game.world().resource(AssetManager.class).mount(AssetSource.folder(folder)));
    }

    private App start(Consumer<App> mount) {
        return App.start(
                game(mount), LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1));
    }

    Game game(Consumer<App> mount) {
        return new Game() {
            @Override
            public void setup(App started) {
                mount.accept(started);
                first.accept(started);
                build(started);
                extra.accept(started);
            }

            @Override
            public GameInfo info() {
                return new GameInfo("Basalt", "The Yard", "1");
            }
        };
    }

    private static void build(App app) {
        World world = app.world();
        world.resource(AssetManager.class).add(PAINT.path(), Material.of(Color.RED));
        world.resource(Bindings.class).declare(KICK);
        world.setResource(new Rules());
        world.spawn(new Name("ground"), Collider.plane());
        for (int i = 0; i < 6; i++) {
            world.spawn(
                    Transform.at(0.1f * i, 0.5f + 1.1f * i, 0),
                    Mesh.of(Meshes.CUBE, PAINT),
                    Collider.box(1, 1, 1),
                    Body.dynamic());
        }
        long cart = world.spawn(
                new Name("cart"), Transform.at(10, 1, 0).rotated(0, 1, 0, 0.5f).scaled(2), new Bag());
        long wheel = world.spawn(new Name("wheel"), Transform.at(1, 0, 0), new Parent(cart), Mesh.of(Meshes.SPHERE));
        world.insert(cart, new Link(wheel, 0.5f));
        world.spawn(new Name("post"), Transform.at(-10, 0, 0), Mesh.of(Meshes.CUBE), new Link(cart, 1));
        app.add(Stage.UPDATE, new Kicking());
    }

    long named(String name) {
        return world.named(name);
    }

    long[] crates() {
        return world.query(BodyView.class).entities();
    }

    Vector3f positionOf(long entity) {
        return new Vector3f(world.get(entity, WorldTransform.class).position());
    }

    Matrix4x3f matrixOf(long entity) {
        WorldTransform place = world.get(entity, WorldTransform.class);
        return new Matrix4x3f(place.xAxis(), place.yAxis(), place.zAxis(), place.position());
    }

    static Vector3f v(float x, float y, float z) {
        return new Vector3f(x, y, z);
    }

    /** Returns a random edit of any kind, which may well be one that is refused. */
    Edit randomEdit(Random random) {
        long[] all = world.query(TransformView.class).includeDisabled().entities();
        long a = all.length == 0 ? Entities.NONE : all[random.nextInt(all.length)];
        long b = all.length == 0 ? Entities.NONE : all[random.nextInt(all.length)];
        Vector3f v = v(random.nextInt(9) - 4, random.nextInt(5), random.nextInt(9) - 4);
        Bag bag = new Bag();
        bag.items.add("item " + random.nextInt(100));
        Rules rules = new Rules();
        rules.lives = random.nextInt(9);
        return switch (random.nextInt(23)) {
            case 0 ->
                Edit.create("thing", Transform.at(v), Mesh.of(Meshes.SPHERE), Collider.sphere(0.5f), Body.dynamic());
            case 1 -> Edit.create("", new Parent(a), bag);
            case 2, 3 -> Edit.instantiate(LAMP, Transform.at(v));
            case 4, 5 -> Edit.duplicate(a, b);
            case 6 -> Edit.delete(a);
            case 7 -> Edit.reparent(random.nextInt(4) == 0 ? Entities.NONE : a, b);
            case 8 -> Edit.rename(a, "name " + random.nextInt(5));
            case 9 -> Edit.hide(random.nextBoolean(), a);
            case 10 -> Edit.lock(random.nextInt(3) == 0, a);
            case 11 -> Edit.set(a, new Link(b, 1.2f * random.nextFloat()), bag);
            case 12 -> Edit.add(random.nextBoolean() ? Collider.class : Body.class, a);
            case 13 ->
                Edit.remove(
                        List.of(Mesh.class, Body.class, Link.class, Bag.class).get(random.nextInt(4)), a);
            case 14 -> Edit.move(v, a, b);
            case 15 -> Edit.rotate(v, new Quaternionf().rotateXYZ(v.x, v.y, v.z), a);
            case 16 -> Edit.scale(v, new Vector3f(0.5f + random.nextFloat()), a);
            case 17 -> Edit.mirror(v, v(1, 0, 0), a);
            case 18 -> Edit.resource(rules);
            case 19 ->
                Edit.material(
                        PAINT, Material.builder().roughness(random.nextFloat()).build());
            case 20 -> Edit.fields(a, "basalt.mesh", "{\"tint\": \"#80" + (10 + random.nextInt(90)) + "ff\"}");
            case 21 -> Edit.unpack(a);
            default -> Edit.all("Several", Edit.move(v, a), Edit.delete(b), Edit.rename(a, "kept"));
        };
    }

    /** Makes an edit and returns true, or checks that its refusal changed nothing. */
    boolean attempt(Edit edit) {
        long before = world.hash();
        try {
            session.apply(edit);
            return true;
        } catch (BasaltException refused) {
            assertThat(world.hash()).as("after %s", refused.getMessage()).isEqualTo(before);
            return false;
        }
    }
}
