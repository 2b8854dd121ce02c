/** Sprites from Aseprite files, with their animation and hitboxes, and a camera for pixel art. */
@NullMarked
package dev.basalt.sprite;

import org.jspecify.annotations.NullMarked;
