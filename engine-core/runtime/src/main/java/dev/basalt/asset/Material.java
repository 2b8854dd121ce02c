package dev.basalt.asset;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An immutable description of a surface, in glTF's metallic-roughness model. Each factor multiplies its texture.
 *
 * <pre>{@code
 * Asset<Material> gold = assets.add("gold", Material.builder().baseColor(Color.srgb(0xffd700)).metallic(1).build());
 * }</pre>
 */
public final class Material {
    /** White, fairly rough and not metallic. */
    public static final Material DEFAULT = builder().build();

    /** What a surface does with alpha: ignores it, cuts holes by it, or blends by it. */
    public enum AlphaMode {
        OPAQUE,
        MASK,
        BLEND
    }

    /** The uses of a texture. Channels are laid out as in glTF. */
    public enum Slot {
        BASE_COLOR,
        METALLIC_ROUGHNESS,
        NORMAL,
        OCCLUSION,
        EMISSIVE,
        SPECULAR,
        SPECULAR_COLOR,
        CLEARCOAT,
        CLEARCOAT_ROUGHNESS,
        CLEARCOAT_NORMAL,
        SHEEN_COLOR,
        SHEEN_ROUGHNESS,
        TRANSMISSION,
        THICKNESS;

        /** Returns whether a texture in this slot holds sRGB colour. The other slots hold linear data. */
        public boolean srgb() {
            return this == BASE_COLOR || this == EMISSIVE || this == SPECULAR_COLOR || this == SHEEN_COLOR;
        }
    }

    /** The strength and colour of non-metallic reflection. */
    public record Specular(float factor, Color color) {
        public static final Specular DEFAULT = new Specular(1, Color.WHITE);
    }

    /** A clear layer such as lacquer; {@code normalScale} applies to its own normal texture. */
    public record Clearcoat(float factor, float roughness, float normalScale) {
        public static final Clearcoat NONE = new Clearcoat(0, 0, 1);
    }

    /** The glow of cloth at grazing angles. */
    public record Sheen(Color color, float roughness) {
        public static final Sheen NONE = new Sheen(Color.BLACK, 0);
    }

    /** A body under the surface, in which white light turns {@code attenuationColor} over that distance in metres. */
    public record Volume(float thickness, float attenuationDistance, Color attenuationColor) {
        public static final Volume NONE = new Volume(0, Float.POSITIVE_INFINITY, Color.WHITE);
    }

    // A private copy that nothing changes, which spares listing every field a second time.
    private final Builder values;

    private Material(Builder values) {
        this.values = values;
    }

    /** Starts a material from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns a lit material of one colour, which blends if the colour is not opaque. */
    public static Material of(Color color) {
        return builder()
                .baseColor(color)
                .alphaMode(color.a() < 1 ? AlphaMode.BLEND : AlphaMode.OPAQUE)
                .build();
    }

    /** Returns a lit material with a base colour texture. */
    public static Material of(Asset<TextureData> texture) {
        return builder().texture(Slot.BASE_COLOR, texture).build();
    }

    /** Returns a material that shows one colour whatever the light. */
    public static Material unlit(Color color) {
        return of(color).toBuilder().unlit(true).build();
    }

    /** Starts a material from a copy of this one. */
    public Builder toBuilder() {
        return values.copy();
    }

    /** Returns the name that the artist gave it, or an empty string. */
    public String name() {
        return values.name;
    }

    /** Returns the surface colour and opacity, which multiplies the base colour texture, vertex colours and tint. */
    public Color baseColor() {
        return values.baseColor;
    }

    /** Returns how metallic the surface is, from 0 to 1. */
    public float metallic() {
        return values.metallic;
    }

    /** Returns how rough the surface is, from 0 (a mirror) to 1. */
    public float roughness() {
        return values.roughness;
    }

    /** Returns the colour of the light that the surface gives off. */
    public Color emissive() {
        return values.emissive;
    }

