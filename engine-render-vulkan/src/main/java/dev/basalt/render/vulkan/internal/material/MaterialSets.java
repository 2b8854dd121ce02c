package dev.basalt.render.vulkan.internal.material;

import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;

import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.MaterialShader;
import dev.basalt.asset.TextureBinding;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.residency.GpuTexture;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.render.vulkan.internal.view.Std140;
import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix3x2f;

/** Descriptor set 3, of material.glsl: a material's factors and textures, written once in each frame that draws it. */
final class MaterialSets {
    private static final int MAX_MAPS = Material.Slot.values().length;
    private static final int FLOATS = (8 + 2 * MAX_MAPS + MaterialShader.MAX_PARAMETERS) * 4;

    private final Services services;
    /** By the number of textures. Some drivers allow a shader only 16, so a layout has none to spare. */
    private final Int2LongOpenHashMap layouts = new Int2LongOpenHashMap();

    private final Std140 block = new Std140();
    private final Matrix3x2f uv = new Matrix3x2f();

    MaterialSets(Services services) {
        this.services = services;
    }

    /** The slots whose textures show, in the order of their bindings. An unlit material shows only its base colour. */
    static List<Material.Slot> shownSlots(Material material) {
        return material.textures().keySet().stream()
                .filter(slot -> !material.unlit() || slot == Material.Slot.BASE_COLOR)
                .toList();
    }

    long layout(int textures) {
        if (!layouts.containsKey(textures)) {
            int[] bindings = new int[1 + textures];
            Arrays.fill(bindings, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER);
            bindings[0] = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
            layouts.put(textures, services.pipelines().setLayout(bindings));
        }
        return layouts.get(textures);
    }

    long write(Frame frame, Material material, List<Material.Slot> slots) {
        MaterialShader code = material.shader();
        long set =
                frame.descriptors.allocate(layout(slots.size() + code.textures().size()));
        writeFactors(frame, set, material);
        for (int i = 0; i < slots.size(); i++) {
            Objects.requireNonNull(material.texture(slots.get(i))).transform().toMatrix(uv);
            block.put(uv.m00, uv.m10, uv.m20, 0).put(uv.m01, uv.m11, uv.m21, 0);
        }
        block.skip(2 * (MAX_MAPS - slots.size()));
        for (List<Float> values : code.parameters().values()) {
            block.put(part(values, 0), part(values, 1), part(values, 2), part(values, 3));
        }
        int binding = 1;
        for (int i = 0; i < slots.size(); i++) {
            Material.Slot slot = slots.get(i);
            writeTexture(frame, set, binding++, Objects.requireNonNull(material.texture(slot)), slot);
        }
        for (MaterialShader.Texture texture : code.textures().values()) {
            Material.Slot alike = texture.srgb() ? Material.Slot.BASE_COLOR : Material.Slot.OCCLUSION;
            writeTexture(frame, set, binding++, texture.binding(), alike);
        }
        return set;
    }

    private static float part(List<Float> values, int index) {
        return index < values.size() ? values.get(index) : 0;
    }

    private void writeFactors(Frame frame, long set, Material material) {
        Color emissive = material.emissive();
        float strength = material.unlit() ? 0 : material.emissiveStrength();
        Material.Clearcoat coat = material.clearcoat();
        Material.Volume volume = material.volume();
        block.begin(frame, set, FLOATS)
                .put(material.baseColor())
                .put(emissive.r() * strength, emissive.g() * strength, emissive.b() * strength, material.alphaCutoff())
                .put(material.metallic(), material.roughness(), material.normalScale(), material.occlusionStrength())
                .put(material.specular().color(), material.specular().factor())
                .put(coat.factor(), coat.roughness(), coat.normalScale(), material.ior())
                .put(material.sheen().color(), material.sheen().roughness())
                .put(
                        absorption(volume.attenuationColor().r(), volume),
                        absorption(volume.attenuationColor().g(), volume),
                        absorption(volume.attenuationColor().b(), volume),
                        volume.thickness())
                .put(material.transmission(), 0, 0, 0);
    }

    /** Beer's law's coefficient, per metre. */
    private static float absorption(float left, Material.Volume volume) {
        return (float) -Math.log(Math.max(left, 1e-6f)) / Math.max(volume.attenuationDistance(), 1e-6f);
    }

    private void writeTexture(Frame frame, long set, int index, TextureBinding binding, Material.Slot slot) {
        GpuTexture texture = services.residency().texture(frame, binding.image(), slot.srgb());
        if (texture == null) texture = services.placeholders().forSlot(slot);
        frame.descriptors.setTexture(
                set, index, texture.view(), services.samplers().get(binding.sampler()));
    }
}
