/** This machine's camera, display, menus and music. */
@NullMarked
package dev.basalt.examples.arena.view;

import org.jspecify.annotations.NullMarked;
