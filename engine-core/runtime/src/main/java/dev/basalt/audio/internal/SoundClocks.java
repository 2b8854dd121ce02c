package dev.basalt.audio.internal;

import dev.basalt.app.FrameTime;
import dev.basalt.app.Time;
import dev.basalt.audio.Sound;
import dev.basalt.audio.SoundMut;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.With;

/** Advances each sound's clock. It reads no file and no device, so a world's hash depends on neither. */
final class SoundClocks {
    private SoundClocks() {}

    static final class Ticks {
        @Each
        void advance(SoundMut sound, Time time) {
            run(sound, time.tick(), 1.0 / time.ticksPerSecond());
        }
    }

    static final class Frames {
        @Each
        @With(Local.class)
        void advance(SoundMut sound, FrameTime time) {
            run(sound, time.frame(), time.dt());
        }
    }

    private static void run(SoundMut sound, long now, double seconds) {
        if (sound.clockCue() == Sound.Clock.UNCUED) sound.clockCue(now);
        if (sound.paused()) return;
        sound.clockSeconds(sound.clockSeconds() + seconds * sound.pitch());
    }
}
