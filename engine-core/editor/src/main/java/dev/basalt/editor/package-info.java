/** The commands under every edit, with undo, saving and the timeline. None of it needs a window. */
@NullMarked
package dev.basalt.editor;

import org.jspecify.annotations.NullMarked;
