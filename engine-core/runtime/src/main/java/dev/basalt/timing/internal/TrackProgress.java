package dev.basalt.timing.internal;

import dev.basalt.ecs.Component;
import dev.basalt.ecs.WorldPosition;
import org.joml.Vector3fc;

/** The seconds that a camera track has run, and where the origin of its keys is now. */
@Component("basalt.camera-track-progress")
public record TrackProgress(double elapsed, @WorldPosition Vector3fc origin) {}
