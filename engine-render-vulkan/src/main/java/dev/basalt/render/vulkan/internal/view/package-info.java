/** What the steps of a frame share: a camera's state, its frame graph's images, and helpers for recording. */
@NullMarked
package dev.basalt.render.vulkan.internal.view;

import org.jspecify.annotations.NullMarked;
