package dev.basalt.sprite;

import dev.basalt.ecs.Event;

/**
 * Send this from a tick to shake every {@link PixelCamera}, unless it is already shaking harder.
 *
 * @param pixels how far at first, in pixels of art
 * @param seconds how long it takes to die down
 */
@Event("basalt.camera-shake")
public record CameraShake(float pixels, float seconds) {}
