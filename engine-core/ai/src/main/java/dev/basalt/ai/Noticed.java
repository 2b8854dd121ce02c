package dev.basalt.ai;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Event;

/**
 * Sent when something comes into an observer's sight, and when it hears something that it did not know of.
 *
 * @param observer the entity with the {@link Senses}
 * @param subject what it noticed; {@link Entities#NONE} for a noise with no source
 * @param seen whether by sight
 */
@Event("basalt.noticed")
public record Noticed(@EntityRef long observer, @EntityRef long subject, boolean seen) {}
