package dev.basalt.formats.internal.gltf;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.LoadContext;
import dev.basalt.asset.Material;
import dev.basalt.asset.Material.AlphaMode;
import dev.basalt.asset.Material.Slot;
import dev.basalt.asset.Sampler;
import dev.basalt.asset.Sampler.Filter;
import dev.basalt.asset.Sampler.Mips;
import dev.basalt.asset.Sampler.Wrap;
import dev.basalt.asset.TextureBinding;
import dev.basalt.asset.TextureData;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a file's materials, with their textures, samplers and images. */
final class MaterialReader {
    private static final Material UNSPECIFIED =
            Material.builder().metallic(1).roughness(1).build();

    final List<Asset<Material>> assets = new ArrayList<>();

    private final LoadContext context;
    private final Json root;
    private final BufferViews views;
    private final List<Material> materials = new ArrayList<>();
    private final Map<Integer, Asset<TextureData>> images = new HashMap<>();

    MaterialReader(LoadContext context, Json root, BufferViews views) {
        this.context = context;
        this.root = root;
        this.views = views;
        for (Json json : root.get("materials").items()) {
            Material material = read(json);
            assets.add(context.part(Material.class, "material/" + materials.size(), material));
            materials.add(material);
        }
    }

    Asset<Material> asset(Json index) {
        if (!index.present()) return context.part(Material.class, "material/default", UNSPECIFIED);
        return assets.get(index.indexInto(root.get("materials")));
    }

    /** Returns the set of coordinates that the material's normal map uses, or -1 if it has none. */
    int normalUvSet(Json index) {
        if (!index.present()) return -1;
        Material material = materials.get(index.indexInto(root.get("materials")));
        TextureBinding normal = material.texture(Slot.NORMAL);
        if (normal == null) normal = material.texture(Slot.CLEARCOAT_NORMAL);
        return normal == null ? -1 : normal.uvSet();
    }

    private Material read(Json json) {
        Json pbr = json.get("pbrMetallicRoughness");
        float[] base = pbr.get("baseColorFactor").numbers(1, 1, 1, 1);
        var material = Material.builder()
                .name(json.name())
                .baseColor(new Color(base[0], base[1], base[2], base[3]))
                .metallic(pbr.get("metallicFactor").number(1))
                .roughness(pbr.get("roughnessFactor").number(1))
                .emissive(json.get("emissiveFactor").rgb(Color.BLACK))
                .normalScale(json.get("normalTexture").get("scale").number(1))
                .occlusionStrength(json.get("occlusionTexture").get("strength").number(1))
                .alphaCutoff(json.get("alphaCutoff").number(0.5f))
                .doubleSided(json.get("doubleSided").flag())
                .alphaMode(
                        switch (json.get("alphaMode").text("OPAQUE")) {
                            case "OPAQUE" -> AlphaMode.OPAQUE;
                            case "MASK" -> AlphaMode.MASK;
                            case "BLEND" -> AlphaMode.BLEND;
                            default -> throw json.get("alphaMode").unknown();
                        });
        bind(material, Slot.BASE_COLOR, pbr.get("baseColorTexture"));
        bind(material, Slot.METALLIC_ROUGHNESS, pbr.get("metallicRoughnessTexture"));
        bind(material, Slot.NORMAL, json.get("normalTexture"));
        bind(material, Slot.OCCLUSION, json.get("occlusionTexture"));
        bind(material, Slot.EMISSIVE, json.get("emissiveTexture"));
        readExtensions(json, material);
        return material.build();
    }