    /** Returns the factor on the emissive colour. */
    public float emissiveStrength() {
        return values.emissiveStrength;
    }

    /** Returns the factor on the normal texture's x and y. */
    public float normalScale() {
        return values.normalScale;
    }

    /** Returns how much the occlusion texture darkens, from 0 to 1. */
    public float occlusionStrength() {
        return values.occlusionStrength;
    }

    /** Returns what alpha does. */
    public AlphaMode alphaMode() {
        return values.alphaMode;
    }

    /** Returns the alpha below which a masked surface is cut away. */
    public float alphaCutoff() {
        return values.alphaCutoff;
    }

    /** Returns whether back faces are drawn. */
    public boolean doubleSided() {
        return values.doubleSided;
    }

    /** Returns whether the base colour is shown as it is, with no lighting. */
    public boolean unlit() {
        return values.unlit;
    }

    /** Returns the index of refraction. */
    public float ior() {
        return values.ior;
    }

    /** Returns the strength and colour of non-metallic reflection. */
    public Specular specular() {
        return values.specular;
    }

    /** Returns the clear layer on top. */
    public Clearcoat clearcoat() {
        return values.clearcoat;
    }

    /** Returns the cloth-like sheen. */
    public Sheen sheen() {
        return values.sheen;
    }

    /** Returns how much light passes through, from 0 to 1. */
    public float transmission() {
        return values.transmission;
    }

    /** Returns what transmitted light meets inside. */
    public Volume volume() {
        return values.volume;
    }

    /** Returns whether the surface casts shadows, which a blended or transmissive one never does. */
    public boolean castsShadows() {
        return values.castsShadows;
    }

    /** Returns the game's own code for this material, or {@link MaterialShader#NONE}. */
    public MaterialShader shader() {
        return values.shader;
    }

    /** Returns the texture in a slot, or null. */
    public @Nullable TextureBinding texture(Slot slot) {
        return values.textures.get(slot);
    }

    /** Returns the slots that have a texture. */
    public Map<Slot, TextureBinding> textures() {
        return Collections.unmodifiableMap(values.textures);
    }

    /** Collects a material's values. */
    public static final class Builder {
        private final EnumMap<Slot, TextureBinding> textures = new EnumMap<>(Slot.class);
        private String name = "";
        private Color baseColor = Color.WHITE;
        private float metallic;
        private float roughness = 0.6f;
        private Color emissive = Color.BLACK;
        private float emissiveStrength = 1;
        private float normalScale = 1;
        private float occlusionStrength = 1;
        private AlphaMode alphaMode = AlphaMode.OPAQUE;
        private float alphaCutoff = 0.5f;
        private boolean doubleSided;
        private boolean unlit;
        private float ior = 1.5f;
        private Specular specular = Specular.DEFAULT;
        private Clearcoat clearcoat = Clearcoat.NONE;
        private Sheen sheen = Sheen.NONE;
        private float transmission;
        private Volume volume = Volume.NONE;
        private boolean castsShadows = true;
        private MaterialShader shader = MaterialShader.NONE;

        private Builder() {}

        /** Sets the name that tools show. */
        public Builder name(String name) {
            this.name = name;
            return this;
        }

        /** Sets the surface colour and opacity, which multiplies the base colour texture, vertex colours and tint. */
        public Builder baseColor(Color baseColor) {
            this.baseColor = baseColor;
            return this;
        }

        /** Sets how metallic the surface is, from 0 to 1. */
        public Builder metallic(float metallic) {
            this.metallic = metallic;
            return this;
        }

        /** Sets how rough the surface is, from 0 (a mirror) to 1. */
        public Builder roughness(float roughness) {
            this.roughness = roughness;
            return this;
        }

        /** Sets the colour of the light that the surface gives off. */
        public Builder emissive(Color emissive) {
            this.emissive = emissive;
            return this;
        }

