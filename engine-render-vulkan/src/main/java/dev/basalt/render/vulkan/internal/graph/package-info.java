/** The frame graph: passes declare what they read and write, and compiling, which needs no device, derives the rest. */
@NullMarked
package dev.basalt.render.vulkan.internal.graph;

import org.jspecify.annotations.NullMarked;
