package dev.basalt.graphics;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.ShaderSource;
import dev.basalt.asset.TextureBinding;
import dev.basalt.graphics.internal.shared.PassPlan;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * A pass of a game's own GLSL in every camera's frame. It says what it reads and writes, as the engine's passes do, and
 * the frame graph orders it, gives it memory, and drops it if nothing uses its result.
 *
 * <pre>{@code
 * // grey.glsl: vec4 effect(vec2 uv) { vec4 c = texture(scene, uv); return mix(c, c.gggg, params.amount); }
 * CustomPass grey = CustomPass.effect("grey", Assets.GREY).set("amount", 0.5f);
 * world.resource(PostProcessing.class).add(grey);
 * }</pre>
 *
 * <p>Its methods change it, and may be called between any frames. New values for known parameters cost nothing; any other
 * change rebuilds the graph.
 */
public final class CustomPass {
    /** The most parameters that a pass may have. */
    public static final int MAX_PARAMETERS = 32;

    /** The most images and textures that a pass may read. */
    public static final int MAX_INPUTS = 12;

    private static final Pattern NAME = Pattern.compile("(?!gl_)[A-Za-z]\\w*");

    /** Where in the frame a pass runs. Passes at one place run in the order in which they were added. */
    public enum When {
        /** At the render size, before water and all that is see-through. */
        AFTER_OPAQUE,
        /** At the render size, after those and particles, and before anti-aliasing. */
        AFTER_TRANSPARENT,
        /** On smoothed linear light, before bloom and exposure. */
        BEFORE_TONE_MAPPING,
        /** On the finished picture, whose linear values run from 0 to 1. */
        AFTER_TONE_MAPPING
    }

    private final String name;
    private final PassPlan.Kind kind;
    private final Asset<ShaderSource> code;
    private final Map<String, PassPlan.Input> inputs = new LinkedHashMap<>();
    private final Map<String, PassPlan.Parameter> parameters = new LinkedHashMap<>();
    private When when;
    private String output = PassPlan.SCENE;
    private float scale = 1;
    private int vertexCount;
    private @Nullable PassPlan plan;

    private CustomPass(String name, PassPlan.Kind kind, Asset<ShaderSource> code, When when) {
        this.name = Objects.requireNonNull(name, "name");
        this.kind = kind;
        this.code = Objects.requireNonNull(code, "code");
        this.when = when;
    }

    /**
     * Returns a pass whose code defines {@code vec4 effect(vec2 uv)}, which gives each pixel. At first it reads and
     * replaces {@code scene}, before tone mapping.
     */
    public static CustomPass effect(String name, Asset<ShaderSource> code) {
        return new CustomPass(name, PassPlan.Kind.EFFECT, code, When.BEFORE_TONE_MAPPING).reads(PassPlan.SCENE);
    }

    /**
     * Returns a pass whose {@code main} runs in groups of 8 by 8 over an image that it makes, and stores every texel
     * into {@code result}.
     *
     * @param scale the image's size as a share of the scene's
     */
    public static CustomPass compute(String name, Asset<ShaderSource> code, String image, float scale) {
        return new CustomPass(name, PassPlan.Kind.COMPUTE, code, When.BEFORE_TONE_MAPPING).writes(image, scale);
    }

    /**
     * Returns a pass that blends triangles into the scene, behind whatever is nearer. The code has one {@code main}
     * under {@code #ifdef VERTEX}, and another that gives {@code result} as colour times alpha.
     */
    public static CustomPass triangles(String name, Asset<ShaderSource> code, int count) {
        if (count < 1 || count > Integer.MAX_VALUE / 3) {
            throw new IllegalArgumentException("The pass '" + name + "' cannot draw " + count + " triangles");
        }
        CustomPass pass = new CustomPass(name, PassPlan.Kind.TRIANGLES, code, When.AFTER_TRANSPARENT);
        pass.vertexCount = 3 * count;
        return pass;
    }

    /** Moves the pass. One that draws triangles must come before anti-aliasing. */
    public CustomPass at(When place) {
        if (kind == PassPlan.Kind.TRIANGLES && place.compareTo(When.AFTER_TRANSPARENT) > 0) {
            throw misuse("draws triangles, so it cannot run " + place);
        }
        when = Objects.requireNonNull(place, "place");
        return changed();
    }

