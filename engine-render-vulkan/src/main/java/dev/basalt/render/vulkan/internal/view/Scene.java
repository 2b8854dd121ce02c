package dev.basalt.render.vulkan.internal.view;

import dev.basalt.app.FrameTime;
import dev.basalt.asset.AssetManager;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.camera.Canvas;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.internal.shared.DrawList;
import dev.basalt.graphics.internal.shared.LightList;

/** The resources that a picture is made from. Each is looked up when wanted, since a game may replace it. */
public record Scene(World world) {
    public DrawList drawList() {
        return world.resource(DrawList.class);
    }

    public ActiveCamera camera() {
        return world.resource(ActiveCamera.class);
    }

    public LightList lights() {
        return world.resource(LightList.class);
    }

    public Canvas canvas() {
        return world.resource(Canvas.class);
    }

    public FrameTime time() {
        return world.resource(FrameTime.class);
    }

    public AssetManager assets() {
        return world.resource(AssetManager.class);
    }

    public Environment environment() {
        return world.resource(Environment.class);
    }

    public GraphicsSettings settings() {
        return world.resource(GraphicsSettings.class);
    }
}
