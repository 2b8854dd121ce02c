package dev.basalt.audio.internal.shared;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Service;
import org.joml.Vector3fc;

/** Tells the mixer what stands between a sound and the listener. Physics supplies it; without one, nothing muffles. */
@Read
@Service
public interface Occlusion {
    /**
     * Returns how much of the way is blocked, from 0 for a clear line to 1. One thread asks, between ticks.
     *
     * @param listener the listener's entity, whose own colliders do not count, or {@link Entities#NONE}
     * @param source likewise for the sound
     * @param layers the collider layers that count
     */
    float between(Vector3fc ears, long listener, Vector3fc sound, long source, int layers);
}
