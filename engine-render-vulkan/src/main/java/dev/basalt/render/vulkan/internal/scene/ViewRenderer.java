package dev.basalt.render.vulkan.internal.scene;

import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;

import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.GpuImage;
import dev.basalt.render.vulkan.internal.device.GraphRunner;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.effects.ViewEffects;
import dev.basalt.render.vulkan.internal.geometry.ViewGeometry;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.lighting.ViewLighting;
import dev.basalt.render.vulkan.internal.post.ViewPost;
import dev.basalt.render.vulkan.internal.sprites.ViewQuads;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.render.vulkan.internal.view.Step;
import dev.basalt.render.vulkan.internal.view.View;
import dev.basalt.render.vulkan.internal.view.ViewGraph;
import dev.basalt.render.vulkan.internal.view.ViewShape;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws one camera's view into a picture of its own, through a frame graph that is rebuilt when its shape changes. */
public final class ViewRenderer implements Owned {
    /** A graph, all that it depends on, and the picture that it draws. */
    private record Built(List<Object> shapes, ViewGraph declared, GpuImage picture, GraphRunner runner)
            implements Owned {
        @Override
        public void close() {
            runner.close();
            picture.close();
        }
    }

    public final View view;
    public final ViewGeometry geometry;
    final ViewQuads quads;

    private final Services services;
    private final ViewLighting lighting;
    private final ViewPost post;
    private final ViewEffects effects;
    private final WorldPasses world;
    /** In the order in which they prepare. */
    private final List<Step> steps;

    private final List<Object> shapes = new ArrayList<>();
    private @Nullable Built built;
    private int graphsBuilt;

    public ViewRenderer(Subjects subjects) {
        services = subjects.services();
        view = new View(services);
        geometry = new ViewGeometry(subjects.geometry(), view);
        lighting = new ViewLighting(subjects.lighting(), view);
        post = new ViewPost(view);
        effects = new ViewEffects(subjects.effects(), view);
        quads = new ViewQuads(view);
        world = new WorldPasses(view, geometry, lighting, quads);
        steps = List.of(lighting, geometry, quads, effects, post, world);
    }

    /** Follows {@link View#begin}. Where the frame's uploads are cut short, it may be called again. */
    public void prepare(Frame frame) {
        for (int i = 0; i < steps.size(); i++) steps.get(i).prepare(frame);
    }

    /** Records the graph into the frame that was last prepared. */
    public void record(Frame frame) {
        shapes.clear();
        shapes.add(view.shape());
        for (int i = 0; i < steps.size(); i++) shapes.add(steps.get(i).shape());
        if (built == null || !built.shapes.equals(shapes)) {
            if (built != null) services.frames().retire(built);
            built = null;
            built = build();
            view.cut();
        }
        built.declared.bindImports(built.runner);
        built.runner.run(frame);
    }

    /** The last frame, ready for {@link Access#TRANSFER_READ}. A later frame may draw into another image. */
    public GpuImage picture() {
        return Objects.requireNonNull(built, "Nothing has been drawn").picture;
    }

    /** How often the frame graph has been compiled. */
    public int graphsBuilt() {
        return graphsBuilt;
    }

    /** The order of a frame. */
    private void declare(ViewGraph g) {
        geometry.declareCulling(g);
        if (geometry.declareStudio(g)) return;
        lighting.declare(g, geometry, quads::casters);
        if (g.prepass) geometry.declarePrepass(g);
        post.declareOcclusion(g);
        effects.declareDecals(g);
        post.declareReflections(g);
        if (g.split) {
            world.declareOpaque(g);
            post.declareAfterOpaque(g);
            world.declareOpaqueCopy(g);
            effects.declareWater(g);
            world.declareSeeThrough(g);
            effects.declareParticles(g);
        } else {
            world.declareWhole(g);
        }
        post.declareFinish(g);
    }

    private Built build() {
        ViewShape shape = view.shape();
        int format = shape.capture() ? ViewGraph.LIGHT_FORMAT : SceneRenderer.PICTURE_FORMAT;
        ViewGraph g = new ViewGraph(shape, format, steps, post.processes());
        declare(g);
        int usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_SAMPLED_BIT;
        GpuImage picture = GpuImage.allocate(services.gpu(), g.picture.name, g.picture.spec, usage);
        try {
            GraphRunner runner = new GraphRunner(services.gpu(), g.graph).bind(g.picture, picture);
            graphsBuilt++;
            return new Built(List.copyOf(shapes), g, picture, runner);
        } catch (RuntimeException e) {
            picture.close();
            throw e;
        }
    }

    @Override
    public void close() {
        if (built != null) built.close();
        steps.forEach(Step::close);
    }
}
