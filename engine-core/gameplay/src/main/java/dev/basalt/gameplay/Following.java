package dev.basalt.gameplay;

import dev.basalt.app.FrameTime;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Scratch;
import dev.basalt.math.Maths;
import dev.basalt.math.Ray;
import dev.basalt.math.Rotations;
import dev.basalt.physics.Hit;
import dev.basalt.physics.Physics;
import dev.basalt.physics.QueryFilter;
import dev.basalt.physics.Shape;
import dev.basalt.transform.TransformMut;
import dev.basalt.transform.WorldTransformView;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Places each player's camera on the line of that player's aim, between the last two ticks. */
final class Following {
    /** Holds the corners of the usual near plane, up to a field of view of 80° at 16:9. */
    private static final Shape LENS = Shape.sphere(0.2f);
    /** The rate per second at which the camera makes for its distance. */
    private static final float EASING = 6;

    @Each
    void follow(
            PlayerCameraMut camera,
            TransformMut place,
            Query<PlayerControllerView> players,
            Query<WorldTransformView> bodies,
            Physics physics,
            FrameTime time,
            @Scratch Matrix4x3f body,
            @Scratch Quaternionf turn,
            @Scratch Vector3f eye,
            @Scratch Vector3f back,
            @Scratch Ray ray,
            @Scratch Hit hit) {
        for (PlayerControllerView player : players) {
            if (player.seat() != camera.seat()) continue;
            float alpha = time.alpha();
            bodies.get(player.entity()).getInterpolated(alpha, body).getTranslation(eye);
            eye.add(player.interpolatedEyeX(alpha), player.interpolatedEyeY(alpha), player.interpolatedEyeZ(alpha));
            float yaw = Maths.lerpAngle(player.previousYaw(), player.yaw(), alpha);
            Rotations.yawPitchRoll(yaw, player.interpolatedPitch(alpha), 0, turn)
                    .transform(back.set(0, 0, 1));
            ray.set(eye.x, eye.y, eye.z, back.x, back.y, back.z);

            float reach = Maths.lerp(camera.distance(), camera.reach(), Maths.exp(-EASING * time.dt()));
            QueryFilter walls = new QueryFilter(player.headWalls(), player.entity(), false);
            if (reach > 0 && physics.cast(LENS, turn, ray, reach, walls, hit)) reach = hit.distance();
            camera.reach(reach);
            place.position(ray.at(reach, eye));
            place.rotation(turn);
            return;
        }
    }
}
