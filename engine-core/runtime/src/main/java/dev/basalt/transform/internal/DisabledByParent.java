package dev.basalt.transform.internal;

import dev.basalt.ecs.Component;

/** Marks an entity that is disabled only because an ancestor is, and so is enabled with it. */
@Component("basalt.disabled-by-parent")
public record DisabledByParent() {}
