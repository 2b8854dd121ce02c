/** Menus and displays: widgets in a flexbox layout, with themes, and focus for mouse, keyboard and gamepad. */
@NullMarked
package dev.basalt.ui;

import org.jspecify.annotations.NullMarked;
