/** A character on a course of stairs, slopes, platforms and things to push. */
@NullMarked
package dev.basalt.examples.character;

import org.jspecify.annotations.NullMarked;
