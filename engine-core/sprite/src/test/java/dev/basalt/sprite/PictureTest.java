package dev.basalt.sprite;

import static dev.basalt.sprite.Ase.BLUE;
import static dev.basalt.sprite.Ase.GREEN;
import static dev.basalt.sprite.Ase.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.Drawn;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.internal.shared.Renderer;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Materials;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.TextureData;
import dev.basalt.camera.Canvas;
import dev.basalt.ecs.Bundle;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Ambient;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.PointLight;
import dev.basalt.graphics.Quality;
import dev.basalt.graphics.Sky;
import dev.basalt.graphics.Sun;
import dev.basalt.math.Maths;
import dev.basalt.tilemap.TileMap;
import dev.basalt.tilemap.TileMapData;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import dev.basalt.window.Window;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Draws with the real renderer, under validation, and reads the pixels back. */
class PictureTest {
    private static final int WHITE = 0xffffffff;
    private static final int BLACK = 0x000000ff;

    private App app;
    private World world;
    private Pack pack;
    private Renderer renderer;
    private int width;
    private int[] pixels = {};

    @BeforeEach
    void start() {
        try {
            Drawn drawn = Drawn.start(
                    LaunchOptions.of(LaunchOptions.Mode.OFFSCREEN).size(64, 64).validate(true));
            app = drawn.app();
            renderer = drawn.renderer();
        } catch (BasaltException e) {
            if ("1".equals(System.getenv("BASALT_REQUIRE_ALL"))) throw e;
            Assumptions.abort(e.getMessage());
        }
        world = app.world();
        pack = new Pack(world.resource(AssetManager.class));
        world.resource(Canvas.class).size(64, 64);
        world.resource(Environment.class)
                .sky(Sky.solid(Color.BLACK))
                .ambient(Ambient.NONE)
                .defaultSun(false);
        world.resource(GraphicsSettings.class).quality(Quality.MINIMAL);
    }

    @AfterEach
    void stop() {
        if (app == null) return;
        app.close();
        assertThat(renderer.validationMessages()).isZero();
    }

    private void draw() {
        app.tick();
        app.frame();
        TextureData picture = renderer.thumbnail(4096).orElseThrow();
        width = picture.width();
        pixels = Pack.pixels(picture);
    }

    private int at(int x, int y) {
        return pixels[y * width + x];
    }

    /** In linear light. */
    private float red(int x, int y) {
        return Color.srgb(at(x, y) >>> 8).r();
    }

    private int[] block(int left, int top, int across, int down) {
        return IntStream.range(0, across * down)
                .map(i -> at(left + i % across, top + i / across))
                .toArray();
    }

    private int find(int colour) {
        return IntStream.range(0, pixels.length)
                .filter(i -> pixels[i] == colour)
                .findFirst()
                .orElseThrow();
    }

    private static int[] filled(int count, int colour) {
        return IntStream.generate(() -> colour).limit(count).toArray();
    }

    private Sprite square(int side, int colour) {
        return Sprite.of(pack.add(Ase.of(side, side).cel(0, 0, 0, side, filled(side * side, colour))));
    }

    @Test
    void everyCanvasPixelIsAnExactBlockOfTheArtistsColourAtAnyWindowSize() {
        int[] art = new Random(4).ints(15 * 9).map(colour -> colour | 0xff).toArray();
        world.resource(GraphicsSettings.class).quality(Quality.HIGH);
        world.resource(Canvas.class).size(15, 9).bars(Color.BLUE);
        world.spawn(Sprite.of(pack.add(Ase.of(15, 9).cel(0, 0, 0, 15, art))));
        world.spawn(PixelCamera.side().at(0.5f / 16, 4.5f / 16, 0));
        for (int[] size : new int[][] {{15, 9}, {47, 100}, {200, 41}, {106, 64}, {12, 8}}) {
            world.resource(Window.class).size(size[0], size[1]);
            draw();
            int scale = Math.max(1, Math.min(size[0] / 15, size[1] / 9));
            int[] expected = IntStream.range(0, size[0] * size[1])
                    .map(i -> {
                        int x = Math.floorDiv(i % size[0] - ((size[0] - 15 * scale) >> 1), scale);
                        int y = Math.floorDiv(i / size[0] - ((size[1] - 9 * scale) >> 1), scale);
                        return x < 0 || y < 0 || x >= 15 || y >= 9 ? BLUE : art[y * 15 + x];
                    })
                    .toArray();
            assertThat(pixels).as(Arrays.toString(size)).isEqualTo(expected);
        }
    }

