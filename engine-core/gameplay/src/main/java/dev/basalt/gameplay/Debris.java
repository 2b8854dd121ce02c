package dev.basalt.gameplay;

import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.transform.Transform;

/**
 * Marks a piece of a broken prop. Debris breaks nothing that it hits.
 *
 * @param secondsLeft until it is despawned, having shrunk over the last half second; 0 for never
 */
@Component(value = "basalt.debris", requires = Transform.class)
public record Debris(@Checked(min = 0) float secondsLeft) {}
