package dev.basalt.render.vulkan.internal.effects;

import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT16;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
import static org.lwjgl.vulkan.VK10.vkCmdBindIndexBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexed;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Sampler;
import dev.basalt.asset.TextureData;
import dev.basalt.effects.Curve;
import dev.basalt.effects.ParticleEffect;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.GpuBuffer;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.Load;
import dev.basalt.render.vulkan.internal.graph.Pass;
import dev.basalt.render.vulkan.internal.residency.GpuTexture;
import dev.basalt.render.vulkan.internal.view.DrawCommands;
import dev.basalt.render.vulkan.internal.view.LightingInputs;
import dev.basalt.render.vulkan.internal.view.ScreenPass;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.render.vulkan.internal.view.SharedSets;
import dev.basalt.render.vulkan.internal.view.Std140;
import dev.basalt.render.vulkan.internal.view.View;
import dev.basalt.render.vulkan.internal.view.ViewGraph;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Draws a view's particles: emitters from far to near, and each one's particles in the order of their birth. */
final class ParticlePass {
    /** The squares of one draw call, whose corners can be numbered in 16 bits. */
    static final int SQUARES = 1 << 14;

    private static final Sampler SHEET_SAMPLER = Sampler.SMOOTH.wrap(Sampler.Wrap.CLAMP);

    private final Effects shared;
    private final View view;
    private final Services services;
    private final long setLayout;
    private final long layout;
    private final Std140 block = new Std140();
    private final Matrix4x3fc identity = new Matrix4x3f();
    private final ObjectArrayList<Cloud> visible = new ObjectArrayList<>();
    private final List<@Nullable GpuTexture> sheets = new ArrayList<>();
    private final Comparator<Cloud> farthestFirst = Comparator.comparingDouble(cloud -> -ahead(cloud));

    ParticlePass(Effects shared, View view) {
        this.shared = shared;
        this.view = view;
        services = view.services();
        int image = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
        setLayout = services.pipelines()
                .setLayout(VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, image, image);
        layout = services.pipelines()
                .layout(SharedSets.PUSH_BYTES, services.sets().view, setLayout, services.sets().lighting);
    }

    void prepare(Frame frame) {
        visible.clear();
        sheets.clear();
        List<Cloud> clouds = shared.particles.clouds();
        for (int i = 0; i < clouds.size(); i++) {
            Cloud cloud = clouds.get(i);
            if (cloud.emitter.alive() > 0 && cloud.mayBeSeenBy(view.camera())) visible.add(cloud);
        }
        visible.sort(farthestFirst);
        for (int i = 0; i < visible.size(); i++) {
            Asset<TextureData> sheet = visible.get(i).effect.look().texture();
            sheets.add(
                    sheet == null
                            ? services.placeholders().forSlot(Material.Slot.BASE_COLOR)
                            : services.residency().texture(frame, sheet, true));
        }
    }

