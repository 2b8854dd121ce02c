/** Reads Tiled's maps, tilesets and templates. JSON is first given the shape of the XML form. */
@NullMarked
package dev.basalt.sprite.internal.tiled;

import org.jspecify.annotations.NullMarked;
