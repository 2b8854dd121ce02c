package dev.basalt.render.vulkan.internal.post;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_UNORM;

import dev.basalt.graphics.CustomPass;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.PostProcessing;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.Transfers;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.Pass;
import dev.basalt.render.vulkan.internal.view.Step;
import dev.basalt.render.vulkan.internal.view.View;
import dev.basalt.render.vulkan.internal.view.ViewGraph;
import dev.basalt.render.vulkan.internal.view.ViewShape;
import java.util.List;

/** The screen-space passes of one view. */
public final class ViewPost implements Step<ViewPost.Shape> {
    record Shape(ToneMapPass.Shape toneMap, List<GamePass.Version> passes) {}

    private static final Shape NOTHING = new Shape(ToneMapPass.Shape.NOTHING, List.of());

    private final View view;
    private final TemporalResolve temporal;
    private final ToneMapPass toneMap;
    private final GamePasses game;
    private int cuts;

    public ViewPost(View view) {
        this.view = view;
        game = new GamePasses(view);
        temporal = new TemporalResolve(view);
        toneMap = new ToneMapPass(view, this::look);
    }

    @Override
    public void prepare(Frame frame) {
        if (view.shape().capture()) return;
        if (cuts != look().cuts()) view.cut();
        cuts = look().cuts();
        toneMap.prepare(frame);
        game.prepare(frame);
    }

    @Override
    public Shape wanted(ViewShape shape) {
        return shape.capture() ? NOTHING : new Shape(toneMap.wanted(), game.wanted(look().passes()));
    }

    @Override
    public void adopt(Shape shape) {
        toneMap.shape = shape.toneMap;
        game.adopt(shape.passes);
    }

    @Override
    public boolean splitsFrame() {
        return game.any(pass -> GamePasses.inWorld(pass.when()) || pass.reads("depth"));
    }

    @Override
    public boolean needsNormals() {
        return game.any(pass -> pass.reads("normals"));
    }

    /** Whether anything stands between the scene's light and the picture. */
    public boolean processes() {
        return view.shape().has(Feature.BLOOM)
                || game.any(pass -> true)
                || !toneMap.shape.equals(ToneMapPass.Shape.NOTHING);
    }

    /** Adds ambient occlusion to {@link ViewGraph#screenInputs}. */
    public void declareOcclusion(ViewGraph g) {
        if (!g.shape.has(Feature.AMBIENT_OCCLUSION)) return;
        g.screenInputs[ViewGraph.OCCLUSION_INPUT] = AmbientOcclusion.declare(view, g, this::look);
        g.screenDefines.add("SCREEN_OCCLUSION");
    }

    /** Adds screen-space reflections to {@link ViewGraph#screenInputs}, after the decals. */
    public void declareReflections(ViewGraph g) {
        if (!g.shape.has(Feature.SCREEN_SPACE_REFLECTIONS)) return;
        g.screenInputs[ViewGraph.REFLECTION_INPUT] =
                Reflections.declare(view, g, g.screenInputs[ViewGraph.DECAL_INPUT]);
        g.screenDefines.add("SCREEN_REFLECTIONS");
    }

    /** Adds the game's passes that follow the opaque one, in a split frame. */
    public void declareAfterOpaque(ViewGraph g) {
        game.declare(g, CustomPass.When.AFTER_OPAQUE, g.color, null);
    }

    /** Turns the scene's light into the picture, unless they are one image. */
    public void declareFinish(ViewGraph g) {
        if (g.color == g.picture) return;
        game.declare(g, CustomPass.When.AFTER_TRANSPARENT, g.color, null);
        GraphImage smoothed = g.shape.temporal() ? temporal.declare(g) : g.color;
        GraphImage light = game.declare(g, CustomPass.When.BEFORE_TONE_MAPPING, smoothed, null);
        GraphImage metered = toneMap.declareMetering(g, light);
        GraphImage bloom = g.shape.has(Feature.BLOOM) ? Bloom.declare(view, g, light) : null;
        boolean retouched = game.replaceScene(CustomPass.When.AFTER_TONE_MAPPING);
        GraphImage mapped = retouched ? g.graph.image("tone mapped", g.picture.spec) : g.picture;
        boolean stretched = g.shape.scaled() && !g.shape.temporal();
        GraphImage small = stretched ? g.graph.image("small picture", g.shape.rendered(mapped.spec.format())) : mapped;
        toneMap.declare(g, light, bloom, metered, small);
        if (stretched) stretch(g, small, mapped);
        game.declare(g, CustomPass.When.AFTER_TONE_MAPPING, mapped, g.picture);
    }

    /**
     * Blends the encoded bytes, which a software driver does many times faster than it decodes and encodes sRGB. So the
     * picture passes through two images that do not claim to hold that.
     */
    private static void stretch(ViewGraph g, GraphImage from, GraphImage to) {
        GraphImage small = g.graph.image("small bytes", from.spec.withFormat(VK_FORMAT_B8G8R8A8_UNORM));
        GraphImage large = g.graph.image("large bytes", to.spec.withFormat(VK_FORMAT_B8G8R8A8_UNORM));
        transfer(g, from, small)
                .records(context -> Transfers.copy(context.commands(), context.image(from), context.image(small)));
        transfer(g, small, large)
                .records(context ->
                        Transfers.blit(context.commands(), context.image(small), 0, context.image(large), 0));
        transfer(g, large, to)
                .records(context -> Transfers.copy(context.commands(), context.image(large), context.image(to)));
    }

    private static Pass<PassContext> transfer(ViewGraph g, GraphImage from, GraphImage to) {
        return g.pass("stretch").read(from, Access.TRANSFER_READ).write(to, Access.TRANSFER_WRITE);
    }

    private PostProcessing look() {
        return view.services().scene().world().resource(PostProcessing.class);
    }
}
