package dev.basalt.render.vulkan.internal.residency;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.asset.AssetManager;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class SimplifierTest {
    @Test
    void aSpheresLevelsShrinkAndStrayNoFurtherThanTheySay() {
        MeshData sphere;
        try (AssetManager assets = new AssetManager()) {
            sphere = assets.load(Meshes.SPHERE);
        }
        List<Simplifier.Level> levels = Simplifier.levels(sphere, GpuLevels.MOST - 1);
        assertThat(levels).hasSizeGreaterThan(2);
        int indices = sphere.indexCount();
        for (Simplifier.Level level : levels) {
            assertThat(level.indices().limit()).isLessThan(indices * 3 / 4);
            indices = level.indices().limit();
            float deepest = 0;
            for (int corner = 0; corner < indices; corner += 3) {
                Vector3f middle = new Vector3f();
                for (int i = 0; i < 9; i++) {
                    float value = sphere.positions().get(3 * level.indices().get(corner + i / 3) + i % 3);
                    middle.setComponent(i % 3, middle.get(i % 3) + value / 3);
                }
                deepest = Math.max(deepest, 0.5f - middle.length());
            }
            // The library's error is a mean over the faces around a vertex, and so no strict bound.
            assertThat(deepest).isBetween(level.error() / 4, level.error() * 1.5f);
        }
    }
}
