/** The scene format, and what spawns and writes it. */
@NullMarked
package dev.basalt.scene.internal;

import org.jspecify.annotations.NullMarked;
