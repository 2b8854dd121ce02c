/** The Vulkan device and its objects. Nothing here knows about scenes or windows. */
@NullMarked
package dev.basalt.render.vulkan.internal.device;

import org.jspecify.annotations.NullMarked;
