package dev.basalt.examples.arena.rules;

import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Event;
import org.joml.Vector3fc;

/** @param blow the velocity that it would give a limp body, in m/s */
@Event("arena.wound")
record Wound(@EntityRef long victim, @EntityRef long attacker, float damage, Vector3fc blow) {}
