package dev.basalt.render.vulkan.internal.scene;

import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Sampler;
import dev.basalt.asset.TextureBinding;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Pipelines;
import dev.basalt.render.vulkan.internal.residency.GpuTexture;
import dev.basalt.render.vulkan.internal.residency.Placeholders;
import dev.basalt.render.vulkan.internal.residency.Residency;
import it.unimi.dsi.fastutil.objects.Object2LongOpenHashMap;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/** Descriptor set 1 of mesh.frag: a material's factors and textures, written once in each frame that draws it. */
final class MaterialSets {
    /** The textures that the shader knows, in the order of their bindings. */
    static final List<Material.Slot> SLOTS = List.of(
            Material.Slot.BASE_COLOR,
            Material.Slot.METALLIC_ROUGHNESS,
            Material.Slot.NORMAL,
            Material.Slot.OCCLUSION,
            Material.Slot.EMISSIVE);

    private static final int FLOATS = (3 + 2 * SLOTS.size()) * 4;

    final long setLayout;

    private final Residency residency;
    private final Placeholders placeholders;
    private final Samplers samplers;
    private final Object2LongOpenHashMap<Material> sets = new Object2LongOpenHashMap<>();
    private final Std140 block = new Std140();
    private final Matrix3x2f uv = new Matrix3x2f();

    MaterialSets(Pipelines pipelines, Residency residency, Placeholders placeholders, Samplers samplers) {
        this.residency = residency;
        this.placeholders = placeholders;
        this.samplers = samplers;
        int[] bindings = new int[1 + SLOTS.size()];
        Arrays.fill(bindings, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER);
        bindings[0] = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
        setLayout = pipelines.setLayout(bindings);
    }

    /** The texture that a material shows in a slot. An unlit one shows only its base colour. */
    static @Nullable TextureBinding shown(Material material, Material.Slot slot) {
        return material.unlit() && slot != Material.Slot.BASE_COLOR ? null : material.texture(slot);
    }

    void beginFrame() {
        sets.clear();
    }

    long get(Frame frame, Material material) {
        long set = sets.getLong(material);
        if (set == VK_NULL_HANDLE) {
            set = frame.descriptors.allocate(setLayout);
            writeFactors(frame, set, material);
            writeTextures(frame, set, material);
            sets.put(material, set);
        }
        return set;
    }

    private void writeFactors(Frame frame, long set, Material material) {
        Color emissive = material.emissive();
        float strength = material.unlit() ? 0 : material.emissiveStrength();
        block.begin(frame, set, FLOATS)
                .put(material.baseColor())
                .put(emissive.r() * strength, emissive.g() * strength, emissive.b() * strength, material.alphaCutoff())
                .put(material.metallic(), material.roughness(), material.normalScale(), material.occlusionStrength());
        for (int i = 0; i < SLOTS.size(); i++) {
            TextureBinding binding = shown(material, SLOTS.get(i));
            if (binding == null) uv.identity();
            else binding.transform().toMatrix(uv);
            block.put(uv.m00, uv.m10, uv.m20, 0).put(uv.m01, uv.m11, uv.m21, 0);
        }
    }

    private void writeTextures(Frame frame, long set, Material material) {
        for (int i = 0; i < SLOTS.size(); i++) {
            Material.Slot slot = SLOTS.get(i);
            TextureBinding binding = shown(material, slot);
            GpuTexture texture = binding == null ? null : residency.texture(frame, binding.image(), slot.srgb());
            if (texture == null) texture = placeholders.forSlot(slot);
            long sampler = samplers.get(binding == null ? Sampler.PIXELATED : binding.sampler());
            frame.descriptors.setTexture(set, 1 + i, texture.view(), sampler);
        }
    }
}
