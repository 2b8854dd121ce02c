package dev.basalt.camera.internal;

import dev.basalt.app.FrameTime;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.camera.ActiveCameras;
import dev.basalt.camera.Camera;
import dev.basalt.camera.CameraView;
import dev.basalt.camera.Canvas;
import dev.basalt.camera.RenderTargetView;
import dev.basalt.camera.ViewportView;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.With;
import dev.basalt.math.Rotations;
import dev.basalt.transform.WorldTransform;
import dev.basalt.transform.WorldTransformView;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Quaternionf;

/** Fills the {@link ActiveCamera} from the best camera and lists all views, each between its last two ticks. */
final class ChooseCamera {
    private static final Camera DEFAULT_CAMERA = new Camera();

    /** From the front and a little above, with a few metres about the origin in view. */
    private static final Matrix4x3fc DEFAULT_PLACE =
            new Matrix4x3f().translation(0, 4, 10).rotate(Rotations.lookAlong(0, -4, -10, new Quaternionf()));

    private final Matrix4x3f place = new Matrix4x3f();

    /** The cameras with a viewport or a render target, from the worst to the best. */
    private final LongArrayList extras = new LongArrayList();

    private final List<ActiveCamera> views = new ArrayList<>();

    @Run
    void choose(
            @With(WorldTransform.class) Query<CameraView> cameras,
            Query<WorldTransformView> places,
            Query<ViewportView> viewports,
            Query<RenderTargetView> targets,
            FrameTime time,
            @Read Canvas canvas,
            ActiveCamera active,
            ActiveCameras all) {
        all.begin(canvas.width(), canvas.height());
        extras.clear();
        long main = Entities.NONE;
        for (CameraView camera : cameras) {
            long entity = camera.entity();
            if (viewports.contains(entity) || targets.contains(entity)) {
                int rank = 0;
                while (rank < extras.size() && beats(cameras, entity, extras.getLong(rank))) rank++;
                extras.add(rank, entity);
            } else if (main == Entities.NONE || beats(cameras, entity, main)) {
                main = entity;
            }
        }
        // With no camera for the whole picture, the best of those with a viewport is the main one.
        for (int i = extras.size() - 1; i >= 0 && main == Entities.NONE; i--) {
            if (!targets.contains(extras.getLong(i))) main = extras.getLong(i);
        }
        if (main == Entities.NONE) {
            all.add(active.set(main, DEFAULT_CAMERA, DEFAULT_PLACE, all.width(), all.height()), false);
        } else if (!viewports.contains(main)) {
            places.get(main).getInterpolated(time.alpha(), place);
            all.add(active.set(main, cameras.get(main).get(), place, all.width(), all.height()), false);
        }
        for (int i = 0; i < extras.size(); i++) {
            long entity = extras.getLong(i);
            if (i == views.size()) views.add(new ActiveCamera());
            ActiveCamera view = entity == main ? active : views.get(i);
            places.get(entity).getInterpolated(time.alpha(), place);
            Camera camera = cameras.get(entity).get();
            if (targets.contains(entity)) {
                RenderTargetView target = targets.get(entity);
                all.add(view.set(entity, camera, place, target.width(), target.height()), true);
            } else {
                all.add(inViewport(view, camera, viewports.get(entity), all), false);
            }
        }
    }

    /** Rounds edges rather than sizes, so that viewports which touch leave no gap. */
    private ActiveCamera inViewport(ActiveCamera view, Camera camera, ViewportView part, ActiveCameras all) {
        int left = edge(part.x(), all.width(), 0, all.width() - 1);
        int top = edge(part.y(), all.height(), 0, all.height() - 1);
        int right = edge(part.x() + part.width(), all.width(), left + 1, all.width());
        int bottom = edge(part.y() + part.height(), all.height(), top + 1, all.height());
        return view.set(part.entity(), camera, place, right - left, bottom - top)
                .corner(left, top);
    }

    private static int edge(float share, int pixels, int least, int most) {
        return Math.max(least, Math.min(most, Math.round(share * pixels)));
    }

    private static boolean beats(Query<CameraView> cameras, long entity, long other) {
        int priority = cameras.get(entity).priority();
        int otherPriority = cameras.get(other).priority();
        if (priority != otherPriority) return priority > otherPriority;
        if (Entities.isLocal(entity) != Entities.isLocal(other)) return Entities.isLocal(entity);
        return entity < other;
    }
}
