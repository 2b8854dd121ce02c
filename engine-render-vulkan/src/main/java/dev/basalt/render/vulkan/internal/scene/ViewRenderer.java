package dev.basalt.render.vulkan.internal.scene;

import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;

import dev.basalt.camera.ActiveCamera;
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

/**
 * Draws one camera's view into a picture of its own, through a frame graph that is rebuilt when its plan changes. In a
 * window, the old graph goes on drawing while the pipelines of the new one compile.
 */
public final class ViewRenderer implements Owned {
    /** All that a graph depends on: the view's shape, and each step's. */
    private record Plan(ViewShape shape, List<Object> steps) {}

    private record Built(Plan plan, ViewGraph declared, GpuImage picture, GraphRunner runner) implements Owned {
        @Override
        public void close() {
            runner.close();
            picture.close();
        }
    }

    public final View view;
    public final ViewGeometry geometry;
    final ViewQuads quads;

    private final Subjects subjects;
    private final Services services;
    private final ViewLighting lighting;
    private final ViewPost post;
    private final ViewEffects effects;
    private final WorldPasses world;
    /** In the order in which they prepare. */
    private final List<Step<?>> steps;

    private @Nullable Built built;
    /** Declares the graphs that are not ready, since declaring one makes the steps forget the last. It never draws. */
    private @Nullable ViewRenderer understudy;

    private int graphsBuilt;

    public ViewRenderer(Subjects subjects) {
        this.subjects = subjects;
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

    /**
     * Starts a frame.
     *
     * @param elapsed 0 where the last frame's moment is drawn again
     * @return false if the view's first graph is not ready, so that it cannot be drawn in this frame
     */
    boolean begin(ActiveCamera camera, ViewShape shape, float elapsed) {
        Plan plan = choose(shape);
        if (plan == null) return false;
        view.begin(camera, plan.shape, services.scene().time().seconds(), elapsed);
        if (built == null || !built.plan.equals(plan)) {
            if (built != null) services.frames().retire(built);
            built = null;
            built = build(plan);
            view.cut();
        }
        return true;
    }

    /** Follows {@link #begin}. Where the frame's uploads are cut short, it may be called again. */
    public void prepare(Frame frame) {
        for (int i = 0; i < steps.size(); i++) steps.get(i).prepare(frame);
    }

    /** Records the graph into the frame that was last prepared. */
    public void record(Frame frame) {
        Built graph = Objects.requireNonNull(built);
        graph.declared.bindImports(graph.runner);
        graph.runner.run(frame);
    }

    /** The last frame, ready for {@link Access#TRANSFER_READ}. A later frame may draw into another image. */
    public GpuImage picture() {
        return Objects.requireNonNull(built, "Nothing has been drawn").picture;
    }

    /** How often the frame graph has been compiled. */
    public int graphsBuilt() {
        return graphsBuilt;
    }

    private @Nullable Plan choose(ViewShape shape) {
        List<Object> shapes = new ArrayList<>(steps.size());
        for (int i = 0; i < steps.size(); i++) shapes.add(steps.get(i).wanted(shape));
        Plan wanted = new Plan(shape, shapes);
        if (built != null && built.plan.equals(wanted)) return wanted;
        if (services.pipelines().ready(() -> rehearse(wanted))) return wanted;
        // Sizes are in no pipeline, so the old graph can follow the window meanwhile.
        return built == null
                ? null
                : new Plan(built.plan.shape.resized(shape.width(), shape.height()), built.plan.steps);
    }

    private void rehearse(Plan plan) {
        if (understudy == null) understudy = new ViewRenderer(subjects);
        understudy.view.begin(view.camera(), plan.shape, 0, 0);
        understudy.declare(plan);
    }

    private ViewGraph declare(Plan plan) {
        for (int i = 0; i < steps.size(); i++) adopt(steps.get(i), plan.steps.get(i));
        int format = plan.shape.capture() ? ViewGraph.LIGHT_FORMAT : SceneRenderer.PICTURE_FORMAT;
        ViewGraph g = new ViewGraph(plan.shape, format, steps, post.processes());
        declare(g);
        return g;
    }

    @SuppressWarnings("unchecked") // A plan has its shapes from the same kinds of step, in the same order.
    private static <S> void adopt(Step<S> step, Object shape) {
        step.adopt((S) shape);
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
            world.declareOpaqueCopy(g, () -> effects.declareWater(g));
            world.declareSeeThrough(g);
            effects.declareParticles(g);
        } else {
            world.declareWhole(g);
        }
        post.declareFinish(g);
    }

    private Built build(Plan plan) {
        ViewGraph g = declare(plan);
        int usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT
                | VK_IMAGE_USAGE_TRANSFER_SRC_BIT
                | VK_IMAGE_USAGE_TRANSFER_DST_BIT
                | VK_IMAGE_USAGE_SAMPLED_BIT;
        GpuImage picture = GpuImage.allocate(services.gpu(), g.picture.name, g.picture.spec, usage);
        try {
            GraphRunner runner = new GraphRunner(services.gpu(), g.graph).bind(g.picture, picture);
            graphsBuilt++;
            return new Built(plan, g, picture, runner);
        } catch (RuntimeException e) {
            picture.close();
            throw e;
        }
    }

    @Override
    public void close() {
        if (built != null) built.close();
        if (understudy != null) understudy.close();
        steps.forEach(Step::close);
    }
}
