/** The GLFW window, its input and its swapchain. */
@NullMarked
package dev.basalt.render.vulkan.internal.window;

import org.jspecify.annotations.NullMarked;
