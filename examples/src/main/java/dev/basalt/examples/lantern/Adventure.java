package dev.basalt.examples.lantern;

import dev.basalt.app.App;
import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.camera.Canvas;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.examples.Assets;
import dev.basalt.graphics.Ambient;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.Quality;
import dev.basalt.graphics.Sky;
import dev.basalt.input.Bindings;
import dev.basalt.physics.PhysicsSettings;
import dev.basalt.sprite.Parallax;
import dev.basalt.sprite.PixelCamera;
import dev.basalt.sprite.Sprite;
import dev.basalt.sprite.SpriteSheet;
import dev.basalt.transform.Transform;

/** Sets up the game behind the menus. */
final class Adventure {
    private Adventure() {}

    static void setup(App app) {
        World world = app.world();
        world.resource(Canvas.class).size(320, 180);
        world.resource(Bindings.class).declare(Controls.class);
        world.resource(PhysicsSettings.class).gravity(0, -38, 0);
        // Fixed, so that it looks the same on every device. Each sprite sets the softness of its own shadow.
        world.resource(GraphicsSettings.class)
                .quality(Quality.MINIMAL)
                .set(Feature.LOCAL_LIGHTS, true)
                .set(Feature.LOCAL_SHADOWS, true);
        world.resource(Environment.class)
                .sky(Sky.solid(Color.srgb(0x14122b)))
                .defaultSun(false)
                .ambient(new Ambient(Color.linear(0.25f, 0.28f, 0.52f), Color.linear(0.08f, 0.08f, 0.2f)));
        backdrop(world, Assets.Lantern.CLIFFS, 0.04f, 5, -3);
        backdrop(world, Assets.Lantern.FAR_PINES, 0.18f, 0, -2);
        backdrop(world, Assets.Lantern.NEAR_PINES, 0.4f, 0, -1);
        world.spawn(Transform.at(0, 0, -10), Sprite.of(Assets.Lantern.SKY).layer(-4), Parallax.of(0, 0));
        world.spawn(PixelCamera.side().deadZone(1, 2.5f).lag(0.15f));

        Levels.teach(world);
        world.setResource(Phase.TITLE);
        Levels.restart(world);
        app.add(Stage.UPDATE, new Story());
        app.add(Stage.UPDATE, new Steering());
        app.add(Stage.UPDATE, new Enemies()).in(Phase.TITLE, Phase.PLAYING);
        app.add(Stage.UPDATE, new Encounters()).in(Phase.PLAYING);
        app.add(Stage.LATE_UPDATE, new Flourishes());
        app.add(Stage.FRAME_UPDATE, new Cameraman());
        app.autoplay(new Autoplayer());
    }

    /** A strip whose foot is at the bottom of the picture when the camera is at its lowest. */
    private static void backdrop(World world, Asset<SpriteSheet> strip, float speed, float x, int layer) {
        float halfHeight = 90 / 16f;
        world.spawn(
                Transform.at(x * 0.4f, halfHeight * (speed / 2 - 1), -10),
                Sprite.of(strip).layer(layer),
                Parallax.of(speed, speed / 2).repeating(true, false));
    }
}
