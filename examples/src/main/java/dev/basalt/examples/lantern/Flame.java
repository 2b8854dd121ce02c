package dev.basalt.examples.lantern;

import dev.basalt.ecs.Component;

/** The light of the lantern, which is a child of the hero. */
@Component("lantern.flame")
record Flame() {}
