package dev.basalt.terrain.internal;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Material;
import dev.basalt.asset.MaterialShader;
import dev.basalt.asset.ShaderSource;
import dev.basalt.asset.TextureBinding;
import dev.basalt.terrain.TerrainLayer;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/** Makes the material that blends a terrain's layers. */
final class LayerMaterial {
    private LayerMaterial() {}

    static Asset<Material> of(List<TerrainLayer> layers, AssetManager assets) {
        StringBuilder code = new StringBuilder(blending());
        code.append("void surface(inout Surface s) {\n    Blend b = beginBlend(s);\n");
        for (int i = layers.size() - 1; i >= 0; i--) {
            String cover = i == 0 ? "1.0" : "s.baseColor[" + (i - 1) + "]";
            String picture = layers.get(i).texture() == null ? "" : ", picture" + i;
            code.append("    lay(b, " + cover + ", params.color" + i + ", params.look" + i + picture + ");\n");
        }
        code.append("    s.baseColor = b.color;\n    s.roughness = b.roughness;\n}\n");
        MaterialShader shader =
                MaterialShader.surface(assets.add("basalt/terrain/layers.glsl", new ShaderSource(code.toString())));
        for (int i = 0; i < layers.size(); i++) {
            TerrainLayer layer = layers.get(i);
            // A whole number of repeats in the period, so that no seam shows where the coordinates start again.
            float repeatsPerMetre =
                    (float) Math.round(ChunkMesher.TEXTURE_PERIOD / layer.size()) / ChunkMesher.TEXTURE_PERIOD;
            shader = shader.set("color" + i, layer.color()).set("look" + i, repeatsPerMetre, layer.roughness());
            if (layer.texture() != null) {
                shader = shader.colorTexture("picture" + i, TextureBinding.of(layer.texture()));
            }
        }
        return assets.add(
                "basalt/terrain/material",
                Material.builder().metallic(0).shader(shader).build());
    }

    private static String blending() {
        try (InputStream in = Objects.requireNonNull(LayerMaterial.class.getResourceAsStream("layers.glsl"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
