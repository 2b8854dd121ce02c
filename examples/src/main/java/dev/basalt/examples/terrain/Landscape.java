package dev.basalt.examples.terrain;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.TextureData;
import dev.basalt.math.Maths;
import dev.basalt.procedural.Erosion;
import dev.basalt.procedural.Heights;
import dev.basalt.procedural.Noise;
import dev.basalt.terrain.Terrain;
import dev.basalt.terrain.TerrainLayer;

/** The shape of the land and what covers it. The sea is at height 0. */
final class Landscape {
    private static final int TEXELS = 256;

    private final long seed;
    private final Heights heights;
    private final Noise patches;

    Landscape(long seed) {
        this.seed = seed;
        Noise regions = Noise.simplex(seed + 1).fractal(2).sized(3800);
        Noise ranges = Noise.simplex(seed + 2)
                .ridged(6)
                .sized(3000)
                .warped(Noise.simplex(seed + 3).sized(1100), 90);
        Noise hills = Noise.simplex(seed + 4).fractal(4).sized(520);
        Heights uneroded = (x, z) -> {
            float inland = regions.at(x, z);
            float mountains = Maths.smoothstep(-0.45f, 0.5f, inland);
            return 55 * inland - 22 + 22 * hills.at(x, z) + 300 * mountains * (1 + ranges.at(x, z));
        };
        heights = Erosion.of(seed).rain(0.6f).strength(1.2f).apply(uneroded, 20);
        patches = Noise.simplex(seed + 5).fractal(3).sized(240);
    }

    Heights heights() {
        return heights;
    }

    /** Returns how likely a tree is at a place, from 0 to 1. */
    float woodiness(double x, double z, float height) {
        return Maths.smoothstep(-0.1f, 0.2f, patches.at(x, z))
                * Maths.smoothstep(4, 10, height)
                * (1 - Maths.smoothstep(110, 190, height));
    }

    Terrain terrain(AssetManager assets) {
        TerrainLayer grass = TerrainLayer.of(mottled(assets, "grass", 0x4c6a2e, 0x74863c), 260);
        TerrainLayer sand = TerrainLayer.of(Color.srgb(0xbfae85));
        TerrainLayer rock = TerrainLayer.of(mottled(assets, "rock", 0x5c5752, 0x8a837a), 200)
                .roughness(0.85f);
        TerrainLayer snow = TerrainLayer.of(Color.srgb(0xe8eef6)).roughness(0.6f);
        return Terrain.of(heights, grass)
                .layer(sand, (x, z, height, slope) -> 1 - Maths.smoothstep(1, 4, height))
                .layer(rock, (x, z, height, slope) -> Maths.smoothstep(0.62f, 0.8f, slope + height / 900))
                .layer(
                        snow,
                        (x, z, height, slope) ->
                                Maths.smoothstep(255, 295, height + 40 * patches.at(x, z) - 80 * slope))
                .spacing(6)
                .detail(1.4f)
                .viewDistance(3600);
    }

    /** Cross-fades the noise with copies one period away, so that the picture tiles. */
    private Asset<TextureData> mottled(AssetManager assets, String name, int dark, int light) {
        Noise noise = Noise.simplex(seed + name.length()).fractal(6, 2, 0.75f).sized(TEXELS / 4.0);
        Color from = Color.srgb(dark), to = Color.srgb(light);
        return assets.add("terrain/" + name, TextureData.of(TEXELS, TEXELS, (x, y) -> {
            float u = (float) x / TEXELS, v = (float) y / TEXELS;
            float value = Maths.lerp(
                    Maths.lerp(noise.at(x, y), noise.at(x - TEXELS, y), u),
                    Maths.lerp(noise.at(x, y - TEXELS), noise.at(x - TEXELS, y - TEXELS), u),
                    v);
            // The fade averages the contrast away in the middle, which this puts back.
            float spread = Maths.length(u, 1 - u) * Maths.length(v, 1 - v);
            return from.lerp(to, Maths.clamp(0.5f + value / spread, 0, 1));
        }));
    }
}
