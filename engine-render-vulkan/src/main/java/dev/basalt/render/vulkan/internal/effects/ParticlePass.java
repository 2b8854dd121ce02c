package dev.basalt.render.vulkan.internal.effects;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_COMPUTE;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
import static org.lwjgl.vulkan.VK10.vkCmdBindDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdDispatch;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndirect;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Sampler;
import dev.basalt.asset.TextureData;
import dev.basalt.effects.Curve;
import dev.basalt.effects.ParticleEffect;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.GpuBuffer;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.device.Pipelines;
import dev.basalt.render.vulkan.internal.geometry.GrowingBuffer;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.GraphBuffer;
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
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4x3f;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkDrawIndirectCommand;

/**
 * Draws a view's particles. A compute pass turns each into a sprite, and an indirect draw for each emitter, from far to
 * near, blends those. Sprites that cover one another keep the order of their birth; for glows and weather the order
 * does not show, so those out of sight are left out.
 */
final class ParticlePass implements Owned {
    private static final int SPRITE_BYTES = 9 * Integer.BYTES;
    private static final int DRAW_BYTES = VkDrawIndirectCommand.SIZEOF;
    private static final int GROUP_SIZE = 64;
    private static final int BLOCK_FLOATS = 4 * (12 + 2 * Curve.MAX_KEYS);
    private static final Sampler SHEET_SAMPLER = Sampler.SMOOTH.wrap(Sampler.Wrap.CLAMP);

    private final ParticleStore store;
    private final View view;
    private final Services services;
    private final long placeSet;
    private final long placeLayout;
    private final long drawSet;
    private final long drawLayout;
    private final GrowingBuffer sprites;
    private final GrowingBuffer draws;
    private final Std140 block = new Std140();
    private final Matrix4x3f toWorld = new Matrix4x3f();
    private final Comparator<Cloud> nearestFirst = Comparator.comparingDouble(this::ahead);

    // For each emitter in view, from near to far.
    private final ObjectArrayList<Cloud> visible = new ObjectArrayList<>();
    private final List<GpuTexture> sheets = new ArrayList<>();
    private final IntArrayList firstSprites = new IntArrayList();

    ParticlePass(ParticleStore store, View view) {
        this.store = store;
        this.view = view;
        services = view.services();
        Pipelines pipelines = services.pipelines();
        int image = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
        int buffer = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
        placeSet = pipelines.setLayout(VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, buffer, buffer, buffer);
        placeLayout = pipelines.layout(SharedSets.PUSH_BYTES, services.sets().view, placeSet, services.sets().lighting);
        drawSet = pipelines.setLayout(VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, buffer, image, image);
        drawLayout = pipelines.layout(SharedSets.PUSH_BYTES, services.sets().view, drawSet);
        sprites = new GrowingBuffer(services, "particle sprites", 0);
        draws = new GrowingBuffer(services, "particle draws", VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT);
    }

    void prepare(Frame frame) {
        visible.clear();
        sheets.clear();
        firstSprites.clear();
        List<Cloud> clouds = store.clouds();
        for (int i = 0; i < clouds.size(); i++) {
            Cloud cloud = clouds.get(i);
            if (cloud.emitter.alive() > 0 && cloud.mayBeSeenBy(view.camera())) visible.add(cloud);
        }
        visible.sort(nearestFirst);
        // Beyond what one buffer can hold, the farthest emitters are left out.
        long room = Math.min(services.gpu().maxStorageBytes / SPRITE_BYTES, Integer.MAX_VALUE / 6);
        int total = 0;
        for (int i = 0; i < visible.size(); i++) {
            Cloud cloud = visible.get(i);
            Asset<TextureData> asset = cloud.effect.look().texture();
            GpuTexture sheet = asset == null
                    ? services.placeholders().forSlot(Material.Slot.BASE_COLOR)
                    : services.residency().texture(frame, asset, true);
            if (sheet == null || total + cloud.emitter.alive() > room) continue;
            visible.set(sheets.size(), cloud);
            sheets.add(sheet);
            firstSprites.add(total);
            total += cloud.emitter.alive();
        }
        visible.size(sheets.size());
        sprites.reserve((long) total * SPRITE_BYTES);
        draws.reserve((long) visible.size() * DRAW_BYTES);
    }

