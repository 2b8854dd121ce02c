package dev.basalt.physics;

import dev.basalt.asset.Asset;
import dev.basalt.audio.Falloff;
import dev.basalt.audio.Sound;
import dev.basalt.audio.SoundData;
import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;

/**
 * Plays a sound wherever its entity's collider begins to touch another, louder for a harder blow and never at quite the
 * same pitch.
 *
 * <pre>{@code
 * world.spawn(Body.dynamic(), Collider.box(1, 1, 1), ImpactSound.of(Assets.KNOCK));
 * }</pre>
 *
 * @param sound what the hardest blow plays
 * @param softest the closing speed in m/s up to which a touch is silent
 * @param hardest the speed from which it has its whole volume
 */
@Component("basalt.impact-sound")
public record ImpactSound(
        Sound sound,
        @Checked(min = 0) float softest,
        @Checked(min = 0) float hardest) {
    /** Creates one that plays nothing. */
    public ImpactSound() {
        this(new Sound(), 0.5f, 8);
    }

    /** Returns one that has its whole volume within 5 m, and carries 150 m. */
    public static ImpactSound of(Asset<SoundData> data) {
        return of(Sound.of(data).falloff(Falloff.inverse(5, 150)));
    }

    /** Returns one that plays a sound for blows from 0.5 m/s, at its whole volume from 8 m/s. */
    public static ImpactSound of(Sound sound) {
        return new ImpactSound(sound, 0.5f, 8);
    }

    /** Returns a copy for another range of speeds. */
    public ImpactSound speeds(float from, float to) {
        return new ImpactSound(sound, from, to);
    }
}
