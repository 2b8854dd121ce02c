package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Materials;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.Sampler;
import dev.basalt.asset.TextureBinding;
import dev.basalt.asset.TextureData;
import dev.basalt.camera.Camera;
import dev.basalt.graphics.AntiAliasing;
import dev.basalt.graphics.DebugLines;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.Sky;
import dev.basalt.math.Maths;
import dev.basalt.transform.Transform;
import dev.basalt.window.Window;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SurfaceTest extends StudioTest {
    /** Red and green above, blue and orange below. */
    private static final TextureData CORNERS = TextureData.of(
            2,
            2,
            (x, y) -> List.of(Color.RED, Color.GREEN, Color.BLUE, Color.ORANGE).get(x + 2 * y));

    private static Material.Builder showing(TextureBinding binding) {
        return Material.builder().unlit(true).texture(Material.Slot.BASE_COLOR, binding);
    }

    private TextureBinding corners() {
        return TextureBinding.of(add(CORNERS)).sampler(Sampler.PIXELATED);
    }

    private static void assertQuadrants(Picture picture, Color... colors) {
        for (int i = 0; i < 4; i++) picture.shows(16 + 32 * (i % 2), 16 + 32 * (i / 2), colors[i]);
    }

    @Test
    void aTextureIsUprightAndKeepsItsSrgbValues() {
        quad(showing(corners()).build());

        assertQuadrants(shoot(), Color.RED, Color.GREEN, Color.BLUE, Color.ORANGE);
    }

    @Test
    void coordinatesAreScaledRotatedAndThenOffset() {
        // A quarter turn takes (u, v) to (v, -u), and the offset to (v + 0.5, -u), which repeats.
        TextureBinding.UvTransform turn = new TextureBinding.UvTransform(0.5f, 0, Maths.PI / 2, 1, 1);
        quad(showing(new TextureBinding(add(CORNERS), Sampler.PIXELATED, 0, turn))
                .build());

        assertQuadrants(shoot(), Color.ORANGE, Color.GREEN, Color.BLUE, Color.RED);
    }

    @Test
    void eachWrapModeFillsTheSecondTileItsOwnWay() {
        long quad = quad(Material.DEFAULT);
        Map<Sampler.Wrap, List<Color>> secondTile = Map.of(
                Sampler.Wrap.REPEAT, List.of(Color.RED, Color.GREEN),
                Sampler.Wrap.MIRROR, List.of(Color.GREEN, Color.RED),
                Sampler.Wrap.CLAMP, List.of(Color.GREEN, Color.GREEN));
        secondTile.forEach((wrap, colors) -> {
            world.insert(
                    quad,
                    Mesh.of(
                            Meshes.QUAD,
                            add(showing(corners()
                                            .sampler(Sampler.PIXELATED.wrap(wrap))
                                            .tiled(2, 1))
                                    .build())));
            shoot().shows(40, 16, colors.get(0)).shows(56, 16, colors.get(1));
        });
    }

    @Test
    void mipsAverageInLinearLight() {
        quad(showing(TextureBinding.of(add(TextureData.of(512, 256, (x, y) -> x % 4 == 0 ? Color.WHITE : Color.BLACK))))
                .build());

        shoot().showsInMiddle(Color.WHITE.times(0.25f));
    }

    @Test
    void aTextureCanUseTheSecondSetOfCoordinates() {
        MeshData twoSets = assets.load(Meshes.QUAD).toBuilder()
                .uvs(0.2f, 0.8f, 0.2f, 0.8f, 0.2f, 0.8f, 0.2f, 0.8f)
                .build();
        TextureBinding second =
                new TextureBinding(add(CORNERS), Sampler.PIXELATED, 1, TextureBinding.UvTransform.IDENTITY);
        world.spawn(
                placed(0, 0, 0, 2, 2, 2),
                Mesh.of(add(twoSets), add(showing(second).build())));

        assertThat(shoot().count(Color.BLUE)).isEqualTo(SIZE * SIZE);
    }

    @Test
    void vertexColourMaterialAndTintMultiply() {
        MeshData painted = MeshData.builder(-3, -1, 0, 3, -1, 0, 0, 3, 0)
                .colors(0.5f, 1, 1, 1, 0.5f, 1, 1, 1, 0.5f, 1, 1, 1)
                .build();
        world.spawn(
                Transform.at(0, 0, 0),
                Mesh.of(add(painted), add(Material.unlit(Color.linear(1, 0.25f, 1))))
                        .tint(Color.linear(0.5f, 1, 0.1f)));

        shoot().showsInMiddle(Color.linear(0.25f, 0.25f, 0.1f));
    }

    @Test
    void theNearestSurfaceWinsWhateverTheOrder() {
        world.insert(camera, Camera.perspective());
        unlitQuad(-0.01f, Color.RED);
        unlitQuad(0, Color.GREEN);
        unlitQuad(-0.02f, Color.BLUE);

        shoot().showsInMiddle(Color.GREEN);
        assertThat(stats.drawCalls()).isOne();
    }

    @Test
    void aMaskCutsHolesAndAnOpaqueMaterialIgnoresAlpha() {
        TextureBinding holed = TextureBinding.of(
                        add(TextureData.of(2, 1, (x, y) -> Color.RED.alpha(x == 0 ? 0.3f : 0.5f))))
                .sampler(Sampler.PIXELATED);
        unlitQuad(-1, Color.GREEN);
        long quad = quad(showing(holed)
                .alphaMode(Material.AlphaMode.MASK)
                .alphaCutoff(0.4f)
                .build());
        shoot().shows(16, 32, Color.GREEN).shows(48, 32, Color.RED);

        world.insert(quad, Mesh.of(Meshes.QUAD, add(showing(holed).build())));
        shoot().shows(16, 32, Color.RED);
    }

    @Test
    void blendedSurfacesLayerFromFarToNearAndHideBehindOpaqueOnes() {
        unlitQuad(2, Color.RED.alpha(0.5f));
        unlitQuad(-3, Color.YELLOW.alpha(0.5f));
        unlitQuad(-1, Color.BLUE.alpha(0.5f));
        quad(Material.builder()
                .unlit(true)
                .baseColor(Color.GREEN.alpha(0.25f))
                .alphaMode(Material.AlphaMode.BLEND)
                .build());
        unlitQuad(-2, Color.WHITE);

        shoot().showsInMiddle(Color.WHITE
                .lerp(Color.BLUE, 0.5f)
                .lerp(Color.GREEN, 0.25f)
                .lerp(Color.RED, 0.5f));
    }

    @Test
    void pointsAndLinesAreDrawnEvenWithoutNormals() {
        float pixel = 1f / SIZE;
        MeshData point = MeshData.builder(pixel, 0.5f - pixel, 0)
                .topology(MeshData.Topology.POINTS)
                .build();
        MeshData line = MeshData.builder(-1, -pixel, 0, 1, -pixel, 0)
                .topology(MeshData.Topology.LINES)
                .build();
        world.spawn(Transform.at(0, 0, 0), Mesh.of(add(point)).tint(Color.RED));
        world.spawn(Transform.at(0, 0, 0), Mesh.of(add(line)).tint(Color.GREEN));

        Picture picture = shoot().shows(32, 16, Color.RED).showsInMiddle(Color.GREEN);

        assertThat(picture.count(Color.RED)).isOne();
        assertThat(picture.count(Color.GREEN)).isCloseTo(SIZE, within(1));
    }

    @Test
    void aDebugLineShowsForOneFrameAndHidesBehindMeshes() {
        world.spawn(placed(-0.5f, 0, 1, 1, 1, 1), Mesh.of(Meshes.QUAD, Materials.UNLIT));
        world.resource(DebugLines.class).line(-1, -1f / SIZE, 0, 1, -1f / SIZE, 0, Color.RED);

        shoot().shows(48, 32, Color.RED).shows(16, 32, Color.WHITE);
        shoot().shows(48, 32, BACKGROUND);
    }

    @Test
    void multisamplingCoversAnEdgePixelByItsShare() {
        // The quad's right edge runs down the middle of column 32.
        world.spawn(placed(1f / SIZE - 0.5f, 0, 0, 1, 2, 1), Mesh.of(Meshes.QUAD, Materials.UNLIT));
        environment.sky(Sky.solid(Color.BLACK));
        assertThat(shoot().pixels()).containsOnly(0, 0xffffff);

        settings.antiAliasing(AntiAliasing.MSAA);
        shoot().showsInMiddle(Color.WHITE.times(0.5f));
    }

    @Test
    void theGraphIsCompiledOnlyWhenItsShapeChanges() {
        shoot();
        environment.sky(Sky.solid(Color.RED));
        shoot().showsInMiddle(Color.RED);
        assertThat(backend().renderer().graphsBuilt()).isOne();

        world.resource(Window.class).size(33, 17);
        assertThat(shoot().count(Color.RED)).isEqualTo(33 * 17);
        shoot();
        assertThat(backend().renderer().graphsBuilt()).isEqualTo(2);
    }

    @Test
    void aScreenshotThatCannotBeWrittenNamesTheFile() {
        app.frame();

        assertThatThrownBy(() -> backend().saveScreenshot(folder))
                .isInstanceOf(BasaltException.class)
                .hasMessageContaining(folder.toString());
    }
}
