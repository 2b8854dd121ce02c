package dev.basalt.audio;

import dev.basalt.ecs.Component;
import dev.basalt.transform.Transform;

/**
 * Puts the player's ears at its entity, facing -Z. In a world with no listener they are at the active camera.
 *
 * @param priority among several the highest hears, and at a tie a local entity, and then the lowest id
 * @param muffledBy the collider layers that dull the sounds behind them
 */
@Component(value = "basalt.listener", requires = Transform.class)
public record Listener(int priority, int muffledBy) {
    /** Creates a listener of priority 0, for whom every solid collider muffles. */
    public Listener() {
        this(0, -1);
    }
}
