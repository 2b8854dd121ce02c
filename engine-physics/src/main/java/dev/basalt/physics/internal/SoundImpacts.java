package dev.basalt.physics.internal;

import dev.basalt.app.Time;
import dev.basalt.audio.Audio;
import dev.basalt.audio.Sound;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Query;
import dev.basalt.math.Maths;
import dev.basalt.physics.ContactBegan;
import dev.basalt.physics.ImpactSound;
import dev.basalt.physics.ImpactSoundView;
import it.unimi.dsi.fastutil.HashCommon;

/** Plays each {@link ImpactSound} when its collider is struck. */
final class SoundImpacts {
    /** How far the pitch strays either way, since copies of one recording at one pitch sound like a machine. */
    private static final float PITCH_SPREAD = 0.08f;

    @Each
    void sound(ContactBegan contact, Query<ImpactSoundView> sounds, Audio audio, Time time) {
        if (sounds.contains(contact.a())) play(sounds.get(contact.a()), contact, audio, time);
        if (sounds.contains(contact.b())) play(sounds.get(contact.b()), contact, audio, time);
    }

    private static void play(ImpactSoundView impact, ContactBegan contact, Audio audio, Time time) {
        if (impact.soundData() == null || contact.speed() <= impact.softest()) return;
        float force = contact.speed() >= impact.hardest()
                ? 1
                : Maths.inverseLerp(impact.softest(), impact.hardest(), contact.speed());
        // Not from the world's generator, so that adding a sound changes nothing else in the game.
        float stray = (HashCommon.murmurHash3(impact.entity() * 31 + time.tick()) >> 48) / 32768f;
        Sound sound = impact.sound();
        float pitch = Maths.clamp(sound.pitch() * (1 + PITCH_SPREAD * stray), Sound.MIN_PITCH, Sound.MAX_PITCH);
        audio.play(sound.looping(false).volume(sound.volume() * force).pitch(pitch), contact.point());
    }
}
