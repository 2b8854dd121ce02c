package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.MaterialShader;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.ShaderSource;
import dev.basalt.asset.TextureBinding;
import dev.basalt.asset.TextureData;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.Sun;
import dev.basalt.transform.Transform;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GameMaterialTest extends StudioTest {
    private final List<String> logged = new ArrayList<>();
    private final java.util.logging.Logger log =
            java.util.logging.Logger.getLogger("dev.basalt.render.vulkan.internal.material");
    private final java.util.logging.Handler listener = new java.util.logging.StreamHandler() {
        @Override
        public synchronized void publish(java.util.logging.LogRecord entry) {
            logged.add(entry.getMessage());
        }
    };

    @BeforeEach
    void listen() {
        log.addHandler(listener);
        log.setUseParentHandlers(false);
    }

    @AfterEach
    void stopListening() {
        log.removeHandler(listener);
        log.setUseParentHandlers(true);
    }

    private Asset<ShaderSource> code(String text) {
        return assets.add("shaders/own.glsl", new ShaderSource(text));
    }

    @Test
    void codeReadsParametersTexturesAndCoordinatesAndInstancesOverrideThem() {
        MaterialShader shader = MaterialShader.surface(code("""
                        void surface(inout Surface s) {
                            s.baseColor = vec3(s.uv.x * params.gain, texture(ink, s.uv).g, params.shift.y + s.localPosition.y);
                        }
                        """))
                .set("gain", 0.5f)
                .set("shift", 9, 0.5f)
                .colorTexture("ink", TextureBinding.of(add(TextureData.of(1, 1, (x, y) -> Color.linear(0, 0.25f, 0)))));
        Asset<Material> parent =
                add(Material.builder().unlit(true).shader(shader).build());
        long quad = quad(Material.DEFAULT);
        world.insert(quad, Mesh.of(Meshes.QUAD, parent));
        shoot().shows(47, 15, Color.linear(0.5f * 47.5f / SIZE, 0.25f, 1 - 15.5f / SIZE));

        world.insert(quad, Mesh.of(Meshes.QUAD, assets.addInstance("bright", parent, m -> m.parameter("gain", 1))));
        shoot().shows(47, 15, Color.linear(47.5f / SIZE, 0.25f, 1 - 15.5f / SIZE));
    }

    @Test
    void whatCodeMakesIsLitAndItsHolesAreInItsShadow() {
        settings.set(Feature.SUN_SHADOWS, true).shadowDistance(6);
        world.spawn(Transform.at(-1, 0, 1).lookingAt(0, 0, 0), new Sun(Color.WHITE, 1));
        MaterialShader shader = MaterialShader.surface(
                code("void surface(inout Surface s) { s.alpha = step(0.5, s.uv.y); s.metallic = 1.0; }"));
        Material grille = Material.builder()
                .alphaMode(Material.AlphaMode.MASK)
                .shader(shader)
                .build();
        world.spawn(placed(-0.5f, 0, 1, 0.5f, 1, 1), Mesh.of(Meshes.QUAD, add(grille)));
        quad(Material.DEFAULT);

        Vector3d facing = new Vector3d(0, 0, 1);
        Vector3d toSun = new Vector3d(-1, 0, 1).normalize();
        Color wall = Shading.sunlit(Color.WHITE, 0, 0.6, facing, facing, toSun);
        shoot().shows(16, 40, Shading.sunlit(Color.WHITE, 1, 0.6, facing, facing, toSun))
                .shows(16, 24, wall)
                .shows(48, 40, Color.BLACK)
                .shows(48, 24, wall);
    }

    @Test
    void anErrorNamesTheFileAndLineAndTheLastGoodCodeStays() {
        Asset<ShaderSource> code = code("void surface(inout Surface s) {\n\n    s.baseColor = nonsense;\n}");
        quad(Material.builder().shader(MaterialShader.surface(code)).build());
        shoot().showsInMiddle(Color.MAGENTA);
        shoot();
        assertThat(logged).singleElement().asString().contains("shaders/own.glsl:3", "nonsense", "magenta");

        code("void surface(inout Surface s) { s.emissive = vec3(0.0, 1.0, 0.0); }");
        shoot().showsInMiddle(Color.GREEN);

        code(
                "#include <sampling.glsl>\n#line 40 \"shaders/other.glsl\"\n#include <view.glsl>\nvoid surface(inout Surface s) { oops }");
        shoot().showsInMiddle(Color.GREEN);
        assertThat(logged).hasSize(2).last().asString().contains("shaders/other.glsl:41", "stays");
    }

    @Test
    void displacedVerticesAgreeInEveryPass() {
        settings.set(Feature.SUN_SHADOWS, true)
                .set(Feature.OCCLUSION_CULLING, true)
                .shadowDistance(6);
        world.spawn(Transform.at(-1, 0, 1).lookingAt(0, 0, 0), new Sun(Color.WHITE, 1));
        MaterialShader lift = MaterialShader.NONE
                .vertex(code("vec3 displace(Vertex v) { return vec3(0.0, params.rise, 0.0); }"))
                .set("rise", 0.5f);
        Material flag = Material.unlit(Color.RED).toBuilder().shader(lift).build();
        world.spawn(placed(-0.5f, 0, 1, 0.5f, 0.5f, 1), Mesh.of(Meshes.QUAD, add(flag)));
        quad(Material.DEFAULT);

        Picture picture = shoot().shows(16, 16, Color.RED).shows(48, 16, Color.BLACK);

        assertThat(picture.rgb(16, 32)).isEqualTo(picture.rgb(48, 32)).isNotZero();
    }

    @Test
    void missingCodeIsMagenta() {
        quad(Material.builder()
                .shader(MaterialShader.surface(Asset.shader("absent.glsl")))
                .build());

        shoot().showsInMiddle(Color.MAGENTA);
    }
}
