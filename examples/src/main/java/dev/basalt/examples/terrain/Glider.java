package dev.basalt.examples.terrain;

import dev.basalt.ecs.Component;

/** Radians left of -Z, above the horizon, and of bank to the left. */
@Component("terrain.glider")
record Glider(float yaw, float pitch, float bank) {}
