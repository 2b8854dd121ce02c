package dev.basalt.examples.arena.looks;

import dev.basalt.ecs.Component;
import dev.basalt.ecs.EntityRef;

/**
 * The model that stands for a hero or an enemy, and what it has shown so far.
 *
 * @param size beside a hero's
 */
@Component("arena.figure")
record Figure(@EntityRef long model, @EntityRef long muzzle, float size, int attacks, int wounds, boolean alert) {}
