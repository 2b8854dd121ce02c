package dev.basalt.sprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.asset.Asset;
import dev.basalt.math.Maths;
import dev.basalt.math.Ray;
import dev.basalt.physics.Body;
import dev.basalt.physics.Collider;
import dev.basalt.physics.ColliderView;
import dev.basalt.physics.Hit;
import dev.basalt.physics.Physics;
import dev.basalt.physics.QueryFilter;
import dev.basalt.physics.Shape;
import dev.basalt.tilemap.MapPart;
import dev.basalt.tilemap.MapSpawners;
import dev.basalt.tilemap.TileMap;
import dev.basalt.tilemap.TileMapData;
import dev.basalt.transform.Transform;
import dev.basalt.transform.WorldTransform;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TileMapTest {
    private final Stagehand game = new Stagehand();

    @AfterEach
    void close() {
        game.close();
    }

    private Asset<TileMapData> map(String attributes, String content) {
        return Maps.add(game.pack, Maps.tmx(attributes, content));
    }

    /** Returns the height at which a ray from above meets a collider, or NaN. */
    private float surface(float x, float z) {
        Hit hit = new Hit();
        return game.world.resource(Physics.class).raycast(new Ray().set(x, 50, z, 0, -1, 0), 200, QueryFilter.ALL, hit)
                ? hit.point().y()
                : Float.NaN;
    }

    private List<Collider> colliders() {
        return Arrays.stream(game.world.query(ColliderView.class).entities())
                .mapToObj(entity -> game.world.get(entity, Collider.class))
                .toList();
    }

    @Test
    void joinedBoxesCoverExactlyTheSolidCells() {
        var random = new Random(2);
        int[] cells = random.ints(400, 0, 4).map(roll -> Math.min(1, roll)).toArray();
        game.world.spawn(TileMap.ground(map(
                "width='20' height='20'",
                Maps.layer(
                        Maps.SOLID,
                        Arrays.stream(cells).mapToObj(Integer::toString).collect(Collectors.joining(","))))));
        game.step();
        for (int i = 0; i < 400; i++) {
            assertThat(surface(i % 20 + 0.5f, Math.floorDiv(i, 20) + 0.5f) > 1.9f)
                    .as("cell " + i)
                    .isEqualTo(cells[i] == 1);
        }
        assertThat(colliders()).hasSizeLessThan(100);
        assertThat(colliders().stream()
                        .mapToDouble(collider -> collider.shape().volume())
                        .sum())
                .isCloseTo(2.0 * Arrays.stream(cells).sum(), within(0.01));
    }

    @Test
    void tileShapesFollowFlipsAndKeepTheirProperties() {
        game.world.spawn(
                Transform.at(10, 0, 0),
                TileMap.side(map(
                        "width='4' height='1'",
                        Maps.layer(Maps.SOLID, "2,2147483650,3,3") + Maps.layer("", "1,1,1,1"))));
        game.step();
        assertThat(surface(10.25f, 0)).isCloseTo(-0.75f, within(0.01f));
        assertThat(surface(11.25f, 0)).isCloseTo(-0.25f, within(0.01f));
        assertThat(colliders())
                .filteredOn(Collider::oneWay)
                .singleElement()
                .extracting(Collider::shape)
                .isEqualTo(Shape.box(2, 0.25f, 2));
    }

    @Test
    void concaveRoundAndOpenObjectsAreSolid() {
        game.world.spawn(TileMap.side(map("width='1' height='1'", "<objectgroup>" + Maps.SOLID + """
                <object><polygon points="0,0 16,0 16,32 32,32 32,0 48,0 48,48 0,48"/></object>
                <object x="64" y="16" width="32" height="32"><ellipse/></object>
                <object x="128"><polyline points="0,0 32,32 32,32"/></object><object x="200"><point/></object></objectgroup>""")));
        game.step();
        assertThat(new float[] {surface(0.5f, 0), surface(1.5f, 0), surface(5, 0), surface(9, 0)})
                .containsExactly(new float[] {0, -2, -1, -0.96f}, within(0.02f));
    }

    @Test
    void anIsometricCellIsASquareOnTheGroundWithItsObjectOnIt() {
        game.world.spawn(TileMap.ground(map(
                "orientation='isometric' tilewidth='32' width='2' height='2'",
                Maps.layer(Maps.SOLID, "0,1,0,0")
                        + "<objectgroup><object name='post' x='24' y='8'><point/></object></objectgroup>")));
        game.step();
        float side = Maths.sqrt(2);
        assertThat(game.world
                        .get(game.world.named("post"), WorldTransform.class)
                        .position()
                        .distance(1.5f * side, 0, 0.5f * side))
                .isLessThan(1e-4f);
        assertThat(surface(1.9f * side, 0.1f * side)).isCloseTo(2, within(0.01f));
        assertThat(surface(0.9f * side, 0.5f * side)).isNaN();
    }

    @Test
    void spawnersFillInObjectsWhichGoWithTheMap() {
        game.world
                .resource(MapSpawners.class)
                .on(
                        "crate",
                        (entity, object) -> game.world.insert(
                                entity,
                                Body.dynamic(),
                                Collider.sphere(object.properties().number("size", 0))));
        long level = game.world.spawn(Transform.at(0, 10, 0), TileMap.side(map("width='1' height='1'", """
                <objectgroup offsetx="16"><object id="5" name="box" class="crate" x="16" y="32" width="32" height="16">
                <properties><property name="size" type="int" value="3"/></properties></object><object gid="1"/></objectgroup>""")));
        long box = game.world.named("box");
        assertThat(game.world.get(box, Transform.class).position()).isEqualTo(new Vector3f(3, 7.5f, 0));
        assertThat(game.world.get(box, MapPart.class)).isEqualTo(new MapPart(level, 5));
        assertThat(game.world.get(box, Collider.class).shape()).isEqualTo(Shape.sphere(3));
        game.world.despawn(level);
        assertThat(game.world.entityCount()).isZero();
    }

    @Test
    void aReloadRebuildsTheColliders() {
        Asset<TileMapData> asset = map("width='2' height='1'", Maps.layer(Maps.SOLID, "1,0"));
        game.world.spawn(TileMap.side(asset));
        game.pack
                .put(asset.path(), Maps.tmx("width='2' height='1'", Maps.layer(Maps.SOLID, "1,1")))
                .assets
                .reloadChanged();
        game.step();
        assertThat(colliders()).extracting(Collider::shape).containsExactly(Shape.box(2, 1, 2));
    }
}