    void declare(ViewGraph g) {
        store.requestPipeline();
        GraphBuffer allSprites = sprites.declare(g.graph, "", Access.COMPUTE_STORAGE_WRITE);
        GraphBuffer allDraws = draws.declare(g.graph, "", Access.TRANSFER_WRITE);
        g.pass("reset particle draws")
                .write(allDraws, Access.TRANSFER_WRITE)
                .records(context -> resetDraws(context.frame()));
        declarePlacing(
                g,
                g.pass("place particles")
                        .write(allSprites, Access.COMPUTE_STORAGE_WRITE)
                        .modify(allDraws, Access.COMPUTE_STORAGE_WRITE));
        declareDrawing(
                g,
                g.pass("particles")
                        .read(allSprites, Access.GRAPHICS_STORAGE_READ)
                        .read(allDraws, Access.INDIRECT)
                        .target(g.color, Load.KEEP)
                        .testDepth(g.depth));
    }

    private void resetDraws(Frame frame) {
        if (visible.isEmpty()) return;
        long bytes = (long) visible.size() * DRAW_BYTES;
        block.at(frame.uploads.allocate(bytes));
        for (int i = 0; i < visible.size(); i++) {
            Cloud cloud = visible.get(i);
            block.putInts(packs(cloud.effect) ? 0 : 6 * cloud.emitter.alive(), 1, 6 * firstSprites.getInt(i), 0);
        }
        try (MemoryStack stack = stackPush()) {
            VkBufferCopy.Buffer region = VkBufferCopy.calloc(1, stack)
                    .srcOffset(frame.uploads.offset())
                    .size(bytes);
            vkCmdCopyBuffer(frame.commands, frame.uploads.buffer(), draws.handle(), region);
        }
    }

    private void declarePlacing(ViewGraph g, Pass<PassContext> pass) {
        LightingInputs lighting = g.lighting();
        lighting.usedBy(pass);
        List<String> litDefines = new ArrayList<>(lighting.defines());
        litDefines.add("LIT");
        long lit = services.pipelines().compute("effects/particle_place.comp", litDefines, placeLayout);
        long unlit = services.pipelines().compute("effects/particle_place.comp", lighting.defines(), placeLayout);
        pass.records(context -> {
            if (visible.isEmpty()) return;
            Frame frame = context.frame();
            long lightingSet = lighting.set(context);
            for (int i = 0; i < visible.size(); i++) {
                Cloud cloud = visible.get(i);
                GpuBuffer ring = Objects.requireNonNull(cloud.ring);
                long set = startSet(frame, placeSet, i);
                frame.descriptors.setBuffer(set, 2, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, ring.handle, 0, ring.bytes);
                draws.bind(frame, set, 3);
                int point = VK_PIPELINE_BIND_POINT_COMPUTE;
                vkCmdBindPipeline(
                        frame.commands, point, cloud.effect.look().blend() == ParticleEffect.Blend.LIT ? lit : unlit);
                try (MemoryStack stack = stackPush()) {
                    vkCmdBindDescriptorSets(
                            frame.commands,
                            point,
                            placeLayout,
                            0,
                            stack.longs(view.set(frame), set, lightingSet),
                            null);
                }
                vkCmdDispatch(frame.commands, (cloud.emitter.alive() + GROUP_SIZE - 1) / GROUP_SIZE, 1, 1);
            }
        });
    }

