package dev.basalt.gameplay;

import dev.basalt.app.Time;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Scratch;
import dev.basalt.math.Maths;
import dev.basalt.math.Ray;
import dev.basalt.math.Rotations;
import dev.basalt.physics.CharacterControllerView;
import dev.basalt.physics.Hit;
import dev.basalt.physics.Physics;
import dev.basalt.physics.QueryFilter;
import dev.basalt.physics.Shape;
import dev.basalt.transform.TransformView;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Places each controller's eye once its entity has moved: gliding over steps, and clear of walls. */
final class Eyes {
    /** Wider than the camera's lens, so that the camera's own sweep never starts in a wall. */
    private static final Shape SKULL = Shape.sphere(0.25f);
    /** The rate per second at which the eye catches up after a step. */
    private static final float SETTLING = 16;
    /** How fast it goes back out over the shoulder, in m/s. */
    private static final float LEANING = 2.5f;

    @Each
    void place(
            long entity,
            PlayerControllerMut player,
            CharacterControllerView character,
            TransformView body,
            Physics physics,
            Time time,
            @Scratch Quaternionf turn,
            @Scratch Vector3f side,
            @Scratch Ray ray,
            @Scratch Hit hit) {
        float rise = body.positionY() - body.previousPositionY() - character.memoryCarriedY() * time.dt();
        boolean stepped = character.grounded() && Math.abs(rise) <= character.stepHeight();
        float lag = player.eyeY() - player.headHeight() - (stepped ? rise : 0);
        lag = Maths.clamp(lag * Maths.exp(-SETTLING * time.dt()), -character.stepHeight(), character.stepHeight());
        float lean = Math.min(
                Math.abs(player.headShoulder()), Maths.length(player.eyeX(), player.eyeZ()) + LEANING * time.dt());
        float height = player.headHeight() + (Math.abs(lag) < 1e-4f ? 0 : lag);

        QueryFilter walls = new QueryFilter(player.headWalls(), entity, false);
        ray.set(body.positionX(), body.positionY(), body.positionZ(), 0, 1, 0);
        if (height > 0 && physics.cast(SKULL, turn.identity(), ray, height, walls, hit)) height = hit.distance();
        Rotations.axisAngle(0, 1, 0, player.yaw(), turn).transform(side.set(player.headShoulder() < 0 ? -1 : 1, 0, 0));
        ray.set(body.positionX(), body.positionY() + height, body.positionZ(), side.x, 0, side.z);
        if (lean > 0 && physics.cast(SKULL, turn, ray, lean, walls, hit)) lean = hit.distance();
        player.eye(side.mul(lean).add(0, height, 0));
    }
}
