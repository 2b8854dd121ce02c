/** For other modules that draw among the sprites. */
@NullMarked
package dev.basalt.sprite.internal.shared;

import org.jspecify.annotations.NullMarked;
