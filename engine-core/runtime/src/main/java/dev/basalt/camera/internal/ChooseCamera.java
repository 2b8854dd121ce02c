package dev.basalt.camera.internal;

import dev.basalt.app.FrameTime;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.camera.Camera;
import dev.basalt.camera.CameraView;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.With;
import dev.basalt.math.Rotations;
import dev.basalt.transform.WorldTransform;
import dev.basalt.transform.WorldTransformView;
import dev.basalt.window.Window;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Quaternionf;

/** Fills the {@link ActiveCamera} from the best camera, between its last two ticks. */
final class ChooseCamera {
    private static final Camera DEFAULT_CAMERA = new Camera();
    /** From the front and a little above, with a few metres about the origin in view. */
    private static final Matrix4x3fc DEFAULT_PLACE =
            new Matrix4x3f().translation(0, 4, 10).rotate(Rotations.lookAlong(0, -4, -10, new Quaternionf()));

    private final Matrix4x3f place = new Matrix4x3f();

    @Run
    void choose(
            @With(WorldTransform.class) Query<CameraView> cameras,
            Query<WorldTransformView> places,
            FrameTime time,
            @Read Window window,
            ActiveCamera active) {
        long best = Entities.NONE;
        int bestPriority = 0;
        for (CameraView camera : cameras) {
            if (best == Entities.NONE || beats(camera.entity(), camera.priority(), best, bestPriority)) {
                best = camera.entity();
                bestPriority = camera.priority();
            }
        }
        if (best == Entities.NONE) {
            active.set(best, DEFAULT_CAMERA, DEFAULT_PLACE, window.framebufferWidth(), window.framebufferHeight());
        } else {
            places.get(best).getInterpolated(time.alpha(), place);
            active.set(best, cameras.get(best).get(), place, window.framebufferWidth(), window.framebufferHeight());
        }
    }

    private static boolean beats(long entity, int priority, long other, int otherPriority) {
        if (priority != otherPriority) return priority > otherPriority;
        if (Entities.isLocal(entity) != Entities.isLocal(other)) return Entities.isLocal(entity);
        return entity < other;
    }
}
