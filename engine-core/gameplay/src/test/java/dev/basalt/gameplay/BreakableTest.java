package dev.basalt.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.Materials;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.ModelData;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Stage;
import dev.basalt.graphics.Mesh;
import dev.basalt.math.Maths;
import dev.basalt.physics.Body;
import dev.basalt.physics.Collider;
import dev.basalt.save.Saves;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.WorldTransform;
import dev.basalt.transform.WorldTransformView;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BreakableTest extends Playing {
    private final AssetManager assets = world.resource(AssetManager.class);

    static final class Looter {
        final List<String> log = new ArrayList<>();

        @Each
        void loot(PropBroke event, @Read Query<Name> names) {
            log.add(names.get(event.prop()).toString());
        }
    }

    private long[] debris() {
        return world.query(DebrisView.class).entities();
    }

    private BreakableMut blows(long prop) {
        return world.query(BreakableMut.class).get(prop);
    }

    private float mass(long piece) {
        Collider collider = world.get(piece, Collider.class);
        return collider.density() * collider.shape().volume();
    }

    /** By the divergence theorem, which gives this only for a closed surface that faces outwards. */
    private static double volume(MeshData mesh, Vector3fc about) {
        double sum = 0;
        Vector3f[] corners = new Vector3f[3];
        for (int i = 0; i < mesh.indexCount(); i++) {
            int at = 3 * mesh.indices().get(i);
            corners[i % 3] = new Vector3f(
                            mesh.positions().get(at),
                            mesh.positions().get(at + 1),
                            mesh.positions().get(at + 2))
                    .sub(about);
            if (i % 3 == 2) sum += corners[0].dot(corners[1].cross(corners[2])) / 6;
        }
        return sum;
    }

    @ParameterizedTest
    @CsvSource({"cube,1", "cube,2", "cube,60", "cylinder,9", "sphere,7", "cone,12"})
    void cutPiecesAreClosedAndFillTheirMesh(String name, int count) {
        Asset<MeshData> mesh = Map.of(
                        "cube", Meshes.CUBE, "cylinder", Meshes.CYLINDER, "sphere", Meshes.SPHERE, "cone", Meshes.CONE)
                .get(name);
        Pieces pieces = assets.load(Pieces.cut(assets, "cut", Objects.requireNonNull(mesh), count));
        assertThat(pieces.count()).isEqualTo(count);
        double sum = 0;
        for (Pieces.Piece piece : pieces.all) {
            MeshData part = assets.load(piece.parts().get(0).mesh());
            double volume = volume(part, new Vector3f());
            assertThat(volume(part, new Vector3f(1, 2, 3))).as("closed").isCloseTo(volume, within(1e-4));
            assertThat((double) piece.shape(new Vector3f(1)).volume()).isCloseTo(volume, withinPercentage(4));
            sum += volume;
        }
        assertThat(sum).isCloseTo(volume(assets.load(mesh), new Vector3f()), withinPercentage(0.05));
    }

    @Test
    void piecesTakeThePropsPlaceLookMassAndMomentum() {
        Transform place = Transform.at(3, 9, 0).rotated(0, 1, 0, 0.7f).scaled(2, 1, 0.5f);
        long prop = world.spawn(
                place,
                Mesh.of(Meshes.CUBE).tint(Color.RED),
                Collider.box(2, 1, 0.5f).layers(4),
                Body.dynamic()
                        .mass(30)
                        .gravityScale(0)
                        .damping(0, 0)
                        .velocity(2, 0, 0)
                        .angularVelocity(0, 3, 0),
                new Breakable().burst(0));
        blows(prop).damage(1, 0, 0, 5);
        idle(1);
        assertThat(world.isAlive(prop)).isFalse();
        assertThat(debris()).hasSize(12);
        Vector3f center = new Vector3f(), momentum = new Vector3f(), middle = new Vector3f(3 + 2 / 60f, 9, 0);
        float total = 0;
        for (long piece : debris()) {
            Vector3fc velocity = world.get(piece, Body.class).velocity();
            total += mass(piece);
            center.add(position(piece).mul(mass(piece) / 30));
            momentum.add(velocity.mul(mass(piece), new Vector3f()));
            assertThat(velocity.distance(new Vector3f(0, 3, 0)
                            .cross(position(piece).sub(middle))
                            .add(2, 0, 5)))
                    .isLessThan(1e-3f);
            assertThat(world.get(piece, Mesh.class).tint()).isEqualTo(Color.RED);
            assertThat(world.get(piece, Collider.class).layers()).isEqualTo(4);
        }
        assertThat(total).isCloseTo(30, within(0.01f));
        assertThat(center.distance(middle)).isLessThan(1e-3f);
        assertThat(momentum.distance(60, 0, 150)).isLessThan(0.1f);
    }

    @Test
    void damageAddsUpAndThePropCanBeReadWhenItBreaks() {
        Looter looter = new Looter();
        app.add(Stage.LATE_UPDATE, looter);
        long prop = world.spawn(
                Transform.at(0, 0.5f, 0), Collider.box(1, 1, 1), new Breakable().health(30), new Name("chest"));
        blows(prop).damage(20, 100, 0, 0);
        idle(2);
        assertThat(debris()).isEmpty();
        blows(prop).damage(20);
        blows(prop).damage(20);
        idle(2);
        assertThat(looter.log).singleElement().asString().contains("chest");
        assertThat(Arrays.stream(debris()))
                .hasSize(12)
                .allMatch(piece -> position(piece).length() < 1.2f);
    }

    @Test
    void aFallBreaksItOnlyAboveItsSpeedAndDebrisBreaksNothing() {
        // From h metres it lands at the square root of 2gh: 4.4 and 6.3 m/s.
        long low = world.spawn(
                Transform.at(-20, 1.5f, 0), Collider.box(1, 1, 1), Body.dynamic(), new Breakable().breakSpeed(5));
        long high = world.spawn(
                Transform.at(0, 2.5f, 0),
                Collider.box(1, 1, 1),
                Body.dynamic(),
                new Breakable().breakSpeed(5).burst(6));
        long beside = world.spawn(Transform.at(1.1f, 1, 0), Collider.box(1, 2, 4), new Breakable().breakSpeed(0.5f));
        idle(90);
        assertThat(List.of(world.isAlive(low), world.isAlive(high), world.isAlive(beside)))
                .containsExactly(true, false, true);
    }

    @Test
    void debrisSettlesShrinksAndGoesUnlessItIsToStay() {
        blows(world.spawn(Transform.at(0, 0.5f, 0), new Breakable().lifetime(2)))
                .shatter();
        blows(world.spawn(Transform.at(20, 0.5f, 0), new Breakable().lifetime(0)))
                .shatter();
        idle(106);
        for (long piece : debris()) {
            assertThat(world.get(piece, Transform.class).scale().x())
                    .isCloseTo(position(piece).x < 10 ? 0.5f : 1, within(0.01f));
            assertThat(position(piece).y).isBetween(0f, 1f);
        }
        idle(14);
        assertThat(debris()).hasSize(24);
        idle(1);
        assertThat(debris()).hasSize(12);
    }

    @Test
    void aBreakRepeatsAfterALoadInAnotherApp(@TempDir Path folder) {
        long holder = world.spawn(Transform.at(5, 0, 0).rotated(0, 1, 0, Maths.HALF_PI));
        blows(world.spawn(Transform.at(2, 0.5f, 0), new Parent(holder), new Breakable()))
                .shatter();
        world.spawn(Transform.at(0, 2, 0), Collider.box(1, 1, 1), Body.dynamic(), new Breakable().breakSpeed(2));
        idle(5);
        assertThat(Arrays.stream(debris()))
                .hasSize(12)
                .allMatch(piece -> position(piece).distance(5, 0.5f, -2) < 1);
        world.resource(Saves.class).write(folder.resolve("a.save"));
        idle(60);
        try (App other = App.start(
                unused -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(2))) {
            other.world().resource(Saves.class).read(folder.resolve("a.save"));
            for (int i = 0; i < 60; i++) other.tick();
            assertThat(debris()).hasSize(24);
            assertThat(other.world().hash()).isEqualTo(world.hash());
        }
    }

    @Test
    void aModelsNodesBecomePiecesWhereTheyStand() {
        ModelData.Primitive cube = new ModelData.Primitive(Meshes.CUBE, Materials.DEFAULT, Map.of());
        Quaternionf turned = new Quaternionf().rotateY(Maths.HALF_PI);
        List<ModelData.Node> nodes = List.of(
                node(new ModelData.Pose(new Vector3f(0, 1, 0), turned, new Vector3f(1)), List.of(1)),
                node(new ModelData.Pose(new Vector3f(3, 0, 0), new Quaternionf(), new Vector3f(-2, 1, 1)), List.of()));
        ModelData model = new ModelData(
                nodes,
                List.of(new ModelData.Scene(
                        "", List.of(0), assets.load(Meshes.CUBE).bounds())),
                0,
                List.of(new ModelData.Mesh("", List.of(cube, cube), List.of())),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of());
        Asset<Pieces> pieces = Pieces.of(assets, "halves", assets.add("model", model));
        world.spawn(
                Transform.at(0, 5, 0).scaled(2),
                Breakable.into(pieces).burst(0).debris(8, 1).broken(0, 4, 0));
        idle(1);
        long far = debris()[1];
        assertThat(position(debris()[0]).distance(0, 7, 0) + position(far).distance(0, 7, -6))
                .isLessThan(1e-4f);
        assertThat(mass(far)).isCloseTo(16_000, within(1f));
        assertThat(world.get(far, Body.class).velocity().y()).isEqualTo(4);
        assertThat(world.get(far, Collider.class))
                .extracting(Collider::layers, Collider::mask)
                .containsExactly(8, 1);
        long[] parts = world.query(WorldTransformView.class).with(Mesh.class).entities();
        assertThat(parts).hasSize(4);
        assertThat(world.get(parts[3], WorldTransform.class).xAxis().distance(0, 0, 4))
                .isLessThan(1e-4f);
    }

    private static ModelData.Node node(ModelData.Pose pose, List<Integer> children) {
        return new ModelData.Node("", pose, children, 0, ModelData.NONE, List.of(), List.of(), List.of(), null, null);
    }

    @Test
    void badInputIsRefusedByName() {
        assertThatThrownBy(() -> Pieces.cut(assets, "a", Meshes.CUBE, 0)).hasMessageContaining("1 to 256");
        assertThatThrownBy(() -> Pieces.cut(assets, "a", Meshes.QUAD, 3))
                .hasMessageContaining("No piece can be made of")
                .hasMessageContaining("quad");
        assertThatThrownBy(() -> world.spawn(Breakable.into(Asset.of(Pieces.class, "nowhere"))))
                .hasMessageContaining("nowhere");
        long prop = world.spawn(new Transform().scaled(1, 0, 1), new Breakable());
        assertThatThrownBy(() -> blows(prop).damage(Float.NaN)).hasMessageContaining("NaN");
        blows(prop).shatter();
        idle(1);
        assertThat(debris()).as("squashed flat").isEmpty();
    }
}
