package dev.basalt.render.vulkan.internal.effects;

import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Sampler;
import dev.basalt.asset.TextureBinding;
import dev.basalt.ecs.Query;
import dev.basalt.effects.DecalView;
import dev.basalt.math.Maths;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.Load;
import dev.basalt.render.vulkan.internal.graph.Pass;
import dev.basalt.render.vulkan.internal.residency.GpuTexture;
import dev.basalt.render.vulkan.internal.view.DrawCommands;
import dev.basalt.render.vulkan.internal.view.ScreenPass;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.render.vulkan.internal.view.SharedSets;
import dev.basalt.render.vulkan.internal.view.Std140;
import dev.basalt.render.vulkan.internal.view.View;
import dev.basalt.render.vulkan.internal.view.ViewGraph;
import dev.basalt.transform.WorldTransformView;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix3x2f;
import org.joml.Matrix4x3f;
import org.joml.Vector4f;

/**
 * Draws a view's decals onto the prepass's surfaces, into the layers of decal_layers.glsl. The opaque pass reads those
 * before it lights anything, so any number of decals and textures cost it the same.
 */
final class DecalPass {
    private static final List<Material.Slot> SLOTS = List.of(
            Material.Slot.BASE_COLOR, Material.Slot.METALLIC_ROUGHNESS, Material.Slot.NORMAL, Material.Slot.EMISSIVE);
    private static final int LAYERS = 4;
    private static final int DECAL_BYTES = 8 * 4 * Float.BYTES;
    private static final Comparator<Placed> LOWEST_FIRST = Comparator.<Placed>comparingInt(decal -> decal.layer)
            .thenComparingDouble(decal -> -decal.age)
            .thenComparingLong(decal -> decal.entity);

    /** A decal in view. */
    private static final class Placed {
        final Matrix4x3f box = new Matrix4x3f();
        final Vector4f tint = new Vector4f();
        final GpuTexture[] textures = new GpuTexture[SLOTS.size()];
        Material material = Material.DEFAULT;
        long entity;
        int layer;
        double age;
        float paint;
    }

    private final View view;
    private final Services services;
    private final Query<DecalView> decals;
    private final Query<WorldTransformView> places;
    private final long setLayout;
    private final long layout;
    private final List<Placed> pool = new ArrayList<>();
    private final ObjectArrayList<Placed> visible = new ObjectArrayList<>();
    private final Std140 block = new Std140();
    private final Matrix4x3f inverse = new Matrix4x3f();
    private final Matrix3x2f uv = new Matrix3x2f();

    DecalPass(View view) {
        this.view = view;
        services = view.services();
        decals = services.scene().world().query(DecalView.class);
        places = services.scene().world().query(WorldTransformView.class);
        int image = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
        setLayout = services.pipelines()
                .setLayout(
                        VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
                        VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
                        image,
                        image,
                        image,
                        image,
                        image,
                        image);
        layout = services.pipelines().layout(SharedSets.PUSH_BYTES, services.sets().view, setLayout);
    }

    void prepare(Frame frame) {
        visible.clear();
        for (DecalView decal : decals) {
            if (visible.size() == pool.size()) pool.add(new Placed());
            Placed placed = pool.get(visible.size());
            if (place(decal, placed) && findTextures(frame, placed)) visible.add(placed);
        }
        visible.unstableSort(LOWEST_FIRST);
    }

    private boolean place(DecalView decal, Placed placed) {
        if (!places.contains(decal.entity())) return false;
        Matrix4x3f box = places.get(decal.entity())
                .getInterpolated(services.scene().time().alpha(), placed.box);
        // Half of the sum of the edges, which holds a sheared box too.
        float radius = 0.5f
                * (Maths.length(box.m00(), box.m01(), box.m02())
                        + Maths.length(box.m10(), box.m11(), box.m12())
                        + Maths.length(box.m20(), box.m21(), box.m22()));
        if (!(Math.abs(box.determinant()) > 0) || !view.camera().sees(box.m30(), box.m31(), box.m32(), radius)) {
            return false;
        }
        Asset<Material> asset = decal.material();
        Material material = asset == null ? null : services.scene().assets().get(asset);
        double left = decal.lifetime() - decal.age();
        if (material == null || !(left > 0)) return false;
        float fade = left >= decal.fade() ? 1 : (float) (left / decal.fade());
        placed.tint.set(decal.tintR(), decal.tintG(), decal.tintB(), decal.tintA() * fade);
        placed.material = material;
        placed.entity = decal.entity();
        placed.layer = decal.layer();
        placed.age = decal.age();
        placed.paint = decal.paint();
        return true;
    }

