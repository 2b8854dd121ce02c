package dev.basalt.render.vulkan.internal.material;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.MaterialShader;
import dev.basalt.asset.ShaderSource;
import dev.basalt.render.vulkan.internal.view.Services;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One material's own GLSL: the macros that bring it into the engine's shaders, which follow changes to its files. */
final class GameCode {
    private static final Logger LOG = LoggerFactory.getLogger(GameCode.class);
    private static final List<String> TYPES = List.of("float", "vec2", "vec3", "vec4");

    private final Services services;
    private final MaterialShader shader;
    private final int firstTexture;
    /** The errors that have been logged, shared by all materials since many may use one file. */
    private final Set<String> reported;

    private @Nullable ShaderSource surface;
    private @Nullable ShaderSource vertex;
    private boolean tried;
    /** Whether it is known what comes of the present files. */
    private boolean settled;
    /** Of the latest code that compiled. */
    private @Nullable List<String> defines;

    /** @param firstTexture how many of the material's own textures come before the shader's */
    GameCode(Services services, MaterialShader shader, int firstTexture, Set<String> reported) {
        this.services = services;
        this.shader = shader;
        this.firstTexture = firstTexture;
        this.reported = reported;
    }

    /** Whether the files are still on their way. */
    boolean loading() {
        return !tried;
    }

    /** The macros, or null if no version of the code has compiled. */
    @Nullable
    List<String> defines() {
        return defines;
    }

    /**
     * Looks at the files, and returns whether the material must now be drawn differently.
     *
     * @param trial compiles the engine's shaders with some macros, throws if they have errors, and returns whether it has finished
     */
    boolean refresh(Predicate<List<String>> trial) {
        ShaderSource newSurface = fetch(shader.surfaceCode());
        ShaderSource newVertex = fetch(shader.vertexCode());
        if (awaited(shader.surfaceCode(), newSurface) || awaited(shader.vertexCode(), newVertex)) return false;
        if (settled && Objects.equals(newSurface, surface) && Objects.equals(newVertex, vertex)) return false;
        boolean first = !tried;
        surface = newSurface;
        vertex = newVertex;
        tried = true;
        settled = true;
        // The asset manager has said why a file is missing.
        if ((shader.surfaceCode() != null && surface == null) || (shader.vertexCode() != null && vertex == null)) {
            return first;
        }
        List<String> wanted = macros();
        try {
            if (!trial.test(wanted)) {
                tried = !first;
                settled = false;
                return false;
            }
            defines = wanted;
            reported.clear();
            return true;
        } catch (BasaltException e) {
            String outcome = defines == null ? "Its material is drawn magenta." : "Its last version stays in use.";
            if (reported.add(String.valueOf(e.getMessage()))) LOG.error("{}\n{}", e.getMessage(), outcome);
            return first;
        }
    }

    private @Nullable ShaderSource fetch(@Nullable Asset<ShaderSource> code) {
        return code == null ? null : services.scene().assets().get(code);
    }

    private boolean awaited(@Nullable Asset<ShaderSource> code, @Nullable ShaderSource source) {
        return code != null
                && source == null
                && services.scene().assets().error(code).isEmpty();
    }

    private List<String> macros() {
        List<String> macros = new ArrayList<>();
        addCode(macros, "GAME_SURFACE", shader.surfaceCode(), surface);
        addCode(macros, "GAME_VERTEX", shader.vertexCode(), vertex);
        StringBuilder fields = new StringBuilder("GAME_FIELDS");
        StringJoiner values = new StringJoiner(", ", "GAME_VALUES ", "");
        int index = 0;
        for (Map.Entry<String, List<Float>> parameter : shader.parameters().entrySet()) {
            int size = parameter.getValue().size();
            fields.append(' ')
                    .append(TYPES.get(size - 1))
                    .append(' ')
                    .append(parameter.getKey())
                    .append(';');
            values.add("material.parameters[" + index++ + "]." + "xyzw".substring(0, size));
        }
        if (index > 0) macros.addAll(List.of(fields.toString(), values.toString()));
        StringBuilder samplers = new StringBuilder("GAME_TEXTURES");
        int binding = 1 + firstTexture;
        for (String name : shader.textures().keySet()) {
            samplers.append(" layout(set = 3, binding = " + binding++ + ") uniform sampler2D " + name + ";");
        }
        macros.add(samplers.toString());
        return macros;
    }

    private void addCode(
            List<String> macros, String macro, @Nullable Asset<ShaderSource> code, @Nullable ShaderSource source) {
        if (code == null || source == null) return;
        macros.add(macro + " " + services.pipelines().shaders().register(code.path(), source.text()));
    }
}
