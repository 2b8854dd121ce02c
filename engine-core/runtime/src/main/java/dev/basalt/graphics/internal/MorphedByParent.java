package dev.basalt.graphics.internal;

import dev.basalt.ecs.Component;

/** Marks one of a model node's several primitives, which takes the node's morph weights. */
@Component("basalt.morphed-by-parent")
public record MorphedByParent() {}
