package dev.basalt.ai;

import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.transform.Transform;

/**
 * Makes agents walk round an entity that is no agent itself, such as the player or a barrel that rolls. They allow for
 * its {@code Body}'s velocity. Paths take no notice of it.
 *
 * @param radius of the upright cylinder that they keep out of, in metres
 */
@Component(value = "basalt.nav-obstacle", requires = Transform.class)
public record NavObstacle(@Checked(min = 0, max = 50) float radius) {
    /** Creates an obstacle 0.4 m in radius. */
    public NavObstacle() {
        this(0.4f);
    }
}
