package dev.basalt.examples.arena.looks;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.TextureData;
import dev.basalt.effects.Curve;
import dev.basalt.effects.EmitterShape;
import dev.basalt.effects.ParticleEffect;
import dev.basalt.math.Maths;
import dev.basalt.procedural.Noise;

/** The materials and particle effects of the fighting. Each emitter's +Y points away from what was struck. */
final class Palette {
    static final Color CHARGE = Color.linear(0.1f, 0.6f, 1);
    static final Color FURNACE = Color.linear(1, 0.22f, 0.02f);
    static final Color LIFE = Color.linear(0.15f, 1, 0.3f);

    /** White light, for a tint to colour. */
    final Asset<Material> glow;

    final Asset<Material> scorch;
    final Asset<ParticleEffect> flash;
    final Asset<ParticleEffect> sparks;
    final Asset<ParticleEffect> dust;
    final Asset<ParticleEffect> trail;
    final Asset<ParticleEffect> fireball;
    final Asset<ParticleEffect> shrapnel;
    final Asset<ParticleEffect> smoke;
    final Asset<ParticleEffect> shock;
    final Asset<ParticleEffect> column;

    private final AssetManager assets;

    Palette(AssetManager assets) {
        this.assets = assets;
        glow = assets.add(
                "arena/glow",
                Material.builder()
                        .unlit(true)
                        .baseColor(Color.WHITE)
                        .castsShadows(false)
                        .build());
        scorch = assets.add(
                "arena/scorch",
                Material.builder()
                        .texture(Material.Slot.BASE_COLOR, assets.add("arena/soot", soot()))
                        .alphaMode(Material.AlphaMode.BLEND)
                        .roughness(1)
                        .build());
        flash = add(
                "flash",
                light(6).burst(0, 5)
                        .lifetime(0.04f, 0.07f)
                        .speed(0, 5)
                        .spread(0.2f)
                        .size(Curve.of(0.35f, 0.12f))
                        .anchor(ParticleEffect.Anchor.EMITTER));
        sparks = add(
                "sparks",
                light(10)
                        .burst(0, 22)
                        .lifetime(0.15f, 0.5f)
                        .speed(2, 8)
                        .spread(1.1f)
                        .gravity(9)
                        .size(0.025f)
                        .stretch(0.03f));
        shrapnel = add(
                "shrapnel",
                light(10)
                        .burst(0, 140)
                        .lifetime(0.4f, 1.3f)
                        .speed(4, 16)
                        .spread(1.4f)
                        .gravity(9)
                        .drag(1)
                        .size(0.04f)
                        .stretch(0.035f));
        trail = add(
                "trail",
                light(3).rate(160)
                        .lifetime(0.12f, 0.3f)
                        .speed(0, 0.5f)
                        .spread(Maths.PI)
                        .size(Curve.of(0.24f, 0.02f)));
        fireball = add(
                "fireball",
                light(1.6f)
                        .burst(0, 50)
                        .lifetime(0.2f, 0.55f)
                        .speed(2, 11)
                        .spread(1.5f)
                        .drag(5)
                        .size(Curve.of(0.7f, 1.7f, 1.2f)));
        column = add(
                "column",
                light(5).burst(0, 150)
                        .lifetime(0.4f, 1)
                        .shape(EmitterShape.ring(0.6f))
                        .speed(0.5f, 5)
                        .spread(0.05f)
                        .size(0.05f)
                        .stretch(0.08f));
        dust = add(
                "dust",
                cloud(0.5f)
                        .burst(0, 7)
                        .lifetime(0.4f, 0.9f)
                        .speed(0.4f, 2.4f)
                        .spread(0.5f)
                        .size(Curve.of(0.12f, 0.6f)));
        smoke = add(
                "smoke",
                cloud(0.06f)
                        .burst(0.08f, 22)
                        .lifetime(1, 2.2f)
                        .speed(1, 6)
                        .spread(1.3f)
                        .gravity(-2)
                        .size(Curve.of(0.8f, 2.4f)));
        shock = add(
                "shock",
                cloud(0.5f)
                        .burst(0, 60)
                        .lifetime(0.5f, 1)
                        .shape(EmitterShape.ring(0.4f))
                        .speed(0.2f, 1)
                        .outwardSpeed(8)
                        .size(Curve.of(0.3f, 1.1f)));
    }

    private Asset<ParticleEffect> add(String name, ParticleEffect.Builder effect) {
        return assets.add("arena/" + name, effect.build());
    }

    private static ParticleEffect.Builder light(float strength) {
        return ParticleEffect.builder()
                .rate(0)
                .blend(ParticleEffect.Blend.GLOW)
                .color(Curve.of(
                        Color.WHITE.times(strength),
                        Color.WHITE.times(0.3f * strength).alpha(0)));
    }

    private static ParticleEffect.Builder cloud(float shade) {
        Color color = Color.linear(1, 0.9f, 0.78f).times(shade);
        return ParticleEffect.builder()
                .rate(0)
                .blend(ParticleEffect.Blend.LIT)
                .drag(3)
                .sizeVariation(0.4f)
                .color(Curve.of(color.alpha(0.6f), color.alpha(0)));
    }

    /** A black star with ragged rays. */
    private static TextureData soot() {
        Noise rays = Noise.simplex(3).fractal(3);
        int size = 96;
        return TextureData.of(size, size, (column, row) -> {
            float x = (2f * column + 1) / size - 1, y = (2f * row + 1) / size - 1, out = Maths.length(x, y);
            float reach = 0.75f + 0.24f * rays.at(2.5f * x / out, 2.5f * y / out);
            return Color.linear(0.012f, 0.01f, 0.01f).alpha(0.95f * (1 - Maths.smoothstep(0.15f, reach, out)));
        });
    }
}
