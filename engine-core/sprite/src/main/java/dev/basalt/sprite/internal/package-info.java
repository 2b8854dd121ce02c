/** The systems behind sprites and tile maps. */
@NullMarked
package dev.basalt.sprite.internal;

import org.jspecify.annotations.NullMarked;
