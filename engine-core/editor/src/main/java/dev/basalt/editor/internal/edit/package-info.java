/** Carries out edits, and keeps the states that undo, rewind and recovery go back to. */
@NullMarked
package dev.basalt.editor.internal.edit;

import org.jspecify.annotations.NullMarked;
