package dev.basalt.sprite.internal;

import dev.basalt.app.Time;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Events;
import dev.basalt.ecs.Query;
import dev.basalt.sprite.CueReached;
import dev.basalt.sprite.SpriteAnimationColumns;
import dev.basalt.sprite.SpriteAnimationView;
import dev.basalt.sprite.SpriteColumns;
import dev.basalt.sprite.SpriteMut;
import dev.basalt.sprite.TagFinished;

/** Plays the tags of simulated entities. */
final class Animate {
    @Each
    void animate(
            SpriteAnimationColumns animations,
            SpriteColumns sprites,
            Query<SpriteAnimationView> tags,
            Query<SpriteMut> sheets,
            Clips clips,
            Time time,
            Events<CueReached> cues,
            Events<TagFinished> endings) {
        clips.advance(animations, sprites, tags, sheets, 1, time.ticksPerSecond(), cues, endings);
    }
}
