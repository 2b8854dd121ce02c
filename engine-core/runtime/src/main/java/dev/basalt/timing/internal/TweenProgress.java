package dev.basalt.timing.internal;

import dev.basalt.ecs.Component;
import org.joml.Vector4fc;

/** The seconds that a tween has run, and its field's floats at the start, which are read in its first tick. */
@Component("basalt.tween-progress")
public record TweenProgress(double elapsed, Vector4fc start) {}
