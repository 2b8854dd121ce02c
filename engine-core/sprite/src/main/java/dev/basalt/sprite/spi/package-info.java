/** For other modules that draw among the sprites. */
@NullMarked
package dev.basalt.sprite.spi;

import org.jspecify.annotations.NullMarked;
