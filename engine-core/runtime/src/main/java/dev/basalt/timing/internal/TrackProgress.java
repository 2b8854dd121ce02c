package dev.basalt.timing.internal;

import dev.basalt.ecs.Component;

/** The seconds that a camera track has run. */
@Component("basalt.camera-track-progress")
public record TrackProgress(double elapsed) {}