    @Test
    void stillSpritesKeepTheirPixelDistanceUnderASmoothedCamera() {
        world.spawn(Transform.at(0.5f / 16, 0.31f, 0), square(1, RED));
        world.spawn(Transform.at(0.777f, -0.5f / 16, 0), square(1, GREEN));
        long target = world.spawn(new Transform());
        for (PixelCamera preset : List.of(PixelCamera.side(), PixelCamera.topDown(), PixelCamera.isometric())) {
            long camera = world.spawn(preset.following(target).lag(0.05f));
            Set<Integer> places = new HashSet<>();
            Set<Integer> distances = new HashSet<>();
            for (int i = 0; i < 20; i++) {
                world.query(TransformMut.class).get(target).position(i * 0.0371f, i * -0.0213f, 0);
                draw();
                places.add(find(RED));
                distances.add(find(GREEN) - find(RED));
                assertThat(Arrays.stream(pixels).filter(pixel -> pixel != BLACK))
                        .hasSize(2);
            }
            assertThat(places).hasSizeGreaterThan(4);
            assertThat(distances).hasSize(1);
            world.despawn(camera);
        }
    }

    @Test
    void noTexelComesFromANeighbouringTileAtAnySubPixelOffset() {
        Asset<TileMapData> map = Maps.add(
                pack,
                Maps.tmx(
                        "width='20' height='20'",
                        Maps.layer("", "1,2147483649,536870913,1073741825,".repeat(99) + "1,1,1,1")));
        pack.put(
                "sets/tiles.aseprite",
                Ase.of(32, 32)
                        .cel(0, 0, 0, 32, filled(1024, RED))
                        .layer("own")
                        .cel(1, 0, 0, 16, filled(256, GREEN))
                        .bytes());
        world.spawn(Transform.at(-15, 15, 0), TileMap.side(map));
        long camera = world.spawn(PixelCamera.side());
        for (int i = 0; i < 32; i++) {
            world.insert(
                    camera,
                    PixelCamera.side()
                            .snaps(false)
                            .zoom(new float[] {1, 1.37f, 0.61f, 3}[i % 4])
                            .at(i / 512f, i / -384f, 0));
            draw();
            assertThat(pixels).containsOnly(GREEN);
        }
    }

    @Test
    void tilesFlipAsInTiledAndAnimate() {
        pack.put(
                        "four.aseprite",
                        Ase.of(4, 2)
                                .cel(0, 0, 0, 4, RED, GREEN, WHITE, WHITE, BLUE, WHITE, WHITE, WHITE)
                                .bytes())
                .put("flips.tmx", """
                <map width="5" height="1" tilewidth="2" tileheight="2"><tileset firstgid="1" tilewidth="2" tileheight="2"><image source="four.aseprite"/>
                <tile id="1"><animation><frame tileid="1" duration="30"/><frame tileid="0" duration="900"/></animation></tile></tileset>
                <layer><data encoding="csv">2147483649,1073741825,536870913,2684354561,2</data></layer></map>""");
        for (boolean ground : new boolean[] {false, true}) {
            long map = world.spawn(
                    ground
                            ? TileMap.ground(TileMapData.asset("flips.tmx"))
                            : TileMap.side(TileMapData.asset("flips.tmx")));
            long camera = world.spawn(ground ? PixelCamera.topDown() : PixelCamera.side());
            draw();
            assertThat(block(32, 32, 8, 2))
                    .containsExactly(
                            GREEN, RED, BLUE, WHITE, RED, BLUE, BLUE, RED, WHITE, BLUE, RED, GREEN, GREEN, WHITE, WHITE,
                            GREEN);
            assertThat(at(40, 32)).isEqualTo(ground ? RED : WHITE);
            world.despawn(map);
            world.despawn(camera);
        }
    }

