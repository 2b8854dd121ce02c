package dev.basalt.render.vulkan.internal.material;

import dev.basalt.asset.Material;
import dev.basalt.asset.MaterialShader;
import dev.basalt.asset.MeshData;
import dev.basalt.graphics.internal.shared.MeshLayout;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.PipelineSpec;
import dev.basalt.render.vulkan.internal.device.Pipelines;
import dev.basalt.render.vulkan.internal.view.DrawCommands;
import dev.basalt.render.vulkan.internal.view.MeshPass;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.render.vulkan.internal.view.SharedSets;
import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Tells whoever draws meshes which shader a material needs, and binds the material. */
public final class MaterialShaders {
    private record Use(MeshLayout mesh, MeshPass pass) {}

    /** What is known of one material. It must not refer to the material, which is a weak key. */
    private final class Known {
        final List<Material.Slot> slots;
        final int textures;
        final @Nullable GameCode code;
        final Map<Use, Optional<SurfaceShader>> shaders = new HashMap<>();
        int revision;
        long set;
        long writtenIn = -1;

        Known(Material material) {
            slots = MaterialSets.shownSlots(material);
            MaterialShader shader = material.shader();
            textures = slots.size() + shader.textures().size();
            boolean custom = shader.surfaceCode() != null || shader.vertexCode() != null;
            code = custom ? new GameCode(services, shader, slots.size(), reportedErrors) : null;
        }
    }

    private final Services services;
    private final long instanceSetLayout;
    private final MaterialSets sets;
    private final Map<Material, Known> known = new WeakHashMap<>();
    private final Map<SurfaceShader, SurfaceShader> interned = new HashMap<>();
    /** Pipeline layouts by the number of textures. */
    private final Int2LongOpenHashMap layouts = new Int2LongOpenHashMap();

    private final Set<String> reportedErrors = new HashSet<>();

    private long submission;

    /** @param instanceSetLayout the layout of set 1, which the vertex shader reads */
    public MaterialShaders(Services services, long instanceSetLayout) {
        this.services = services;
        this.instanceSetLayout = instanceSetLayout;
        sets = new MaterialSets(services);
    }

    /** Forgets the descriptor sets of the last submission. */
    public void beginFrame() {
        submission++;
    }

    /** Asks for a material's textures and writes its set. Call it before the graph runs, since it may upload. */
    public void prepare(Frame frame, Material material) {
        Known entry = known(material);
        if (entry.writtenIn == submission) return;
        entry.set = sets.write(frame, material, entry.slots);
        entry.writtenIn = submission;
    }

    /** Follows a material's own code, and returns a number that changes when {@link #shader} may answer differently. */
    public int revision(Material material) {
        if (material.shader() == MaterialShader.NONE) return 0;
        Known entry = known(material);
        if (entry.code != null && entry.code.refresh(macros -> tryCompiling(material, macros))) {
            entry.shaders.clear();
            entry.revision++;
        }
        return entry.revision;
    }

    /**
     * The shader for a material, or null if another pass draws it. Offer opaque meshes to the passes that are not
     * {@link MeshPass.Kind#seeThrough}, and the others to both that are.
     */
    public @Nullable SurfaceShader shader(Material material, MeshLayout mesh, MeshPass pass) {
        Known entry = known(material);
        if (entry.code != null && entry.code.loading()) return null;
        Use use = new Use(mesh, pass);
        Optional<SurfaceShader> shader = entry.shaders.get(use);
        if (shader == null) {
            SurfaceRecipe recipe =
                    new SurfaceRecipe(material, mesh, pass, entry.code == null ? List.of() : entry.code.defines());
            shader = recipe.drawn()
                    ? Optional.of(interned.computeIfAbsent(
                            recipe.shader(layout(entry.textures), layout(0)), Function.identity()))
                    : Optional.empty();
            entry.shaders.put(use, shader);
        }
        return shader.orElse(null);
    }

    /** Binds set 3 of a material that was prepared for this frame. */
    public void bind(VkCommandBuffer commands, Material material, SurfaceShader shader) {
        if (shader.readsMaterial()) {
            DrawCommands.bindSet(commands, shader.layout(), SharedSets.MATERIAL, known(material).set);
        }
    }

    /** Compiles a game's code once, so that its errors show here and not while some pipeline is made. */
    private boolean tryCompiling(Material material, List<String> macros) {
        MeshLayout mesh = new MeshLayout(MeshData.Topology.TRIANGLES, true, false, false, 1);
        MeshPass pass = new MeshPass(
                MeshPass.Kind.OPAQUE,
                new PipelineSpec.Targets(List.of(), 0, 1),
                PipelineSpec.Depth.TEST_AND_WRITE,
                List.of());
        List<String> defines =
                new SurfaceRecipe(material, mesh, pass, macros).shader(0, 0).defines();
        Pipelines pipelines = services.pipelines();
        return (material.shader().surfaceCode() == null || pipelines.compiles("mesh.frag", defines))
                && (material.shader().vertexCode() == null || pipelines.compiles("mesh.vert", defines));
    }

    private Known known(Material material) {
        Known entry = known.get(material);
        if (entry == null) {
            entry = new Known(material);
            known.put(material, entry);
        }
        return entry;
    }

    private long layout(int textures) {
        if (!layouts.containsKey(textures)) {
            SharedSets shared = services.sets();
            layouts.put(
                    textures,
                    services.pipelines()
                            .layout(
                                    SharedSets.PUSH_BYTES,
                                    shared.view,
                                    instanceSetLayout,
                                    shared.lighting,
                                    sets.layout(textures)));
        }
        return layouts.get(textures);
    }
}