    private void readExtensions(Json json, Material.Builder material) {
        Json specular = json.extension("KHR_materials_specular");
        Json clearcoat = json.extension("KHR_materials_clearcoat");
        Json sheen = json.extension("KHR_materials_sheen");
        Json transmission = json.extension("KHR_materials_transmission");
        Json volume = json.extension("KHR_materials_volume");
        material.unlit(json.extension("KHR_materials_unlit").present())
                .emissiveStrength(json.extension("KHR_materials_emissive_strength")
                        .get("emissiveStrength")
                        .number(1))
                .ior(json.extension("KHR_materials_ior").get("ior").number(1.5f))
                .specular(new Material.Specular(
                        specular.get("specularFactor").number(1),
                        specular.get("specularColorFactor").rgb(Color.WHITE)))
                .clearcoat(new Material.Clearcoat(
                        clearcoat.get("clearcoatFactor").number(0),
                        clearcoat.get("clearcoatRoughnessFactor").number(0),
                        clearcoat.get("clearcoatNormalTexture").get("scale").number(1)))
                .sheen(new Material.Sheen(
                        sheen.get("sheenColorFactor").rgb(Color.BLACK),
                        sheen.get("sheenRoughnessFactor").number(0)))
                .transmission(transmission.get("transmissionFactor").number(0))
                .volume(new Material.Volume(
                        volume.get("thicknessFactor").number(0),
                        volume.get("attenuationDistance").distance(),
                        volume.get("attenuationColor").rgb(Color.WHITE)));
        bind(material, Slot.SPECULAR, specular.get("specularTexture"));
        bind(material, Slot.SPECULAR_COLOR, specular.get("specularColorTexture"));
        bind(material, Slot.CLEARCOAT, clearcoat.get("clearcoatTexture"));
        bind(material, Slot.CLEARCOAT_ROUGHNESS, clearcoat.get("clearcoatRoughnessTexture"));
        bind(material, Slot.CLEARCOAT_NORMAL, clearcoat.get("clearcoatNormalTexture"));
        bind(material, Slot.SHEEN_COLOR, sheen.get("sheenColorTexture"));
        bind(material, Slot.SHEEN_ROUGHNESS, sheen.get("sheenRoughnessTexture"));
        bind(material, Slot.TRANSMISSION, transmission.get("transmissionTexture"));
        bind(material, Slot.THICKNESS, volume.get("thicknessTexture"));
    }

    private void bind(Material.Builder material, Slot slot, Json info) {
        if (!info.present()) return;
        Json texture = info.get("index").itemOf(root.get("textures"));
        Json source = texture.extension("KHR_texture_basisu").get("source");
        if (!source.present()) source = texture.get("source");
        if (!source.present()) {
            context.warn(texture.place() + " has no image in a supported format, and is left out");
            return;
        }
        Json transform = info.extension("KHR_texture_transform");
        float[] offset = transform.get("offset").numbers(0, 0);
        float[] scale = transform.get("scale").numbers(1, 1);
        material.texture(
                slot,
                new TextureBinding(
                        images.computeIfAbsent(source.indexInto(root.get("images")), this::image),
                        sampler(texture.get("sampler")),
                        transform.get("texCoord").integer(info.get("texCoord").integer(0)),
                        new TextureBinding.UvTransform(
                                offset[0], offset[1], transform.get("rotation").number(0), scale[0], scale[1])));
    }

    private Asset<TextureData> image(int index) {
        Json image = root.get("images").at(index);
        Json uri = image.get("uri");
        if (uri.present() && !BufferViews.isData(uri)) {
            return image.locating(() -> context.dependency(TextureData.class, context.resolveUri(uri.text())));
        }
        var content = uri.present() ? BufferViews.data(uri) : views.bytes(views.view(image.get("bufferView")));
        return context.embedded(TextureData.class, "image/" + index, content);
    }

    private Sampler sampler(Json index) {
        if (!index.present()) return Sampler.SMOOTH;
        Json sampler = index.itemOf(root.get("samplers"));
        int minify = sampler.get("minFilter").integer(9987);
        Mips mips = switch (minify) {
            case 9728, 9729 -> Mips.NONE;
            case 9984, 9985 -> Mips.NEAREST;
            case 9986, 9987 -> Mips.LINEAR;
            default -> throw sampler.get("minFilter").unknown();
        };
        return new Sampler(
                filter(sampler.get("magFilter").integer(9729)),
                filter(minify),
                mips,
                wrap(sampler.get("wrapS")),
                wrap(sampler.get("wrapT")));
    }

    /** Among OpenGL's filter constants, the even ones take the nearest texel. */
    private static Filter filter(int constant) {
        return constant % 2 == 0 ? Filter.NEAREST : Filter.LINEAR;
    }

    private static Wrap wrap(Json mode) {
        return switch (mode.integer(10_497)) {
            case 10_497 -> Wrap.REPEAT;
            case 33_648 -> Wrap.MIRROR;
            case 33_071 -> Wrap.CLAMP;
            default -> throw mode.unknown();
        };
    }
}
