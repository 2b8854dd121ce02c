package dev.basalt.examples.outdoors;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.TextureData;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.Fog;
import dev.basalt.graphics.Sky;

/** An afternoon sky, and ground that is painted by a function. */
public final class Daylight {

    /** The ground, by X and Z. */
    public interface Ground {

        Color color(float x, float z);
    }

    private Daylight() {}

    public static void install(World world, float haze) {
        world.resource(Environment.class).sky(Sky.at(15)).fog(Fog.haze(haze));
    }

    /** Returns the material of a square of ground around the origin. */
    public static Asset<Material> paint(App app, float size, int detail, Ground ground) {
        int texels = app.options().mode() == LaunchOptions.Mode.HEADLESS ? 2 : detail;
        TextureData image = TextureData.of(
                texels, texels, (column, row) -> ground.color(place(column, texels, size), place(row, texels, size)));
        AssetManager assets = app.world().resource(AssetManager.class);
        return assets.add(
                "outdoors/ground",
                Material.of(assets.add("outdoors/ground-color", image)).toBuilder()
                        .roughness(1)
                        .build());
    }

    private static float place(int texel, int texels, float size) {
        return ((texel + 0.5f) / texels - 0.5f) * size;
    }
}
