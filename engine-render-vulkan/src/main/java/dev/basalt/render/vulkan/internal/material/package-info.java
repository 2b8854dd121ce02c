/** The shaders and descriptor sets of materials. */
@NullMarked
package dev.basalt.render.vulkan.internal.material;

import org.jspecify.annotations.NullMarked;
