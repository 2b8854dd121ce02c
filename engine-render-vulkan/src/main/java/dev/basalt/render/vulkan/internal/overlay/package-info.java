/** Draws menus and other screen-space triangles over the finished picture. */
@NullMarked
package dev.basalt.render.vulkan.internal.overlay;

import org.jspecify.annotations.NullMarked;
