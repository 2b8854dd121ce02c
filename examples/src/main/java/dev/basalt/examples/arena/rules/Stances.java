package dev.basalt.examples.arena.rules;

import dev.basalt.ecs.Each;
import dev.basalt.ecs.Scratch;
import dev.basalt.gameplay.PlayerControllerMut;
import dev.basalt.physics.BodyView;
import dev.basalt.physics.CharacterControllerView;
import dev.basalt.transform.TransformView;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Notes how each figure moves, once physics has had its say. */
final class Stances {
    @Each
    void note(
            StanceMut stance,
            CharacterControllerView character,
            BodyView body,
            TransformView place,
            @Scratch Vector3f velocity,
            @Scratch Quaternionf facing) {
        place.getRotation(facing).transformInverse(body.getVelocity(velocity));
        stance.right(velocity.x);
        stance.forward(-velocity.z);
        stance.airborne(!character.grounded());
    }

    @Each
    void aim(StanceMut stance, HeroView hero, HealthView health, PlayerControllerMut player) {
        player.active(health.points() > 0);
        stance.pitch(player.pitch());
        stance.aiming(player.active() && hero.sinceShot() < Weapons.AT_EASE);
    }
}
