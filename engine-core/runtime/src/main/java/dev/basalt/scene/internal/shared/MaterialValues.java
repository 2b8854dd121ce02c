package dev.basalt.scene.internal.shared;

import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Material.Slot;
import dev.basalt.asset.TextureBinding;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** All of a {@link Material} that can be edited and stored: everything but its name and its shader's files. */
public record MaterialValues(
        Color baseColor,
        float metallic,
        float roughness,
        Color emissive,
        float emissiveStrength,
        float normalScale,
        float occlusionStrength,
        Material.AlphaMode alphaMode,
        float alphaCutoff,
        boolean doubleSided,
        boolean unlit,
        boolean castsShadows,
        float ior,
        float transmission,
        Material.Specular specular,
        Material.Clearcoat clearcoat,
        Material.Sheen sheen,
        Material.Volume volume,
        Map<Slot, TextureBinding> textures,
        Map<String, List<Float>> parameters) {

    /** Returns the values of a material. */
    public static MaterialValues of(Material m) {
        return new MaterialValues(
                m.baseColor(),
                m.metallic(),
                m.roughness(),
                m.emissive(),
                m.emissiveStrength(),
                m.normalScale(),
                m.occlusionStrength(),
                m.alphaMode(),
                m.alphaCutoff(),
                m.doubleSided(),
                m.unlit(),
                m.castsShadows(),
                m.ior(),
                m.transmission(),
                m.specular(),
                m.clearcoat(),
                m.sheen(),
                m.volume(),
                new TreeMap<>(m.textures()),
                new TreeMap<>(m.shader().parameters()));
    }

    /** Returns a material with these values, and with another's name and shader. */
    public Material over(Material base) {
        Material.Builder builder = Material.builder()
                .name(base.name())
                .shader(base.shader())
                .baseColor(baseColor)
                .metallic(metallic)
                .roughness(roughness)
                .emissive(emissive)
                .emissiveStrength(emissiveStrength)
                .normalScale(normalScale)
                .occlusionStrength(occlusionStrength)
                .alphaMode(alphaMode)
                .alphaCutoff(alphaCutoff)
                .doubleSided(doubleSided)
                .unlit(unlit)
                .castsShadows(castsShadows)
                .ior(ior)
                .transmission(transmission)
                .specular(specular)
                .clearcoat(clearcoat)
                .sheen(sheen)
                .volume(volume);
        textures.forEach(builder::texture);
        parameters.forEach((name, numbers) -> builder.parameter(name, new FloatArrayList(numbers).toFloatArray()));
        return builder.build();
    }
}
