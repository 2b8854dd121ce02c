package dev.basalt.render.vulkan.internal.lighting;

import static org.lwjgl.vulkan.VK10.vkCmdDraw;

import dev.basalt.asset.Color;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.Fog;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.geometry.ViewGeometry;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.view.DrawCommands;
import dev.basalt.render.vulkan.internal.view.LightingInputs;
import dev.basalt.render.vulkan.internal.view.Scene;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.render.vulkan.internal.view.Std140;
import dev.basalt.render.vulkan.internal.view.Step;
import dev.basalt.render.vulkan.internal.view.View;
import dev.basalt.render.vulkan.internal.view.ViewGraph;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** The light of one view. */
public final class ViewLighting implements Step {
    private final Lighting shared;
    private final Services services;
    private final Vector4f background = new Vector4f();
    private final Std140 block = new Std140();

    public ViewLighting(Lighting shared, View view) {
        this.shared = shared;
        this.services = shared.services;
    }

    @Override
    public void prepare(Frame frame) {
        Color horizon = services.scene().environment().sky().horizon();
        background.set(horizon.r(), horizon.g(), horizon.b(), 1);
    }

    @Override
    public List<String> shape() {
        return services.scene().environment().fog().density() > 0 ? List.of("FOG") : List.of();
    }

    /** What the colour is cleared to. */
    public Vector4fc background() {
        return background;
    }

    /** Draws the shadow maps, and gives the graph its {@link LightingInputs}. */
    public void declare(ViewGraph g, ViewGeometry geometry) {
        g.lighting(new LightingSet(shared, shape(), this::writeBlock, new GraphImage[0]));
    }

    /** Returns what draws the sky where the depth is still clear. */
    public Consumer<PassContext> sky(ViewGraph g, PipelineSpec.Targets targets, List<String> defines) {
        long layout = services.sets().viewAndLighting;
        long pipeline = services.pipelines()
                .get(PipelineSpec.fullScreen("sky.frag", defines, PipelineSpec.Depth.TEST, targets, layout));
        return context -> {
            if (services.scene().environment().sky().isSolid()) return;
            DrawCommands.bindPipeline(context.commands(), pipeline);
            g.lighting().bind(context, layout);
            vkCmdDraw(context.commands(), 3, 1, 0, 0);
        };
    }

    private void writeBlock(Frame frame, long target) {
        Scene scene = services.scene();
        Environment environment = scene.environment();
        Fog fog = environment.fog();
        block.begin(frame, target, 9 * 4)
                .put(scene.drawList().toSun(), 1, 0)
                .put(scene.drawList().sunlight(), 1, 0)
                .put(environment.ambient().above())
                .put(environment.ambient().below())
                .put(environment.sky().zenith())
                .put(environment.sky().horizon())
                .put(environment.sky().ground())
                .put(fog.color())
                .put(fog.start(), fog.density(), 0, 0);
    }
}