    /**
     * Gives the code a {@code sampler2D} for each image: {@code scene}, {@code depth}, {@code normals}, {@code motion}, or
     * one that an earlier pass {@linkplain #writes writes}.
     */
    public CustomPass reads(String... images) {
        for (String image : images) input(new PassPlan.Input(image, image, false, null, false));
        return this;
    }

    /** Gives the code {@code NAMEBefore}: what some pass wrote to that image in the last frame, and at first black. */
    public CustomPass readsLastFrame(String image) {
        if (PassPlan.BUILT_IN.contains(image)) {
            throw misuse("must copy " + image + " to an image of its own to keep it");
        }
        return input(new PassPlan.Input(image + "Before", image, true, null, false));
    }

    /**
     * Sends the result to a new image of half floats, and leaves the scene as it is.
     *
     * @param scale the image's size as a share of the scene's, up to 1
     */
    public CustomPass writes(String image, float scale) {
        if (kind == PassPlan.Kind.TRIANGLES) throw misuse("draws triangles, so it can only write the scene");
        if (PassPlan.BUILT_IN.contains(image)) throw misuse("cannot make an image called " + image);
        PostProcessing.requireBetween("The scale of the image " + image, scale, 1e-4f, 1);
        this.output = checked(image);
        this.scale = scale;
        return changed();
    }

    /** Sets {@code params.name} to a float, or to a vector of up to four. */
    public CustomPass set(String parameter, float... values) {
        if (values.length < 1 || values.length > 4) {
            throw misuse("needs 1 to 4 numbers for " + parameter + ", not " + values.length);
        }
        PassPlan.Parameter known = parameters.get(parameter);
        if (known == null && parameters.size() == MAX_PARAMETERS) {
            throw misuse("has too many parameters for " + parameter);
        }
        if (known == null || known.size() != values.length) {
            known = new PassPlan.Parameter(checked(parameter), values.length, new Vector4f());
            parameters.put(parameter, known);
            plan = null;
        }
        for (int i = 0; i < values.length; i++) known.value().setComponent(i, values[i]);
        return this;
    }

    /** Sets {@code params.name} to a {@code vec4} of linear colour. */
    public CustomPass set(String parameter, Color color) {
        return set(parameter, color.r(), color.g(), color.b(), color.a());
    }

    /** Gives the code a {@code sampler2D} whose texels are sRGB colour. Its binding's transform is unused. */
    public CustomPass colorTexture(String uniform, TextureBinding texture) {
        return input(new PassPlan.Input(uniform, uniform, false, Objects.requireNonNull(texture, "texture"), true));
    }

    /** Gives the code a {@code sampler2D} whose texels are read as they are stored. */
    public CustomPass dataTexture(String uniform, TextureBinding texture) {
        return input(new PassPlan.Input(uniform, uniform, false, Objects.requireNonNull(texture, "texture"), false));
    }

    /** For {@link PassPlan#of}. */
    PassPlan plan() {
        if (plan == null) {
            plan = new PassPlan(
                    name,
                    kind,
                    code,
                    when,
                    List.copyOf(inputs.values()),
                    List.copyOf(parameters.values()),
                    output,
                    scale,
                    vertexCount);
        }
        return plan;
    }

    private CustomPass input(PassPlan.Input input) {
        String sampler = checked(input.sampler());
        if (!inputs.containsKey(sampler) && inputs.size() == MAX_INPUTS) {
            throw misuse("has too many inputs for " + sampler);
        }
        return input.equals(inputs.put(sampler, input)) ? this : changed();
    }

    private CustomPass changed() {
        plan = null;
        return this;
    }

    private String checked(String identifier) {
        if (NAME.matcher(identifier).matches()) return identifier;
        throw misuse("uses '" + identifier
                + "', which is no GLSL name; use a letter and then letters, digits or underscores");
    }

    private IllegalArgumentException misuse(String what) {
        return new IllegalArgumentException("The pass '" + name + "' " + what);
    }
}
