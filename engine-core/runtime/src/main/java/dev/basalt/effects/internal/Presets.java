package dev.basalt.effects.internal;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.TextureData;
import dev.basalt.effects.Curve;
import dev.basalt.effects.EmitterShape;
import dev.basalt.effects.ParticleEffect;
import dev.basalt.effects.ParticleEffects;
import dev.basalt.math.Maths;

/** The built-in particle effects. */
final class Presets {
    private static final Asset<TextureData> WISP = Asset.of(TextureData.class, "@basalt/particles/wisp");
    private static final int WISP_SIZE = 32;

    private Presets() {}

    static void addTo(AssetManager assets) {
        assets.add(WISP.path(), TextureData.of(WISP_SIZE, WISP_SIZE, Presets::wisp));
        assets.add(ParticleEffects.RAIN.path(), rain());
        assets.add(ParticleEffects.SNOW.path(), snow());
        assets.add(ParticleEffects.FIRE.path(), fire());
        assets.add(ParticleEffects.SMOKE.path(), smoke());
        assets.add(ParticleEffects.SPARKS.path(), sparks());
    }

    /** A soft disc whose place is bent by sines, which tears it into lobes and holes. */
    private static Color wisp(int column, int row) {
        float x = (2 * column + 1f) / WISP_SIZE - 1;
        float y = (2 * row + 1f) / WISP_SIZE - 1;
        float swirl = Maths.sin(5 * x + 2 * Maths.sin(4 * y + 1)) * Maths.sin(6 * y + 2 * Maths.sin(3 * x + 2));
        float inside = Math.max(0, 1 - x * x - y * y);
        return Color.WHITE.alpha(Maths.smoothstep(0.1f, 1.1f, inside * (0.85f + 0.4f * swirl)));
    }

    private static ParticleEffect.Builder weather(Color color) {
        Color clear = color.alpha(0);
        return ParticleEffect.builder()
                .anchor(ParticleEffect.Anchor.CAMERA)
                .prewarmed(true)
                .blend(ParticleEffect.Blend.LIT)
                .color(Curve.from(clear).to(0.1f, color).to(0.9f, color).to(1, clear));
    }

    private static ParticleEffect rain() {
        return weather(new Color(0.9f, 0.95f, 1, 0.55f))
                .shape(EmitterShape.box(30, 18, 30))
                .rate(20_000)
                .lifetime(2, 2)
                .wind(1.2f, -8, 0.4f)
                .speed(-1.5f, 1.5f)
                .spread(0.2f)
                .size(0.009f)
                .sizeVariation(0.5f)
                .stretch(0.035f)
                .build();
    }

    private static ParticleEffect snow() {
        return weather(Color.WHITE)
                .shape(EmitterShape.box(30, 18, 30))
                .rate(10_000)
                .lifetime(8, 8)
                .wind(0.5f, -0.9f, 0.2f)
                .speed(0, 0.3f)
                .spread(Maths.PI)
                .swirl(0.25f, 0.2f)
                .size(0.045f)
                .sizeVariation(0.6f)
                .build();
    }

    private static ParticleEffect fire() {
        return ParticleEffect.builder()
                .rate(190)
                .prewarmed(true)
                .lifetime(0.45f, 0.95f)
                .shape(EmitterShape.disc(0.24f))
                .speed(0.3f, 0.7f)
                .outwardSpeed(-0.22f)
                .gravity(-1.8f)
                .swirl(0.05f, 1.1f)
                .texture(WISP)
                .size(Curve.from(0.14f).to(0.25f, 0.24f).to(1, 0.03f))
                .sizeVariation(0.4f)
                .stretch(0.13f)
                .color(Curve.from(new Color(4, 2.6f, 0.6f, 0))
                        .to(0.15f, new Color(3.2f, 1.7f, 0.15f, 0.7f))
                        .to(0.5f, new Color(1.7f, 0.45f, 0.01f, 0.75f))
                        .to(1, new Color(0.9f, 0.1f, 0, 0.1f)))
                .softness(0.08f)
                .build();
    }

    private static ParticleEffect smoke() {
        return ParticleEffect.builder()
                .rate(20)
                .prewarmed(true)
                .lifetime(3.5f, 5)
                .shape(EmitterShape.disc(0.15f))
                .speed(0.8f, 1.2f)
                .spread(0.25f)
                .gravity(-0.3f)
                .drag(0.5f)
                .wind(0.25f, 0, 0.05f)
                .swirl(0.22f, 0.18f)
                .texture(WISP)
                .spin(0.5f)
                .size(Curve.of(0.3f, 1.1f, 1.9f))
                .sizeVariation(0.5f)
                .color(Curve.from(new Color(0.2f, 0.2f, 0.2f, 0))
                        .to(0.15f, new Color(0.3f, 0.3f, 0.3f, 0.3f))
                        .to(1, new Color(0.55f, 0.55f, 0.55f, 0)))
                .blend(ParticleEffect.Blend.LIT)
                .softness(0.5f)
                .build();
    }

    private static ParticleEffect sparks() {
        return ParticleEffect.builder()
                .burst(0, 80)
                .lifetime(0.3f, 0.9f)
                .speed(2, 7)
                .spread(1.2f)
                .gravity(9.8f)
                .drag(1.5f)
                .size(Curve.of(0.03f, 0.01f))
                .stretch(0.03f)
                .color(Curve.of(new Color(16, 9, 3, 1), new Color(8, 2, 0.2f, 1), new Color(2, 0.2f, 0, 0)))
                .blend(ParticleEffect.Blend.GLOW)
                .build();
    }
}