    void declare(ViewGraph g) {
        Pass<PassContext> pass = g.pass("particles").target(g.color, Load.KEEP).testDepth(g.depth);
        LightingInputs lighting = g.lighting();
        lighting.usedBy(pass);
        PipelineSpec covering = new PipelineSpec(
                "effects/particle.vert",
                "effects/particle.frag",
                lighting.defines(),
                List.of(),
                VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST,
                PipelineSpec.Depth.TEST,
                PipelineSpec.Blend.PREMULTIPLIED,
                new PipelineSpec.Targets(List.of(g.color.spec.format()), ViewGraph.DEPTH_FORMAT, 1),
                layout);
        long covers = services.pipelines().get(covering);
        long glows = services.pipelines().get(covering.withBlend(PipelineSpec.Blend.GLOW));
        long depthSampler = ScreenPass.samplerFor(services, g.depth);
        pass.records(context -> {
            Frame frame = context.frame();
            view.bind(frame, layout);
            lighting.bind(context, layout);
            vkCmdBindIndexBuffer(frame.commands, shared.squares().handle, 0, VK_INDEX_TYPE_UINT16);
            for (int i = 0; i < visible.size(); i++) {
                Cloud cloud = visible.get(i);
                GpuTexture sheet = sheets.get(i);
                if (sheet == null) continue;
                GpuBuffer ring = Objects.requireNonNull(cloud.ring);
                long set = frame.descriptors.allocate(setLayout);
                write(block.begin(frame, set, 4 * (11 + 2 * Curve.MAX_KEYS)), cloud);
                frame.descriptors.setBuffer(set, 1, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, ring.handle, 0, ring.bytes);
                frame.descriptors.setImage(set, 2, context.image(g.depth).view(), depthSampler, Access.DEPTH_READ_ONLY);
                frame.descriptors.setTexture(
                        set, 3, sheet.view(), services.samplers().get(SHEET_SAMPLER));
                DrawCommands.bindPipeline(
                        frame.commands, cloud.effect.look().blend() == ParticleEffect.Blend.GLOW ? glows : covers);
                DrawCommands.bindSet(frame.commands, layout, SharedSets.OWN, set);
                draw(frame.commands, cloud);
            }
        });
    }

    private static void draw(VkCommandBuffer commands, Cloud cloud) {
        for (long first = cloud.emitter.tail(); first < cloud.emitter.head(); first += SQUARES) {
            int count = (int) Math.min(SQUARES, cloud.emitter.head() - first);
            vkCmdDrawIndexed(commands, 6 * count, 1, 0, 4 * (int) (first % cloud.capacity()), 0);
        }
    }

    /** Weather is all around the camera, and so is drawn last. */
    private float ahead(Cloud cloud) {
        if (cloud.effect.motion().anchor() == ParticleEffect.Anchor.CAMERA) return -Float.MAX_VALUE;
        return view.camera().forward().dot(cloud.place.m30(), cloud.place.m31(), cloud.place.m32());
    }

    private void write(Std140 out, Cloud cloud) {
        ParticleEffect.Birth birth = cloud.effect.birth();
        ParticleEffect.Motion motion = cloud.effect.motion();
        ParticleEffect.Look look = cloud.effect.look();
        boolean weather = motion.anchor() == ParticleEffect.Anchor.CAMERA;
        float repeat = weather ? 2 : 0;
        List<Curve.Key<Float>> sizes = look.size().keys();
        List<Curve.Key<Color>> colors = look.color().keys();
        out.putRows(motion.anchor() == ParticleEffect.Anchor.EMITTER ? cloud.place : identity)
                .put(motion.wind(), 1, motion.gravity())
                .put(motion.drag(), motion.swirl(), motion.swirlRate(), motion.spin())
                .put(birth.minLifetime(), birth.maxLifetime(), look.sizeVariation(), look.stretch())
                .put(
                        repeat * birth.shape().x(),
                        repeat * birth.shape().y(),
                        repeat * birth.shape().z(),
                        look.softness())
                .put(cloud.tint.x, cloud.tint.y, cloud.tint.z, cloud.tint.w)
                .put(look.columns(), look.rows(), weather ? 1 : cloud.scale(), 0)
                .putInts(
                        look.blend() == ParticleEffect.Blend.LIT ? 1 : 0,
                        look.facing() == ParticleEffect.Facing.UP ? 1 : 0,
                        look.texture() == null ? 0 : 1,
                        look.blend() == ParticleEffect.Blend.GLOW ? 1 : 0)
                .putInts(Cloud.clock(cloud.emitter.time()), cloud.capacity() - 1, sizes.size(), colors.size());
        for (int i = 0; i < Curve.MAX_KEYS; i++) {
            Curve.Key<Float> size = sizes.get(Math.min(i, sizes.size() - 1));
            out.put(
                    size.time(),
                    size.value(),
                    colors.get(Math.min(i, colors.size() - 1)).time(),
                    0);
        }
        for (int i = 0; i < colors.size(); i++) out.put(colors.get(i).value());
    }
}
