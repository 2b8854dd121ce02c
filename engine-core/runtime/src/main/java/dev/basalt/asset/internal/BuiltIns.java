package dev.basalt.asset.internal;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Materials;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.TextureData;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The assets that every manager has, and what it shows in place of one that failed to load. */
public final class BuiltIns {
    public static final Map<Asset<?>, Supplier<Object>> ASSETS = Map.of(
            Meshes.CUBE, Primitives::cube,
            Meshes.SPHERE, Primitives::sphere,
            Meshes.PLANE, Primitives::plane,
            Meshes.QUAD, Primitives::quad,
            Meshes.CYLINDER, Primitives::cylinder,
            Meshes.CONE, Primitives::cone,
            Meshes.CAPSULE, Primitives::capsule,
            Materials.DEFAULT, () -> Material.DEFAULT,
            Materials.UNLIT, () -> Material.unlit(Color.WHITE));

    private BuiltIns() {}

    public static @Nullable Object fallback(Class<?> type) {
        if (type == MeshData.class) return magentaCube();
        if (type == Material.class) return Material.unlit(Color.MAGENTA);
        if (type != TextureData.class) return null;
        return TextureData.of(64, 64, (x, y) -> (x / 8 + y / 8) % 2 == 0 ? Color.MAGENTA : Color.BLACK);
    }

    private static MeshData magentaCube() {
        MeshData cube = Primitives.cube();
        float[] colors = new float[cube.vertexCount() * 4];
        for (int i = 0; i < colors.length; i++) colors[i] = i % 4 == 1 ? 0 : 1;
        return cube.toBuilder().colors(colors).build();
    }
}
