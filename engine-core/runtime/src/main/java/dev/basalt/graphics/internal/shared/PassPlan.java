package dev.basalt.graphics.internal.shared;

import dev.basalt.asset.Asset;
import dev.basalt.asset.ShaderSource;
import dev.basalt.asset.TextureBinding;
import dev.basalt.ecs.internal.shared.Hidden;
import dev.basalt.graphics.CustomPass;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * A {@link CustomPass} as a renderer needs it. Only its parameters' values ever change.
 *
 * @param output {@link #SCENE}, or the name of an image that the pass makes
 * @param scale that image's size as a share of the scene's
 */
public record PassPlan(
        String name,
        Kind kind,
        Asset<ShaderSource> code,
        CustomPass.When when,
        List<Input> inputs,
        List<Parameter> parameters,
        String output,
        float scale,
        int vertexCount) {
    private static final Function<CustomPass, PassPlan> PLAN = Hidden.getter(CustomPass.class, "plan", PassPlan.class);

    /** The light so far. */
    public static final String SCENE = "scene";

    /** The images that the engine makes. */
    public static final List<String> BUILT_IN = List.of(SCENE, "depth", "normals", "motion");

    /** How the code runs. */
    public enum Kind {
        EFFECT,
        COMPUTE,
        TRIANGLES
    }

    /** A sampler of the code, which shows a texture if it has one, and else an image of the frame. */
    public record Input(
            String sampler,
            String image,
            boolean lastFrame,
            @Nullable TextureBinding texture,
            boolean srgb) {}

    /** A member of {@code params}, of which the first {@code size} numbers count. */
    public record Parameter(String name, int size, Vector4f value) {}

    /** Whether the pass reads an image of this frame. */
    public boolean reads(String image) {
        for (int i = 0; i < inputs.size(); i++) {
            Input input = inputs.get(i);
            if (input.texture == null && !input.lastFrame && input.image.equals(image)) return true;
        }
        return false;
    }

    /** Returns a pass as it stands. It is the same object until more than a value changes. */
    public static PassPlan of(CustomPass pass) {
        return PLAN.apply(pass);
    }
}
