/** The draw list that a render back end is given each frame. It is not for games, and may change between versions. */
@NullMarked
package dev.basalt.graphics.internal.shared;

import org.jspecify.annotations.NullMarked;
