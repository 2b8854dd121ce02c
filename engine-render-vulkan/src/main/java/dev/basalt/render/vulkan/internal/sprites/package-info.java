/** Draws sprites, tiles and text in the world, and scales a canvas to the window. */
@NullMarked
package dev.basalt.render.vulkan.internal.sprites;

import org.jspecify.annotations.NullMarked;
