package dev.basalt.render.vulkan.internal.geometry;

import dev.basalt.render.vulkan.internal.material.MaterialShaders;
import dev.basalt.render.vulkan.internal.material.SurfaceShader;
import dev.basalt.render.vulkan.internal.view.MeshPass;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The pipelines that draw meshes in one kind of pass. */
final class PassPipelines {
    private record Key(SurfaceShader shader, boolean bends) {}

    /** Its place among all of these, and so in each drawable's list of variants. */
    final int index;

    final MeshPass pass;

    /** Replaces the materials' own unless it is null. */
    final @Nullable String fragmentShader;

    private final MaterialShaders materials;
    private final Map<Key, MeshVariant> variants = new HashMap<>();

    PassPipelines(int index, MeshPass pass, @Nullable String fragmentShader, MaterialShaders materials) {
        this.index = index;
        this.pass = pass;
        this.fragmentShader = fragmentShader;
        this.materials = materials;
    }

    /** Returns how a look is drawn here, or null if it never is. */
    @Nullable
    MeshVariant choose(Drawable drawable) {
        SurfaceShader shader = materials.shader(drawable.material, drawable.layout, pass);
        MeshVariant variant = null;
        if (shader != null) {
            boolean bends =
                    drawable.look.deformation() != null && shader.defines().contains("MOTION");
            variant = variants.computeIfAbsent(
                    new Key(shader, bends), key -> new MeshVariant(shader, pass, fragmentShader, bends));
        }
        if (drawable.variants.size() <= index) drawable.variants.size(index + 1);
        drawable.variants.set(index, variant);
        return variant;
    }

    /** Returns what {@link #choose} last chose. */
    @Nullable
    MeshVariant of(Drawable drawable) {
        return index < drawable.variants.size() ? drawable.variants.get(index) : null;
    }
}
