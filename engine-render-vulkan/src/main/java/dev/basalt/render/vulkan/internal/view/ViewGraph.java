package dev.basalt.render.vulkan.internal.view;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_D32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16B16A16_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16_SFLOAT;

import dev.basalt.graphics.Feature;
import dev.basalt.render.vulkan.internal.device.GpuBuffer;
import dev.basalt.render.vulkan.internal.device.GpuImage;
import dev.basalt.render.vulkan.internal.device.GraphRunner;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.FrameGraph;
import dev.basalt.render.vulkan.internal.graph.GraphBuffer;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import dev.basalt.render.vulkan.internal.graph.Load;
import dev.basalt.render.vulkan.internal.graph.Pass;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * One view's frame graph while its steps declare their passes, and the images that they share. Each image has the render
 * size and one sample, and is null where nothing needs it.
 */
public final class ViewGraph {
    public static final int LIGHT_FORMAT = VK_FORMAT_R16G16B16A16_SFLOAT;
    public static final int DEPTH_FORMAT = VK_FORMAT_D32_SFLOAT;

    /** Places in {@link #screenInputs}. */
    public static final int OCCLUSION_INPUT = 0;

    public static final int REFLECTION_INPUT = 1;
    public static final int DECAL_INPUT = 2;

    /** Enough for the blur of the roughest glass. */
    private static final int OPAQUE_MIPS = 7;

    public final FrameGraph<PassContext> graph = new FrameGraph<>();
    public final ViewShape shape;
    /** Whether opaque surfaces have a pass of their own. If not, one pass draws the whole world. */
    public final boolean split;
    /** Whether depth is drawn before the opaque pass. */
    public final boolean prepass;

    /** The result, of the output size. */
    public final GraphImage picture;
    /**
     * The scene's linear light, or the picture itself where nothing follows. Opaque surfaces leave an alpha of 1.
     */
    public final GraphImage color;
    /** Reversed, so that the sky is at 0. Only a split frame may read it. */
    public final GraphImage depth;
    /** From the prepass: the world normal, and the roughness in w. */
    public final @Nullable GraphImage normals;
    /** From the prepass: texture coordinates now less those a frame ago, without jitter; 0 on the sky. */
    public final @Nullable GraphImage motion;

    /** The light of opaque surfaces and the sky, with mips. */
    public @Nullable GraphImage opaqueColor;
    /** What screen_inputs.glsl reads in the opaque pass, by binding from the first of those. */
    public final @Nullable GraphImage[] screenInputs = new GraphImage[SharedSets.SCREEN_INPUTS];
    /** The macros that tell screen_inputs.glsl which of them there are. */
    public final List<String> screenDefines = new ArrayList<>();

    private final List<Consumer<GraphRunner>> imports = new ArrayList<>();
    private @Nullable LightingInputs lighting;

    /**
     * @param steps those of the view, which may ask for a split frame or a prepass
     * @param processed whether post-processing stands between the scene's light and the picture
     */
    public ViewGraph(ViewShape shape, int pictureFormat, List<Step<?>> steps, boolean processed) {
        this.shape = shape;
        boolean splits = steps.stream().anyMatch(Step::splitsFrame);
        boolean surfaces = steps.stream().anyMatch(Step::needsNormals);
        boolean needsNormals =
                surfaces || shape.has(Feature.SCREEN_SPACE_REFLECTIONS) || shape.has(Feature.AMBIENT_OCCLUSION);
        // Later passes have one sample, so they cannot share a multisampled opaque pass's depth.
        prepass = needsNormals
                || (shape.samples() == 1 && steps.stream().anyMatch(Step::shadesSlowly))
                || shape.temporal()
                || shape.has(Feature.OCCLUSION_CULLING)
                || (splits && shape.samples() > 1);
        split = splits || prepass;

        picture = graph.importImage("picture", shape.output(pictureFormat), Access.TRANSFER_READ, Access.TRANSFER_READ);
        boolean straight = shape.capture() || !(processed || split || shape.scaled());
        color = straight ? picture : graph.image("scene light", shape.rendered(LIGHT_FORMAT));
        depth = graph.image("depth", shape.rendered(DEPTH_FORMAT));
        normals = needsNormals ? graph.image("normals", shape.rendered(LIGHT_FORMAT)) : null;
        motion = shape.temporal() ? graph.image("motion", shape.rendered(VK_FORMAT_R16G16_SFLOAT)) : null;
    }

    public ImageSpec opaqueColorSpec() {
        return color.spec.withMips(
                Math.min(OPAQUE_MIPS, ImageSpec.fullMipCount(color.spec.width(), color.spec.height())));
    }

    public Pass<PassContext> pass(String name) {
        return graph.pass(name);
    }

    /** Imports an image, which is asked for again before each run. */
    public GraphImage importImage(String name, ImageSpec spec, Access before, Access after, Supplier<GpuImage> image) {
        GraphImage imported = graph.importImage(name, spec, before, after);
        imports.add(runner -> runner.bind(imported, image.get()));
        return imported;
    }

    /** Imports a buffer, which is asked for again before each run. */
    public GraphBuffer importBuffer(String name, long bytes, Access before, Access after, Supplier<GpuBuffer> buffer) {
        GraphBuffer imported = graph.importBuffer(name, bytes, before, after);
        imports.add(runner -> runner.bind(imported, buffer.get()));
        return imported;
    }

    public void bindImports(GraphRunner runner) {
        for (int i = 0; i < imports.size(); i++) imports.get(i).accept(runner);
    }

    /** Set 2, from the declaration of the shadows on. */
    public LightingInputs lighting() {
        return Objects.requireNonNull(lighting, "The lighting has not been declared yet");
    }

    public void lighting(LightingInputs inputs) {
        lighting = inputs;
    }

    /** Gives a pass the prepass's targets, which the first such pass clears, and says how to draw meshes in it. */
    public MeshPass attachPrepass(Pass<PassContext> pass, boolean first) {
        pass.target(depth, first ? Load.clearDepth(0) : Load.KEEP);
        Load load = first ? Load.clear(new Vector4f(0, 0, 0, 0)) : Load.KEEP;
        List<Integer> formats = new ArrayList<>();
        List<String> defines = new ArrayList<>();
        if (normals != null) {
            pass.target(normals, load);
            defines.add("NORMAL_TARGET " + formats.size());
            formats.add(normals.spec.format());
        }
        if (motion != null) {
            pass.target(motion, load);
            defines.add("MOTION_TARGET " + formats.size());
            formats.add(motion.spec.format());
        }
        if (formats.isEmpty()) return MeshPass.depthOnly(DEPTH_FORMAT);
        return new MeshPass(
                MeshPass.Kind.PREPASS,
                new PipelineSpec.Targets(formats, DEPTH_FORMAT, 1),
                PipelineSpec.Depth.TEST_AND_WRITE,
                defines);
    }
}
