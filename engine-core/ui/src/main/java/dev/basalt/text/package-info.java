/** Fonts, text styles, and text in the world. */
@NullMarked
package dev.basalt.text;

import org.jspecify.annotations.NullMarked;
