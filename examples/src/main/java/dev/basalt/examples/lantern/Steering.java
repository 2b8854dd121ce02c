package dev.basalt.examples.lantern;

import dev.basalt.app.Time;
import dev.basalt.audio.Audio;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Read;
import dev.basalt.examples.Assets;
import dev.basalt.examples.Assets.Lantern.Hero.Tags;
import dev.basalt.input.Actions;
import dev.basalt.input.Input;
import dev.basalt.math.Maths;
import dev.basalt.physics.CharacterControllerMut;
import dev.basalt.sprite.SpriteAnimationMut;
import dev.basalt.sprite.SpriteMut;
import dev.basalt.transform.TransformView;

/** Runs, jumps and swings the lantern. */
final class Steering {
    private static final float RUN_SPEED = 6;
    private static final float ACCELERATION = 55;

    /** Clears three tiles. */
    private static final float JUMP_SPEED = 16;

    /** Letting go of jump cuts the rise to this. */
    private static final float HOP_SPEED = 6;

    private static final float FASTEST_FALL = 20;
    private static final int FORGIVEN_TICKS = 6;

    @Each
    void steer(
            HeroMut hero,
            CharacterControllerMut body,
            SpriteMut sprite,
            SpriteAnimationMut animation,
            TransformView place,
            Input input,
            Phase phase,
            @Read Progress progress,
            Time time,
            Audio audio) {
        Actions pad = input.of(0);
        boolean free = phase == Phase.PLAYING && progress.finale == 0;
        int direction = !free ? 0 : (pad.held(Controls.RIGHT) ? 1 : 0) - (pad.held(Controls.LEFT) ? 1 : 0);
        float change = ACCELERATION * time.dt();
        hero.speed(hero.speed() + Maths.clamp(direction * RUN_SPEED - hero.speed(), -change, change));
        if (place.positionX() < 0.5f) hero.speed(Math.max(0, hero.speed()));
        body.walk(hero.speed(), 0);

        hero.grace(body.grounded() ? FORGIVEN_TICKS : Math.max(0, hero.grace() - 1));
        hero.wish(free && pad.pressed(Controls.JUMP) ? FORGIVEN_TICKS : Math.max(0, hero.wish() - 1));
        if (hero.wish() > 0 && hero.grace() > 0) {
            body.jump(JUMP_SPEED);
            hero.wish(0);
            hero.grace(0);
            audio.play(Assets.Lantern.JUMP);
        } else if (!body.grounded()) {
            body.verticalSpeed(Maths.clamp(
                    body.verticalSpeed(),
                    -FASTEST_FALL,
                    pad.held(Controls.JUMP) || hero.shielded() > 0 ? JUMP_SPEED : HOP_SPEED));
        }

        if (Tags.SWING.equals(animation.tag()) && !animation.finished()) return;
        if (direction != 0) sprite.flipX(direction < 0);
        if (free && pad.pressed(Controls.SWING)) {
            animation.play(Tags.SWING);
            animation.restart();
            audio.play(Assets.Lantern.SWING);
        } else if (body.grounded()) {
            animation.play(direction == 0 ? Tags.IDLE : Tags.RUN);
        } else {
            animation.play(body.verticalSpeed() > 0 ? Tags.JUMP : Tags.FALL);
        }
    }
}
