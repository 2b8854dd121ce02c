package dev.basalt.physics;

import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Event;

/**
 * A collider began to overlap a trigger. Exactly one {@link TriggerExited} follows.
 *
 * @param trigger the entity whose collider is the trigger
 * @param other the visitor
 */
@Event("basalt.trigger-entered")
public record TriggerEntered(
        @EntityRef long trigger, @EntityRef long other) {}