    /** A decal waits for its textures: without the one that shapes it, it would be a bare square. */
    private boolean findTextures(Frame frame, Placed placed) {
        boolean ready = true;
        for (int i = 0; i < SLOTS.size(); i++) {
            Material.Slot slot = SLOTS.get(i);
            TextureBinding binding = placed.material.texture(slot);
            GpuTexture texture = binding == null
                    ? services.placeholders().forSlot(Material.Slot.BASE_COLOR)
                    : services.residency().texture(frame, binding.image(), slot.srgb());
            if (texture == null) ready = false;
            else placed.textures[i] = texture;
        }
        return ready;
    }

    /** Returns the layers. */
    GraphImage declare(ViewGraph g) {
        GraphImage normals = Objects.requireNonNull(g.normals);
        GraphImage layers =
                g.graph.image("decals", g.shape.rendered(ViewGraph.LIGHT_FORMAT).withLayers(LAYERS));
        Pass<PassContext> pass = g.pass("decals")
                .read(g.depth, Access.FRAGMENT_SAMPLED)
                .read(normals, Access.FRAGMENT_SAMPLED)
                .targetLayers(layers, Load.clear(new Vector4f(0, 0, 0, 1)));
        long pipeline = services.pipelines()
                .get(new PipelineSpec(
                        "effects/decal.vert",
                        "effects/decal.frag",
                        List.of(),
                        List.of(),
                        VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST,
                        PipelineSpec.Depth.OFF,
                        PipelineSpec.Blend.PREMULTIPLIED,
                        new PipelineSpec.Targets(
                                Collections.nCopies(LAYERS, layers.spec.format()), VK_FORMAT_UNDEFINED, 1),
                        layout));
        long sampler = ScreenPass.samplerFor(services, g.depth);
        pass.records(context -> {
            if (visible.isEmpty()) return;
            Frame frame = context.frame();
            DrawCommands.bindPipeline(frame.commands, pipeline);
            view.bind(frame, layout);
            for (int first = 0, end; first < visible.size(); first = end) {
                end = first + 1;
                while (end < visible.size() && visible.get(end).material == visible.get(first).material) end++;
                long set = frame.descriptors.allocate(setLayout);
                writeMaterial(frame, set, visible.get(first));
                writeDecals(frame, set, first, end);
                frame.descriptors.setTexture(set, 2, context.image(g.depth).view(), sampler);
                frame.descriptors.setTexture(set, 3, context.image(normals).view(), sampler);
                DrawCommands.bindSet(frame.commands, layout, SharedSets.OWN, set);
                vkCmdDraw(frame.commands, 6 * (end - first), 1, 0, 0);
            }
        });
        return layers;
    }

    private void writeMaterial(Frame frame, long set, Placed decal) {
        Material material = decal.material;
        Color glow = material.emissive();
        float strength = material.emissiveStrength();
        float cutoff = material.alphaMode() == Material.AlphaMode.MASK ? material.alphaCutoff() : -1;
        block.begin(frame, set, 4 * (3 + 2 * SLOTS.size()))
                .put(material.baseColor())
                .put(glow.r() * strength, glow.g() * strength, glow.b() * strength, cutoff)
                .put(
                        material.metallic(),
                        material.roughness(),
                        material.normalScale(),
                        material.texture(Material.Slot.NORMAL) == null ? 0 : 1);
        for (int i = 0; i < SLOTS.size(); i++) {
            TextureBinding binding = material.texture(SLOTS.get(i));
            if (binding == null) uv.identity();
            else binding.transform().toMatrix(uv);
            block.put(uv.m00, uv.m10, uv.m20, 0).put(uv.m01, uv.m11, uv.m21, 0);
            long sampler = services.samplers().get(binding == null ? Sampler.PIXELATED : binding.sampler());
            frame.descriptors.setTexture(set, 4 + i, decal.textures[i].view(), sampler);
        }
    }

    private void writeDecals(Frame frame, long set, int first, int end) {
        long bytes = (long) (end - first) * DECAL_BYTES;
        block.at(frame.uploads.allocate(bytes));
        frame.descriptors.setBuffer(
                set, 1, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, frame.uploads.buffer(), frame.uploads.offset(), bytes);
        for (int i = first; i < end; i++) {
            Placed decal = visible.get(i);
            block.putRows(decal.box)
                    .putRows(decal.box.invert(inverse))
                    .put(decal.tint.x, decal.tint.y, decal.tint.z, decal.tint.w)
                    .put(decal.paint, 0, 0, 0);
        }
    }
}
