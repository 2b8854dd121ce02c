/** The Vulkan back end as a plugin. Games reach it only through the runtime's graphics and window packages. */
@NullMarked
package dev.basalt.render.vulkan.internal;

import org.jspecify.annotations.NullMarked;
