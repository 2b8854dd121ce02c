package dev.basalt.formats.internal.obj;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetLimits;
import dev.basalt.asset.Color;
import dev.basalt.asset.LoadContext;
import dev.basalt.asset.Material;
import dev.basalt.asset.Material.AlphaMode;
import dev.basalt.asset.Material.Slot;
import dev.basalt.asset.Sampler;
import dev.basalt.asset.TextureBinding;
import dev.basalt.asset.TextureData;
import java.text.Normalizer;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** One material of an MTL file, as near as the metallic-roughness model comes to it. */
final class MtlMaterial {
    /** OBJ files often disagree with themselves about winding, and the programs that write them show both sides. */
    static final Material PLAIN = Material.builder()
            .baseColor(Color.linear(0.8f, 0.8f, 0.8f))
            .doubleSided(true)
            .build();

    private static final Pattern SPACES = Pattern.compile("\\h++");
    private static final Pattern NUMBER = Pattern.compile("[-+]?+[\\d.]++([eE][-+]?+\\d++)?+");
    private static final Pattern NORMAL_MAP_NAME = Pattern.compile("(?i)norm|nrm|ddn|[-_ ]n(or)?[-_.]");

    private record Texture(String reference, Sampler sampler, TextureBinding.UvTransform transform, float bumpScale) {}

    private final LoadContext file;
    private final String name;
    private final Map<String, Float> numbers = new HashMap<>();
    private final Map<String, Color> colors = new HashMap<>();
    private final Map<Slot, Texture> textures = new EnumMap<>(Slot.class);
    private boolean cutOut;

    private MtlMaterial(LoadContext file, String name) {
        this.file = file;
        this.name = name;
    }

    /** Adds the file's materials by name; of two with one name the first stays. */
    static void read(LoadContext file, Map<String, MtlMaterial> materials) {
        var in = new Statements(file.text(), file.path() + ", ");
        var current = new MtlMaterial(file, "");
        for (String keyword = in.next(); !keyword.isEmpty(); keyword = in.next()) {
            if (keyword.equals("newmtl")) {
                current = new MtlMaterial(file, in.rest());
                materials.putIfAbsent(key(current.name), current);
                AssetLimits.check(materials.size(), file.limits().objects(), "or more materials");
            } else {
                current.statement(keyword, in);
            }
        }
    }

    /**
     * Finds a file from the folder of the one that names it. Exporters often write a path on the artist's machine, which
     * is never followed; the file is then looked for by its name alone.
     */
    static Optional<String> find(LoadContext from, String reference) {
        String plain = Statements.uncommented(reference);
        for (String candidate : List.of(reference, plain, fileName(plain))) {
            Optional<String> path = inside(from, candidate).filter(from::exists);
            if (path.isPresent()) return path;
        }
        return Optional.empty();
    }

    private static Optional<String> inside(LoadContext from, String reference) {
        try {
            return Optional.of(from.resolve(reference));
        } catch (BasaltException outsideTheRoot) {
            return Optional.empty();
        }
    }

    private void statement(String keyword, Statements in) {
        switch (keyword) {
            case "kd", "ke", "ks" -> {
                // The other forms, "spectral" and "xyz", are all but unused.
                if (!in.hasWord() || List.of("spectral", "xyz").contains(in.peek())) return;
                float red = in.number();
                colors.put(
                        keyword,
                        in.hasWord() ? Color.linear(red, in.number(), in.number()) : Color.linear(red, red, red));
            }
            case "d", "tr", "ns", "ni", "pr", "pm", "pc", "pcr", "ps" -> {
                if (in.peek().equals("-halo")) in.word();
                if (in.hasWord()) numbers.put(keyword, in.number());
            }
            case "map_kd" -> textures.put(Slot.BASE_COLOR, texture(in));
            case "map_ke" -> textures.put(Slot.EMISSIVE, texture(in));
            case "norm", "map_norm", "map_kn" -> textures.put(Slot.NORMAL, texture(in));
            case "bump", "map_bump" -> {
                // The format means a height map here, but Blender and others put their normal maps in the same place.
                Texture bump = texture(in);
                if (NORMAL_MAP_NAME.matcher(bump.reference).find()) {
                    textures.putIfAbsent(Slot.NORMAL, bump);
                } else if (!bump.reference.isEmpty()) {
                    file.warn("the bump map " + bump.reference
                            + " is left out; if it is a normal map, write 'norm' for it");
                }
            }
            case "map_d" -> cutOut = true;
            default -> {}
        }
    }

