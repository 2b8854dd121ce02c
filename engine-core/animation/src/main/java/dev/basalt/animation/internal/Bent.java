package dev.basalt.animation.internal;

import dev.basalt.ecs.Component;
import org.joml.Quaternionfc;

/** A bone's rotation before inverse kinematics, and what that left. A bone that no clip poses is put back by it. */
@Component("basalt.bent")
public record Bent(Quaternionfc before, Quaternionfc after, boolean active) {}
