package dev.basalt.render.vulkan.internal.post;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Material;
import dev.basalt.asset.ShaderSource;
import dev.basalt.asset.TextureBinding;
import dev.basalt.graphics.internal.shared.PassPlan;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.device.ShaderCompiler;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.residency.GpuTexture;
import dev.basalt.render.vulkan.internal.view.ScreenPass;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.render.vulkan.internal.view.Std140;
import dev.basalt.render.vulkan.internal.view.View;
import dev.basalt.render.vulkan.internal.view.ViewGraph;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One of a game's passes in one view: the last version of its code that compiled, and its textures. */
final class GamePass {
    private static final Logger LOG = LoggerFactory.getLogger(GamePass.class);
    private static final List<String> TYPES = List.of("float", "vec2", "vec3", "vec4");
    private static final String VERTEX_SHADER = "post/custom.vert";

    /**
     * A pass with one version of its code.
     *
     * @param defines the macros that put the code in the engine's shader; none while it loads, or if it has never
     *     compiled
     */
    record Version(GamePass pass, List<String> defines) {
        PassPlan plan() {
            return pass.plan;
        }
    }

    final PassPlan plan;
    private final Services services;
    private final GpuTexture[] textures;
    private @Nullable ShaderSource tried;
    private List<String> defines = List.of();

    GamePass(Services services, PassPlan plan) {
        this.services = services;
        this.plan = plan;
        textures = new GpuTexture[plan.inputs().size()];
    }

    /** Follows the code's file. */
    Version latest() {
        ShaderSource source = services.scene().assets().get(plan.code());
        if (source != null && !source.equals(tried)) compile(source);
        return new Version(this, defines);
    }

    void prepare(Frame frame) {
        for (int i = 0; i < textures.length; i++) {
            PassPlan.Input input = plan.inputs().get(i);
            TextureBinding binding = input.texture();
            GpuTexture texture =
                    binding == null ? null : services.residency().texture(frame, binding.image(), input.srgb());
            textures[i] = texture == null ? services.placeholders().forSlot(Material.Slot.EMISSIVE) : texture;
        }
    }

    /** Adds the pass. {@code images} has one for each input, null for a texture or where there is none. */
    void declare(View view, ViewGraph g, List<String> macros, List<@Nullable GraphImage> images, GraphImage target) {
        ScreenPass pass = new ScreenPass(view, g, plan.name(), shader())
                .uniforms(Math.max(1, plan.parameters().size()), this::write);
        macros.forEach(macro -> pass.define(macro, true));
        if (plan.kind() == PassPlan.Kind.TRIANGLES) pass.triangles(VERTEX_SHADER, plan.vertexCount(), g.depth);
        for (int i = 0; i < textures.length; i++) {
            int index = i;
            TextureBinding texture = plan.inputs().get(i).texture();
            if (texture == null) pass.sample(images.get(i));
            else pass.sample(() -> textures[index], texture.sampler());
        }
        switch (plan.kind()) {
            case EFFECT -> pass.target(target).draw();
            case TRIANGLES ->
                pass.target(target, 0, PipelineSpec.Blend.PREMULTIPLIED).draw();
            case COMPUTE -> pass.store(target).dispatch((target.spec.width() + 7) / 8, (target.spec.height() + 7) / 8);
        }
    }

    private String shader() {
        return plan.kind() == PassPlan.Kind.COMPUTE ? "post/custom.comp" : "post/custom.frag";
    }

    private void compile(ShaderSource source) {
        ShaderCompiler shaders = services.pipelines().shaders();
        List<String> wanted = new ArrayList<>(List.of(
                "PASS_CODE " + shaders.register(plan.code().path(), source.text()),
                "PASS_INPUTS " + shaders.register("the inputs of " + plan.code().path(), declarations()),
                plan.kind().name()));
        if (plan.output().equals(PassPlan.SCENE)) wanted.add("REPLACES_SCENE");
        try {
            if (!services.pipelines().compiles(shader(), wanted)) return;
            if (plan.kind() == PassPlan.Kind.TRIANGLES && !services.pipelines().compiles(VERTEX_SHADER, wanted)) return;
            defines = List.copyOf(wanted);
        } catch (BasaltException e) {
            String outcome = defines.isEmpty() ? "is left out" : "keeps its last version";
            LOG.error("{}\nThe pass '{}' {}.", e.getMessage(), plan.name(), outcome);
        }
        tried = source;
    }

    private String declarations() {
        StringBuilder text = new StringBuilder();
        if (!plan.parameters().isEmpty()) {
            text.append("layout(set = 1, binding = 0, std140) uniform BasaltParameters {\n");
            for (PassPlan.Parameter parameter : plan.parameters()) {
                text.append("layout(align = 16) " + TYPES.get(parameter.size() - 1) + " " + parameter.name() + ";\n");
            }
            text.append("} params;\n");
        }
        int binding = 1;
        for (PassPlan.Input input : plan.inputs()) {
            text.append("layout(set = 1, binding = " + binding++ + ") uniform sampler2D " + input.sampler() + ";\n");
        }
        if (plan.kind() == PassPlan.Kind.COMPUTE) {
            text.append("layout(set = 1, binding = " + binding + ", rgba16f) uniform writeonly image2D result;\n");
        }
        return text.toString();
    }

    private void write(Std140 block) {
        for (int i = 0; i < plan.parameters().size(); i++) {
            Vector4f value = plan.parameters().get(i).value();
            block.put(value.x, value.y, value.z, value.w);
        }
    }
}
