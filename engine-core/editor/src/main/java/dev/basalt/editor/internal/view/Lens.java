package dev.basalt.editor.internal.view;

import dev.basalt.app.App;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.camera.ActiveCameras;
import dev.basalt.camera.Canvas;
import dev.basalt.camera.OrbitControls;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Origin;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.graphics.internal.shared.Overlay;
import dev.basalt.math.Ray;
import dev.basalt.window.Window;
import imgui.ImGui;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Chooses the camera that the scene view looks through, and converts between the world and ImGui's positions. */
public final class Lens {
    final EditorCamera camera = new EditorCamera();
    /** The view that the picture shows. */
    final ActiveCamera view = new ActiveCamera();

    // The picture's place in ImGui's coordinates.
    float left;
    float top;
    float width = 1;
    float height = 1;

    private final World world;
    private final Vector3d origin = new Vector3d();
    private final List<ActiveCamera> toTextures = new ArrayList<>();
    private float density = 1;
    private boolean throughGame;
    private boolean adopted;
    private boolean foundCamera;

    Lens(App app) {
        world = app.world();
        app.add(Stage.INTERPOLATION, "EditorView", unused -> replaceViews());
        app.add(Stage.RENDER, "HideGameOverlay", unused -> {
            if (!throughGame) world.resource(Overlay.class).clear();
        });
    }

    /** Returns whether the first frame has shown where the game looks. */
    boolean isReady() {
        return adopted;
    }

    /** Returns whether the game had a camera then. */
    boolean foundCamera() {
        return foundCamera;
    }

    /** Returns whether the picture is what the player sees. */
    public boolean isThroughGame() {
        return throughGame;
    }

    public void throughGame(boolean on) {
        throughGame = on;
    }

    /** Returns where new things go: the point that the view circles. */
    public Vector3fc focus() {
        return throughGame ? new Vector3f(view.position()).fma(5, view.forward()) : new Vector3f(camera.pivot);
    }

    /** Returns the editor's camera for steering, which goes on from the game's view if that was showing. */
    EditorCamera steer() {
        if (throughGame) adopt(view);
        throughGame = false;
        return camera;
    }

    /** Gives the game's window the size of the picture. */
    void place(float x, float y, float across, float down, float pixelsPerUnit, float contentScale) {
        left = x;
        top = y;
        width = across;
        height = down;
        density = pixelsPerUnit;
        int pixelsAcross = Math.max(1, Math.round(across * density));
        int pixelsDown = Math.max(1, Math.round(down * density));
        world.resource(Window.class).sink().framebuffer(pixelsAcross, pixelsDown, contentScale);
        canvas().showIn(pixelsAcross, pixelsDown);
    }

    /** Brings the view up to date with the editor's camera. */
    void refresh() {
        refreshOrigin();
        if (!throughGame) camera.show(view, canvas().width(), canvas().height());
    }

    /** Keeps the camera in its place when the world's origin moves. */
    private void refreshOrigin() {
        Origin now = world.resource(Origin.class);
        camera.pivot.add((float) (origin.x - now.x()), (float) (origin.y - now.y()), (float) (origin.z - now.z()));
        origin.set(now.x(), now.y(), now.z());
    }

    /** Returns the pixel of the view under the mouse. */
    Vector2f pointer() {
        return new Vector2f(
                canvas().toCanvasX((ImGui.getMousePosX() - left) * density),
                canvas().toCanvasY((ImGui.getMousePosY() - top) * density));
    }

    Ray ray(Vector2fc pixel) {
        return view.screenRay(pixel.x(), pixel.y(), new Ray());
    }

    /** Writes a point's position for ImGui, and its distance ahead as z. Returns whether it is in view. */
    boolean project(Vector3fc point, Vector3f dest) {
        boolean seen = view.worldToScreen(point, dest);
        dest.set(guiX(dest.x), guiY(dest.y), dest.z);
        return seen;
    }

    float guiX(float pixel) {
        return left + canvas().toWindowX(pixel) / density;
    }

    float guiY(float pixel) {
        return top + canvas().toWindowY(pixel) / density;
    }

    private Canvas canvas() {
        return world.resource(Canvas.class);
    }

    /** Follows the engine's choice of cameras. Render targets go on; the game's views of the picture give way. */
    private void replaceViews() {
        ActiveCamera active = world.resource(ActiveCamera.class);
        if (!adopted) adopt(active);
        if (throughGame) {
            Matrix4x3f pose = active.view().invertAffine(new Matrix4f()).get4x3(new Matrix4x3f());
            view.set(active.entity(), active.camera(), pose, active.width(), active.height())
                    .corner(active.left(), active.top());
            return;
        }
        refresh();
        ActiveCameras all = world.resource(ActiveCameras.class);
        toTextures.clear();
        toTextures.addAll(all.toTextures());
        all.begin(all.width(), all.height());
        for (ActiveCamera target : toTextures) all.add(target, true);
        all.add(camera.show(active, all.width(), all.height()), false);
    }

    private void adopt(ActiveCamera from) {
        adopted = true;
        foundCamera = from.entity() != Entities.NONE;
        refreshOrigin();
        boolean orbits = world.isAlive(from.entity()) && world.has(from.entity(), OrbitControls.class);
        camera.adopt(
                from, orbits ? world.get(from.entity(), OrbitControls.class).distance() : 0);
    }
}
