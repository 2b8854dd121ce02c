/** Screen-space passes, from ambient occlusion to tone mapping. */
@NullMarked
package dev.basalt.render.vulkan.internal.post;

import org.jspecify.annotations.NullMarked;
