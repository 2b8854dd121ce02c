/** The passes that turn a draw list into a picture. */
@NullMarked
package dev.basalt.render.vulkan.internal.scene;

import org.jspecify.annotations.NullMarked;
