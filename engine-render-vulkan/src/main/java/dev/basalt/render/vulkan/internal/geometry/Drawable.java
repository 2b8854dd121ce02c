package dev.basalt.render.vulkan.internal.geometry;

import dev.basalt.asset.Material;
import dev.basalt.graphics.internal.shared.Look;
import dev.basalt.graphics.internal.shared.MeshLayout;
import dev.basalt.render.vulkan.internal.residency.GpuLevels;
import dev.basalt.render.vulkan.internal.residency.GpuMesh;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A look with what the device has of it. */
final class Drawable {
    /** Points and lines are a pixel wide at any distance, so they count as very large. */
    private static final float BOUNDLESS = 1e12f;

    /** A bent mesh can stray from its simplified form by more than it does at rest. */
    private static final float BENT_ERROR = 2;

    final Look look;

    // What its pipelines were chosen for.
    Material material;
    MeshLayout layout;
    boolean faded;
    /** The revision of the material's own code. */
    int code;

    /** By {@link PassPipelines#index}. */
    final ObjectArrayList<@Nullable MeshVariant> variants = new ObjectArrayList<>();

    // These three are null until they have arrived, and are good for one submission.
    @Nullable
    GpuMesh mesh;

    @Nullable
    GpuLevels levels;

    @Nullable
    GpuPose pose;

    long meshAskedIn = -1;
    long levelsAskedIn = -1;

    /** Of a sphere around its box. */
    float radius;

    /** How much larger than the mesh its pose is. */
    float growth = 1;

    /** The most pixels that one of the mesh's units covers, in the selection that is being made. */
    float pixels;

    Drawable(Look look) {
        this.look = look;
        material = look.material();
        layout = look.layout();
    }

    void measure(GpuMesh of) {
        float size = look.halfSize().length();
        radius = of.triangleCount > 0 ? size : BOUNDLESS;
        growth = look.deformation() == null || of.radius == 0 ? 1 : size / of.radius;
    }

    float error(int level) {
        return Objects.requireNonNull(levels).error(level) * (look.deformation() == null ? 1 : BENT_ERROR * growth);
    }

    GpuMesh mesh() {
        return Objects.requireNonNull(mesh);
    }

    int indexCount(int level) {
        return level == 0 ? mesh().indexCount : Objects.requireNonNull(levels).indexCount(level);
    }

    int firstIndex(int level) {
        return level == 0 ? 0 : Objects.requireNonNull(levels).firstIndex(level);
    }

    int triangles(int level) {
        return mesh().triangleCount == 0 ? 0 : indexCount(level) / 3;
    }
}
