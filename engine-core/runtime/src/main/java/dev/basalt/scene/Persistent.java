package dev.basalt.scene;

import dev.basalt.ecs.Component;

/** Lets an entity, with its children, outlive its scene. Entering the scene again does not make a second one. */
@Component("basalt.persistent")
public record Persistent() {}
