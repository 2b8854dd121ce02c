package dev.basalt.examples.lantern;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.audio.Sound;
import dev.basalt.ecs.Bundle;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.World;
import dev.basalt.examples.Assets;
import dev.basalt.graphics.PointLight;
import dev.basalt.physics.CharacterController;
import dev.basalt.physics.Collider;
import dev.basalt.physics.Shape;
import dev.basalt.sprite.Hitboxes;
import dev.basalt.sprite.Lit;
import dev.basalt.sprite.Sprite;
import dev.basalt.sprite.SpriteAnimation;
import dev.basalt.tilemap.MapLayer;
import dev.basalt.tilemap.MapPart;
import dev.basalt.tilemap.MapSpawners;
import dev.basalt.tilemap.TileMap;
import dev.basalt.tilemap.TileMapData;
import dev.basalt.tilemap.TileMapView;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import java.util.List;
import java.util.Locale;
import org.joml.Vector3fc;

/** Begins levels, and says what each class of object in their maps becomes. */
final class Levels {
    static final List<Asset<TileMapData>> MAPS = List.of(Assets.Lantern.STEPS, Assets.Lantern.TOWER);
    static final Color FIRELIGHT = Color.srgb(0xffc488);

    private static final int HERO_LAYER = 1;
    private static final int THING_LAYER = 2;
    private static final Lit SOLID =
            new Lit().brightness(0.85f).glow(0.12f).shadow(1, 1.5f).receivesShadows(false);

    private Levels() {}

    static void teach(World world) {
        thing(world, Thing.Kind.BEETLE, SpriteAnimation.of(Assets.Lantern.Beetle.Tags.WALK), SOLID);
        thing(world, Thing.Kind.MOTH, SpriteAnimation.of(Assets.Lantern.Moth.Tags.FLY), SOLID.shadow(0.75f, 2.5f));
        thing(world, Thing.Kind.THORNS, Sprite.of(Assets.Lantern.THORNS), SOLID);
        thing(world, Thing.Kind.EMBER, SpriteAnimation.of(Assets.Lantern.Ember.Tags.BURN));
        thing(
                world,
                Thing.Kind.KEEPER,
                Sprite.of(Assets.Lantern.KEEPER).flipX(true),
                SpriteAnimation.of(Assets.Lantern.Keeper.Tags.IDLE),
                SOLID);
        thing(world, Thing.Kind.BRAZIER, SpriteAnimation.of(Assets.Lantern.Brazier.Tags.COLD), SOLID);
        thing(world, Thing.Kind.DOOR, Sprite.of(Assets.Lantern.DOOR), new Lit().shadow(0, 0));
        thing(world, Thing.Kind.BEACON, SpriteAnimation.of(Assets.Lantern.Beacon.Tags.COLD), SOLID);
        world.resource(MapSpawners.class)
                .on(
                        "sconce",
                        (entity, object) -> world.spawn(
                                Transform.at(0, 0.7f, 0.2f),
                                new Parent(entity),
                                PointLight.of(FIRELIGHT, 6).range(5)))
                .on("hero", (entity, object) -> {
                    Vector3fc start = world.get(entity, Transform.class).position();
                    world.insert(
                            entity,
                            new Hero(0, 0, 0, 0, start.x(), start.y()),
                            new Name("hero"),
                            Sprite.of(Assets.Lantern.HERO).order(1),
                            SpriteAnimation.of(Assets.Lantern.Hero.Tags.IDLE),
                            SOLID.brightness(0.55f).glow(0.2f),
                            Hitboxes.of(HERO_LAYER, THING_LAYER),
                            Collider.of(Shape.box(0.5f, 1.05f, 0.5f).at(0, 0.525f, 0)),
                            new CharacterController().stepHeight(0.1f));
                    // Well in front of the level, so that its light spreads and shadows fall on the wall behind.
                    world.spawn(
                            new Flame(),
                            new Parent(entity),
                            Transform.at(0.6f, 0.6f, 2),
                            PointLight.of(FIRELIGHT, 0).range(12).shadows(true));
                });
    }

    private static void thing(World world, Thing.Kind kind, Object... look) {
        world.resource(MapSpawners.class).on(kind.name().toLowerCase(Locale.ROOT), (entity, object) -> {
            Vector3fc home = world.get(entity, Transform.class).position();
            world.insert(
                    entity,
                    Bundle.of(look),
                    new Thing(kind, home.x(), home.y(), object.properties().number("reach", 0), -1),
                    Hitboxes.of(THING_LAYER, 0));
        });
    }

    /** Forgets all progress, and begins the first level. */
    static void restart(World world) {
        var progress = new Progress();
        for (Asset<TileMapData> map : MAPS) {
            var things = (MapLayer.Objects) world.resource(AssetManager.class)
                    .require(map)
                    .layer("things")
                    .content();
            progress.emberTotal += (int) things.objects().stream()
                    .filter(object -> object.type().equals("ember"))
                    .count();
        }
        world.setResource(progress);
        begin(world, 1);
    }

    static void begin(World world, int level) {
        for (long old : world.query(TileMapView.class).entities()) world.despawn(old);
        Asset<TileMapData> map = MAPS.get(level - 1);
        int height = world.resource(AssetManager.class).require(map).height();
        long root = world.spawn(Transform.at(0, height, 0), TileMap.side(map), new Lit());
        world.spawn(
                new MapPart(root, 0),
                Sound.music(level == 1 ? Assets.Lantern.NIGHT : Assets.Lantern.CLIMB)
                        .fadeIn(1)
                        .fadeOut(1));
        world.resource(Progress.class).level = level;
        world.resource(Progress.class).nextLevel = 0;
    }
}
