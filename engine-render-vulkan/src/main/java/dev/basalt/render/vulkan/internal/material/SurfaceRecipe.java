package dev.basalt.render.vulkan.internal.material;

import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_LINE_LIST;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_POINT_LIST;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;

import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.MeshData;
import dev.basalt.graphics.internal.shared.MeshLayout;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.view.MeshPass;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Works out the least shader that draws a material on a mesh in a pass: a software driver pays for every input. */
final class SurfaceRecipe {
    private final Material material;
    private final MeshLayout mesh;
    private final MeshPass pass;
    private final List<String> defines;
    private final List<Integer> uvSets = new ArrayList<>();
    private final boolean colorPass;
    /** Whether the shader needs the normal and the roughness. */
    private final boolean lit;

    private final boolean masked;
    /** Whether a game's code runs in this pass, which may read any input. */
    private final boolean custom;

    private boolean normalMapped;

    /** @param gameCode the macros of the material's own code; null if that is broken, which is drawn magenta */
    SurfaceRecipe(Material material, MeshLayout mesh, MeshPass pass, @Nullable List<String> gameCode) {
        this.material = material;
        this.mesh = mesh;
        this.pass = pass;
        defines = new ArrayList<>(pass.defines());
        colorPass = pass.kind() == MeshPass.Kind.OPAQUE || pass.kind().seeThrough();
        // Where the prepass has cut the holes already, the depth test keeps them.
        masked = material.alphaMode() == Material.AlphaMode.MASK && pass.depth() != PipelineSpec.Depth.EQUAL;
        boolean shades = colorPass || passDefines("NORMAL_TARGET");
        custom = gameCode != null
                && !gameCode.isEmpty()
                && (shades || masked || material.shader().vertexCode() != null);
        if (custom) defines.addAll(Objects.requireNonNull(gameCode));
        lit = mesh.normals() && (custom || (shades && !material.unlit() && gameCode != null));
        define(gameCode == null, "BROKEN");
        define(lit && material.unlit(), "UNLIT");
    }

    /** Whether the material belongs in this pass, given that the mesh is opaque or see-through as the pass is. */
    boolean drawn() {
        return switch (pass.kind()) {
            case TRANSMISSIVE -> solidGlass();
            case BLENDED -> !(solidGlass() && passDefines("REFRACTION"));
            default -> material.castsShadows() || !pass.isShadows();
        };
    }

    /** @param layout the pipeline layout for the material's number of textures */
    SurfaceShader shader(long layout, long layoutWithoutMaterial) {
        boolean needsAlpha = colorPass || masked || custom;
        if (custom && mesh.uvSets() > 0) uvSets.add(0);
        boolean colors = mesh.colors() && needsAlpha;
        defineMaps(needsAlpha);
        boolean tangents = normalMapped && mesh.tangents();
        boolean triangles = mesh.topology() == MeshData.Topology.TRIANGLES;
        define(lit, "LIT");
        define(lit || custom || (colorPass && passDefines("FOG")), "WORLD_POSITION");
        define(tangents, "TANGENTS");
        define(colors, "COLORS");
        define(colorPass || custom, "TINT");
        define(passDefines("MOTION_TARGET"), "MOTION");
        define(mesh.topology() == MeshData.Topology.POINTS, "POINTS");
        define(masked, "MASK");
        define(pass.kind() == MeshPass.Kind.BLENDED, "BLENDED");
        define(colorPass && material.alphaMode() == Material.AlphaMode.BLEND, "ALPHA");
        define(lit && triangles && material.doubleSided(), "DOUBLE_SIDED");
        if (lit) defineLayers();

        boolean fragments = pass.kind() != MeshPass.Kind.DEPTH || masked;
        boolean readsMaterial = fragments || custom;
        return new SurfaceShader(
                !fragments ? null : colorPass ? "mesh.frag" : "prepass.frag",
                List.copyOf(defines),
                lit,
                tangents,
                colors,
                List.copyOf(uvSets),
                topology(),
                pass.kind() == MeshPass.Kind.BLENDED ? PipelineSpec.Blend.PREMULTIPLIED : PipelineSpec.Blend.OFF,
                readsMaterial,
                readsMaterial ? layout : layoutWithoutMaterial);
    }

    private boolean solidGlass() {
        return material.transmission() > 0
                && !material.unlit()
                && mesh.normals()
                && material.alphaMode() != Material.AlphaMode.BLEND;
    }

    private void defineLayers() {
        define(material.clearcoat().factor() > 0, "CLEARCOAT");
        if (!colorPass || material.unlit()) return;
        define(!material.sheen().color().alpha(1).equals(Color.BLACK), "SHEEN");
        define(material.transmission() > 0, "TRANSMISSION");
        define(material.transmission() > 0 && material.volume().thickness() > 0, "VOLUME");
    }

    /** Each {@code *_MAP} is its texture's index in the material's set, and each {@code *_UV} its index in uvs. */
    private void defineMaps(boolean needsAlpha) {
        List<Material.Slot> slots = MaterialSets.shownSlots(material);
        for (int index = 0; index < slots.size() && mesh.uvSets() > 0; index++) {
            Material.Slot slot = slots.get(index);
            boolean read = switch (slot) {
                case BASE_COLOR -> needsAlpha;
                case EMISSIVE -> colorPass;
                case METALLIC_ROUGHNESS, NORMAL, CLEARCOAT, CLEARCOAT_ROUGHNESS, CLEARCOAT_NORMAL -> lit;
                default -> lit && colorPass;
            };
            if (!read) continue;
            int wanted = Objects.requireNonNull(material.texture(slot)).uvSet();
            int set = wanted >= 0 && wanted < mesh.uvSets() ? wanted : 0;
            if (!uvSets.contains(set)) uvSets.add(set);
            defines.add(slot + "_MAP " + index);
            defines.add(slot + "_UV " + uvSets.indexOf(set));
            normalMapped |= slot == Material.Slot.NORMAL || slot == Material.Slot.CLEARCOAT_NORMAL;
        }
        define(!uvSets.isEmpty(), "UV_SETS " + uvSets.size());
    }

    private int topology() {
        return switch (mesh.topology()) {
            case POINTS -> VK_PRIMITIVE_TOPOLOGY_POINT_LIST;
            case LINES -> VK_PRIMITIVE_TOPOLOGY_LINE_LIST;
            case TRIANGLES -> VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
        };
    }

    private boolean passDefines(String macro) {
        return pass.defines().stream().anyMatch(line -> line.equals(macro) || line.startsWith(macro + " "));
    }

    private void define(boolean wanted, String macro) {
        if (wanted) defines.add(macro);
    }
}
