/** Bakes navigation meshes, searches them, and steers crowds. */
@NullMarked
package dev.basalt.ai.internal;

import org.jspecify.annotations.NullMarked;
