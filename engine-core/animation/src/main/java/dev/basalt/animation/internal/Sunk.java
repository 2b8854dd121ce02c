package dev.basalt.animation.internal;

import dev.basalt.ecs.Component;
import org.joml.Vector3fc;

/** Where a bone was before foot placement lowered it, and after, so that the next tick can take that back. */
@Component("basalt.sunk")
public record Sunk(Vector3fc before, Vector3fc after) {}
