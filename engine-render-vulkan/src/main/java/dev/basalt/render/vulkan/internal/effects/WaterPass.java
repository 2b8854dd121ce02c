package dev.basalt.render.vulkan.internal.effects;

import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT16;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
import static org.lwjgl.vulkan.VK10.vkCmdBindIndexBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexed;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Origin;
import dev.basalt.ecs.Query;
import dev.basalt.effects.WaterView;
import dev.basalt.graphics.internal.shared.Waves;
import dev.basalt.math.Maths;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.GpuBuffer;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.device.Transfers;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.Load;
import dev.basalt.render.vulkan.internal.graph.Pass;
import dev.basalt.render.vulkan.internal.view.DrawCommands;
import dev.basalt.render.vulkan.internal.view.LightingInputs;
import dev.basalt.render.vulkan.internal.view.ScreenPass;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.render.vulkan.internal.view.SharedSets;
import dev.basalt.render.vulkan.internal.view.Std140;
import dev.basalt.render.vulkan.internal.view.View;
import dev.basalt.render.vulkan.internal.view.ViewGraph;
import dev.basalt.transform.WorldTransformView;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4x3f;

/** Draws sheets of water over the opaque scene, from copies of its colour and depth. Water writes depth and motion. */
final class WaterPass {
    /** As in waves.glsl. */
    private static final int RIPPLES = 12;

    private static final float LONGEST_RIPPLE = 0.9f;
    private static final float RIPPLE_SLOPE = 0.011f;

    private final Effects shared;
    private final View view;
    private final Services services;
    private final Query<WaterView> sheets;
    private final Query<WorldTransformView> places;
    private final long setLayout;
    private final long layout;
    private final Std140 block = new Std140();
    private final Matrix4x3f place = new Matrix4x3f();

    WaterPass(Effects shared, View view) {
        this.shared = shared;
        this.view = view;
        services = view.services();
        sheets = services.scene().world().query(WaterView.class);
        places = services.scene().world().query(WorldTransformView.class);
        int image = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
        setLayout = services.pipelines().setLayout(VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, image, image);
        layout = services.pipelines()
                .layout(SharedSets.PUSH_BYTES, services.sets().view, setLayout, services.sets().lighting);
    }

    void declare(ViewGraph g) {
        GraphImage color = Objects.requireNonNull(g.opaqueColor);
        GraphImage depth = g.graph.image("opaque depth", g.depth.spec);
        g.pass("copy opaque depth")
                .read(g.depth, Access.TRANSFER_READ)
                .write(depth, Access.TRANSFER_WRITE)
                .records(context -> Transfers.copy(context.commands(), context.image(g.depth), context.image(depth)));
        Pass<PassContext> pass = g.pass("water")
                .read(depth, Access.FRAGMENT_SAMPLED)
                .readMip(color, 0, Access.FRAGMENT_SAMPLED)
                .target(g.depth, Load.KEEP)
                .target(g.color, Load.KEEP);
        if (g.motion != null) pass.target(g.motion, Load.KEEP);
        LightingInputs lighting = g.lighting();
        lighting.usedBy(pass);
        int cells = g.shape.pick(48, 96, 160);
        long pipeline = pipeline(g, cells);
        GpuBuffer grid = shared.grid(cells);
        pass.records(context -> {
            Frame frame = context.frame();
            DrawCommands.bindPipeline(frame.commands, pipeline);
            view.bind(frame, layout);
            lighting.bind(context, layout);
            vkCmdBindIndexBuffer(frame.commands, grid.handle, 0, VK_INDEX_TYPE_UINT16);
            for (WaterView water : sheets) {
                if (!placeInView(water)) continue;
                long set = frame.descriptors.allocate(setLayout);
                write(block.begin(frame, set, 4 * (4 + Waves.COUNT + RIPPLES)), water, cells);
                frame.descriptors.setTexture(
                        set, 1, context.image(depth).view(), ScreenPass.samplerFor(services, depth));
                frame.descriptors.setTexture(
                        set, 2, context.image(color).mipView(0), ScreenPass.samplerFor(services, color));
                DrawCommands.bindSet(frame.commands, layout, SharedSets.OWN, set);
                vkCmdDrawIndexed(frame.commands, 6 * cells * cells, 1, 0, 0, 0);
            }
        });
    }

