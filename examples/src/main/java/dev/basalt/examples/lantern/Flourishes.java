package dev.basalt.examples.lantern;

import dev.basalt.app.Time;
import dev.basalt.audio.Audio;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.With;
import dev.basalt.examples.Assets;
import dev.basalt.graphics.PointLightMut;
import dev.basalt.math.Maths;
import dev.basalt.sprite.CueReached;
import dev.basalt.sprite.SpriteAnimationView;
import dev.basalt.sprite.SpriteMut;
import dev.basalt.sprite.SpriteView;
import dev.basalt.sprite.TagFinished;
import dev.basalt.transform.ParentView;
import dev.basalt.transform.TransformMut;

/** What is only for the eye and the ear. */
final class Flourishes {
    @Each
    void footfall(CueReached cue, Audio audio) {
        if (cue.cue().equals(Assets.Lantern.Hero.Cues.STEP)) audio.play(Assets.Lantern.FOOTFALL);
    }

    @Each
    void clearSparks(TagFinished finished, Commands commands) {
        if (finished.tag().equals(Assets.Lantern.Sparks.Tags.BURST)) commands.despawn(finished.entity());
    }

    @Each
    void blink(HeroView hero, SpriteMut sprite) {
        sprite.tintA(hero.shielded() % 10 < 5 ? 1 : 0.3f);
    }

    /** The light follows the lantern from side to side, flares in a swing, and flickers. */
    @Each
    @With(Flame.class)
    void flicker(
            ParentView parent,
            TransformMut place,
            PointLightMut light,
            Query<SpriteView> sprites,
            Query<SpriteAnimationView> animations,
            @Read Progress progress,
            Time time) {
        boolean swings = Assets.Lantern.Hero.Tags.SWING.equals(
                animations.get(parent.id()).tag());
        float side = (sprites.get(parent.id()).flipX() ? -1 : 1) * (swings ? 1.5f : 0.8f);
        place.position(Maths.lerp(place.positionX(), side, 0.2f), place.positionY(), place.positionZ());
        float beat = time.tick() % 3600;
        float wanted = (progress.bright ? 36 : 25)
                * (swings ? 1.4f : 1)
                * (1 + 0.1f * Maths.sin(beat * 0.31f) * Maths.sin(beat * 0.13f));
        light.intensity(Maths.lerp(light.intensity(), wanted, 0.3f));
    }
}
