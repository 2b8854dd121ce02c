package dev.basalt.camera.internal;

import dev.basalt.app.App;
import dev.basalt.app.Plugin;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.camera.ActiveCameras;
import dev.basalt.camera.Canvas;
import dev.basalt.ecs.Stage;
import dev.basalt.transform.internal.TransformPlugin;
import dev.basalt.window.Window;
import dev.basalt.window.internal.WindowPlugin;
import java.util.List;

/** Adds the camera controls and the choice of each frame's view. */
public final class CameraPlugin implements Plugin {
    @Override
    public List<Class<? extends Plugin>> dependencies() {
        // Starting after the transforms also puts the choice after their placing of local entities.
        return List.of(TransformPlugin.class, WindowPlugin.class);
    }

    @Override
    public void start(App app) {
        app.world().setResource(new ActiveCamera());
        app.world().setResource(new ActiveCameras());
        app.world().setResource(new Canvas());
        app.add(Stage.FRAME_UPDATE, new OrbitOrigin());
        app.add(Stage.FRAME_UPDATE, new Fly());
        app.add(Stage.FRAME_UPDATE, new Orbit());
        app.add(Stage.INTERPOLATION, new ChooseCamera());
    }

    @Override
    public void beforeFrame(App app) {
        Window window = app.world().resource(Window.class);
        app.world().resource(Canvas.class).showIn(window.framebufferWidth(), window.framebufferHeight());
    }
}
