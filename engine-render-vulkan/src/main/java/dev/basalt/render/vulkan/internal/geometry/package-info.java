/** Which meshes are drawn, and their draws. */
@NullMarked
package dev.basalt.render.vulkan.internal.geometry;

import org.jspecify.annotations.NullMarked;
