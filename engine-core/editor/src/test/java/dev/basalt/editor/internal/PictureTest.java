package dev.basalt.editor.internal;

import static dev.basalt.editor.internal.TransformingTest.assertNear;
import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.Game;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.TextureData;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.Stage;
import dev.basalt.editor.Edit;
import dev.basalt.graphics.internal.shared.DrawList;
import dev.basalt.graphics.internal.shared.LineBuffer;
import dev.basalt.graphics.internal.shared.Quad;
import dev.basalt.graphics.internal.shared.Quads;
import dev.basalt.input.Key;
import dev.basalt.input.MouseButton;
import imgui.ImGui;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** What needs the renderer: picking, outlines, overlays and drops. One editor serves all, since it is slow to start. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public class PictureTest {
    private Rig rig;

    /** Stands in for the asset browser, with one mesh to drag. */
    private static final class Shelf implements Panel {
        @Override
        public String title() {
            return "Shelf";
        }

        @Override
        public Home home() {
            return Home.LEFT;
        }

        @Override
        public void draw() {
            ImGui.button("sphere", 60, 30);
            if (!ImGui.beginDragDropSource()) return;
            ImGui.setDragDropPayload(Workspace.DRAGGED_ASSET, Meshes.SPHERE);
            ImGui.endDragDropSource();
        }
    }

    public static void assumeVulkan() {
        try {
            App.start(
                            app -> {},
                            LaunchOptions.of(LaunchOptions.Mode.OFFSCREEN)
                                    .size(16, 16)
                                    .validate(true))
                    .close();
        } catch (BasaltException e) {
            missing(e.getMessage());
        }
    }

    static void missing(String what) {
        if ("1".equals(System.getenv("BASALT_REQUIRE_ALL"))) throw new AssertionError(what);
        Assumptions.abort(what);
    }

    @BeforeAll
    void open() {
        assumeVulkan();
        Game game = app -> {
            new TwoCubes().setup(app);
            app.world().resource(Workspace.class).add(new Shelf());
            Quad sprite = new Quad();
            sprite.texture =
                    app.world().resource(AssetManager.class).add("white", TextureData.of(1, 1, (x, y) -> Color.WHITE));
            sprite.texelWidth = 1;
            sprite.texelHeight = 1;
            sprite.y = -2;
            sprite.acrossX = 1;
            sprite.downY = -1;
            sprite.entity = app.world().spawn(new Name("sprite"));
            app.add(
                    Stage.CULLING,
                    "sprite",
                    world -> world.resource(Quads.class).add(sprite));
        };
        rig = new Rig(game, LaunchOptions.of(LaunchOptions.Mode.OFFSCREEN).size(720, 420));
        rig.run("View/Gizmo/None").run("View/Shading/Solid");
    }

    @BeforeEach
    void reset() {
        while (rig.session.undoLabel().isPresent()) rig.session.undo();
        rig.select();
    }

    @AfterAll
    void close() {
        if (rig != null) rig.close();
    }

    /** Returns the box around the pixels of the picture that have the outline's colour. */
    private List<Float> outlineIn(Path file) throws IOException {
        rig.app.screenshot(file);
        BufferedImage image = ImageIO.read(file.toFile());
        Vector2f min = new Vector2f(Float.POSITIVE_INFINITY);
        Vector2f max = new Vector2f(Float.NEGATIVE_INFINITY);
        Workspace.Area scene = rig.area("Scene");
        for (int y = (int) scene.top(); y < scene.bottom(); y++) {
            for (int x = (int) scene.left(); x < scene.right(); x++) {
                if ((image.getRGB(x, y) & 0xffffff) != 0xffa133) continue;
                min.min(new Vector2f(x, y));
                max.max(new Vector2f(x + 1, y + 1));
            }
        }
        return min.isFinite() ? List.of(min.x, min.y, max.x, max.y) : List.of();
    }

    @Test
    void aClickSelectsAMeshAndOutlinesItAlone(@TempDir Path folder) throws IOException {
        assertThat(outlineIn(folder.resolve("none.png"))).isEmpty();
        assertThat(rig.click(rig.screen(-2, 0, 0.5f)).selected()).containsExactly("left");
        Vector2f topLeft = rig.screen(-2.5f, 0.5f, 0.5f);
        float right = rig.screen(-1.5f, 0, -0.5f).x;
        float bottom = rig.screen(-2, -0.5f, 0.5f).y;
        assertThat(outlineIn(folder.resolve("left.png")))
                .usingElementComparator((seen, wanted) -> Math.abs(seen - wanted) < 1.5f ? 0 : 1)
                .containsExactly(topLeft.x - 2, topLeft.y - 2, right + 2, bottom + 2);

        rig.hold(Key.LEFT_SHIFT, true).click(rig.screen(2, 0, 0.5f)).hold(Key.LEFT_SHIFT, false);
        assertThat(rig.selected()).containsExactly("left", "right");
    }

    @Test
    void aHotkeyStraightAfterAClickWaitsForWhatWasPicked() {
        Vector2f at = rig.screen(2, 0, 0.5f);
        rig.select("left").input().cursor(at.x, at.y);
        rig.input().mouseButton(MouseButton.LEFT, true);
        rig.input().mouseButton(MouseButton.LEFT, false);
        rig.tap(Key.DELETE).frames(2);
        assertThat(rig.world.named("right")).isEqualTo(Entities.NONE);
        assertThat(rig.world.named("left")).isNotEqualTo(Entities.NONE);
    }

    @Test
    void spritesArePickedAndLockedEntitiesAreNot() {
        assertThat(rig.click(rig.screen(0.5f, -2.5f, 0)).selected()).containsExactly("sprite");
        rig.session.apply(Edit.lock(true, rig.world.named("left")));
        assertThat(rig.click(rig.screen(-2, 0, 0.5f)).selected()).isEmpty();
    }

    @Test
    void aDroppedAssetLandsOnWhatIsUnderTheMouse() {
        rig.workspace.show("Shelf");
        Workspace.Area shelf = rig.frames(2).area("Shelf");
        rig.drag(MouseButton.LEFT, new Vector2f(shelf.left() + 20, shelf.top() + 10), rig.screen(-2, 0, 0.5f));
        assertThat(rig.selection.size()).isOne();
        assertNear(Family.middleOf(rig.world, rig.selection.toArray()), -2, 0, 0.5);
        assertThat(rig.session.undoLabel().orElseThrow()).startsWith("Add");
    }

    @Test
    void collidersShowWhereTheyWereMovedToThoughNoTickHasRun() {
        rig.session.apply(Edit.move(new Vector3f(0, 2, 0), rig.world.named("left")));
        LineBuffer lines = rig.run("View/Overlays/Physics: shapes")
                .world
                .resource(DrawList.class)
                .lines();
        assertThat(lines.vertexCount()).isEqualTo(24);
        for (int i = 0; i < 24; i++) {
            assertThat(lines.vertices()[i * LineBuffer.VERTEX_FLOATS + 1]).isIn(1.5f, 2.5f);
        }
        assertThat(rig.run("View/Overlays/Physics: shapes").world.tick()).isZero();
    }
}