        /** Sets the factor on the emissive colour. */
        public Builder emissiveStrength(float emissiveStrength) {
            this.emissiveStrength = emissiveStrength;
            return this;
        }

        /** Sets the factor on the normal texture's x and y. */
        public Builder normalScale(float normalScale) {
            this.normalScale = normalScale;
            return this;
        }

        /** Sets how much the occlusion texture darkens, from 0 to 1. */
        public Builder occlusionStrength(float occlusionStrength) {
            this.occlusionStrength = occlusionStrength;
            return this;
        }

        /** Sets what alpha does. */
        public Builder alphaMode(AlphaMode alphaMode) {
            this.alphaMode = alphaMode;
            return this;
        }

        /** Sets the alpha below which a masked surface is cut away. */
        public Builder alphaCutoff(float alphaCutoff) {
            this.alphaCutoff = alphaCutoff;
            return this;
        }

        /** Sets whether back faces are drawn. */
        public Builder doubleSided(boolean doubleSided) {
            this.doubleSided = doubleSided;
            return this;
        }

        /** Sets whether the base colour is shown as it is, with no lighting. */
        public Builder unlit(boolean unlit) {
            this.unlit = unlit;
            return this;
        }

        /** Sets the index of refraction. */
        public Builder ior(float ior) {
            this.ior = ior;
            return this;
        }

        /** Sets the strength and colour of non-metallic reflection. */
        public Builder specular(Specular specular) {
            this.specular = specular;
            return this;
        }

        /** Sets the clear layer on top. */
        public Builder clearcoat(Clearcoat clearcoat) {
            this.clearcoat = clearcoat;
            return this;
        }

        /** Sets the cloth-like sheen. */
        public Builder sheen(Sheen sheen) {
            this.sheen = sheen;
            return this;
        }

        /** Sets how much light passes through, from 0 to 1. */
        public Builder transmission(float transmission) {
            this.transmission = transmission;
            return this;
        }

        /** Sets what transmitted light meets inside. */
        public Builder volume(Volume volume) {
            this.volume = volume;
            return this;
        }

        /** Sets whether the surface casts shadows. */
        public Builder castsShadows(boolean castsShadows) {
            this.castsShadows = castsShadows;
            return this;
        }

        /** Sets the game's own code, which runs after the factors and textures have been read. */
        public Builder shader(MaterialShader shader) {
            this.shader = shader;
            return this;
        }

        /** Sets a parameter of the {@linkplain #shader shader}, as an instance of a material may want to. */
        public Builder parameter(String name, float... values) {
            return shader(shader.set(name, values));
        }

        /** Puts an image in a slot, smoothly filtered and repeating. */
        public Builder texture(Slot slot, Asset<TextureData> image) {
            return texture(slot, TextureBinding.of(image));
        }

        /** Puts a texture in a slot. */
        public Builder texture(Slot slot, TextureBinding texture) {
            textures.put(slot, texture);
            return this;
        }

        /** Returns the material. */
        public Material build() {
            return new Material(copy());
        }

        private Builder copy() {
            var copy = new Builder();
            copy.textures.putAll(textures);
            copy.name = name;
            copy.baseColor = baseColor;
            copy.metallic = metallic;
            copy.roughness = roughness;
            copy.emissive = emissive;
            copy.emissiveStrength = emissiveStrength;
            copy.normalScale = normalScale;
            copy.occlusionStrength = occlusionStrength;
            copy.alphaMode = alphaMode;
            copy.alphaCutoff = alphaCutoff;
            copy.doubleSided = doubleSided;
            copy.unlit = unlit;
            copy.ior = ior;
            copy.specular = specular;
            copy.clearcoat = clearcoat;
            copy.sheen = sheen;
            copy.transmission = transmission;
            copy.volume = volume;
            copy.castsShadows = castsShadows;
            copy.shader = shader;
            return copy;
        }
    }
}
