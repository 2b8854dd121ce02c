/** Puts the steps of a frame in order. */
@NullMarked
package dev.basalt.render.vulkan.internal.scene;

import org.jspecify.annotations.NullMarked;
