package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Materials;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.Sampler;
import dev.basalt.asset.ShaderSource;
import dev.basalt.asset.TextureBinding;
import dev.basalt.asset.TextureData;
import dev.basalt.graphics.CustomPass;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.PostProcessing;
import dev.basalt.graphics.Sky;
import org.junit.jupiter.api.Test;

class CustomPassTest extends StudioTest {
    private PostProcessing post() {
        return world.resource(PostProcessing.class);
    }

    private Asset<ShaderSource> effect(String expression) {
        return add(new ShaderSource("vec4 effect(vec2 uv) { return " + expression + "; }"));
    }

    @Test
    void anEffectSeesItsParametersAndTexturesAndNewValuesRebuildNothing() {
        environment.sky(Sky.solid(Color.WHITE.times(0.5f)));
        Asset<TextureData> halves = add(TextureData.of(2, 1, (x, y) -> x == 0 ? Color.GRAY : Color.WHITE));
        CustomPass pass = CustomPass.effect(
                        "tint",
                        effect("texture(scene, uv) * texture(mask, uv) * params.tint * params.gain + params.lift.xyyy"))
                .set("gain", 1)
                .set("lift", 0.1f, 0)
                .set("tint", Color.CYAN)
                .colorTexture("mask", TextureBinding.of(halves).sampler(Sampler.PIXELATED));
        post().add(pass).add(pass);
        float grey = Color.GRAY.r() / 2;
        shoot().shows(8, 8, Color.linear(0.1f, grey, grey)).shows(56, 8, Color.linear(0.1f, 0.5f, 0.5f));

        int built = backend().renderer().graphsBuilt();
        pass.set("gain", 0.5f);
        shoot().shows(56, 8, Color.linear(0.1f, 0.25f, 0.25f));
        assertThat(backend().renderer().graphsBuilt()).isEqualTo(built);
        post().remove(pass);
        shoot().showsInMiddle(Color.WHITE.times(0.5f));
    }

    @Test
    void eachPlaceInTheFrameComesWhereItsNameSays() {
        environment.sky(Sky.solid(Color.BLACK));
        settings.exposure(0.5f);
        unlitQuad(0, Color.BLACK.alpha(0.5f));
        Asset<ShaderSource> plus = effect("texture(scene, uv) + params.more");
        post().add(CustomPass.effect("d", plus)
                        .at(CustomPass.When.AFTER_TONE_MAPPING)
                        .set("more", 0, 0, 0.2f, 0))
                .add(CustomPass.effect("e", effect("texture(scene, uv).bgra")).at(CustomPass.When.AFTER_TONE_MAPPING))
                .add(CustomPass.effect("c", plus).set("more", 0, 0.2f, 0, 0))
                .add(CustomPass.effect("b", plus)
                        .at(CustomPass.When.AFTER_TRANSPARENT)
                        .set("more", 0, 0.4f, 0, 0))
                .add(CustomPass.effect("a", plus)
                        .at(CustomPass.When.AFTER_OPAQUE)
                        .set("more", 0.4f, 0, 0, 0));
        // Red meets the veil and the exposure, green only the exposure, and blue neither; then red and blue swap.
        shoot().showsInMiddle(Color.linear(0.2f, 0.3f, 0.1f));
    }

    @Test
    void passesShareImagesWithinAFrameAndAcrossFrames() {
        quad(Material.DEFAULT);
        Asset<ShaderSource> count = add(new ShaderSource("""
                void main() {
                    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
                    if (any(greaterThanEqual(texel, imageSize(result)))) return;
                    imageStore(result, texel, texelFetch(framesBefore, texel, 0) + float(imageSize(result).x) / 200.0);
                }"""));
        String shown =
                "vec4(texture(frames, uv).r, 0.1 * distanceAhead(texture(depth, uv).r), texture(normals, uv).z, 1)";
        post().add(CustomPass.compute("count", count, "frames", 20f / SIZE).readsLastFrame("frames"))
                .add(CustomPass.effect("unused", effect("vec4(1)")).writes("nothing", 1))
                .add(CustomPass.effect("show", effect(shown)).reads("frames", "depth", "normals"));
        stats.timesPasses(true);
        for (int i = 0; i < 3; i++) app.frame();
        shoot().shows(63, 63, Color.linear(0.4f, 0.1f * CAMERA_Z, 1));

        assertThat(stats.passNanos().keySet())
                .containsSubsequence("count", "show", "tone mapping")
                .doesNotContain("unused");
        assertThat(stats.passNanos().values().stream()
                        .mapToLong(Long::longValue)
                        .sum())
                .isPositive();
        assertThat(stats.frameGraph())
                .startsWith("digraph")
                .containsPattern("\\d+\\. count.*ms")
                .contains("frames (previous)\\n20x20");
    }

    @Test
    void trianglesBlendIntoTheSceneBehindWhatIsNearer() {
        world.spawn(placed(0.5f, 0, 1, 1, 2, 1), Mesh.of(Meshes.QUAD, Materials.UNLIT));
        Asset<ShaderSource> code = add(new ShaderSource("""
                #ifdef VERTEX
                void main() {
                    gl_Position = view.viewProjection * vec4(gl_VertexIndex - 1, gl_VertexIndex % 2, 0, 1);
                }
                #else
                void main() { result = 0.5 * params.color + texelFetch(depth, ivec2(gl_FragCoord.xy), 0).rrrr; }
                #endif"""));
        post().add(CustomPass.triangles("sail", code, 1).reads("depth").set("color", Color.RED));
        shoot().shows(28, 24, BACKGROUND.lerp(Color.RED, 0.5f))
                .shows(36, 24, Color.WHITE)
                .shows(28, 40, BACKGROUND);
    }

    @Test
    void brokenCodeIsLeftOutOrKeepsItsLastVersion() {
        Asset<ShaderSource> code = effect("undefined");
        post().add(CustomPass.effect("paint", code).at(CustomPass.When.AFTER_TONE_MAPPING));
        shoot().showsInMiddle(BACKGROUND);
        assets.add(code.path(), new ShaderSource("vec4 effect(vec2 uv) { return vec4(0, 1, 0, 1); }"));
        shoot().showsInMiddle(Color.GREEN);
        assets.add(code.path(), new ShaderSource("vec4 effect("));
        shoot().showsInMiddle(Color.GREEN);
    }

    @Test
    void readingAnImageThatNoPassWritesNamesBoth() {
        post().add(CustomPass.effect("glow", effect("texture(blured, uv)")).reads("blured"));
        assertThatThrownBy(app::frame)
                .hasStackTraceContaining("The pass 'glow' reads 'blured', which no earlier pass writes");
    }
}