    private static Texture texture(Statements in) {
        float[] offset = {0, 0, 0};
        float[] scale = {1, 1, 1};
        float[] bumpScale = {1};
        Sampler sampler = Sampler.SMOOTH;
        while (true) {
            switch (in.peek().toLowerCase(Locale.ROOT)) {
                case "-o" -> option(in, offset);
                case "-s" -> option(in, scale);
                case "-bm" -> option(in, bumpScale);
                case "-t", "-mm", "-boost", "-texres" -> option(in, new float[3]);
                case "-clamp", "-blendu", "-blendv", "-cc", "-imfchan", "-type", "-colorspace" -> {
                    boolean clamp = in.word().equalsIgnoreCase("-clamp");
                    if (in.word().equalsIgnoreCase("on") && clamp) sampler = sampler.wrap(Sampler.Wrap.CLAMP);
                }
                default -> {
                    // V runs upwards in the file and downwards in the mesh.
                    var transform =
                            new TextureBinding.UvTransform(offset[0], 1 - scale[1] - offset[1], 0, scale[0], scale[1]);
                    return new Texture(in.rest(), sampler, transform, bumpScale[0]);
                }
            }
        }
    }

    private static void option(Statements in, float[] values) {
        in.word();
        for (int i = 0; i < values.length && NUMBER.matcher(in.peek()).matches(); i++) values[i] = in.number();
    }

    /** Only a material that is used is built, so that an unused one's missing textures do no harm. */
    Material build() {
        textures.values().removeIf(texture -> texture.reference.isEmpty());
        float alpha = unit(numbers.getOrDefault("d", 1 - numbers.getOrDefault("tr", 0f)));
        // Blinn-Phong's exponent has the lobe of a GGX alpha of sqrt(2 / (Ns + 2)), and roughness is alpha's root.
        float fromShininess = (float) Math.sqrt(Math.sqrt(2 / (Math.max(0, numbers.getOrDefault("ns", 14f)) + 2)));
        float sheen = unit(numbers.getOrDefault("ps", 0f));
        var material = PLAIN.toBuilder()
                .name(name)
                .baseColor(factor("kd", Slot.BASE_COLOR, PLAIN.baseColor()).alpha(alpha))
                .emissive(factor("ke", Slot.EMISSIVE, Color.BLACK))
                .alphaMode(alpha < 1 ? AlphaMode.BLEND : cutOut ? AlphaMode.MASK : AlphaMode.OPAQUE)
                .roughness(unit(numbers.getOrDefault("pr", fromShininess)))
                .metallic(unit(numbers.getOrDefault("pm", 0f)))
                .ior(Math.max(1, numbers.getOrDefault("ni", 1.5f)))
                .specular(new Material.Specular(Color.BLACK.equals(colors.get("ks")) ? 0 : 1, Color.WHITE))
                .sheen(new Material.Sheen(Color.linear(sheen, sheen, sheen), sheen > 0 ? 0.5f : 0))
                .clearcoat(new Material.Clearcoat(
                        unit(numbers.getOrDefault("pc", 0f)), unit(numbers.getOrDefault("pcr", 0f)), 1));
        textures.forEach((slot, texture) -> {
            Asset<TextureData> image = image(texture.reference);
            material.texture(slot, new TextureBinding(image, texture.sampler, 0, texture.transform));
            if (slot == Slot.NORMAL) material.normalScale(texture.bumpScale);
        });
        return material.build();
    }

    /** OBJ files travel without their textures so often that one which is missing only warns, and shows the fallback. */
    private Asset<TextureData> image(String reference) {
        Optional<String> found = find(file, reference);
        if (found.isPresent()) return file.dependency(TextureData.class, found.get());
        file.warn("the texture " + reference + " is not in the asset root");
        return Asset.texture(inside(file, reference).orElseGet(() -> file.resolve(fileName(reference))));
    }

    private static String fileName(String reference) {
        return reference.substring(Math.max(reference.lastIndexOf('/'), reference.lastIndexOf('\\')) + 1);
    }

    /** Returns a name as it is matched: its spaces of any kind alike, and its accents composed. */
    static String key(String name) {
        return SPACES.matcher(Normalizer.normalize(name, Normalizer.Form.NFC)).replaceAll(" ");
    }

    /** Exporters leave the colour out, or black, when a texture replaces it. */
    private Color factor(String keyword, Slot slot, Color otherwise) {
        if (!textures.containsKey(slot)) return colors.getOrDefault(keyword, otherwise);
        Color color = colors.getOrDefault(keyword, Color.BLACK);
        return color.equals(Color.BLACK) ? Color.WHITE : color;
    }

    private static float unit(float value) {
        return Math.max(0, Math.min(1, value));
    }
}
