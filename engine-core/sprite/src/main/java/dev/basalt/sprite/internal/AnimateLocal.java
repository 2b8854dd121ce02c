package dev.basalt.sprite.internal;

import dev.basalt.app.FrameTime;
import dev.basalt.app.Time;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.With;
import dev.basalt.sprite.SpriteAnimationColumns;
import dev.basalt.sprite.SpriteAnimationView;
import dev.basalt.sprite.SpriteColumns;
import dev.basalt.sprite.SpriteMut;

/** Plays the tags of local entities, in real time. */
final class AnimateLocal {
    @Each
    @With(Local.class)
    void animate(
            SpriteAnimationColumns animations,
            SpriteColumns sprites,
            Query<SpriteAnimationView> tags,
            @With(Local.class) Query<SpriteMut> sheets,
            Clips clips,
            Time time,
            FrameTime frame) {
        clips.advance(
                animations,
                sprites,
                tags,
                sheets,
                frame.dt() * time.ticksPerSecond(),
                time.ticksPerSecond(),
                null,
                null);
    }
}
