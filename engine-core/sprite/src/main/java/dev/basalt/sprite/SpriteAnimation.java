package dev.basalt.sprite;

import dev.basalt.asset.Asset;
import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Mixin;
import org.jspecify.annotations.Nullable;

/**
 * Plays a tag, by setting the sheet and frame of its entity's {@link Sprite} in the animation stage. A simulated entity
 * also sends {@link CueReached} and {@link TagFinished}; a local one plays in frames, so also in a pause.
 *
 * <pre>{@code
 * world.spawn(Transform.at(0, 0, 0), SpriteAnimation.of(Assets.Hero.Tags.IDLE));
 * animation.play(running ? Assets.Hero.Tags.RUN : Assets.Hero.Tags.IDLE); // in a system, every tick
 * }</pre>
 *
 * @param tag null plays nothing
 * @param speed 1 follows the file's durations, and 0 holds the frame
 * @param step how many frames have been shown before this one, in this loop; -1 before the first
 * @param elapsed the ticks that this step has had, at a speed of 1
 * @param finished whether the last pass has ended. The last frame stays
 */
@Component(value = "basalt.sprite-animation", requires = Sprite.class)
public record SpriteAnimation(
        @Nullable Asset<SpriteTag> tag,
        @Checked(min = 0, max = 1000) float speed,
        int step,
        @Checked(min = 0, max = 1e6f) float elapsed,
        boolean finished) {
    /** Makes one that plays nothing. */
    public SpriteAnimation() {
        this(null, 1, -1, 0, false);
    }

    /** Returns one that plays a tag from its start. */
    public static SpriteAnimation of(Asset<SpriteTag> tag) {
        return new SpriteAnimation(tag, 1, -1, 0, false);
    }

    /** Returns this animation at another speed. */
    public SpriteAnimation speed(float other) {
        return new SpriteAnimation(tag, other, step, elapsed, finished);
    }

    /** Returns this animation at another step, so that a crowd does not move as one. */
    public SpriteAnimation step(int other) {
        return new SpriteAnimation(tag, speed, other, 0, false);
    }

    /** What a {@code SpriteAnimationMut} can do. */
    @Mixin
    public interface Playback {
        /** Returns the tag. */
        @Nullable
        Asset<SpriteTag> tag();

        /** Sets the tag alone. */
        void tag(Asset<SpriteTag> tag);

        /** Sets the step. */
        void step(int step);

        /** Sets the time in the step. */
        void elapsed(float elapsed);

        /** Sets whether it has ended. */
        void finished(boolean finished);

        /** Starts a tag, unless it is the one that is playing or has finished. */
        default void play(Asset<SpriteTag> next) {
            if (next.equals(tag())) return;
            tag(next);
            restart();
        }

        /** Plays the tag again from its start. */
        default void restart() {
            step(-1);
            elapsed(0);
            finished(false);
        }
    }
}