    private void declareDrawing(ViewGraph g, Pass<PassContext> pass) {
        // All four now, so that a new kind of emitter compiles nothing.
        long[] pipelines = new long[4];
        Arrays.setAll(
                pipelines,
                variant -> services.pipelines()
                        .get(new PipelineSpec(
                                "effects/particle.vert",
                                "effects/particle.frag",
                                variant % 2 == 1 ? List.of("TEXTURED") : List.of(),
                                List.of(),
                                VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST,
                                PipelineSpec.Depth.TEST,
                                variant >= 2 ? PipelineSpec.Blend.GLOW : PipelineSpec.Blend.PREMULTIPLIED,
                                new PipelineSpec.Targets(List.of(g.color.spec.format()), ViewGraph.DEPTH_FORMAT, 1),
                                drawLayout)));
        long depthSampler = ScreenPass.samplerFor(services, g.depth);
        pass.records(context -> {
            Frame frame = context.frame();
            view.bind(frame, drawLayout);
            for (int i = visible.size() - 1; i >= 0; i--) {
                ParticleEffect.Look look = visible.get(i).effect.look();
                long set = startSet(frame, drawSet, i);
                frame.descriptors.setImage(set, 2, context.image(g.depth).view(), depthSampler, Access.DEPTH_READ_ONLY);
                frame.descriptors.setTexture(
                        set, 3, sheets.get(i).view(), services.samplers().get(SHEET_SAMPLER));
                int variant = (look.blend() == ParticleEffect.Blend.GLOW ? 2 : 0) + (look.texture() == null ? 0 : 1);
                DrawCommands.bindPipeline(frame.commands, pipelines[variant]);
                DrawCommands.bindSet(frame.commands, drawLayout, SharedSets.OWN, set);
                vkCmdDrawIndirect(frame.commands, draws.handle(), (long) i * DRAW_BYTES, 1, DRAW_BYTES);
            }
        });
    }

    private static boolean packs(ParticleEffect effect) {
        return effect.look().blend() == ParticleEffect.Blend.GLOW
                || effect.motion().anchor() == ParticleEffect.Anchor.CAMERA;
    }

    /** Weather is all around the camera, and so is drawn last. */
    private float ahead(Cloud cloud) {
        if (cloud.effect.motion().anchor() == ParticleEffect.Anchor.CAMERA) return -Float.MAX_VALUE;
        return view.camera().forward().dot(cloud.place.m30(), cloud.place.m31(), cloud.place.m32());
    }

    /** Returns a set with an emitter's block of particle_inputs.glsl and the sprites. */
    private long startSet(Frame frame, long setLayout, int index) {
        Cloud cloud = visible.get(index);
        ParticleEffect.Birth birth = cloud.effect.birth();
        ParticleEffect.Motion motion = cloud.effect.motion();
        ParticleEffect.Look look = cloud.effect.look();
        boolean weather = motion.anchor() == ParticleEffect.Anchor.CAMERA;
        float repeat = weather ? 2 : 0;
        List<Curve.Key<Float>> sizes = look.size().keys();
        List<Curve.Key<Color>> colors = look.color().keys();
        long set = frame.descriptors.allocate(setLayout);
        sprites.bind(frame, set, 1);
        block.begin(frame, set, BLOCK_FLOATS)
                .putRows(cloud.toWorld(toWorld))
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
                        look.facing() == ParticleEffect.Facing.UP ? 1 : 0,
                        look.blend() == ParticleEffect.Blend.GLOW ? 1 : 0,
                        packs(cloud.effect) ? 1 : 0,
                        index)
                .putInts((int) cloud.emitter.tail(), cloud.emitter.alive(), firstSprites.getInt(index), 0)
                .putInts(Cloud.clock(cloud.emitter.time()), cloud.capacity() - 1, sizes.size(), colors.size());
        for (int i = 0; i < Curve.MAX_KEYS; i++) {
            Curve.Key<Float> size = sizes.get(Math.min(i, sizes.size() - 1));
            block.put(
                    size.time(),
                    size.value(),
                    colors.get(Math.min(i, colors.size() - 1)).time(),
                    0);
        }
        for (int i = 0; i < colors.size(); i++) block.put(colors.get(i).value());
        return set;
    }

    @Override
    public void close() {
        sprites.close();
        draws.close();
    }
}