    @Test
    void uprightIsometricTilesArePixelExactAndSortWithSprites() {
        int[] art = new Random(6).ints(64).map(colour -> colour | 0xff).toArray();
        pack.put("block.aseprite", Ase.of(8, 8).cel(0, 0, 0, 8, art).bytes()).put("iso.tmx", """
                <map orientation="isometric" width="2" height="1" tilewidth="8" tileheight="4">
                <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="block.aseprite"/></tileset>
                <layer offsetx="-20"><data encoding="csv">0,1</data></layer>
                <layer><properties><property name="upright" type="bool" value="true"/></properties><data encoding="csv">0,1</data></layer></map>""");
        world.spawn(TileMap.ground(TileMapData.asset("iso.tmx")));
        world.spawn(PixelCamera.isometric());
        float cell = 0.5f / Maths.sqrt(2);
        long walker = world.spawn(Transform.at(cell, 0, 0), square(2, RED));
        draw();
        assertThat(block(12, 30, 8, 8)).isEqualTo(art);
        assertThat(block(32, 30, 8, 8)).isEqualTo(art);
        world.insert(walker, Transform.at(2 * cell, 0, cell));
        draw();
        assertThat(block(35, 36, 2, 2)).containsOnly(RED);
    }

    @Test
    void layersOutrankDepthWhichOutranksOrderAndMeshesHideByDepth() {
        world.spawn(PixelCamera.side());
        world.spawn(Transform.at(0, 0, -5), square(2, RED).layer(1));
        world.spawn(Transform.at(0, 0, 1), square(4, GREEN).order(-9));
        world.spawn(Transform.at(0, 0, 0), square(6, BLUE).order(1));
        world.spawn(Transform.at(0, 0, 0), square(8, WHITE));
        draw();
        assertThat(block(32, 31, 5, 1)).containsExactly(RED, GREEN, BLUE, WHITE, BLACK);
        world.spawn(
                Transform.at(0, 0, 0.5f),
                Mesh.of(
                        Meshes.QUAD,
                        pack.assets.add(
                                "m",
                                Material.builder()
                                        .baseColor(Color.YELLOW)
                                        .unlit(true)
                                        .build())));
        draw();
        assertThat(block(32, 31, 3, 1)).containsExactly(GREEN, GREEN, 0xffff00ff);
    }

    @Test
    void flipsTintsNinePatchesAndParallax() {
        world.spawn(PixelCamera.side().at(10, 0, 0));
        Asset<SpriteSheet> sheet =
                pack.add(Ase.of(3, 1).cel(0, 0, 0, 3, RED, WHITE, BLUE).slice("bar", 1, 0, 0, 0, 3, 1, 1, 0, 1, 1));
        world.spawn(Transform.at(10, 0, 0), Sprite.of(sheet).flipX(true).tint(Color.GREEN));
        world.spawn(
                Transform.at(10, 1, 0),
                Sprite.of(sheet),
                new SpritePatch(sheet.part(SpriteSlice.class, "slice/bar"), 6, 1));
        world.spawn(
                Transform.at(0, -1, 0), Sprite.of(sheet), Parallax.of(0.25f, 1).repeating(true, false));
        draw();
        assertThat(block(30, 31, 3, 1)).containsExactly(BLACK, GREEN, BLACK);
        assertThat(block(28, 15, 8, 1)).containsExactly(BLACK, RED, WHITE, WHITE, WHITE, WHITE, BLUE, BLACK);
        // The camera has gone 160 pixels, so the strip has passed by 40: its pivot is at 32 - 40.
        assertThat(block(0, 47, 64, 1))
                .isEqualTo(IntStream.range(0, 64)
                        .map(x -> new int[] {WHITE, BLUE, RED}[(x + 8) % 3])
                        .toArray());
    }

