/** Particles, decals and water. */
@NullMarked
package dev.basalt.render.vulkan.internal.effects;

import org.jspecify.annotations.NullMarked;
