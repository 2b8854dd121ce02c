package dev.basalt.animation;

import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Event;

/** Says that an entity's clip has passed a {@linkplain Clip#event marked moment}. */
@Event("basalt.animation-event")
public record AnimationEvent(@EntityRef long entity, String name) {}
