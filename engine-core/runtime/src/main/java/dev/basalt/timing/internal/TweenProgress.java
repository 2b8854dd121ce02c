package dev.basalt.timing.internal;

import dev.basalt.ecs.Component;
import dev.basalt.ecs.WorldPosition;
import org.joml.Vector3fc;
import org.joml.Vector4fc;

/**
 * A tween's progress.
 *
 * @param start its field's floats, which are read in its first tick
 * @param origin where the origin at the time of its insertion is now. The start is measured from that too
 */
@Component("basalt.tween-progress")
public record TweenProgress(
        double elapsed, Vector4fc start, @WorldPosition Vector3fc origin) {}
