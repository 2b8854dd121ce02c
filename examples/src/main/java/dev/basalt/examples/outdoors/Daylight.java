package dev.basalt.examples.outdoors;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.TextureData;
import dev.basalt.ecs.Jobs;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.Fog;
import dev.basalt.graphics.Sky;
import dev.basalt.graphics.Sun;
import dev.basalt.math.Maths;
import dev.basalt.math.Ray;
import dev.basalt.physics.Hit;
import dev.basalt.physics.Physics;
import dev.basalt.physics.QueryFilter;
import dev.basalt.transform.Transform;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The sun, and the shadows that it leaves on the ground, painted into a texture by casting rays at the scenery. */
public final class Daylight {
    private static final Vector3fc TO_SUN = new Vector3f(0.6f, 0.7f, 0.4f).normalize();
    private static final QueryFilter SCENERY = QueryFilter.SOLID.mask(ChaseCamera.SCENERY);
    private static final Color SHADE = Color.linear(0.33f, 0.39f, 0.52f);

    /** The ground, by X and Z. */
    public interface Ground {
        float height(float x, float z);

        Color color(float x, float z);
    }

    private Daylight() {}

    public static void install(World world, float fogStart, float fogEnd) {
        world.spawn(Transform.at(TO_SUN).lookingAt(0, 0, 0), new Sun().color(Color.srgb(0xfff1dc)));
        world.resource(Environment.class)
                .sky(Sky.gradient(Sky.DAY.zenith(), Sky.DAY.horizon(), Sky.DAY.horizon()))
                .fog(Fog.between(Sky.DAY.horizon(), fogStart, fogEnd));
    }

    /** Returns the material of a square of ground around the origin, with the shadows of all scenery spawned so far. */
    public static Asset<Material> bake(App app, float size, int detail, Ground ground) {
        int texels = app.options().mode() == LaunchOptions.Mode.HEADLESS ? 2 : detail;
        Physics physics = app.world().resource(Physics.class);
        float[] light = new float[texels * texels];
        app.world().resource(Jobs.class).forEach(texels, row -> {
            Ray ray = new Ray();
            Hit hit = new Hit();
            for (int column = 0; column < texels; column++) {
                float x = place(column, texels, size), z = place(row, texels, size);
                ray.set(x, ground.height(x, z) + 0.1f * size / 100, z, TO_SUN.x(), TO_SUN.y(), TO_SUN.z());
                light[row * texels + column] = physics.raycast(ray, 30, SCENERY, hit) ? 0 : 1;
            }
        });
        TextureData image = TextureData.of(texels, texels, (column, row) -> {
            float lit = 0;
            for (int i = 0; i < 9; i++) {
                lit += light[
                                Maths.clamp(row + i / 3 - 1, 0, texels - 1) * texels
                                        + Maths.clamp(column + i % 3 - 1, 0, texels - 1)]
                        / 9;
            }
            Color c = ground.color(place(column, texels, size), place(row, texels, size));
            return Color.linear(c.r() * SHADE.r(), c.g() * SHADE.g(), c.b() * SHADE.b())
                    .lerp(c, lit);
        });
        AssetManager assets = app.world().resource(AssetManager.class);
        return assets.add(
                "outdoors/ground",
                Material.of(assets.add("outdoors/ground-light", image)).toBuilder()
                        .roughness(1)
                        .build());
    }

    private static float place(int texel, int texels, float size) {
        return ((texel + 0.5f) / texels - 0.5f) * size;
    }
}