    @Test
    void lightFollowsLambertTheNormalMapAndEachSpritesSettings() {
        world.spawn(PixelCamera.side());
        // From 60 degrees to the right of the camera, so that a flat sprite takes half.
        long sun = world.spawn(new Transform().rotated(0, 1, 0, Maths.radians(60)), new Sun(Color.WHITE, Maths.PI));
        Sprite tilted = Sprite.of(pack.add(
                Ase.of(2, 1).layer("normals").cel(0, 0, 0, 2, WHITE, WHITE).cel(1, 0, 0, 2, 0xff8080ff, 0xff8080ff)));
        Sprite flat = square(2, WHITE);
        List<Bundle> cases = List.of(
                Bundle.of(flat, new Lit()),
                Bundle.of(flat, new Lit().brightness(0.5f).glow(0.1f)),
                Bundle.of(tilted, new Lit()),
                Bundle.of(tilted.flipX(true), new Lit()),
                Bundle.of(flat, new Lit().translucency(0.5f)));
        for (int i = 0; i < cases.size(); i++) world.spawn(Transform.at(i / 4f, 0, 0), cases.get(i));
        draw();
        assertThat(new float[] {red(32, 31), red(36, 31), red(40, 31), red(44, 31), red(48, 31)})
                .containsExactly(new float[] {0.5f, 0.35f, 0.866f, 0, 0.5f}, within(0.01f));
        world.insert(sun, new Transform().rotated(0, 1, 0, Maths.PI));
        draw();
        assertThat(new float[] {red(32, 31), red(48, 31)}).containsExactly(new float[] {0, 0.5f}, within(0.01f));
    }

    @Test
    void shadowsHaveTheOutlineDarknessAndSoftnessOfTheirCasterOnSpritesAndMeshes() {
        world.resource(GraphicsSettings.class).set(Feature.LOCAL_LIGHTS, true).set(Feature.LOCAL_SHADOWS, true);
        world.spawn(PixelCamera.side());
        world.spawn(
                Transform.at(0, 0, 4), PointLight.of(Color.WHITE, 30).range(30).shadows(true));
        long wall = world.spawn(Transform.at(0, -2, 0), square(64, WHITE), new Lit());
        draw();
        int[] unshadowed = pixels;
        IntToDoubleFunction share =
                x -> red(x, 26) / Color.srgb(unshadowed[26 * 64 + x] >>> 8).r();
        // Half way to the lamp, so its shadow is twice its size: 40 to 56 across. A corner pixel keeps the empty part
        // in the quad.
        Sprite post = Sprite.of(pack.add(
                Ase.of(32, 8).cel(0, 20, 0, 8, filled(64, RED)).layer("dot").cel(1, 0, 7, 1, RED)));
        long caster = world.spawn(Transform.at(0, 0, 2), post, new Lit());
        draw();
        assertThat(new double[] {share.applyAsDouble(25), share.applyAsDouble(52), share.applyAsDouble(59)})
                .containsExactly(new double[] {1, 0, 1}, within(0.02));
        world.insert(caster, new Lit().shadow(0.5f, 0));
        draw();
        assertThat(share.applyAsDouble(52)).isCloseTo(0.5, within(0.05));
        world.insert(caster, new Lit().shadow(1, 4));
        draw();
        // Means, since the blur is dithered: both sides of the edge are now partly lit.
        assertThat(IntStream.range(52, 56).mapToDouble(share).sum() / 4).isBetween(0.2, 0.75);
        assertThat(IntStream.range(56, 60).mapToDouble(share).sum() / 4).isBetween(0.65, 0.97);
        world.insert(caster, new Lit());
        world.insert(wall, new Lit().receivesShadows(false));
        draw();
        assertThat(share.applyAsDouble(52)).isCloseTo(1, within(0.02));
        world.despawn(wall);
        world.spawn(new Transform().scaled(4), Mesh.of(Meshes.QUAD, Materials.DEFAULT));
        draw();
        assertThat(red(52, 26)).isLessThan(0.01f);
        assertThat(red(11, 26)).isGreaterThan(0.1f);
    }
}
