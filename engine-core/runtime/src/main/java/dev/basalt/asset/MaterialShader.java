package dev.basalt.asset;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A game's own code for a {@link Material}, and the values that the code reads. The engine still lights the surface,
 * and draws its shadows and its motion.
 *
 * <pre>{@code
 * // lava.glsl: void surface(inout Surface s) { s.emissive = params.glow.rgb * texture(cracks, s.uv).r; }
 * Material lava = Material.builder()
 *         .shader(MaterialShader.surface(Assets.LAVA).set("glow", Color.ORANGE).dataTexture("cracks", cracks))
 *         .build();
 * }</pre>
 *
 * <p>Materials whose shaders differ only in their values share one pipeline.
 */
public final class MaterialShader {
    /** No code: the material is drawn as its factors and textures say. */
    public static final MaterialShader NONE = new MaterialShader(null, null, new TreeMap<>(), new TreeMap<>());

    /** The most parameters that a shader may have. */
    public static final int MAX_PARAMETERS = 32;
    /** The most textures that a shader may have beside its material's. */
    public static final int MAX_TEXTURES = 8;

    private static final Pattern NAME = Pattern.compile("(?!gl_)[A-Za-z]\\w*");

    /** A texture that the code reads, and whether its texels are sRGB colour. */
    public record Texture(TextureBinding binding, boolean srgb) {}

    private final @Nullable Asset<ShaderSource> surface;
    private final @Nullable Asset<ShaderSource> vertex;
    private final SortedMap<String, List<Float>> parameters;
    private final SortedMap<String, Texture> textures;

    private MaterialShader(
            @Nullable Asset<ShaderSource> surface,
            @Nullable Asset<ShaderSource> vertex,
            SortedMap<String, List<Float>> parameters,
            SortedMap<String, Texture> textures) {
        this.surface = surface;
        this.vertex = vertex;
        this.parameters = parameters;
        this.textures = textures;
    }

    /** Returns a shader whose code defines {@code void surface(inout Surface s)}, which changes each pixel. */
    public static MaterialShader surface(Asset<ShaderSource> code) {
        return new MaterialShader(Objects.requireNonNull(code, "code"), null, NONE.parameters, NONE.textures);
    }

    /** Returns this shader with code that defines {@code vec3 displace(Vertex v)}, which moves each vertex. */
    public MaterialShader vertex(Asset<ShaderSource> code) {
        return new MaterialShader(surface, Objects.requireNonNull(code, "code"), parameters, textures);
    }

    /** Returns this shader with {@code params.name} set to a float, or to a vector of up to four. */
    public MaterialShader set(String name, float... values) {
        if (values.length < 1 || values.length > 4) {
            throw new IllegalArgumentException("The parameter " + name + " needs 1 to 4 numbers, not " + values.length);
        }
        List<Float> boxed =
                IntStream.range(0, values.length).mapToObj(i -> values[i]).toList();
        return new MaterialShader(surface, vertex, with(parameters, name, boxed, MAX_PARAMETERS), textures);
    }

    /** Returns this shader with {@code params.name} set to a {@code vec4} of linear colour. */
    public MaterialShader set(String name, Color color) {
        return set(name, color.r(), color.g(), color.b(), color.a());
    }

    /** Returns this shader with a {@code sampler2D} whose texels are sRGB colour. Its binding's transform is unused. */
    public MaterialShader colorTexture(String name, TextureBinding texture) {
        return new MaterialShader(
                surface, vertex, parameters, with(textures, name, new Texture(texture, true), MAX_TEXTURES));
    }

    /** Returns this shader with a {@code sampler2D} whose texels are read as they are stored. */
    public MaterialShader dataTexture(String name, TextureBinding texture) {
        return new MaterialShader(
                surface, vertex, parameters, with(textures, name, new Texture(texture, false), MAX_TEXTURES));
    }

    /** Returns the code that changes each pixel, or null. */
    public @Nullable Asset<ShaderSource> surfaceCode() {
        return surface;
    }

    /** Returns the code that moves each vertex, or null. */
    public @Nullable Asset<ShaderSource> vertexCode() {
        return vertex;
    }

    /** Returns the parameters, in the order of their names. */
    public SortedMap<String, List<Float>> parameters() {
        return Collections.unmodifiableSortedMap(parameters);
    }

    /** Returns the textures, in the order of their names. */
    public SortedMap<String, Texture> textures() {
        return Collections.unmodifiableSortedMap(textures);
    }

    private static <V> SortedMap<String, V> with(SortedMap<String, V> map, String name, V value, int most) {
        if (!NAME.matcher(name).matches()) {
            throw new IllegalArgumentException(
                    "'" + name + "' is no GLSL name; use a letter and then letters, digits or underscores");
        }
        SortedMap<String, V> copy = new TreeMap<>(map);
        copy.put(name, value);
        if (copy.size() > most) {
            throw new IllegalArgumentException(
                    "With " + name + " the shader would have more than " + most + " of its kind");
        }
        return copy;
    }
}
