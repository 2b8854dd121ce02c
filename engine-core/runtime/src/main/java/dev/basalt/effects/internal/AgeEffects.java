package dev.basalt.effects.internal;

import dev.basalt.app.Time;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Each;
import dev.basalt.effects.DecalMut;
import dev.basalt.effects.ParticlesMut;

/** Ages simulated emitters and decals by the tick, and despawns those whose time is up. */
final class AgeEffects {
    @Each
    void emitters(ParticlesMut particles, Time time, Commands commands) {
        age(particles, time.dt(), commands);
    }

    @Each
    void decals(DecalMut decal, Time time, Commands commands) {
        age(decal, time.dt(), commands);
    }

    // Both despawn a step after their time, so that a frame sees even the shortest-lived emitter.
    static void age(ParticlesMut particles, float seconds, Commands commands) {
        if (particles.age() >= particles.lifetime()) commands.despawn(particles.entity());
        particles.age(particles.age() + seconds);
    }

    static void age(DecalMut decal, float seconds, Commands commands) {
        if (decal.age() >= decal.lifetime()) commands.despawn(decal.entity());
        decal.age(decal.age() + seconds);
    }
}
