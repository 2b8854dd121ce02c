package dev.basalt.animation.internal;

import dev.basalt.ecs.Component;
import dev.basalt.ecs.EntityRef;

/**
 * Makes a bone follow a ragdoll's body, which has the bone's place and rotation.
 *
 * @param depth the bone's depth in its hierarchy, since parents must be placed first
 * @param top whether it follows the body's position too. Lower bones only turn, so a strained joint does not stretch the skin
 */
@Component("basalt.limp")
public record Limp(@EntityRef long body, int depth, boolean top) {}
