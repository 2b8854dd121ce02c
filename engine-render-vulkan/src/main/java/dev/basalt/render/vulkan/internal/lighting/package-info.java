/** Lights, shadows, the sky and reflection probes. */
@NullMarked
package dev.basalt.render.vulkan.internal.lighting;

import org.jspecify.annotations.NullMarked;
