package dev.basalt.examples.arena.rules;

import dev.basalt.ecs.Component;
import dev.basalt.net.Networked;
import dev.basalt.transform.Transform;

/** Heals the first wounded hero to reach it. */
@Component(
        value = "arena.pickup",
        requires = {Transform.class, Networked.class})
public record Pickup() {}
