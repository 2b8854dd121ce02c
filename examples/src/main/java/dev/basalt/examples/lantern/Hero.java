package dev.basalt.examples.lantern;

import dev.basalt.ecs.Component;

/**
 * The player. All times are in ticks.
 *
 * @param speed along X, in metres a second
 * @param grace how much longer a jump is allowed after leaving the ground
 * @param wish how much longer a press of jump waits for the ground
 * @param shielded how much longer nothing can hurt
 * @param safeX where the last brazier stands
 */
@Component("lantern.hero")
record Hero(float speed, int grace, int wish, int shielded, float safeX, float safeY) {}
