package dev.basalt.examples.arena.rules;

import dev.basalt.ecs.Component;
import dev.basalt.ecs.EntityRef;
import dev.basalt.net.Networked;
import dev.basalt.transform.Transform;
import org.joml.Vector3fc;

/**
 * A projectile: a sentinel's bolt, or a hero's grenade, which falls and bursts.
 *
 * @param owner who fired it
 */
@Component(
        value = "arena.bolt",
        requires = {Transform.class, Networked.class})
public record Bolt(
        boolean grenade, Vector3fc velocity, @EntityRef long owner) {}
