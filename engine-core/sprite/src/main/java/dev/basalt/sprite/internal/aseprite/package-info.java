/** Reads Aseprite files, flattens their frames and packs those into atlases. */
@NullMarked
package dev.basalt.sprite.internal.aseprite;

import org.jspecify.annotations.NullMarked;
