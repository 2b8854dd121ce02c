/** The frame around the panels: menus, docking, hotkeys and the layout file. */
@NullMarked
package dev.basalt.editor.internal.shell;

import org.jspecify.annotations.NullMarked;