    private long pipeline(ViewGraph g, int cells) {
        List<String> defines = new ArrayList<>(g.lighting().defines());
        defines.add("OWN_REFLECTION");
        defines.add("CELLS " + cells);
        defines.add("SHOWN_RIPPLES " + g.shape.pick(5, 9, RIPPLES));
        defines.add("STEPS " + g.shape.pick(14, 24, 48));
        defines.add("NOISY " + (g.shape.temporal() ? 1 : 0));
        List<Integer> formats = new ArrayList<>(List.of(g.color.spec.format()));
        if (g.motion != null) {
            defines.add("MOTION");
            formats.add(g.motion.spec.format());
        }
        return services.pipelines()
                .get(new PipelineSpec(
                        "effects/water.vert",
                        "effects/water.frag",
                        defines,
                        List.of(),
                        VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST,
                        PipelineSpec.Depth.TEST_AND_WRITE,
                        PipelineSpec.Blend.OFF,
                        new PipelineSpec.Targets(formats, ViewGraph.DEPTH_FORMAT, 1),
                        layout));
    }

    private boolean placeInView(WaterView water) {
        if (!places.contains(water.entity())) return false;
        places.get(water.entity()).getInterpolated(services.scene().time().alpha(), place);
        float radius = Maths.length(width(), depth()) / 2 + water.waveHeight();
        return width() * depth() > 0 && view.camera().sees(place.m30(), place.m31(), place.m32(), radius);
    }

    private float width() {
        return Maths.length(place.m00(), place.m02());
    }

    private float depth() {
        return Maths.length(place.m20(), place.m22());
    }

    private void write(Std140 out, WaterView water, int cells) {
        float brightest = Math.max(1e-6f, Math.max(water.colorR(), Math.max(water.colorG(), water.colorB())));
        out.put(place.m30(), place.m31(), place.m32(), water.foam())
                .put(place.m00() / width(), place.m02() / width(), width() / 2, depth() / 2)
                .put(water.colorR(), water.colorG(), water.colorB(), 3 * water.waveLength() / cells)
                .put(
                        absorption(water.colorR() / brightest, water.clarity()),
                        absorption(water.colorG() / brightest, water.clarity()),
                        absorption(water.colorB() / brightest, water.clarity()),
                        water.waveHeight());
        double seconds = Entities.isLocal(water.entity())
                ? services.scene().time().seconds()
                : Effects.shownSeconds(services.scene());
        for (int i = 0; i < Waves.COUNT; i++) {
            float amplitude = Waves.amplitude(i, water.waveHeight());
            putWave(out, Waves.number(i, water.waveLength()), Waves.heading(i, water.direction()), amplitude, seconds);
        }
        float number = Maths.TAU / LONGEST_RIPPLE;
        for (int i = 0; i < RIPPLES; i++, number *= 1.235f) {
            // The golden angle spreads them in every direction.
            putWave(
                    out,
                    number,
                    water.direction() + 2.39996f * i,
                    water.ripples() * RIPPLE_SLOPE / number,
                    0.6 * seconds);
        }
    }

    private void putWave(Std140 out, float number, float heading, float amplitude, double seconds) {
        Origin origin = services.scene().world().resource(Origin.class);
        float angle = Waves.angle(number, heading, origin.x(), origin.z(), seconds);
        out.put(number * Maths.cos(heading), number * Maths.sin(heading), amplitude, angle);
    }

    /** Per metre. The channel that the water's colour has most of is halved in {@code clarity}, and one it lacks in a quarter of that. */
    private static float absorption(float share, float clarity) {
        return (float) Math.log(2) * (4 - 3 * share) / clarity;
    }
}
