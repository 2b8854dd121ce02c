/** The editor's plugin, and what its panels share. */
@NullMarked
package dev.basalt.editor.internal;

import org.jspecify.annotations.NullMarked;
