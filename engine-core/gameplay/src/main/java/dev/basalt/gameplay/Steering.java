package dev.basalt.gameplay;

import dev.basalt.app.Time;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Scratch;
import dev.basalt.input.Actions;
import dev.basalt.input.Input;
import dev.basalt.math.Maths;
import dev.basalt.math.Rotations;
import dev.basalt.physics.BodyView;
import dev.basalt.physics.CharacterControllerMut;
import dev.basalt.physics.PhysicsSettings;
import dev.basalt.transform.TransformMut;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Turns each seat's actions into its controller's view, velocity and jumps. */
final class Steering {
    /** A jump is still allowed this many seconds after the ground has gone, or before it has come. */
    private static final float LEEWAY = 0.12f;

    @Each
    void steer(
            PlayerControllerMut player,
            CharacterControllerMut character,
            TransformMut place,
            BodyView body,
            @Read PhysicsSettings physics,
            Input input,
            Time time,
            @Scratch Quaternionf turn,
            @Scratch Vector3f wish) {
        Actions pad = input.of(player.seat());
        player.yaw(Maths.wrapAngle(player.yaw() - pad.axis(PlayerActions.LOOK_X)));
        player.pitch(Maths.clamp(
                player.pitch() + pad.axis(PlayerActions.LOOK_Y),
                -PlayerController.MAX_PITCH,
                PlayerController.MAX_PITCH));

        wish.zero();
        if (player.active()) {
            float speed = pad.held(PlayerActions.RUN) ? player.gaitRunSpeed() : player.gaitWalkSpeed();
            wish.set(pad.axis(PlayerActions.MOVE_X), 0, -pad.axis(PlayerActions.MOVE_Y));
            Rotations.axisAngle(0, 1, 0, player.yaw(), turn).transform(wish.mul(speed / Math.max(wish.length(), 1)));
            face(player, place, wish, time.dt(), turn);
        }
        walk(player, character, wish, time.dt());
        float gravity = -physics.gravity().y() * body.gravityScale();
        jump(player, character, pad.pressed(PlayerActions.JUMP), gravity, time.dt());
    }

    private static void face(
            PlayerControllerMut player, TransformMut place, Vector3fc wish, float dt, Quaternionf turn) {
        boolean looks = player.facing() == PlayerController.Facing.LOOK;
        if (!looks && wish.lengthSquared() == 0) return;
        float goal = looks ? player.yaw() : Maths.atan2(-wish.x(), -wish.z());
        float off = Maths.wrapAngle(Rotations.yaw(place.getRotation(turn)) - goal);
        place.rotation(
                Rotations.axisAngle(0, 1, 0, goal + Maths.moveTowards(off, 0, player.gaitTurnSpeed() * dt), turn));
    }

    private static void walk(PlayerControllerMut player, CharacterControllerMut character, Vector3fc wish, float dt) {
        float most = player.gaitAcceleration() * (character.grounded() ? 1 : player.gaitAirControl()) * dt;
        float x = character.wishX() - wish.x(), z = character.wishZ() - wish.z(), gap = Maths.length(x, z);
        float left = gap > most ? 1 - most / gap : 0;
        character.walk(wish.x() + x * left, wish.z() + z * left);
    }

    private static void jump(
            PlayerControllerMut player, CharacterControllerMut character, boolean pressed, float gravity, float dt) {
        player.graceFooting(character.grounded() ? LEEWAY : Math.max(0, player.graceFooting() - dt));
        player.graceRequest(pressed ? LEEWAY : Math.max(0, player.graceRequest() - dt));
        float squaredSpeed = 2 * gravity * player.gaitJumpHeight();
        if (player.active() && squaredSpeed > 0 && player.graceFooting() > 0 && player.graceRequest() > 0) {
            character.jump(Maths.sqrt(squaredSpeed));
            player.graceFooting(0);
            player.graceRequest(0);
        }
    }
}
