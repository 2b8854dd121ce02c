package dev.basalt.physics;

import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Event;

/**
 * A collider left a trigger, or one was despawned, disabled or changed. Either entity may be dead.
 *
 * @param trigger the entity whose collider is the trigger
 * @param other the visitor
 */
@Event("basalt.trigger-exited")
public record TriggerExited(
        @EntityRef long trigger, @EntityRef long other) {}
