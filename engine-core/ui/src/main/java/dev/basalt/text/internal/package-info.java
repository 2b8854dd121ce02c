/** Shaping, line breaking and glyph images. All of it belongs to frames, on one thread at a time. */
@NullMarked
package dev.basalt.text.internal;

import org.jspecify.annotations.NullMarked;
