package dev.basalt.effects.internal;

import dev.basalt.app.FrameTime;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.With;
import dev.basalt.effects.DecalMut;
import dev.basalt.effects.ParticlesMut;

/** Ages local emitters and decals in real time, so that they go on while the game is paused. */
final class AgeLocalEffects {
    @Each
    @With(Local.class)
    void emitters(ParticlesMut particles, FrameTime time, Commands commands) {
        AgeEffects.age(particles, time.dt(), commands);
    }

    @Each
    @With(Local.class)
    void decals(DecalMut decal, FrameTime time, Commands commands) {
        AgeEffects.age(decal, time.dt(), commands);
    }
}
