/** Copies of meshes and textures on the device: their upload, reload and eviction. */
@NullMarked
package dev.basalt.render.vulkan.internal.residency;

import org.jspecify.annotations.NullMarked;
