package dev.basalt.ecs.internal;

import dev.basalt.ecs.Resource;

/** The origin as simulated state. A world has none until its origin first moves. */
@Resource("basalt.origin")
public record OriginPlace(double x, double y, double z) {}
